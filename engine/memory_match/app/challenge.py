"""A finished solo game as a link, sent to a friend as a challenge.

The link carries the moves, and the score follows from them. If it only names a deck that can be
edited, `edition` gives that deck's size and revision. The size is enough to replay the moves, and
the revision tells whether the pairs are still where they were.
"""

import re
import zlib

from memory_match.app.active_game import ActiveGame
from memory_match.app.links import write_link
from memory_match.decks.text import tidy, visible
from memory_match.errors import Refusal
from memory_match.rules.dealer import FIRST_DEALER
from memory_match.rules.game import CONTINUE, HINT, Game, IllegalMove, Paused, play
from memory_match.storage.library import Library
from memory_match.storage.saves import SavedGame

MAX_MOVES = 1000
MAX_NAME = 24
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
"""There is no punctuation among these, because chat apps cut it from the end of a link."""
_HINT = len(_SYMBOLS) - 1


def tidy_name(typed: str) -> str:
    return visible(tidy(typed[: 10 * MAX_NAME]))[:MAX_NAME].strip()


def write_result_link(
    active: ActiveGame, library: Library, name: str, *, hosted: bool
) -> str | None:
    saved, deck, name = active.saved, active.deck, tidy_name(name)
    moves = _write_moves(saved)
    if not moves:
        return None
    deck_part = library.link_part(deck) or f"deck={deck.id}"
    if deck_part.startswith("deck=") and library.is_custom(deck):
        # A deck's name works only on its own site, so a result for another copy of the game gives
        # the deck's id.
        deck_part = deck_part if hosted else f"deck={deck.id}"
        deck_part += f"&edition={saved.pool}-{saved.revision}"
    # The moves come last, so that a link that has been cut short never passes for a whole one.
    parts = (
        not deck.deals_alike(saved.spec, saved.dealer, FIRST_DEALER) and f"dealer={saved.dealer}",
        saved.replay and "replay=1",
        name and f"by={_quote(name)}",
        f"moves={moves}",
    )
    return "&".join([write_link(saved.spec, deck_part), *(part for part in parts if part)])


def _write_moves(saved: SavedGame) -> str | None:
    """A symbol for each flip or hint, or None if this game makes no challenge."""
    values = [_HINT if event == HINT else event for event in saved.events if event != CONTINUE]
    if not (saved.finished and saved.spec.traits.ranked) or len(values) > MAX_MOVES:
        return None
    return "".join(
        _SYMBOLS[(value + _shift(saved.spec.deal, index)) % len(_SYMBOLS)]
        for index, value in enumerate(values)
    )


def play_moves(saved: SavedGame, moves: str) -> Game:
    """The finished game that results from playing these moves on the board of `saved`."""
    if len(moves) > MAX_MOVES:
        raise Refusal("challenge_too_long")
    game, rest = play_to_end(saved, moves)
    if rest:
        raise Refusal("challenge_impossible")
    return game


def play_to_end(saved: SavedGame, moves: str) -> tuple[Game, str]:
    """The finished game that `moves` begins with, and the symbols that are left over."""
    if not saved.spec.traits.ranked:
        raise Refusal("challenge_mode")
    game = saved._replace(events=()).game()
    try:
        for index, symbol in enumerate(moves[:MAX_MOVES]):
            value = (_SYMBOLS.index(symbol) - _shift(saved.spec.deal, index)) % len(_SYMBOLS)
            if isinstance(game.phase, Paused):
                game = play(game, CONTINUE)
            game = play(game, HINT if value == _HINT else value)
            if game.over:
                return game, moves[index + 1 :]
    except (ValueError, IllegalMove) as error:
        raise Refusal("challenge_impossible") from error
    raise Refusal("challenge_unfinished")


def _shift(deal: int, index: int) -> int:
    """An offset that differs for each move, so that the pairs cannot be read off a link at a
    glance.
    """
    return zlib.crc32(f"{deal}:{index}".encode())


def _quote(text: str) -> str:
    """Escape more characters than an address requires, because chat apps read `*`, `_` and `~` as
    formatting.
    """
    escaped = re.sub(r"[^A-Za-z0-9 ]+", lambda run: "%" + run[0].encode().hex("%").upper(), text)
    return escaped.replace(" ", "+")
