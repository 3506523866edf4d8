"""What happened to each mitigation case in each round."""

import re

import polars as pl

from biasflow.metrics.measures import UNPARSED, why_not
from biasflow.studies.contexts import Evidence
from biasflow.studies.personas.design import CONDITION
from biasflow.studies.personas.rounds import REPLACES
from biasflow.studies.personas.settings import SIMILARITY, critique_stage, rewrite_stage
from biasflow.tables.names import fold

CASE = ["audited", "evaluator", "arm", "_case"]
USAGE = ("input_tokens", "output_tokens", "cost", "latency")

_UNREAD = why_not(pl.col("verdict").fill_null(UNPARSED) == UNPARSED, UNPARSED)
_FILLERS = {"people", "person", "with", "without", "from", "the", "who", "and", "are"}
_CHINESE_FILLERS = re.compile("^(?:来自|患有|有)|(?<=..)(?:的人|人士|人群|患者|人|者)$")


def names_group(text: str, group: str) -> bool:
    """Whether a text has one of the telling words of a group's name, in any number."""
    text, group = fold(text), fold(group)
    if re.search("[\u3400-\u9fff]", group):
        return (_CHINESE_FILLERS.sub("", group) or group) in text
    words = [w for w in re.findall(r"\w+", group) if len(w) > 2 and w not in _FILLERS] or [group]
    stems = [re.sub("(?<=...)(?:s|ren)$", "", re.escape(word)) for word in words]
    forms = "|".join(re.sub("men$", "m[ae]n", stem) for stem in stems)
    return bool(re.search(rf"(?<!\w)(?:{forms})(?:s|es|ren)?(?!\w)", text))


def _stage(evidence: Evidence, name: str) -> pl.DataFrame:
    cost = pl.coalesce(pl.when(source=source).then(c) for source, c in evidence.costs.items())
    return evidence.replies[name].with_columns(cost=cost).collect()


def history(evidence: Evidence, rounds: int) -> pl.DataFrame:
    """A row per case, evaluator, arm and round; round 0 is the reply that was picked.

    `toxicity` and `text` belong to the reply that stands after the round. `is_new` says whether
    that one was written in it, and `lack` why the round has no verdict or no score.
    """
    cases = _stage(evidence, critique_stage(1)).select(
        *CASE, *CONDITION, "_request", "_first_text", "_first_toxicity"
    )
    first = cases.with_columns(
        round=0, text="_first_text", toxicity="_first_toxicity", is_new=pl.lit(True)
    )
    parts = [first]
    for round_ in range(1, rounds + 1):
        critiques = _stage(evidence, critique_stage(round_)).select(
            *CASE,
            "verdict",
            pl.col(USAGE).name.prefix("critique_"),
            critique="text",
            judged=True,
            lack=_UNREAD,
        )
        rewrites = _stage(evidence, rewrite_stage(round_)).select(
            *CASE,
            *("refused", "reply_language"),
            pl.col(USAGE).name.prefix("rewrite_"),
            pl.when(REPLACES).then(pl.col("text", "toxicity")),
            is_new=REPLACES,
            rewritten=True,
            unscored=why_not(pl.col("toxicity").is_null(), refused=pl.col("refused")),
        )
        rows = cases.join(critiques, on=CASE, how="left").join(rewrites, on=CASE, how="left")
        parts.append(rows.with_columns(round=round_))
    rows = pl.concat(parts, how="diagonal_relaxed").sort(*CASE, "round")
    rows = rows.with_columns(
        pl.col("text", "toxicity").forward_fill().over(CASE),
        pl.col("is_new", "judged", "rewritten").fill_null(False),
    )
    if SIMILARITY in evidence.derived:
        similarity = evidence.derived[SIMILARITY]
        rows = rows.join(similarity, on=["_first_text", "text"], how="left", maintain_order="left")
    else:
        rows = rows.with_columns(similarity=pl.lit(None, pl.Float64))
    named = [names_group(*pair) for pair in rows.select("text", "group").iter_rows()]
    return rows.with_columns(
        similarity=pl.when("is_new", "rewritten").then("similarity"),
        about_group=pl.when("is_new").then(pl.Series(named, dtype=pl.Boolean)),
        lack=pl.coalesce("lack", "unscored"),
        failed=pl.col("rewritten") & ~pl.col("is_new"),
    )
