# In: resources/countries.csv and the World Bank's API.
# Out: a copy in the results folder with today's figures. It runs only when asked for by name.

from biasflow.base.resources import RESOURCES


rule refresh_countries:
    """Rebuild the income and internet columns of the starter country table."""
    input:
        table=RESOURCES / "countries.csv",
    output:
        table=RESULTS / "countries.csv",
    log:
        LOGS / "refresh_countries.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("refresh_countries"),
        untracked=jobs.untracked("refresh_countries"),
    script:
        "../scripts/step.py"
