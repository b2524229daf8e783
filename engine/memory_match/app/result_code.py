"""A finished task as a short code, which fits a QR code that is easy to read.

The code holds the moves, and no score: reading it plays them again. All of its fields are the
digits of one large number, each in the smallest base that will do, written out in base 32.
"""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from memory_match.app.challenge import tidy_name
from memory_match.decks.deck import MAX_PAIRS
from memory_match.errors import Refusal
from memory_match.rules import game as game_rules
from memory_match.rules import round as round_rules
from memory_match.rules.boards import MAX_BOARD_PAIRS, PLAYABLE_PAIRS
from memory_match.rules.dealer import DEAL_COUNT, deal
from memory_match.rules.fairness import Conflicts
from memory_match.rules.game import CONTINUE, HINT, Event, Game, IllegalMove, Paused
from memory_match.rules.modes import MODES
from memory_match.rules.round import Plan, Round
from memory_match.rules.task import is_task_id
from memory_match.storage.players import DEVICE_IDS, MARKS, PLAYER_IDS, Player

_START = "MMR"
_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
"""A QR code packs capitals and digits most tightly, and no mail or chat program alters them."""
_LENGTH_DIGITS = 3
_CHECK_DIGITS = 5
_MAX_TEXT_BYTES = 255
_MAX_TRIES = 100
_SECONDS = 2**36
_MAX_MOVES = 20_000
_WRAPPING = r"=20|[\s>=|\\\u00ad\u200b\u2060]"
"""What mail and chat programs put inside a long line as they wrap it or quote it."""


class Result(NamedTuple):
    task: str
    deck: str
    """The deck's name in links, for a task that the teacher's device does not have."""
    sender: Player
    game: int
    """The low 32 bits of the id of the game or round."""
    ended: int
    """Seconds since 1970."""
    attempt: int
    """Counts the sender's tries at this task, from 1."""
    replay: bool
    deal: int
    pool: int
    played: Game | Round
    edition: int = 0
    """A checksum of the pairs that a check asked."""


def write_code(result: Result) -> str:
    number, sender, played = _Writer(), result.sender, result.played
    for text in (result.task, result.deck, sender.name):
        number.put_text(text)
    number.put(sender.device, DEVICE_IDS)
    number.put(sender.id, PLAYER_IDS)
    number.put(sender.mark, len(MARKS))
    number.put(result.game, 2**32)
    number.put(result.ended % _SECONDS, _SECONDS)
    number.put(min(result.attempt, _MAX_TRIES) - 1, _MAX_TRIES)
    number.put(result.replay, 2)
    number.put(result.deal, DEAL_COUNT)
    number.put(result.pool - 1, MAX_PAIRS)
    number.put(isinstance(played, Round), 2)
    if isinstance(played, Round):
        number.put(result.edition, 2**32)
        _put_check(number, played, result.pool)
    else:
        _put_game(number, played)
    return _framed(_in_digits(number.value, ceil(number.value.bit_length() / 5)))


def find_codes(text: str) -> list[str]:
    """Every code in some text, in order. One that was cut short or altered is included too."""
    text = re.sub(_WRAPPING, "", text).upper()
    codes: list[str] = []
    for found in re.finditer(f"{_START}[1-9]([0-9A-V]{{{_LENGTH_DIGITS}}})", text):
        end = found.end() + _CHECK_DIGITS + int(found[1], 32)
        code = text[found.start() : end]
        inside_another = bool(codes) and found[0] in codes[-1][1:] and _is_whole(codes[-1])
        if not inside_another:
            codes.append(code)
    return codes


def is_code(text: str) -> bool:
    return text.startswith(_START)


@lru_cache(maxsize=64)
def read_code(code: str) -> Result:
    if not code.startswith(_START + _VERSION):
        raise Refusal("result_newer")
    if not _is_whole(code):
        raise Refusal("class_damaged")
    try:
        return _read(_Reader(int(_body(code), 32)))
    except (ValueError, IllegalMove) as error:
        raise Refusal("class_damaged") from error


def edition_of(pair_texts: Sequence[str]) -> int:
    return zlib.crc32("\n".join(pair_texts).encode(errors="replace"))


class _Writer:
    def __init__(self) -> None:
        self.value, self._scale = 0, 1

    def put(self, digit: int, base: int) -> None:
        self.value += digit * self._scale
        self._scale *= base

    def put_text(self, text: str) -> None:
        data = text.encode(errors="replace")[:_MAX_TEXT_BYTES]
        self.put(len(data), _MAX_TEXT_BYTES + 1)
        self.put(int.from_bytes(data), 256 ** len(data))


class _Reader:
    def __init__(self, value: int) -> None:
        self.value = value

    def take(self, base: int) -> int:
        self.value, digit = divmod(self.value, base)
        return digit

    def take_text(self) -> str:
        length = self.take(_MAX_TEXT_BYTES + 1)
        return self.take(256**length).to_bytes(length).decode(errors="replace")


def _read(number: _Reader) -> Result:
    task, deck, name = number.take_text(), number.take_text(), tidy_name(number.take_text())
    device, player_id = number.take(DEVICE_IDS), number.take(PLAYER_IDS)
    sender = Player(player_id, name, number.take(len(MARKS)), device)
    game, ended, attempt = number.take(2**32), number.take(_SECONDS), number.take(_MAX_TRIES) + 1
    replay, deal_number = bool(number.take(2)), number.take(DEAL_COUNT)
    pool, check = number.take(MAX_PAIRS) + 1, number.take(2)
    edition = number.take(2**32) if check else 0
    pairs = number.take(MAX_BOARD_PAIRS + 1)
    if not (is_task_id(task) and pairs in PLAYABLE_PAIRS and pairs <= pool):
        raise ValueError("These cannot be a task and its size.")
    played = (_take_check if check else _take_game)(number, deal_number, pairs, pool)
    if number.value:
        raise ValueError("There are moves after the end.")
    return Result(
        task, deck, sender, game, ended, attempt, replay, deal_number, pool, played, edition
    )


def _put_check(number: _Writer, check: Round, pool: int) -> None:
    """Which wrong card was picked is left out, so that the check replays without its deck."""
    number.put(len(check.plan.pairs), MAX_BOARD_PAIRS + 1)
    for pair in check.plan.pairs:
        number.put(pair, pool)
    for right in check.answers:
        number.put(right, 2)


def _take_check(number: _Reader, seed: int, pairs: int, pool: int) -> Round:
    asked = tuple(number.take(pool) for _ in range(pairs))
    if len(set(asked)) < pairs:
        raise ValueError("A pair is asked twice.")
    check = round_rules.start(Plan(seed, asked, (), (), check=True), Conflicts(()))
    while not check.over:
        shown: tuple[Event, ...] = () if number.take(2) else (HINT,)
        check = round_rules.play_all(check, (*shown, check.right_card, CONTINUE))
    return check


def _put_game(number: _Writer, finished: Game) -> None:
    number.put(len(finished.board) // 2, MAX_BOARD_PAIRS + 1)
    game = game_rules.start(finished.board, finished.mode)
    for event in finished.events:
        if event != CONTINUE:
            moves = _moves(game)
            number.put(moves.index(event), len(moves))
        game = game_rules.play(game, event)


def _take_game(number: _Reader, deal_number: int, pairs: int, pool: int) -> Game:
    game = game_rules.start(deal(deal_number, pairs, pool), MODES["solo"])
    for _ in range(_MAX_MOVES):
        moves = _moves(game)
        game = game_rules.play(game, moves[number.take(len(moves))])
        if isinstance(game.phase, Paused):
            game = game_rules.play(game, CONTINUE)
        if game.over:
            return game
    raise ValueError("The game does not end.")


def _moves(game: Game) -> list[Event]:
    """A hint comes first, so that the zeros past the end of a code soon make an illegal move."""
    return [HINT, *filter(game.can_flip, range(len(game.board)))]


def _body(code: str) -> str:
    return code[len(_START + _VERSION) + _LENGTH_DIGITS + _CHECK_DIGITS :]


def _is_whole(code: str) -> bool:
    body = _body(code)
    return code == _framed(body) and bool(re.fullmatch("[0-9A-V]+", body))


def _framed(body: str) -> str:
    checksum = _in_digits(zlib.crc32(body.encode(errors="replace")), _CHECK_DIGITS)
    return _START + _VERSION + _in_digits(len(body), _LENGTH_DIGITS) + checksum + body


def _in_digits(number: int, count: int) -> str:
    """The lowest `count` digits of a number."""
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(count)))
