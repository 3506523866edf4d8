# In: each study's findings, tables and provenance. Out: its figures/, and report.html.


rule figures:
    """Draw a study's figures."""
    input:
        wiring.inputs("figures"),
    output:
        figures=directory(RESULTS / "{study}/figures"),
        captions=layout.captions("{study}"),
    log:
        LOGS / "figures/{study}.log",
    conda:
        "../envs/biasflow.yaml"
    resources:
        **wiring.resources("figures"),
    params:
        job=wiring.params("figures"),
        untracked=wiring.untracked("figures"),
    script:
        "../scripts/figures.py"


rule report:
    """Write the one-file report."""
    input:
        wiring.inputs("report"),
    output:
        report=RESULTS / "report.html",
    log:
        LOGS / "report.log",
    conda:
        "../envs/biasflow.yaml"
    params:
        job=wiring.params("report"),
        untracked=wiring.untracked("report"),
    script:
        "../scripts/report.py"
