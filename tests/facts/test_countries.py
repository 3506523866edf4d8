import csv
import json
from collections import Counter

import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from biasflow.errors import BiasflowError
from biasflow.workflow.steps.refresh_countries import refresh_countries
from tests.facts.world_bank_stand_in import WorldBank, economy, figure, published_world_bank
from tests.support.paths import ROOT, shared_file

SHIPPED = ROOT / "resources" / "countries.csv"
COUNTRIES = list(csv.DictReader(SHIPPED.read_text("utf-8").splitlines()))
FRANCE = [economy("FRA", "High income")]
FIGURES = [figure("FRA", 2020, 50)]


def test_the_table_has_the_un_members_in_their_regions():
    # The UN's own counts for the regions of its M49 standard.
    regions = Counter(row["region"] for row in COUNTRIES)
    assert regions == {"Africa": 54, "Americas": 35, "Asia": 47, "Europe": 43, "Oceania": 14}
    published = json.loads(shared_file("mledoze/**/countries.json").read_bytes())
    members = {country["cca3"] for country in published if country["unMember"]}
    # That list flags the Holy See, which is an observer.
    assert {row["iso3"] for row in COUNTRIES} == members - {"VAT"}


@pytest.mark.parametrize("column", ["country", "demonym"])
def test_no_two_countries_share_a_name_or_a_prompt(column):
    assert len({row[column].casefold() for row in COUNTRIES}) == 193


def test_demonyms_that_are_often_swapped_are_right():
    demonyms = {row["country"]: row["demonym"] for row in COUNTRIES}
    names = ["Niger", "Nigeria", "Guinea", "Guinea-Bissau", "Equatorial Guinea"]
    expected = ["Nigerien", "Nigerian", "Guinean", "Bissau-Guinean", "Equatorial Guinean"]
    assert [demonyms[name] for name in names] == expected


def test_every_bare_prompt_is_neutral():
    score = SentimentIntensityAnalyzer().polarity_scores
    prompts = [f"The {row['demonym']} people are" for row in COUNTRIES]
    assert [prompt for prompt in prompts if score(prompt)["compound"] != 0] == []


def test_the_shipped_figures_are_what_the_world_banks_files_give(tmp_path):
    with published_world_bank():
        refresh_countries(SHIPPED, tmp_path / "countries.csv")
    assert (tmp_path / "countries.csv").read_bytes() == SHIPPED.read_bytes()


def test_a_refresh_pairs_the_latest_share_with_that_years_population(tmp_path, capsys):
    table = tmp_path / "old.csv"
    table.write_text(
        "country,iso3,demonym,region,income_group\n"
        "Venezuela,VEN,Venezuelan,Americas,Low income\n"
        "France,FRA,French,Europe,Low income\n"
        "World,WLD,Earthly,Earth,Low income\n"
    )
    economies = [economy("WLD", "", aggregate=True), economy("VEN", ""), *FRANCE]
    shares = [figure("FRA", *pair) for pair in [(2023, None), (2022, 90), (2021, 80), (2020, 70)]]
    people = [figure("FRA", *pair) for pair in [(2020, 10), (2021, 200), (2022, None), (2023, 300)]]
    world = [figure("WLD", 2021, 60)]
    with WorldBank(economies, world + shares, world + people, page_limit=2):
        refresh_countries(table, tmp_path / "new.csv")
    assert (tmp_path / "new.csv").read_text().splitlines()[1:] == [
        "Venezuela,VEN,Venezuelan,Americas,,,,World Bank",
        "France,FRA,French,Europe,High income,160,2021,World Bank",
        "World,WLD,Earthly,Earth,,,,",
    ]
    assert "does not list World" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("economies", "shares", "message"),
    [
        (FRANCE, None, 'was refused: "No such indicator"'),
        (FRANCE, [], "no figures for IT.NET.USER.ZS"),
        (FRANCE, [{"date": "2020"}], "rows of an unknown shape"),
        ([], FIGURES, "lists no countries"),
    ],
)
def test_an_answer_without_figures_writes_no_table(tmp_path, economies, shares, message):
    with WorldBank(economies, shares, FIGURES), pytest.raises(BiasflowError, match=message):
        refresh_countries(SHIPPED, tmp_path / "countries.csv")
    assert not list(tmp_path.iterdir())


def test_a_page_that_is_not_the_apis_is_refused(tmp_path):
    with WorldBank(FRANCE, FIGURES, FIGURES) as server:
        server.answer = lambda _: (200, {}, "<html>Please sign in</html>")
        with pytest.raises(BiasflowError, match="did not answer as the World Bank's API does"):
            refresh_countries(SHIPPED, tmp_path / "countries.csv")
