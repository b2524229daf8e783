"""Which pair is which, from one version of a deck to the next."""

import pytest

from memory_match.decks.identity import NO_EDITION, next_edition

PETS = "dog/perro, cat/gato, fish/pez, bird/pájaro, horse/caballo, cow/vaca"


def edition(old, pairs):
    return next_edition(old, [pair.replace("/", "\t") + "\t\t" for pair in pairs.split(", ")])


def earlier_places(*versions):
    """For each pair of the last version, its place in the first, or None if it is new."""
    first = latest = edition(NO_EDITION, versions[0])
    for pairs in versions[1:]:
        latest = edition(latest, pairs)
    assert len(set(latest.ids)) == len(latest.ids)
    return [first.ids.index(each) if each in first.ids else None for each in latest.ids]


@pytest.mark.parametrize(
    ("before", "after", "places"),
    [
        (PETS, "cow/vaca, ant/hormiga, dog/perro", [5, None, 0]),
        ("dog/pero, cat/gato", "cat/gato, dog/perro", [1, 0]),
        ("dog/gato, cow/vaca", "dog/perro, cow/vaca", [0, 1]),
        ("dgo/pero, cat/gato", "dog/perro, cat/gato", [0, 1]),
        ("recieve/recieve, friend/friend", "receive/receive, friend/friend", [0, 1]),
        ("Hunt/der, Tisch/der, Katze/die", "Hund/der, Tisch/der, Katze/die", [0, 1, 2]),
        ("Hund/der, Tisch/der, Katze/die", "Stuhl/der, Tisch/der, Katze/die", [None, 1, 2]),
        ("6 × 7/42, 2 × 2/4", "6 × 8/48, 2 × 2/4", [None, 1]),
        ("3 × 4/12, 2 × 6/12, 1 × 1/1", "2 × 6/12, 1 × 1/1", [1, 2]),
        ("dog/perro, cat/gato, cow/vaca", "perro/dog, gato/cat, vaca/cow", [0, 1, 2]),
        ("dog/perro, cat/gato, cow/vaca", "dog/el perro, cat/el gato, cow/la vaca", [0, 1, 2]),
        ("dog/perro, cat/gato, cow/vaca", "dog/chien, cat/chat, cow/Kuh", [None, None, None]),
    ],
)
def test_a_pair_keeps_its_id_through_a_correction_but_not_a_replacement(before, after, places):
    assert earlier_places(before, after) == places


def test_a_corrected_pair_keeps_its_id_through_a_version_that_lacks_it():
    versions = "dog/pero, cat/gato", "dog/perro, cat/gato", "cat/gato", "dog/perro, cat/gato"
    assert earlier_places(*versions) == [0, 1]


def test_a_new_pair_with_the_old_text_of_a_corrected_one_is_new():
    versions = "but/perro, cat/gato", "dog/perro, cat/gato", "dog/perro, cat/gato, but/perro"
    assert earlier_places(*versions) == [0, 1, None]


def test_a_picture_keeps_its_id_when_either_its_name_or_its_bytes_change():
    first = next_edition(NO_EDITION, ["Gran\tGran\taa\t", "Rex\tRex\tbb\tbb"])
    assert next_edition(first, ["Nana\tNana\taa\t", "Rex\tRex\tcc\tcc"]).ids == first.ids
