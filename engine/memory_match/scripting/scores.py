"""Par, and the review of a finished game."""

from dataclasses import dataclass
from fractions import Fraction

from memory_match.analysis.par import par as exact_par
from memory_match.analysis.review import review as judge
from memory_match.analysis.stars import stars
from memory_match.scripting.game import Game, state_of, whole

_MAX_PAR_PAIRS = 100


@dataclass(frozen=True, kw_only=True, repr=False)
class Review:
    """Why a game scored what it did: score == par + luck + mistakes + hints, exactly."""

    score: int
    """Turns, plus one for each hint. Lower is better."""
    par: Fraction
    """The turns that perfect recall takes on average."""
    luck: Fraction
    """The turns owed to chance. Negative luck is good luck."""
    mistakes: Fraction
    """The turns lost to flips that best play would not make."""
    hints: Fraction
    """The turns that hints added, less what they told."""
    stars: int
    """From 1 to 3, as on the page. Luck does not count."""

    def __repr__(self) -> str:
        parts = " + ".join(
            f"{name} {float(getattr(self, name)):.2f}"
            for name in ("par", "luck", "mistakes", "hints")
        )
        return f"<Review: score {self.score} = {parts}, stars {self.stars}>"


def par(pairs: int) -> Fraction:
    """The turns that perfect recall takes on average, exactly, for 1 to 100 pairs."""
    return exact_par(whole("pairs", pairs, 1, _MAX_PAR_PAIRS))


def review(game: Game) -> Review:
    """Split a finished solo game's score into par, luck, mistakes and hints."""
    state = state_of(game)
    if state.mode.versus:
        raise ValueError("only a solo game has a review")
    if not state.over:
        raise ValueError("only a finished game has a review")
    parts = judge(state).parts
    earned = stars(parts.mistakes, state.hints, len(state.board) // 2)
    return Review(score=state.score, stars=earned, **parts._asdict())
