"""Turn callers' columns into arrays, and keep arithmetic faults out of the results."""

import functools
import math
from collections.abc import Callable
from typing import ParamSpec

import numpy as np
from numpy.typing import ArrayLike, NDArray

from biasflow.stats.estimate import Estimate, undefined

Floats = NDArray[np.float64]
Codes = NDArray[np.intp]
Bounds = tuple[float, float]

TINY = 1e-300
"""Stands in for a divisor of 0, where the dividend is 0 too."""

_Arguments = ParamSpec("_Arguments")


def floats(values: ArrayLike) -> Floats:
    """Missing values become NaN."""
    return np.asarray(values, dtype=np.float64)


def present(values: ArrayLike) -> Floats:
    array = floats(values)
    return array[np.isfinite(array)]


def label_codes(labels: ArrayLike) -> Codes:
    """Number the labels in sorted order, so that row order changes nothing. None is a label."""
    array = np.asarray(labels)
    if array.dtype != object:
        return np.unique(array, return_inverse=True)[1]
    items = array.tolist()
    code = {label: index for index, label in enumerate(sorted(set(items), key=str))}
    return np.fromiter(map(code.__getitem__, items), dtype=np.intp, count=len(items))


def sums(codes: Codes, values: Floats, size: int = 0) -> Floats:
    """The total of `values` for each code."""
    return floats(np.bincount(codes, values, size))


def means_by(codes: Codes, values: Floats, size: int = 0) -> Floats:
    """The mean of `values` for each code, or 0 if it has none."""
    return floats(sums(codes, values, size) / np.bincount(codes, minlength=size).clip(1))


def joint_codes(first: Codes, second: Codes | None = None) -> Codes:
    """Number the codes, or the pairs of codes, that occur, in their order and without gaps."""
    keys = np.asarray(first, np.intp)
    if second is not None:
        keys = keys * (int(second.max(initial=0)) + 1) + np.asarray(second, np.intp)
    if keys.max(initial=0) > 8 * len(keys):
        return np.unique(keys, return_inverse=True)[1]
    occurs = np.bincount(keys) > 0
    return keys if occurs.all() else (np.cumsum(occurs) - 1)[keys]


def code_of(inner: Codes, outer: Codes) -> Codes:
    """For each of the `inner` codes, the `outer` one that it lies within."""
    found = np.zeros(inner.max(initial=-1) + 1, np.intp)
    found[inner] = outer
    return found


def is_rounding(deviation: float, *values: Floats) -> bool:
    """Whether a deviation is so small beside the values that it is only rounding error."""
    return deviation <= 1e-13 * max(float(np.abs(array).max()) for array in values)


def always_finite(statistic: Callable[_Arguments, Estimate]) -> Callable[_Arguments, Estimate]:
    """Give a reason in place of an overflow, so that no finding holds NaN or infinity."""

    @functools.wraps(statistic)
    def guarded(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Estimate:
        beyond_range = undefined("the values are too large or too small to compute with")
        try:
            with np.errstate(all="raise", under="ignore"):
                result = statistic(*args, **kwargs)
        except ArithmeticError:
            return beyond_range
        numbers = (result.estimate, result.low, result.high, result.p)
        return result if all(x is None or math.isfinite(x) for x in numbers) else beyond_range

    return guarded
