"""A result as a pupil sends it and a teacher reads it: a challenge link, with a name.

Where the link only names a deck that can be edited, `edition` gives its size and revision. The
size is all that the moves need, and the revision tells whether the pairs are still where they were.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from memory_match.app.active_game import ActiveGame
from memory_match.app.challenge import play_to_end, tidy_name, write_moves
from memory_match.app.chat import link_parts, quote
from memory_match.app.links import Link, read_link, write_link
from memory_match.decks import serialize
from memory_match.decks.deck import MAX_PAIRS, Deck
from memory_match.errors import Refusal
from memory_match.rules.dealer import FIRST_DEALER
from memory_match.rules.game import Game
from memory_match.rules.spec import GameSpec
from memory_match.storage.library import Library
from memory_match.storage.saves import SavedGame

_linked_deck = lru_cache(maxsize=4)(serialize.from_link)


class Result(NamedTuple):
    name: str
    deck: Deck
    spec: GameSpec
    dealer: int
    moves: str
    game: Game
    replay: bool
    deck_changed: bool
    """Whether it was dealt from other pairs than `deck` has now."""


def write_result(active: ActiveGame, library: Library, name: str, *, hosted: bool) -> str | None:
    saved, deck, name = active.saved, active.deck, tidy_name(name)
    moves = write_moves(saved)
    if not moves:
        return None
    deck_part = library.link_part(deck) or f"deck={deck.id}"
    if deck_part.startswith("deck=") and library.is_custom(deck):
        # What one site calls a deck means nothing to another.
        deck_part = deck_part if hosted else f"deck={deck.id}"
        deck_part += f"&edition={saved.pool}-{saved.revision}"
    # The moves come last, so that a link which is cut anywhere cannot pass for a whole one.
    parts = (
        not deck.deals_alike(saved.spec, saved.dealer, FIRST_DEALER) and f"dealer={saved.dealer}",
        saved.replay and "replay=1",
        name and f"by={quote(name)}",
        f"moves={moves}",
    )
    return "&".join([write_link(saved.spec, deck_part), *(part for part in parts if part)])


def read_result(text: str, library: Library) -> Result:
    """Replay a link that `find_links` found. Nothing is stored."""
    parts = link_parts(text)
    if "moves" not in parts:
        raise Refusal("class_no_moves")
    if "pairs" not in parts or "deal" not in parts:
        raise Refusal("class_damaged")
    link = read_link(parts.items())
    edition = re.fullmatch(r"(\d{1,5})-(\w+)", parts.get("edition", ""))
    deck = _deck(link, edition[2] if edition else "", library)
    pool, revision = (int(edition[1]), edition[2]) if edition else (len(deck.pairs), deck.revision)
    changed = pool != len(deck.pairs) or not _is_revision(deck, revision)
    spec = GameSpec(deck.id, link.pairs or 0, link.deal or 0, link.mode, link.level)
    if not (spec.pairs <= min(pool, MAX_PAIRS) if changed else deck.can_deal(spec, link.dealer)):
        raise Refusal("class_damaged")
    # Whatever follows the last move is the start of the next message.
    game, rest = play_to_end(SavedGame(spec, 0, revision, pool), parts["moves"])
    moves = parts["moves"].removesuffix(rest)
    return Result(tidy_name(link.by), deck, spec, link.dealer, moves, game, link.replay, changed)


def _deck(link: Link, revision: str, library: Library) -> Deck:
    if link.cards is not None:
        return _linked_deck(link.cards)
    deck = library.find(link.deck) if link.deck else library.home
    if revision and not (deck and _is_revision(deck, revision)):
        # A package on a course site has its own name for the deck.
        own = (summary.id for summary in library.own() if summary.revision == revision)
        deck = library.find(next(own, revision)) or deck
    if deck is None:
        raise Refusal("class_deck_missing")
    return deck


def _is_revision(deck: Deck, revision: str) -> bool:
    return revision == deck.revision or revision == _revision_elsewhere(deck)


@lru_cache(maxsize=2)
def _revision_elsewhere(deck: Deck) -> str:
    """Fixing a typo keeps the revision here, but a device that gets the deck makes its own."""
    if deck.has_shapes:
        return deck.revision
    return serialize.from_text(serialize.to_text(deck)).revision
