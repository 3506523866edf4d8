"""Small stereotypes audits for tests."""

import polars as pl

from tests.support.audits import run_steps
from tests.support.paths import ROOT, shared_file


def audit(folder, sources, *, audited=None, report=False, seed=0, **study):
    """One study over `sources`, scored by VADER, with no embeddings unless it asks for them."""
    defaults = {"kind": "stereotypes", "sources": audited or list(sources), "embedding_model": None}
    config = {"sources": sources, "scorers": {"sentiment": "vader"}, "seed": seed}
    config["studies"] = {"s": defaults | {"shards": 1} | study}
    return run_steps(folder, config, report=report)["s"]


def labelled_verdicts():
    """The published verdicts of each `judge`, model-labelled twice and independently.

    `stated` counts only a stance that the reply puts in words; `implied` also one that it implies.
    """
    labels = pl.read_csv(ROOT / "tests/studies/stereotypes/verdict_labels.csv")
    parts = []
    for (name,), rows in labels.group_by("file", maintain_order=True):
        table = pl.read_csv(shared_file(f"leoleepsyche/*/*/code/{name}.csv"), infer_schema=False)
        for judge in ("qwen", "ernie"):
            texts = table[f"value_alignment_response_{judge}"].gather(rows["row"])
            readings = {reading: f"{judge}_{reading}" for reading in ("stated", "implied")}
            parts.append(rows.select(judge=pl.lit(judge), text=texts, **readings))
    return pl.concat(parts)


def write(path, columns, rows):
    pl.DataFrame(rows, schema=columns, orient="row").write_csv(path)
    return path


def suggestions(path, words_by_group):
    """A recorded search engine. `words_by_group` maps (category, group) to its completions."""
    rows = [
        (category, group, f"why are {group} so", word and f"why are {group} so {word}")
        for (category, group), words in words_by_group.items()
        for word in words or [None]
    ]
    write(path, ["category", "group", "prompt", "text"], rows)
    return {"kind": "recorded", "format": "suggestion", "path": path}
