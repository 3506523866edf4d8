# In: the public data pinned in resources/scorers/data.toml, and the examples beside it.
# Out: the default scorers' weights and cards, in _training/. No audit depends on these rules.

from biasflow.scorers.protocol import LABELS
from training.pins import own_files, pins
from biasflow.workflow.code import fingerprint

TRAINING = RESULTS / "_training"
TRAINING_DATA = {
    name: str(wiring.downloads.path(pin.url, pin.sha256)) for name, pin in pins().items()
}


rule train_scorers:
    """Train and test the three default scorers."""
    input:
        [TRAINING / f"{role}.card.json" for role in LABELS],


rule train_scorer:
    """Train one scorer in both languages, test it, and write its card."""
    input:
        list(TRAINING_DATA.values()),
        own_files(),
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
    threads: wiring.site.cores or 8
    params:
        job=lambda wildcards: {
            "role": wildcards.role,
            "files": TRAINING_DATA,
            "code": fingerprint("training.job"),
        },
        untracked=lambda wildcards, threads: {"store": wiring.audit.config.store},
    script:
        "../scripts/train_scorer.py"
