"""Finding challenges' links in pasted text, and replaying each, for the class book."""

import re
from functools import lru_cache
from typing import NamedTuple

from memory_match.app.challenge import play_to_end, tidy_name
from memory_match.app.links import Link, read_link
from memory_match.decks import serialize
from memory_match.decks.deck import MAX_PAIRS, Deck
from memory_match.errors import Refusal
from memory_match.rules.game import Game
from memory_match.rules.spec import GameSpec
from memory_match.storage.library import Library
from memory_match.storage.saves import SavedGame

MAX_CHARACTERS = 2_000_000
_MAX_WRAPPERS = 3
_WRAPPED = r"pairs%(?:25)*3[Dd][^\s&<>\"\]]*"
"""A link that is escaped inside the address of a redirect, such as one of Outlook's safe links."""
_LINK = r"(?:#(?:deal|mode|deck|cards|parts|task)|pairs|moves)=[^\s<>\"#\]|]*"
_linked_deck = lru_cache(maxsize=4)(serialize.from_link)


class ReplayedResult(NamedTuple):
    name: str
    deck: Deck
    spec: GameSpec
    moves: str
    game: Game
    replay: bool


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Refusal("class_too_long", max=MAX_CHARACTERS)


def find_links(text: str) -> list[str]:
    """The part after `#` of every game link in text from a chat or an email, in order and with any
    repeats.
    """
    if "pairs=3D" in text:
        # The text is the source of an email, so undo its quoted-printable encoding.
        text = re.sub(r"=\r?\n", "", text).replace("=3D", "=")
    for _ in range(_MAX_WRAPPERS):
        text = re.sub(_WRAPPED, lambda found: f" {_unquote(found[0])} ", text)
    text = re.sub(r"&(?:amp;|#38;)+|\\u0026", "&", text)
    # Remove Markdown's escapes, and the invisible marks that let a long link wrap.
    text = re.sub("[\\\\\u00ad\u200b\u2060]|<wbr>", "", text)
    # Separate links that were pasted with nothing between them.
    text = text.replace("https://", " ").replace("http://", " ")
    return [link.removeprefix("#") for link in re.findall(_LINK, text)]


def link_parts(link: str) -> dict[str, str]:
    """A link's values by name.

    Only the player's and the deck's names can hold punctuation, so any other value ends at its
    first punctuation mark.
    """
    parts: dict[str, str] = {}
    for part in link.split("&"):
        name, _, value = part.partition("=")
        if name in ("by", "deck"):
            parts.setdefault(name, _unquote(value.replace("+", " ")))
        else:
            parts.setdefault(name, re.split(r"[^A-Za-z0-9_-]", value, maxsplit=1)[0])
    return parts


def replay_result(text: str, library: Library) -> ReplayedResult:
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
    spec = GameSpec(deck.id, link.pairs or 0, link.deal or 0, link.mode, link.level, only=link.only)
    if not (spec.pairs <= min(pool, MAX_PAIRS) if changed else deck.can_deal(spec, link.dealer)):
        raise Refusal("class_damaged")
    # Whatever follows the last move is the start of the next message.
    game, rest = play_to_end(SavedGame(spec, 0, revision, pool), parts["moves"])
    moves = parts["moves"].removesuffix(rest)
    return ReplayedResult(tidy_name(link.by), deck, spec, moves, game, link.replay)


def _unquote(text: str) -> str:
    return re.sub(
        r"(?:%[0-9A-Fa-f]{2})+",
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text,
    )


def _deck(link: Link, revision: str, library: Library) -> Deck:
    if link.cards is not None:
        return _linked_deck(link.cards)
    deck = library.find(link.deck) if link.deck else library.home
    if revision and not (deck and _is_revision(deck, revision)):
        # A package on a course site has its own name for the deck, so look the deck up by its
        # revision.
        own = (summary.id for summary in library.own() if summary.revision == revision)
        deck = library.find(next(own, revision)) or deck
    if deck is None:
        raise Refusal("class_deck_missing")
    return deck


def _is_revision(deck: Deck, revision: str) -> bool:
    return revision == deck.revision or revision == _revision_elsewhere(deck)


@lru_cache(maxsize=2)
def _revision_elsewhere(deck: Deck) -> str:
    """The revision that another device would give this deck.

    Fixing a typo keeps the revision on this device, but a device that receives the deck computes a
    new one.
    """
    if deck.has_shapes:
        return deck.revision
    return serialize.from_text(serialize.to_text(deck)).revision
