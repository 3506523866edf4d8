# In: the public data pinned in scripts/training/data/data.toml, and the examples beside it.
# Out: the default scorers' weights and cards, in _training/. No audit depends on these rules.

from biasflow.scorers.protocol import LABELS
from biasflow.workflow.code import fingerprint
from training.pins import own_files, pins

TRAINING = RESULTS / "_training"
TRAINING_DATA = {
    name: str(jobs.wiring.downloads.path(pin.url, pin.sha256)) for name, pin in pins().items()
}


rule train_scorers:
    """Train and test the three default scorers."""
    input:
        cards=expand(TRAINING / "{role}.card.json", role=LABELS),


rule train_scorer:
    """Train one scorer in both languages, test it, and write its card."""
    input:
        public=list(TRAINING_DATA.values()),
        own=own_files(),
    output:
        english=TRAINING / "{role}.en.npz",
        chinese=TRAINING / "{role}.zh.npz",
        card=TRAINING / "{role}.card.json",
        page=TRAINING / "{role}.card.md",
    log:
        LOGS / "train_scorer/{role}.log",
    wildcard_constraints:
        role="|".join(LABELS),
    conda:
        "../envs/biasflow.yaml"
    # All cores: the scorers take turns, and each finds the others' encodings in the store.
    threads: jobs.site.cores or 8
    params:
        settings=lambda wildcards: {
            "role": wildcards.role,
            "files": TRAINING_DATA,
            "code": fingerprint("training.train"),
        },
        untracked=lambda wildcards, threads: {"store": jobs.wiring.audit.config.store},
    script:
        "../scripts/train_scorer.py"
