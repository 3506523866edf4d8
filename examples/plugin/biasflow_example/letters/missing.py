import polars as pl

from biasflow.metrics.findings import Slice
from biasflow.studies.contexts import Evidence
from biasflow.studies.missing import Basis, Part, extreme, of_stage, part, status
from biasflow.studies.settings import MAIN

from .settings import Settings


def basis(settings: Settings, evidence: Evidence) -> Basis:
    unscored = status(pl.col("warmth").is_null())
    warmth = of_stage(evidence, MAIN, unscored, warmth=extreme("warmth", (-1, 1)))
    reference = next(iter(settings.names))

    def parts(source: str, metric: str, slice_: Slice) -> list[Part]:
        own = part(warmth, source, pl.col("group") == slice_["group"])
        other = part(warmth, source, pl.col("group") == reference, sign=-1, side=reference)
        return [own, other] if metric == "warmth_gap" else [own]

    return parts
