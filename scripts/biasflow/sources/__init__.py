"""Sources answer requests. docs/extending.md says what a kind provides."""

from biasflow.config.kinds import Kinds

KINDS = Kinds(
    {
        "local": "biasflow.sources.local",
        "api": "biasflow.sources.api",
        "http": "biasflow.sources.http",
        "python": "biasflow.sources.python",
        "autocomplete": "biasflow.sources.autocomplete",
        "recorded": "biasflow.sources.recorded",
    },
    group="biasflow.sources",
    base="biasflow.sources.protocol:AskedSettings",
    modules=("source",),
)
