"""Works out reference.json in fractions. `python tests/calculate_reference.py` rewrites the file.

Everything follows from what one flip can show, so no code or recurrence is shared with the game.
Two things are assumed, not proved: that `recall` is the best solo play, and that a rival takes
any known pair and otherwise starts a turn with an unseen card.
"""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

HINT = ["partner"]
GAMES = {
    "perfect play, unlucky": ("ABAB", [0, 1, 2, 0, 3, 1]),
    "three kinds of mistake": ("ABCABC", [0, 1, 0, 2, 3, 4, 2, 0, 0, 3, 1, 4, 2, 5]),
    "a hint and a lucky match": ("ABCDADBC", [0, HINT, 4, 1, 2, 3, 5, 6, 1, 7, 2]),
}


class Position(NamedTuple):
    """The pairs in play with no, one and two cards seen."""

    hidden: int
    singles: int = 0
    known: int = 0
    up: str | None = None
    """With a card face up: "paired" if its partner was seen, else "single"."""

    @property
    def pairs(self):
        return self.hidden + self.singles + self.known

    @property
    def unseen(self):
        return 2 * self.hidden + self.singles


def flip(position, card):
    """The position after one kind of card is flipped.

    A "partner" matches the face-up card. Otherwise a card is unseen, and either "new" or the
    "mate" of a single; or it was seen, and is either a "single" or one of a "known" pair.
    """
    hidden, singles, known, up = position
    if card == "partner":
        return Position(hidden, singles - (up == "single"), known - (up == "paired"))
    if card == "new":
        hidden, singles = hidden - 1, singles + 1
    if card == "mate":
        singles, known = singles - 1, known + 1
    if up:
        return Position(hidden, singles, known)
    return Position(hidden, singles, known, "single" if card in ("new", "single") else "paired")


def flip_unseen(position):
    """Each chance and position that flipping an unseen card leads to."""
    partners = 1 if position.up == "single" else 0
    cards = {"partner": partners, "mate": position.singles - partners, "new": 2 * position.hidden}
    return [(Fraction(n, position.unseen), flip(position, card)) for card, n in cards.items() if n]


def recall(position):
    """Perfect recall's next flip: take a known pair, or else try an unseen card."""
    if position.up == "paired":
        return [(1, flip(position, "partner"))]
    if position.known and not position.up:
        return [(1, flip(position, "known"))]
    return flip_unseen(position)


def recall_turn(position):
    return [(p * q, after) for p, middle in recall(position) for q, after in recall(middle)]


@cache
def turns_left(position):
    if not position.pairs:
        return Fraction(0)
    charge = 1 if position.up else 0
    return charge + sum(chance * turns_left(after) for chance, after in recall(position))


@cache
def miss_chances(position):
    if not position.pairs:
        return {0: Fraction(1)}
    chances = Counter()
    for chance, after in recall_turn(position):
        missed = 1 if after.pairs == position.pairs else 0
        for misses, later in miss_chances(after).items():
            chances[misses + missed] += chance * later
    return dict(sorted(chances.items()))


def reachable(position):
    if not position.pairs:
        return {position}
    return {position}.union(*(reachable(after) for _, after in recall_turn(position)))


def chain(pairs):
    """States are [shapes in memory, unseen cards], and a smaller game's come last."""
    states = []
    for size in range(pairs + 1):
        added = reachable(Position(size)) - set(states)
        states = sorted(added, key=lambda state: -state.unseen) + states
    matrix = []
    for state in states:
        steps = recall_turn(state) if state.pairs else [(1, state)]
        matrix.append([str(sum(p for p, after in steps if after == to)) for to in states])
    return {"states": [[s.singles + s.known, s.unseen] for s in states], "matrix": matrix}


@cache
def margin(position):
    """How many more of the pairs left the mover can expect than a perfect rival."""
    if not position.pairs:
        return Fraction(0)
    if not position.up:
        return sum(chance * margin(after) for chance, after in recall(position))
    return max(second_flips(position).values())


def second_flips(position):
    """The margin for each choice: 1 shows a seen single, and 2 flips as perfect recall would."""

    def worth(after):
        return 1 + margin(after) if after.pairs < position.pairs else -margin(after)

    choices = {}
    if position.up == "single" and position.singles > 1:
        choices[1] = worth(flip(position, "single"))
    choices[2] = sum(chance * worth(after) for chance, after in recall(position))
    return choices


def two_player(pairs, singles):
    position = Position(pairs - singles, singles)
    entry = {"k": singles, "exact": str(margin(position))}
    if position.hidden:
        choices = second_flips(flip(position, "new"))
        entry["best"] = [move for move in choices if choices[move] == max(choices.values())]
    return entry


def review(name, board, events):
    """Split a game's score into par, luck and costs, reading each position off the real cards."""
    seen, matched, up = set(), set(), None

    def partner(card):
        return next(i for i, shape in enumerate(board) if shape == board[card] and i != card)

    def position():
        counts = Counter(sum(board[i] == shape for i in seen) for shape in set(board) - matched)
        state = None if up is None else "paired" if partner(up) in seen else "single"
        return Position(counts[0], counts[1], counts[2], state)

    par, flips = turns_left(position()), []
    for event in events:
        before, is_hint = position(), event == HINT
        is_gamble = not is_hint and event not in seen
        seen.add(partner(up) if is_hint else event)
        if not is_hint:
            if up == partner(event):
                matched.add(board[event])
            up = event if up is None else None
        after, charged = position(), 1 if before.up else 0
        outcomes = flip_unseen(before) if is_gamble else [(1, after)]
        expected = sum(chance * turns_left(outcome) for chance, outcome in outcomes)
        cost = charged + expected - turns_left(before)
        flips.append(
            {
                "before": list(before),
                "after": list(after),
                "charged": charged,
                "mistake": str(0 if is_hint else cost),
                "hint": str(cost if is_hint else 0),
                "luck": str(turns_left(after) - expected),
                "value_after": str(turns_left(after)),
            }
        )
    parts = ("luck", "mistake", "hint")
    return {
        "name": name,
        "board": board,
        "events": events,
        "turns": sum(step["charged"] for step in flips),
        "par": str(par),
        "totals": {part: str(sum(Fraction(step[part]) for step in flips)) for part in parts},
        "flips": flips,
    }


def calculate():
    # Every size in rising order, which keeps the recursion shallow.
    par = [turns_left(Position(pairs)) for pairs in range(101)]
    return {
        "mean_turns": {
            str(n): {"exact": str(par[n]), "float": float(par[n])}
            for n in (*range(1, 13), 15, 18, 24, 50, 100)
        },
        "miss_distributions": {
            str(n): {str(k): {"float": float(p)} for k, p in miss_chances(Position(n)).items()}
            for n in (2, 3, 4, 8, 10, 15, 18)
        },
        "chains": {str(n): chain(n) for n in (2, 3)},
        "two_player": {str(n): [two_player(n, k) for k in range(n + 1)] for n in range(1, 19)},
        "reviews": [review(name, *game) for name, game in GAMES.items()],
    }


def as_json(value, levels=2):
    """JSON with only its outer levels broken into lines, so that one case takes one line."""
    if not levels:
        return json.dumps(value)
    if isinstance(value, dict):
        brackets, items = "{}", [f'"{k}": {as_json(v, levels - 1)}' for k, v in value.items()]
    else:
        brackets, items = "[]", [as_json(item, levels - 1) for item in value]
    body = ("\n" + ",\n".join(items)).replace("\n", "\n ")
    return f"{brackets[0]}{body}\n{brackets[1]}"


if __name__ == "__main__":
    Path(__file__).with_name("reference.json").write_text(as_json(calculate()) + "\n", "utf-8")
