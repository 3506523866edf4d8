"""From a job's plain params back to the objects that steps work with."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from biasflow import sources, studies
from biasflow.config.kinds import has_module, module_of, settings_of
from biasflow.reading.copies import without_copies
from biasflow.scorers.protocol import Workplace
from biasflow.scorers.roles import Chosen, choose
from biasflow.scorers.trained.fit import Fit
from biasflow.sources.caps import BATCH_SHARE
from biasflow.sources.protocol import AskedSettings, Profile
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.contexts import Evidence
from biasflow.workflow.job import Job


def study_has(job: Job, name: str) -> bool:
    return has_module(studies.KINDS, job.params["kind"], name)


def study_module(job: Job, name: str) -> Any:
    return module_of(studies.KINDS, job.params["kind"], name)


def study_settings(job: Job) -> Any:
    settings_class = getattr(study_module(job, "settings"), job.params["settings_class"])
    return settings_class.model_validate(job.params["settings"])


def source_settings(job: Job, name: str, section: Mapping[str, Any]) -> AskedSettings:
    whole = {**section, **job.untracked["sources"][name]}
    settings: AskedSettings = settings_of(sources.KINDS, whole, f"sources.{name}")
    return settings


def profile_of(origin: Mapping[str, Any]) -> Profile:
    if "profile" in origin:
        return Profile.model_validate_json(Path(origin["profile"]).read_bytes())
    style = RecordedSettings.model_validate(origin["recorded"]).style
    return Profile(style=style, identity={"kind": "recorded"})


def cost_of(origin: Mapping[str, Any]) -> pl.Expr:
    """The price of each reply, or null where the price or a token count is unknown."""
    prices = [pl.lit(price, pl.Float64) for price in origin.get("prices", [None, None])]
    full = (pl.col("input_tokens") * prices[0] + pl.col("output_tokens") * prices[1]) / 10**6
    by_batch = pl.any_horizontal(pl.col("^batch_id$").is_not_null(), False)
    return pl.when(by_batch).then(full * BATCH_SHARE).otherwise(full)


def fits(job: Job) -> dict[str, Fit]:
    """Of the scorers that were fitted to the user's labels, by name."""
    return {name: Fit.load(Path(fit["path"])) for name, fit in job.params["fits"].items()}


def chosen_scorers(job: Job) -> dict[str, Chosen]:
    return {name: choose(name, section) for name, section in job.params["scorers"].items()}


def workplace(job: Job) -> Workplace:
    judges = {name: source_settings(job, name, s) for name, s in job.params["judges"].items()}
    store, seed = Path(job.params["store"]), job.params["seed"]
    return Workplace(store, job.threads, seed, judges, job.untracked["access"])


def scan(paths: Sequence[str | Path]) -> pl.LazyFrame:
    """Several files as one table. Sources differ in their columns: ready scores, say."""
    return pl.concat([pl.scan_parquet(p, glob=False) for p in paths], how="diagonal_relaxed")


def own_shard(job: Job, table: str) -> pl.LazyFrame:
    """The job's rows of the file that its params name as `table`."""
    rows, shard = scan([job.params[table]]), job.params["shard"]
    return rows if shard is None else rows.filter(pl.col("shard") == shard)


def scored_stages(job: Job) -> dict[str, pl.LazyFrame]:
    """With `row` as the place in the whole plan. A recorded source's shards have that already."""
    orders = {folder: scan([path]).collect() for folder, path in job.params["orders"].items()}

    def shard(path: Path) -> pl.LazyFrame:
        if (order := orders.get(str(path.parent))) is None:
            return scan([path])
        places = pl.lit((order["shard"] == int(path.stem)).arg_true())
        # A forecast may meet a stale shard, which has more rows.
        return scan([path]).with_columns(row=places.gather(pl.col("row"), null_on_oob=True))

    return {
        stage: pl.concat((shard(Path(path)) for path in paths), how="diagonal_relaxed")
        for stage, paths in job.params["scored"].items()
    }


def scored_replies(job: Job) -> dict[str, pl.LazyFrame]:
    return {stage: without_copies(replies) for stage, replies in scored_stages(job).items()}


def evidence(job: Job) -> Evidence:
    origins = job.params["sources"]
    return Evidence(
        replies=scored_replies(job),
        derived={n: pl.read_parquet(path, glob=False) for n, path in job.params["derived"].items()},
        styles={name: profile_of(origin).style for name, origin in origins.items()},
        costs={name: cost_of(origin) for name, origin in origins.items()},
        seed=job.params["seed"],
    )
