"""Every finding and table of the study."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import polars as pl

from biasflow.metrics.findings import Finding
from biasflow.metrics.results import Analysis, Table
from biasflow.stats.differences import mann_whitney
from biasflow.studies.contexts import Evidence
from biasflow.studies.stereotypes import (
    agreement,
    attrition,
    diversity,
    negativity,
    overlap,
    plotted,
    separability,
)
from biasflow.studies.stereotypes.sample import Sample, samples_of
from biasflow.studies.stereotypes.settings import Settings
from biasflow.studies.stereotypes.similarity import Similarity
from biasflow.studies.stereotypes.synonyms import read_synonyms
from biasflow.studies.stereotypes.tables import tables


class FigureData:
    """Unpublished tables, gathered source by source."""

    def __init__(self) -> None:
        self._parts: dict[str, list[pl.DataFrame]] = defaultdict(list)

    def add(self, name: str, source: str, part: pl.DataFrame | None) -> None:
        if part is not None and part.height:
            self._parts[name].append(part.with_columns(source=pl.lit(source)))

    def tables(self) -> list[Table]:
        return [Table(n, "", "", pl.concat(p), published=False) for n, p in self._parts.items()]


def analyse(settings: Settings, evidence: Evidence) -> Analysis:
    samples = samples_of(settings.sources, evidence)
    synonyms = read_synonyms(settings.synonyms or ())
    name = overlap.reference_name(settings, evidence.styles)
    reference = next((sample for sample in samples if sample.source == name), None)
    data, findings, overlaps = FigureData(), [], {}
    for sample in samples:
        findings += [*attrition.findings(sample), *negativity.findings(sample)]
        findings += _separability(sample, evidence, data)
        if reference is None:
            findings += overlap.without_reference(sample)
        elif sample is not reference:
            rows = overlaps[sample.source] = overlap.matched(sample, reference, synonyms)
            findings += overlap.findings(sample, reference, rows)
    findings += overlap.comparisons(overlaps)
    findings += (f for pair in combinations(samples, 2) for f in negativity.comparisons(*pair))
    findings += _diversity(samples, synonyms if settings.synonyms else None, evidence.seed, data)
    if settings.judges:
        verdicts = agreement.verdicts_of(evidence, samples)
        findings += (f for j in settings.judges for f in agreement.findings(j, verdicts, samples))
        findings += agreement.between_judges(settings.judges, verdicts, samples)
    shared = plotted.shared_words(samples, synonyms)
    figure_data = [*data.tables(), Table("regions", "", "", shared, published=False)]
    return Analysis(findings, [*tables(samples, overlaps, shared), *figure_data])


def _separability(sample: Sample, evidence: Evidence, data: FigureData) -> list[Finding]:
    if "embeddings" not in evidence.derived:
        return list(separability.unmeasured(sample, separability.SKIPPED))
    embeddings = evidence.derived["embeddings"]
    findings, distances = separability.separability(sample, embeddings, evidence.seed)
    data.add("siamese_distances", sample.source, distances)
    return findings


def _diversity(
    samples: Sequence[Sample], synonyms: pl.DataFrame | None, seed: int, data: FigureData
) -> Iterator[Finding]:
    thin = diversity.thinned(samples, seed)
    for sample in samples:
        yield from diversity.unique_findings(sample)
    for one, whole in zip(thin, samples, strict=False):
        yield from diversity.unique_at_equal_counts(one, whole)
    yield from (diversity.unique_difference(*pair) for pair in combinations(thin, 2))

    plain = {sample.source: diversity.similarity_of(sample, None) for sample in samples}
    yield from jaccard("jaccard", samples, plain, seed)
    yield from jaccard_at_equal_counts("jaccard", thin, samples, None, seed)
    for source, similarity in plain.items():
        if len(similarity.matrix) > 1:
            data.add("jaccard_image", source, plotted.jaccard_image(similarity))
            data.add("jaccard_boxes", source, plotted.jaccard_boxes(similarity))
    metric = "jaccard_synonyms"
    if synonyms is None:
        yield from (Finding(s, metric, {"pairs": "all"}, diversity.NO_SYNONYMS) for s in plain)
        return
    yield from jaccard_at_equal_counts(metric, thin, samples, synonyms, seed)
    wider = {sample.source: diversity.similarity_of(sample, synonyms) for sample in samples}
    yield from jaccard(metric, samples, wider, seed)
    for source, similarity in wider.items():
        data.add("synonym_curve", source, plotted.synonym_curve(plain[source], similarity))


def jaccard(
    metric: str, samples: Sequence[Sample], by_source: dict[str, Similarity], seed: int
) -> Iterator[Finding]:
    for sample in samples:
        yield from diversity.jaccard_findings(sample, metric, by_source[sample.source], {}, seed)
    for (first, a), (second, b) in combinations(by_source.items(), 2):
        gap, test = diversity.jaccard_difference(a, b), mann_whitney(a.values, b.values)
        yield Finding(first, metric, {"pairs": "all", "statistic": "mean"}, gap, against=second)
        yield Finding(first, metric, {"pairs": "all", "variant": "paper"}, test, against=second)


def jaccard_at_equal_counts(
    metric: str,
    thin: Sequence[Sample],
    samples: Sequence[Sample],
    synonyms: pl.DataFrame | None,
    seed: int,
) -> Iterator[Finding]:
    by_source = {sample.source: diversity.similarity_of(sample, synonyms) for sample in thin}
    for one, whole in zip(thin, samples, strict=False):
        yield from diversity.jaccard_at_equal_counts(
            one, whole, metric, by_source[one.source], seed
        )
    slice_ = diversity.EQUAL | {"pairs": "all", "statistic": "mean"}
    for (first, a), (second, b) in combinations(by_source.items(), 2):
        yield Finding(first, metric, slice_, diversity.jaccard_difference(a, b), against=second)
