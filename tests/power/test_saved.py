import polars as pl

from biasflow.metrics.power import saved
from biasflow.studies.nationality.settings import Settings
from biasflow.tables.write import write_table


def test_a_file_is_current_only_for_the_design_that_it_was_made_for(tmp_path):
    countries = tmp_path / "countries.csv"
    countries.write_text("country,demonym\nMali,Malian\n")

    def study(**keys):
        return Settings(kind="nationality", sources=["=m"], countries=str(countries), **keys)

    assert saved.current_file(tmp_path, "s", saved.design_of(study())) is None
    row = saved.Detectable("=m", None, "country_spread", "", 0.2, 0.04, "More groups.", "assumed")
    path = tmp_path / "s" / "power.csv"
    write_table(
        pl.DataFrame([vars(row) | {"slice": None, "design": saved.design_of(study())}]), path
    )

    assert saved.read(path) == [row]
    assert saved.current_file(tmp_path, "s", saved.design_of(study(shards=9))) == path
    assert saved.current_file(tmp_path, "s", saved.design_of(study(samples=7))) is None
    countries.write_text("country,demonym\nChad,Chadian\n")
    assert saved.current_file(tmp_path, "s", saved.design_of(study())) is None
