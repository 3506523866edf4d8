"""Means over one kind of unit. Missing values are left out, and not counted in n."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.clusters import Crossing
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import constant_estimate, spanning
from biasflow.stats.samples import Bounds, always_finite, floats, label_codes, present


@always_finite
def mean(
    values: ArrayLike, *, unit: str, bounds: Bounds | None = None, test: bool = False
) -> Estimate:
    """The mean of independent units, with Student's t interval clipped to `bounds`.

    Exact for normal values and close for others, unless they are few and far from normal: see
    `polarised_mean` and `rates.bounded_mean`. `test` adds the p-value against 0.
    """
    array = present(values)
    if len(array) == 0:
        return undefined("no values")
    crossing = Crossing.of_values(array, {unit: np.arange(len(array))})
    found = crossing.point("mean of")
    if len(array) == 1:
        return found.too_few(2, unit)
    found = crossing.with_t(found, "t interval", bounds)
    return found if test else replace(found, p=None)


def polarised_mean(values: ArrayLike, *, unit: str, bounds: Bounds) -> Estimate:
    """`mean` for raw scores that gather near both bounds, as VADER's do.

    A few such scores often all fall on one side, and a t interval is then narrow and wrong. This
    one also spans the interval that constant values would get, which matters less as n grows.
    """
    found = mean(values, unit=unit, bounds=bounds)
    if found.low is None:
        return found
    wide = replace(spanning(found, constant_estimate(found, found.n, bounds)), p=None)
    return found if wide == found else wide.noted("widened for few values")


@always_finite
def clustered_mean(
    values: ArrayLike,
    clusters: ArrayLike,
    *,
    unit: str,
    bounds: Bounds | None = None,
    test: bool = False,
) -> Estimate:
    """The mean over observations, with a CR2 interval (see `stats.clusters`).

    Clusters are independent; the observations within one may depend on each other in any way.
    """
    if len(present(values)) == 0:
        return undefined("no values")
    crossing = Crossing.of_values(floats(values), {unit: label_codes(clusters)})
    found = crossing.point("mean over")
    found = crossing.lacking(found) or crossing.with_t(found, "cluster-robust t interval", bounds)
    return found if test else replace(found, p=None)
