"""When a pair should be asked again. FSRS decides, with its published default parameters."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from memory_match.rules.knowledge import SCALE, PairProgress

_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
"""A round does its own repeating within a day, and the engine has no dice to fuzz with."""
_NOW = datetime(2000, 1, 1, tzinfo=UTC)
"""Only the days between reviews matter, so every review can take place at the same moment."""


def reviewed(before: PairProgress, today: int, *, right: bool) -> PairProgress:
    """The pair's schedule after a round in which it was known, or else missed."""
    card = Card(card_id=0, due=_NOW)
    if before.stability:
        days = min(max(today - before.reviewed, 0), _SCHEDULER.maximum_interval)
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = before.stability / SCALE, before.difficulty / SCALE
        card.last_review = _NOW - timedelta(days)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, _NOW)
    return before._replace(
        reviewed=today,
        due=today + (card.due - _NOW).days if right else today,
        stability=max(1, round(SCALE * (card.stability or 0))),
        difficulty=round(SCALE * (card.difficulty or 0)),
    )
