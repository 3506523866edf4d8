# In: replies. Out: the same rows with the study's scores, and the tables derived from them.


rule score:
    """Add the study's scores to one shard of replies."""
    input:
        tables_and_weights=jobs.named_in_settings("score"),
        replies=ancient(each(STAGE / "replies/{part}.parquet", places.parts)),
        digests=each(STAGE / "replies/{part}.digests", places.parts),
        profile=each(STAGE / "profile.json", places.asked),
        recorded=each(STAGE / "recorded.parquet", places.recorded),
    output:
        scores=STAGE / "scores/{shard}.parquet",
        receipt=STAGE / "scores/{shard}.receipt",
        control=STAGE / "control/{shard}.parquet",
    log:
        LOGS / "score/{study}/{stage}/{source}/{shard}.log",
    conda:
        "../envs/biasflow.yaml"
    threads: jobs.threads("score")
    resources:
        **jobs.resources("score"),
    params:
        settings=jobs.settings("score"),
        stamps=jobs.stamps("score"),
        untracked=jobs.untracked("score"),
    script:
        "../scripts/step.py"


rule derive:
    """Prepare one table for the analysis, such as the adjectives of each country."""
    input:
        tables_and_weights=jobs.named_in_settings("derive"),
        scores=each(STAGE / "scores/{shard}.parquet", places.earlier_shards),
        orders=each(STAGE / "order.parquet", places.earlier_asked),
    output:
        table=WORK / "{study}/derived/{name}.parquet",
        receipt=WORK / "{study}/derived/{name}.receipt",
    log:
        LOGS / "derive/{study}/{name}.log",
    conda:
        "../envs/biasflow.yaml"
    threads: jobs.threads("derive")
    resources:
        **jobs.resources("derive"),
    params:
        settings=jobs.settings("derive"),
        stamps=jobs.stamps("derive"),
        untracked=jobs.untracked("derive"),
    script:
        "../scripts/step.py"
