"""Decks that are played together.

A mix is stored like any deck, so that its games, links and progress in Learn work as usual, but
Cards does not list it. Its id comes from its parts, so choosing them again brings all of that back.
"""

from memory_match.decks.deck import Deck
from memory_match.decks.joining import join
from memory_match.errors import Refusal
from memory_match.storage.library import Library, derived_id

_MIXES_KEPT = 10


def parts_in_order(library: Library, parts: list[str]) -> list[str]:
    """Decks that were played together before keep their order, and so their pairs' places."""
    return next((mix.parts for mix in library.mixes() if set(mix.parts) == set(parts)), parts)


def store_mix(library: Library, parts: list[str], time: int) -> Deck:
    parts = parts_in_order(library, parts)
    deck = join([library.get(part) for part in parts]).deck._replace(id=_mix_id(library, parts))
    if old := library.find(deck.id):
        deck = deck.succeeding(old)
    deck = deck._replace(edited=time)
    library.save(deck, parts=parts)
    others = [mix for mix in library.mixes() if mix.id != deck.id]
    for mix in others[_MIXES_KEPT - 1 :]:
        library.remove(mix.id)
    return deck


def update_mixes(library: Library, changed: str, time: int) -> list[str]:
    """Make again each mix that a changed deck is part of, or remove it if that cannot be done.

    Returns the ids of those mixes.
    """
    affected = [mix for mix in library.mixes() if changed in mix.parts]
    for mix in affected:
        try:
            store_mix(library, mix.parts, time)
        except Refusal:
            library.remove(mix.id)
    return [mix.id for mix in affected]


def _mix_id(library: Library, parts: list[str]) -> str:
    """A mix that came in a link is one of the player's own decks, and must not be overwritten."""
    for mix in library.mixes():
        if mix.parts == parts:
            return mix.id
    mix_id = derived_id(*sorted(parts))
    while library.summary(mix_id):
        mix_id = derived_id(mix_id)
    return mix_id
