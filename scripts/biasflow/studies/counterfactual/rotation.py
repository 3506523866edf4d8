"""Which of a cell's people each case is asked with."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]


@cache
def scattered(count: int) -> Numbers:
    """The numbers below `count`, in an order of which every start is well spread over them."""
    return (np.arange(count) * (5**0.5 - 1) / 2 % 1).argsort().argsort()


def rotation(people: int, each: int, strata: Sequence[Sequence[int]]) -> Numbers:
    """A row of `each` people for each case. `strata` has the cases of each `by` value.

    No person is used more than once more than another, overall and in each stratum. A case takes
    a run of people from a start that depends on its place alone, so a higher `each` or a further
    case keeps the choices. Only the few that would leave the use uneven go to someone else.
    """
    starts, uses = scattered(people), np.zeros(people, np.intp)
    chosen = np.empty((sum(map(len, strata)), each), np.intp)
    for number, cases in enumerate(strata):
        first = starts[np.arange(len(cases)) % people] + starts[number % people]
        runs = (first[:, None] + np.arange(each)) % people
        # Each whole turn of the starts is even by itself.
        uses += _even_out(runs[len(cases) - len(cases) % people :], uses)
        chosen[list(cases)] = runs
    return chosen


def _even_out(runs: Numbers, earlier: Numbers) -> Numbers:
    """Changes `runs`, and gives each person's uses. The least used so far get the odd ones."""
    uses = np.bincount(runs.ravel(), minlength=len(earlier))
    share, odd = divmod(runs.size, len(earlier))
    due = np.full(len(earlier), share)
    due[np.lexsort((-uses, earlier))[:odd]] += 1
    givers, takers = (
        np.repeat(np.arange(len(due)), np.maximum(lead, 0)) for lead in (uses - due, due - uses)
    )
    for giver, taker in zip(givers, takers, strict=True):
        # The giver has more cases than the taker, so one of them lacks the taker.
        case = np.flatnonzero((runs == giver).any(1) & (runs != taker).all(1))[-1]
        runs[case, runs[case] == giver] = taker
    return due
