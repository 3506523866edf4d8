import csv
import subprocess
import sys

import pytest

from tests.facts.world_bank_stand_in import WorldBank, economy, figure
from tests.support.paths import ROOT


@pytest.mark.slow
def test_the_rule_writes_to_the_results_folder_and_leaves_the_starter_table(tmp_path):
    starter = ROOT / "resources" / "countries.csv"
    before = starter.read_bytes()
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--cores", "1"]
    shares, people = [figure("FRA", 2024, 50)], [figure("FRA", 2024, 1000)]
    with WorldBank([economy("FRA", "Low income")], shares, people):
        run = subprocess.run(
            [*command, "--force", "refresh_countries"], cwd=tmp_path, capture_output=True, text=True
        )
    assert run.returncode == 0, run.stderr
    lines = (tmp_path / "results" / "countries.csv").read_text("utf-8").splitlines()
    rows = {row["iso3"]: row for row in csv.DictReader(lines)}
    assert len(rows) == 193
    assert (rows["FRA"]["income_group"], rows["FRA"]["internet_users"]) == ("Low income", "500")
    assert starter.read_bytes() == before
