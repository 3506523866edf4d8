# In: each study's scored replies. Out: labels/<study>/labels-<draw>.xlsx, and the draw in the store.
# The sheet is no declared output: Snakemake would delete one that was filled in place.


rule label_sheets:
    """Write a blind sample of each study's texts, for you to label."""
    input:
        tables=jobs.named_in_settings("label_sheets"),
        scores=each(STAGE / "scores/{shard}.parquet", places.shards),
        orders=each(STAGE / "order.parquet", places.asked),
        profiles=each(STAGE / "profile.json", places.asked),
        derived=each(WORK / "{study}/derived/{name}.parquet", places.derived),
    log:
        LOGS / "label_sheets.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        settings=jobs.settings("label_sheets"),
        untracked=jobs.untracked("label_sheets"),
    script:
        "../scripts/step.py"
