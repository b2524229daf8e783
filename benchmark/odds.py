"""The odds calculation's speed and memory, beside a dense inverse of I − Q."""

import math
import time
import timeit
import tracemalloc

import numpy as np

from benchmark.bench import Results
from memory_match_site.odds.matrices import transient_matrix
from memory_match_site.odds.sweep import MAX_PAIRS, expected_turns, miss_chances

_COMPARED_PAIRS = 60


def measure() -> Results:
    return [*_against_dense_inverse(), *_largest_distribution()]


def _against_dense_inverse() -> Results:
    # Building the dense matrix is not timed, so the comparison favours the dense inverse.
    transient = transient_matrix(_COMPARED_PAIRS)
    system = np.identity(len(transient)) - transient
    answers: list[float] = []
    dense = min(
        timeit.repeat(lambda: answers.append(np.linalg.inv(system)[0].sum()), number=1, repeat=2)
    )
    sparse = min(timeit.repeat(lambda: expected_turns(_COMPARED_PAIRS), number=1, repeat=20))
    if not math.isclose(answers[0], expected_turns(_COMPARED_PAIRS)):
        raise ArithmeticError("The dense inverse and the sweep disagree.")
    name = f"Expected turns for {_COMPARED_PAIRS} pairs"
    return [
        (f"{name}, by dense inverse", f"{dense * 1000:,.0f} ms"),
        (f"{name}, by sweep", f"{sparse * 1000:.1f} ms, {dense / sparse:,.0f} times faster"),
    ]


def _largest_distribution() -> Results:
    started = time.perf_counter()
    miss_chances(MAX_PAIRS)
    seconds = time.perf_counter() - started
    # Tracing slows the work, so memory has a run of its own. NumPy reports its arrays to it.
    tracemalloc.start()
    miss_chances(MAX_PAIRS)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    name = f"Distribution of misses for {MAX_PAIRS} pairs"
    return [(name, f"{seconds:.2f} s, {peak / 1e6:.0f} MB allocated at peak")]
