# In: pinned addresses and the names of models. Out: the files, checked, and a filled model cache.


rule download:
    """Fetch one file, or copy it from the data mirror."""
    output:
        file=RESULTS / "_downloads/{sha256}/{name}",
    log:
        LOGS / "download/{sha256}/{name}.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("download"),
        untracked=jobs.untracked("download"),
    script:
        "../scripts/step.py"


rule fetch:
    """Download every table and model of the audit, for compute nodes without internet."""
    input:
        tables=jobs.named_in_settings("fetch"),
    log:
        LOGS / "fetch.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("fetch"),
        untracked=jobs.untracked("fetch"),
    script:
        "../scripts/step.py"
