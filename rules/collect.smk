# In: a study's tables and a source's settings. Out: requests, and a reply to each.
# Replies come through the store, which is no output, so that Snakemake never deletes it.
# A table that holds several shards is `ancient`: its digests tell which of them have changed.


rule plan:
    """List one stage's requests to one source."""
    input:
        tables_and_model=jobs.named_in_settings("plan"),
        scores=each(STAGE / "scores/{shard}.parquet", places.earlier_shards),
        orders=each(STAGE / "order.parquet", places.earlier_asked),
    output:
        requests=STAGE / "requests.parquet",
        digests=STAGE / "requests.digests",
        order=STAGE / "order.parquet",
        profile=STAGE / "profile.json",
        applied=STAGE / "applied.json",
    log:
        LOGS / "plan/{study}/{stage}/{source}.log",
    priority: 100
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("plan"),
        stamps=jobs.stamps("plan"),
        untracked=jobs.untracked("plan"),
    script:
        "../scripts/step.py"


rule collect:
    """Ask what the store lacks: one shard of a local source, or all of a remote one."""
    input:
        model=jobs.named_in_settings("collect"),
        requests=ancient(STAGE / "requests.parquet"),
        digests=STAGE / "requests.digests",
        profile=STAGE / "profile.json",
    output:
        replies=STAGE / "replies/{part}.parquet",
        digests=STAGE / "replies/{part}.digests",
        receipt=STAGE / "replies/{part}.receipt",
    log:
        LOGS / "collect/{study}/{stage}/{source}/{part}.log",
    priority: jobs.priority
    conda:
        "../envs/biasflow.yaml"
    threads: jobs.threads("collect")
    resources:
        **jobs.resources("collect"),
    params:
        settings=jobs.settings("collect"),
        stamps=jobs.stamps("collect"),
        untracked=jobs.untracked("collect"),
    script:
        "../scripts/step.py"


rule record:
    """Read the replies of a recorded source."""
    input:
        tables=jobs.named_in_settings("record"),
    output:
        replies=STAGE / "recorded.parquet",
    log:
        LOGS / "record/{study}/{stage}/{source}.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("record"),
        stamps=jobs.stamps("record"),
        untracked=jobs.untracked("record"),
    script:
        "../scripts/step.py"
