"""A class's results, from the links that pupils send back.

Each link is read by a request of its own, so that the page stays responsive through a long list.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypedDict

from memory_match.analysis.review import review
from memory_match.analysis.stars import memory_score, stars
from memory_match.app.challenge import tidy_name
from memory_match.app.class_results import (
    ReplayedResult,
    check_length,
    csv_text,
    find_links,
    known_misses,
    link_parts,
    replay_result,
)
from memory_match.app.session import Session


class FoundLink(TypedDict):
    """A link found in pasted text.

    `name` lets the page say whose link it is if the link is refused, and `count` is how many times
    it appeared.
    """

    link: str
    name: str
    count: int


class Marks(TypedDict):
    """`mark` is out of 100, and `turns` leaves out the hints."""

    name: str
    deal: int
    mark: int
    stars: int
    turns: int
    hints: int
    replay: bool
    deck_changed: bool


class PupilResult(TypedDict):
    """`dealt` lists each pair's two faces and its known misses.

    It is empty if the deck has changed since the game.
    """

    deck: str
    title: str
    drawn: bool
    pairs: int
    moves: str
    marks: Marks
    dealt: list[tuple[str, str, int]]


class ClassRow(TypedDict):
    """`attempt` counts a pupil's games from 1, in the order pasted.

    `same_moves` means that identical moves were sent under another name.
    """

    marks: Marks
    attempt: int
    attempts: int
    same_moves: bool


class MissedPair(TypedDict):
    """`dealt` is how many pupils had this pair, `pupils` is how many of them missed it, and `times`
    is their total misses.
    """

    faces: tuple[str, str]
    pupils: int
    dealt: int
    times: int


class ClassGroup(TypedDict):
    """The results for one deck at one size.

    If `drawn` is true, each pair's first face is the name of a shape.
    """

    title: str
    drawn: bool
    pairs: int
    pupils: int
    rows: list[ClassRow]
    missed: list[MissedPair]


def check_pasted_results(session: Session, *, characters: int) -> None:
    check_length(characters)


def find_results(session: Session, *, text: str) -> list[FoundLink]:
    return [
        {"link": link, "name": tidy_name(link_parts(link).get("by", "")), "count": count}
        for link, count in Counter(find_links(text)).items()
    ]


def read_result(session: Session, *, link: str) -> PupilResult:
    return pupil_result(replay_result(link, session.device.library))


def class_results(session: Session, *, results: list[PupilResult]) -> list[ClassGroup]:
    return class_groups(results)


def write_csv(session: Session, *, rows: list[list[str | int]], decimal_comma: bool) -> str:
    """Where numbers have a decimal comma, Excel expects semicolons between cells."""
    return csv_text(rows, ";" if decimal_comma else ",")


def pupil_result(result: ReplayedResult) -> PupilResult:
    deck, game, spec = result.deck, result.game, result.spec
    judged = review(game).parts.mistakes, game.hints, spec.pairs
    return {
        "deck": deck.id,
        "title": deck.title,
        "drawn": deck.has_shapes,
        "pairs": spec.pairs,
        "moves": result.moves,
        "marks": {
            "name": result.name,
            "deal": spec.deal,
            "mark": memory_score(*judged),
            "stars": stars(*judged),
            "turns": game.turns,
            "hints": game.hints,
            "replay": result.replay,
            "deck_changed": result.deck_changed,
        },
        "dealt": [] if result.deck_changed else _dealt(result),
    }


def class_groups(results: Sequence[PupilResult]) -> list[ClassGroup]:
    """Group the results by deck and size, with the group that has most pupils first."""
    groups: dict[tuple[str, int], list[PupilResult]] = defaultdict(list)
    for result in results:
        groups[result["deck"], result["pairs"]].append(result)
    return sorted(map(_group, groups.values()), key=lambda group: -group["pupils"])


def _dealt(result: ReplayedResult) -> list[tuple[str, str, int]]:
    deck, board, misses = result.deck, result.game.board, known_misses(result.game)
    shown = dict(zip(board, deck.dealt(result.spec, result.dealer), strict=True))
    return [(deck.pairs[n][0].text, deck.pairs[n][1].text, misses[p]) for p, n in shown.items()]


def _group(results: Sequence[PupilResult]) -> ClassGroup:
    senders: dict[tuple[int, str], set[str]] = defaultdict(set)
    for result in results:
        senders[_game(result)] |= {_name(result)} - {""}
    # A game sent without a name counts as one pupil, unless the same game was also sent with a
    # name.
    pupils: dict[object, dict[tuple[int, str], PupilResult]] = defaultdict(dict)
    for result in results:
        if _name(result) or not senders[_game(result)]:
            pupils[_name(result) or _game(result)].setdefault(_game(result), result)
    rows: list[ClassRow] = [
        {
            "marks": result["marks"],
            "attempt": attempt,
            "attempts": len(games),
            "same_moves": len(senders[game]) > 1,
        }
        for games in pupils.values()
        for attempt, (game, result) in enumerate(games.items(), 1)
    ]
    return {
        "title": results[-1]["title"],
        "drawn": results[-1]["drawn"],
        "pairs": results[-1]["pairs"],
        "pupils": len(pupils),
        "rows": rows,
        "missed": _missed([list(games.values()) for games in pupils.values()]),
    }


def _missed(pupils: Sequence[Sequence[PupilResult]]) -> list[MissedPair]:
    """Add up misses by each pair's faces, which stay the same across deals and across versions of a
    deck.
    """
    by_pair: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for pupil, results in enumerate(pupils):
        for result in results:
            for first, second, misses in result["dealt"]:
                by_pair[first, second][pupil] += misses
    missed: list[MissedPair] = [
        {"faces": faces, "pupils": len(+times), "dealt": len(times), "times": times.total()}
        for faces, times in by_pair.items()
        if times.total()
    ]
    return sorted(missed, key=lambda pair: (-pair["pupils"], -pair["times"], pair["faces"]))


def _name(result: PupilResult) -> str:
    return result["marks"]["name"].casefold()


def _game(result: PupilResult) -> tuple[int, str]:
    return result["marks"]["deal"], result["moves"]
