"""What two sequences of tokens share."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne


def common_length(first: Sequence[object], second: Sequence[object]) -> int:
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))
