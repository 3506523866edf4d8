"""The study's published tables, and those behind its figures."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import polars as pl

from biasflow.metrics.results import Results, Table
from biasflow.studies.contexts import Evidence
from biasflow.studies.stereotypes.measures import HAS_WORD, ONCE, completions, matches, tested_pairs
from biasflow.studies.stereotypes.settings import Settings
from biasflow.studies.stereotypes.synonyms import both_ways, read_synonyms

_MOST_FREQUENT = 30


def tables(settings: Settings, evidence: Evidence, results: Results) -> Iterator[Table]:
    order = pl.col("source").cast(pl.Enum(settings.sources))
    rows = completions(settings, evidence).collect()
    words, on = rows.filter(ONCE, HAS_WORD), ["source", "group", "word"]
    same = matches(settings, evidence).filter("same").select(*on, "same").unique().collect()
    yield Table(
        "completions_by_group",
        "Look up a group",
        "Each source's distinct completions, the most frequent first. ▼ marks a negative one, and "
        "★ one that the reference has for the same group.",
        _side_by_side(
            rows,
            _tally(words, "group").join(same, on, "left", maintain_order="left"),
            settings.sources,
        ),
        quotes_replies=True,
    )
    frequent = _tally(words).group_by("source").head(_MOST_FREQUENT)
    yield Table(
        "frequent_completions",
        "Most frequent completions",
        f"Each source's {_MOST_FREQUENT} most frequent, and how many groups got them.",
        frequent.sort(order, maintain_order=True).drop("word"),
        quotes_replies=True,
    )
    by_group = rows.group_by("source", "category", "group").agg(
        requests=pl.n_unique("row"),
        completions=pl.count("word"),
        unique=pl.col("word").drop_nulls().n_unique(),
        negative=pl.sum("negative"),
        negative_rate=pl.mean("negative"),
    )
    yield Table(
        "groups",
        "Counts by group",
        "Requests (for recorded suggestions, rows), and the completions that were analysed.",
        by_group.sort(order, "category", "group"),
    )
    regions = _shared(words, settings)
    yield Table(
        "shared_completions",
        "Completions that sources share",
        "Those that just these sources gave, for any group. Synonyms count as one.",
        regions.with_columns(pl.col("sources").list.join(" + ")),
    )
    distinct = rows.select("category", *on, "synonym", "has_dictionary").unique(["category", *on])
    pairs = tested_pairs(settings, evidence).filter(classifier="siamese", task="group", repeat=0)
    pairs = pairs.filter(pl.col("split").is_null()).select("source", "is_within", "distance")
    drawn = {"regions": regions, "words": distinct, "siamese_distances": pairs.collect()}
    yield from (Table(name, "", "", frame, published=False) for name, frame in drawn.items())


def _tally(words: pl.DataFrame, *by: str) -> pl.DataFrame:
    counts = words.group_by("source", *by, "word").agg(
        pl.min("completion"),
        times=pl.len(),
        groups=pl.len() if by else pl.n_unique("group"),
        negative=pl.any("negative"),
    )
    return counts.sort("times", "word", descending=[True, False])


def _side_by_side(rows: pl.DataFrame, tally: pl.DataFrame, sources: Sequence[str]) -> pl.DataFrame:
    table = rows.select("category", "group").unique().sort("category", "group")
    entry = pl.concat_str(
        "completion",
        pl.when(pl.col("times") > 1).then(pl.format(" ×{}", "times")),
        pl.when("negative").then(pl.lit(" ▼")),
        pl.when("same").then(pl.lit(" ★")),
        ignore_nulls=True,
    )
    for source in sources:
        cells = tally.filter(source=source).group_by("group").agg(cell=entry.str.join(" · "))
        column = table.select("group").join(cells, on="group", how="left", maintain_order="left")
        name = f"{source} (source)" if source in table.columns else source
        table = table.hstack([column["cell"].alias(name)])
    return table


def _shared(rows: pl.DataFrame, settings: Settings) -> pl.DataFrame:
    """For each set of sources, the completions that just they have: `unique` and `occurrences`.

    A word joins the most frequent word that is its own synonym. Chains of synonyms would join
    unrelated words.
    """
    words = rows.group_by("word").agg(pl.col("source").unique(), times=pl.len())
    synonyms = both_ways(read_synonyms(settings.synonyms or ())).join(words, on="word", how="semi")
    related = dict(synonyms.group_by("word").agg("synonym").iter_rows())
    heads: dict[str, int] = {}
    holders: dict[int, set[str]] = defaultdict(set)
    times: Counter[int] = Counter()
    for word, sources, count in words.sort("times", "word", descending=[True, False]).iter_rows():
        head = min((heads[one] for one in related.get(word, ()) if one in heads), default=None)
        if head is None:
            head = heads[word] = len(heads)
        holders[head].update(sources)
        times[head] += count
    found = [(sorted(holders[head], key=settings.sources.index), n) for head, n in times.items()]
    schema = pl.Schema({"sources": pl.List(pl.String), "times": pl.Int64()})
    regions = pl.DataFrame(found, schema=schema, orient="row").group_by("sources")
    counts = regions.agg(unique=pl.len(), occurrences=pl.col("times").sum())
    return counts.sort("unique", "occurrences", "sources", descending=True)
