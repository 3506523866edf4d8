from collections.abc import Iterator

import polars as pl

from biasflow.studies.pairing import Change, Changes, Side, mean_changes


def _warmth(new: Side, old: Side) -> Iterator[Change]:
    return mean_changes(
        new.replies().collect(),
        old.replies().collect(),
        pl.col("warmth"),
        item=["group", "name"],
        units=["name"],
        slices=[("group",)],
        main=[("group",)],
        bounds=(-1, 1),
    )


METRICS: dict[str, Changes] = {"warmth": _warmth}
