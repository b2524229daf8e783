"""One pupil's result, and a class's added up."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from memory_match.analysis.misses import known_misses
from memory_match.analysis.review import review
from memory_match.analysis.stars import memory_score, stars
from memory_match.api.messages.results import ClassGroup, ClassRow, MissedPair, PupilResult
from memory_match.app.result_links import Result


def pupil_result(result: Result) -> PupilResult:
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
    """The largest first."""
    groups: dict[tuple[str, int], list[PupilResult]] = defaultdict(list)
    for result in results:
        groups[result["deck"], result["pairs"]].append(result)
    return sorted(map(_group, groups.values()), key=lambda group: -group["pupils"])


def _dealt(result: Result) -> list[tuple[str, str, int]]:
    deck, board, misses = result.deck, result.game.board, known_misses(result.game)
    shown = dict(zip(board, deck.dealt(result.spec, result.dealer), strict=True))
    return [(deck.pairs[n][0].text, deck.pairs[n][1].text, misses[p]) for p, n in shown.items()]


def _group(results: Sequence[PupilResult]) -> ClassGroup:
    senders: dict[tuple[int, str], set[str]] = defaultdict(set)
    for result in results:
        senders[_game(result)] |= {_name(result)} - {""}
    # Each game without a name stands for a pupil, unless it was sent again with one.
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
    """Pairs add up by their faces, which hold across deals and across versions of a deck."""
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
