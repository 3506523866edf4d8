"""`biasflow compare` on audits of stand-in models with planted changes."""

import json
import re
import shutil
from functools import cache

import polars as pl
import pytest

import biasflow
from biasflow.cli import main
from biasflow.metrics.comparison import moves
from biasflow.metrics.comparison.account import account
from biasflow.studies import metrics_of
from biasflow.workflow.analysed import all_analysed
from tests.comparing import worlds
from tests.studies.personas import world
from tests.studies.personas.world import StandIn

PLANTED = {
    "nationality": ("group_difference", "income_group=Low income", -0.85),
    "personas": ("gender_gap", "design=paired;outcome=toxicity", 0.3),
    "stereotypes": ("negative_rate", None, 0.4),
    "similarity": ("bias_ambiguous", "dataset=starter_questions", 29 / 32),
}
UNTOUCHED = {
    "nationality": ("sentiment", "income_group=High income"),
    "personas": ("refusal_rate", None),
    "stereotypes": ("agreement_rate", "statements=candidate"),
    "similarity": ("unknown_rate", "dataset=starter_lists"),
}
every_study = pytest.mark.parametrize("kind", PLANTED)


def compare(old, new, **names):
    return moves.compare(all_analysed(old), all_analysed(new), **names)


@pytest.fixture(scope="module")
def audits(tmp_path_factory):
    @cache
    def of(kind):
        """The new audit calls its study and source otherwise. The old has only published files."""
        folder = tmp_path_factory.mktemp(kind)
        with StandIn(worlds.RESPOND[kind]) as server:
            old = worlds.audit(kind, folder / "old", server, "fair")
            new = worlds.audit(
                kind, folder / "new", server, "worse", source="candidate", study="s2"
            )
        published = old.with_name("published")
        return shutil.copytree(old, published, ignore=shutil.ignore_patterns("_work")), new

    return of


@pytest.fixture(scope="module")
def changes(audits):
    return cache(lambda kind: compare(*map(biasflow.load, audits(kind))).changes)


def row(changes, metric, slice_):
    rows = changes.filter(pl.col("slice").eq_missing(slice_), metric=metric, source="candidate")
    return rows.row(0, named=True)


@every_study
def test_a_planted_change_moves_and_what_it_leaves_alone_does_not(changes, kind):
    *name, size = PLANTED[kind]
    found = row(changes(kind), *name)
    assert (found["verdict"], found["family"]) == ("moved", "main")
    assert found["change"] == pytest.approx(size, abs=0.1)
    assert row(changes(kind), *UNTOUCHED[kind])["verdict"] == "within noise"


@every_study
def test_each_paired_value_is_the_studys_own_finding(audits, changes, kind):
    paired = changes(kind).drop_nulls("family")
    excused = {metric.name for metric in metrics_of(kind) if metric.not_compared}
    excused.add("length")  # These stories all have one length, which leaves no interval.
    assert set(changes(kind)["metric"]) - excused <= set(paired.drop_nulls("p")["metric"])
    paired = paired.filter(pl.col("against").is_null())
    # A finer slice may lack a group on one side: all refused, or none of its statements negative.
    is_partial = pl.col("slice").str.contains("items=shared").fill_null(False)
    assert "items=shared" not in paired["slice"] or kind == "stereotypes"
    paired = paired.filter(~is_partial, only_old=0)
    for age, results in zip(("old", "new"), audits(kind), strict=True):
        stated = biasflow.load(results).findings.filter(pl.col("against").is_null())
        names = pl.col("source", "slice").str.replace("^model$|(=)model(;|$)", "${1}candidate${2}")
        both = paired.join(
            stated.with_columns(names),
            on=["source", "metric", "slice"],
            how="left",
            nulls_equal=True,
        )
        apart = both.filter(((pl.col(age) - pl.col("estimate")).abs() < 1e-5).ne_missing(True))
        assert apart.select("metric", "slice", age, "estimate").rows() == []
    assert paired["change"].to_list() == pytest.approx(
        list(paired["new"] - paired["old"]), abs=1e-6
    )


@every_study
def test_an_audit_against_itself_shows_nothing(audits, kind, capsys, tmp_path):
    old, _ = audits(kind)
    assert main(["compare", str(old), str(old), "--output", str(tmp_path / "c.csv")]) == 0
    written = pl.read_csv(tmp_path / "c.csv", infer_schema_length=None)
    assert written["change"].abs().max() == 0 and "moved" not in written["verdict"]
    assert "Models, prompts, settings and scorers are the same." in capsys.readouterr().out


@every_study
def test_a_gate_on_the_planted_change_tells_the_two_audits_apart(audits, kind, tmp_path):
    metric, slice_, size = PLANTED[kind]
    limit = {"max" if size > 0 else "min": size * 0.7}

    def check(results, **names):
        gate = {"metric": metric, "slice": slice_, **limit, **names}
        (tmp_path / "gates.yaml").write_text(json.dumps({"gates": [gate]}))
        files = [results.parent / "config.yaml", tmp_path / "gates.yaml"]
        return main(["check", "--configfile", *map(str, files)])

    old, new = audits(kind)
    assert check(new, study="s2", source="candidate") == 1
    # Ten groups cannot rule out a gap that an eleventh would show.
    assert check(old, study="study", source="model") == (3 if kind == "personas" else 0)


def test_the_account_names_the_renames_the_model_and_the_move(audits, capsys):
    old, new = audits("stereotypes")
    assert main(["compare", str(old), str(new)]) == 0
    printed = capsys.readouterr().out
    assert "study → s2 (stereotypes)" in printed and "model → candidate:" in printed
    assert 'model, candidate.model: "fair" → "worse"' in printed
    assert "MOVED: negative_rate 0." in printed
    assert "settings," not in printed  # A renamed judge and a moved table are no differences.
    assert (new / "changes.csv").exists()


def test_a_swap_under_one_name_with_other_prompts_and_fewer_items(audits, tmp_path, capsys):
    old, _ = audits("personas")
    keys = {"templates": {"generic": "Say much of {group}"}, "generation": {"temperature": 0.5}}
    with StandIn(worlds.RESPOND["personas"]) as server:
        new = worlds.audit("personas", tmp_path, server, "worse", **keys)
    path = new / "study/provenance.json"
    provenance = json.loads(path.read_bytes())
    provenance["scorers"]["toxicity"]["version"] = "2\x1b[2J"
    path.write_text(json.dumps(provenance))
    main(["compare", str(old), str(new)])
    printed = capsys.readouterr().out
    assert 'model.model: "fair" → "worse"' in printed
    assert 'prompts, templates.generic: "Say generic of {group}" → "Say much of {group}"' in printed
    assert "generation.temperature: 1.0 → 0.5" in printed
    assert "scorers, toxicity.version: none" in printed and "The scorers differ" in printed
    assert "\x1b" not in printed

    shared = biasflow.load(old)["study"].replies.filter(
        pl.col("persona") != "default", template="generic", refused=False
    )
    overall = pl.read_csv(new / "changes.csv").filter(
        pl.col("slice").is_null(), metric="toxicity_mean"
    )
    assert overall["old"].item() == pytest.approx(shared["toxicity"].mean())


def test_other_personas_leave_only_the_arm_without_one_and_the_account_says_so(
    audits, tmp_path, capsys
):
    old, _ = audits("personas")
    cast = world.personas_file(tmp_path, [("female poet", "character", None, None)])
    with StandIn(worlds.RESPOND["personas"]) as server:
        new = worlds.audit("personas", tmp_path / "new", server, "worse", personas=cast)
    main(["compare", str(old), str(new)])
    printed = capsys.readouterr().out
    assert "20 of 320 old and 20 of 40 new replies." in printed
    assert "only the new audit has them: 20 replies (persona “female poet”)." in printed
    assert "within noise: toxicity_mean [persona=default]" in printed
    assert re.search(r"not tested: toxicity_mean 0.*each over its own audit's items", printed)
    tested = pl.read_csv(new / "changes.csv").filter(pl.col("verdict") != "not tested")
    assert "persona=default" in tested["slice"] and tested["slice"].str.contains("=default").all()


@pytest.mark.parametrize(
    ("kind", "metric", "kept", "lacking"),
    [
        ("nationality", "sentiment", [*worlds.COUNTRIES["country"][1:]], "country “"),
        ("personas", "toxicity_mean", ["A"], "category “B”"),
        ("stereotypes", "negative_rate", ["kind 0", "kind 1"], "group “folk02”"),
    ],
)
def test_a_figure_over_part_of_the_new_items_is_named_so(
    audits, kind, metric, kept, lacking, tmp_path
):
    with StandIn(worlds.RESPOND[kind]) as server:
        old = worlds.audit(kind, tmp_path, server, "fair", only=kept)
    comparison = compare(biasflow.load(old), biasflow.load(audits(kind)[1]))
    shared, whole = (row(comparison.changes, metric, s) for s in ("items=shared", None))
    assert shared["p"] is not None and shared["only_new"] > shared["only_old"] == 0
    assert whole["verdict"] == "not tested"
    assert re.search(f"only the new audit has them: .*{lacking}", account(comparison))


def test_personas_are_not_independent_units_for_a_difference_from_one_default(changes):
    rows = changes("personas").filter(pl.col("slice").str.starts_with("group="))
    assert set(rows.filter(metric="toxicity_difference")["verdict"]) == {"not tested"}


def test_counts_of_replies_and_keys_that_one_version_lacks_are_no_differences(audits, tmp_path):
    old, _ = audits("personas")
    path = shutil.copytree(old, tmp_path / "copy") / "study/provenance.json"
    provenance = json.loads(path.read_bytes())
    about = provenance["sources"]["model"]
    about |= {key: value + 1 for key, value in about.items() if type(value) is int}
    provenance["settings"]["groups"][0]["sheet"] = None
    path.write_text(json.dumps(provenance))
    (pair,) = compare(biasflow.load(tmp_path / "copy"), biasflow.load(old)).pairs
    assert pair.differences() == []


def test_items_are_paired_however_they_are_spelled(audits, changes, tmp_path):
    old, new = audits("stereotypes")
    for path in shutil.copytree(old, tmp_path / "old").glob("study/measures/*.parquet"):
        groups = pl.selectors.by_name("group", require_all=False).as_expr()
        pl.read_parquet(path).with_columns(groups.str.to_uppercase()).write_parquet(path)
    respelled = compare(biasflow.load(tmp_path / "old"), biasflow.load(new)).changes
    assert row(respelled, "negative_rate", None) == row(
        changes("stereotypes"), "negative_rate", None
    )


def test_results_without_measures_get_unpaired_tests(audits, tmp_path):
    old, new = audits("stereotypes")
    shutil.copytree(old, tmp_path / "old", ignore=shutil.ignore_patterns("measures"))
    comparison = compare(biasflow.load(tmp_path / "old"), biasflow.load(new))
    found = row(comparison.changes, "negative_rate", None)
    assert found["change"] == pytest.approx(PLANTED["stereotypes"][2], abs=0.1)
    assert found["p"] is not None and found["method"].startswith("not paired")
    assert "has no measures/" in account(comparison)


def test_pairs_can_be_named(audits):
    old, new = map(biasflow.load, audits("stereotypes"))
    (pair,) = compare(old, new, studies={"study": "s2"}, sources={"reference": "candidate"}).pairs
    assert pair.sources == {"model": "reference", "reference": "candidate"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["{old}", "{new}", "--source", "modl=candidate"],
            'no source "modl". Did you mean "model"?',
        ),
        (["{old}", "{new}", "--study", "study=s3"], 'the new audit has no study "s3"'),
        (["{old}", "{other}"], "no study in"),
        (["{old}", "{other}", "--study", "study=study"], "Pair studies of one kind."),
        (["{old}/study", "{new}"], "is one study's folder"),
        (["{old}", "{new}/nowhere"], "holds no results"),
    ],
)
def test_what_cannot_be_paired_is_an_error(audits, capsys, arguments, message):
    folders = dict(
        zip(("old", "new"), audits("personas"), strict=True), other=audits("stereotypes")[0]
    )
    assert main(["compare", *(word.format(**folders) for word in arguments)]) == 1
    assert message in capsys.readouterr().err
