"""A round of Learn: one card is asked, and its partner is picked from cards that lie face up.

Like a game, a round is an immutable value, and its events are its save.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from memory_match.rules.fairness import Conflicts
from memory_match.rules.game import CONTINUE, HINT, Event, IllegalMove
from memory_match.rules.outcomes import Outcome
from memory_match.rules.rng import SplitMix64

MAX_CARDS = 6
_COMES_BACK_AFTER = 3
_LONG_ROUND = 24
"""In a round this long, a question that is missed again waits for the next round."""

RoundPhase = Literal["asking", "correcting", "answered", "over"]
Result = Literal["met", "missed", "known"]
"""How a pair has gone in a round. It is "met" once it has been answered rightly one way."""


class Plan(NamedTuple):
    """All that is fixed as a round begins. A pair is given by its index in the deck."""

    seed: int
    pairs: tuple[int, ...]
    """The pairs that are asked."""
    others: tuple[int, ...]
    """More pairs, which only supply wrong cards."""
    known: tuple[int, ...]
    """Those of all these pairs that the player knew already."""
    check: bool = False
    """A check asks each question just once."""


class Question(NamedTuple):
    pair: int
    side: int
    """The side that is asked. The cards that lie face up show the other."""


class Round(NamedTuple):
    plan: Plan
    conflicts: Conflicts
    questions: tuple[Question, ...]
    answers: tuple[bool, ...] = ()
    """For each question so far, whether its first answer was right."""
    number: int = 0
    """The index of the question on the table."""
    cards: tuple[int, ...] = ()
    """The pair that each face-up card belongs to."""
    phase: RoundPhase = "asking"
    wrong: int | None = None
    """The card that was wrongly picked for this question."""
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def question(self) -> Question:
        return self.questions[self.number]

    @property
    def right_card(self) -> int:
        return self.cards.index(self.question.pair)

    @property
    def results(self) -> dict[int, Result]:
        """A miss shows the player the pair, so later answers cannot make it known."""
        results: dict[int, Result] = {}
        for (pair, _), right in zip(self.questions, self.answers, strict=False):
            if not right or results.get(pair) == "missed":
                results[pair] = "missed"
            else:
                results[pair] = "known" if pair in results else "met"
        return results

    def allows(self, event: Event) -> bool:
        """An event is a card's position, `HINT` for Show me, or `CONTINUE` to go on."""
        if self.phase == "asking":
            return event == HINT or (type(event) is int and 0 <= event < len(self.cards))
        if self.phase == "correcting":
            return type(event) is int and event == self.right_card
        return self.phase == "answered" and event == CONTINUE


def start(plan: Plan, conflicts: Conflicts) -> Round:
    """Every pair is asked one way, and then every pair the other way."""
    rng = SplitMix64(plan.seed)
    there = rng.shuffled(plan.pairs)
    # Each half is shuffled by itself, so that a pair's two questions are never close together.
    half = len(there) // 2
    back = rng.shuffled(there[:half]) + rng.shuffled(there[half:])
    questions = [Question(pair, 0) for pair in there] + [Question(pair, 1) for pair in back]
    return _laid_out(Round(plan, conflicts, tuple(questions)))


def play(before: Round, event: Event) -> Round:
    if not before.allows(event):
        raise IllegalMove(event)
    after = before._replace(events=(*before.events, event))
    if before.phase == "correcting":
        return after._replace(phase="answered")
    if before.phase == "answered":
        if before.number + 1 == len(before.questions):
            return after._replace(phase="over", cards=(), wrong=None)
        return _laid_out(after._replace(number=before.number + 1, phase="asking", wrong=None))
    if event == before.right_card:
        return after._replace(phase="answered", answers=(*before.answers, True))
    return after._replace(
        phase="correcting",
        answers=(*before.answers, False),
        wrong=event if isinstance(event, int) else None,
        questions=_with_another_try(before),
    )


def play_all(current: Round, events: Iterable[Event]) -> Round:
    for event in events:
        current = play(current, event)
    return current


def outcomes(current: Round, events: Iterable[Event]) -> Iterator[Outcome]:
    for event in events:
        current = play(current, event)
        if current.phase == "correcting":
            if current.wrong is not None:
                yield Outcome("missed", (current.wrong,), 0)
            yield Outcome("marked", (current.right_card,), 0)
        elif current.phase == "answered":
            yield Outcome("matched", (current.right_card,), 0)
        else:
            yield Outcome("ended" if current.over else "asked", (), 0)


def wrong_cards(question: Question, candidates: Iterable[int], conflicts: Conflicts) -> list[int]:
    """The first of the candidates whose cards cannot be taken for the answer, or for each other."""
    usable = conflicts.wrong_answers(question.pair, 1 - question.side, candidates)
    return list(islice(usable, MAX_CARDS - 1))


def _laid_out(current: Round) -> Round:
    """Wrong cards come from pairs that are not known yet, because a known card can be ruled out."""
    plan, results = current.plan, current.results
    rng = SplitMix64(plan.seed + ((current.number + 1) << 53))

    def is_known(pair: int) -> bool:
        result = results.get(pair, "met")
        return result == "known" or (result == "met" and pair in plan.known)

    candidates = sorted(rng.shuffled(plan.pairs + plan.others), key=is_known)
    wrong = wrong_cards(current.question, candidates, current.conflicts)
    return current._replace(cards=tuple(rng.shuffled([current.question.pair, *wrong])))


def _with_another_try(current: Round) -> tuple[Question, ...]:
    questions, question = current.questions, current.question
    if current.plan.check or (questions.count(question) > 1 and len(questions) >= _LONG_ROUND):
        return questions
    place = _free_place(questions, question.pair, current.number + 1 + _COMES_BACK_AFTER)
    return (*questions[:place], question, *questions[place:])


def _free_place(questions: Sequence[Question], pair: int, place: int) -> int:
    """The first place from this one that is not next to a question about the same pair."""
    while place < len(questions) and pair in (questions[place - 1].pair, questions[place].pair):
        place += 1
    return place
