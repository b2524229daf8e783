"""Making one deck out of several, as for a week of revision."""

from collections.abc import Sequence
from typing import NamedTuple

from memory_match.decks.deck import Aids, Deck, Face, Row, make_deck
from memory_match.errors import Refusal, excerpt

_TITLE_CHARACTERS = 80


class Joined(NamedTuple):
    deck: Deck
    repeats: int
    """How many pairs were left out because they were in the deck already."""
    turned: list[str]
    """The titles of the decks whose first and second cards changed places."""


def join(decks: Sequence[Deck], title: str | None = None) -> Joined:
    """The first deck decides which language comes first. The default title lists the decks."""
    if any(deck.has_shapes for deck in decks):
        raise Refusal("join_shapes")
    agreeing: list[Deck] = []
    turned = []
    for deck in decks:
        if _agreement(_turned(deck), agreeing) > _agreement(deck, agreeing):
            agreeing.append(_turned(deck))
            turned.append(deck.title)
        else:
            agreeing.append(deck)
    if title is None:
        title = excerpt(" + ".join(deck.title for deck in decks), _TITLE_CHARACTERS)
    languages = _shared_language(agreeing, 0), _shared_language(agreeing, 1)
    joined = make_deck(title, _rows(agreeing), languages, _shared_aids(agreeing, languages))
    joined.check_playable()
    return Joined(joined, sum(len(deck.pairs) for deck in decks) - len(joined.pairs), turned)


def _turned(deck: Deck) -> Deck:
    aids = deck.aids
    return deck._replace(
        pairs=tuple((second, first) for first, second in deck.pairs),
        languages=deck.languages[::-1],
        aids=aids._replace(spoken=aids.spoken[::-1], sound_only=aids.sound_only[::-1]),
    )


def _agreement(deck: Deck, others: list[Deck]) -> int:
    """On how many sides this deck has a language that the others have on the same side."""
    return sum(bool(_languages([deck], side) & _languages(others, side)) for side in (0, 1))


def _languages(decks: list[Deck], side: int) -> set[str]:
    """The languages that are set for one side. Regions do not count, so es-MX is es."""
    return {deck.languages[side].split("-")[0].lower() for deck in decks} - {""}


def _shared_language(decks: list[Deck], side: int) -> str:
    """A side has only one language, so it has none if the decks disagree."""
    if len(_languages(decks, side)) != 1:
        return ""
    return next(deck.languages[side] for deck in decks if deck.languages[side])


def _shared_aids(decks: list[Deck], languages: tuple[str, str]) -> Aids:
    """A side is read aloud only if every card on it is known to be in the voice's language, and its
    text is hidden only if every deck hid it.
    """

    def spoken(side: int) -> bool:
        known = bool(languages[side]) and all(deck.languages[side] for deck in decks)
        return known and any(deck.aids.spoken[side] for deck in decks)

    def sound_only(side: int) -> bool:
        return all(deck.aids.sound_only[side] for deck in decks)

    return Aids(
        spoken=(spoken(0), spoken(1)),
        sound_only=(sound_only(0), sound_only(1)),
        backs=all(deck.aids.backs for deck in decks),
        study=any(deck.aids.study for deck in decks),
    )


def _rows(decks: list[Deck]) -> list[Row]:
    """A pair that repeats an earlier one back to front is turned, so that `make_deck` drops it."""
    rows: list[Row] = []
    seen = set()
    for deck in decks:
        for first, second in deck.pairs:
            reverses = (_shown(second), _shown(first)) in seen
            faces = (second, first) if reverses else (first, second)
            seen.add(tuple(map(_shown, faces)))
            rows.append(Row(len(rows) + 1, *faces))
    return rows


def _shown(face: Face) -> str:
    return face.picture or face.text
