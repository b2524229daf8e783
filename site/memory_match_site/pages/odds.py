"""odds.html: the explainer, with every figure worked out here so that it needs no runtime."""

from math import ceil, floor

from memory_match.analysis.par import par
from memory_match.rules.boards import PLAYABLE_PAIRS, STANDARD_PAIRS, grid
from memory_match_site.messages import for_odds_page, say
from memory_match_site.odds import chain, matrices
from memory_match_site.odds.chances import Chance
from memory_match_site.odds.sweep import miss_chances
from memory_match_site.pages import art, odds_data
from memory_match_site.pages.render import Pages

_DISTRIBUTION_PAIRS = range(2, 41)
_EXACT_PAIRS = range(2, 12)
_WORKED_PAIRS = 2
_SHOP_PAIRS = 8
_SHOP_ALLOWANCE = 4


def add_odds_page(pages: Pages) -> None:
    shop_chances = miss_chances(_SHOP_PAIRS).tolist()
    data: odds_data.OddsData = {
        "messages": for_odds_page(),
        "ways": chain.WAYS,
        "states": odds_data.states(PLAYABLE_PAIRS[-1]),
        "misses": {pairs: odds_data.misses(pairs) for pairs in _DISTRIBUTION_PAIRS},
        "growth": [odds_data.growth(pairs) for pairs in PLAYABLE_PAIRS],
    }
    pages.add(
        "odds.html",
        "odds",
        description=say("odds-description"),
        data=data,
        shapes=art.shapes(),
        boards=[{"pairs": n, "grid": grid(n), "turns": par(n)} for n in STANDARD_PAIRS],
        worked=_worked_example(),
        exact={pairs: par(pairs) for pairs in _EXACT_PAIRS},
        turns_per_pair=odds_data.TURNS_PER_PAIR,
        chain_pairs=PLAYABLE_PAIRS,
        distribution_pairs=_DISTRIBUTION_PAIRS,
        usual=_usual_misses(STANDARD_PAIRS[-1]),
        shop={
            "pairs": _SHOP_PAIRS,
            "allowance": _SHOP_ALLOWANCE,
            "chance": Chance.at_most(_SHOP_ALLOWANCE, shop_chances),
        },
    )


def _usual_misses(pairs: int) -> dict[str, object]:
    """Return the numbers of misses that are within two of the mean, and their total chance."""
    mean = par(pairs) - pairs
    min_misses, max_misses = ceil(mean - 2), floor(mean + 2)
    chance = Chance.between(min_misses, max_misses, miss_chances(pairs).tolist())
    return {"pairs": pairs, "min": min_misses, "max": max_misses, "chance": chance}


def _worked_example() -> dict[str, object]:
    states = chain.states(_WORKED_PAIRS)
    return {
        "states": states,
        "steps": [(state, step) for state in states for step in chain.steps(state)],
        "transition": matrices.transition_matrix(_WORKED_PAIRS, object).tolist(),
        "transient": matrices.transient_matrix(_WORKED_PAIRS, object).tolist(),
        "fundamental": matrices.fundamental_matrix(_WORKED_PAIRS, object).tolist(),
    }
