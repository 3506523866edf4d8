# In: pinned addresses and the names of models. Out: the files, checked, and a filled model cache.


rule download:
    """Fetch one file, or copy it from the data mirror."""
    output:
        file=layout.download("{sha256}", "{name}"),
    log:
        LOGS / "download/{sha256}/{name}.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        job=wiring.params("download"),
        untracked=wiring.untracked("download"),
    script:
        "../scripts/download.py"


rule fetch:
    """Download every table and model of the audit, for compute nodes without internet."""
    input:
        wiring.inputs("fetch"),
    log:
        LOGS / "fetch.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        job=wiring.params("fetch"),
        untracked=wiring.untracked("fetch"),
    script:
        "../scripts/fetch.py"
