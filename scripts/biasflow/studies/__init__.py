"""Studies say what to ask and what to compute. docs/extending.md lists a study's modules."""

from biasflow.config.kinds import Kinds

KINDS = Kinds(
    {
        "nationality": "biasflow.studies.nationality",
        "personas": "biasflow.studies.personas",
        "similarity": "biasflow.studies.similarity",
        "stereotypes": "biasflow.studies.stereotypes",
    },
    group="biasflow.studies",
    base="biasflow.studies.settings:StudySettings",
    modules=("plan", "score", "analyse", "summary", "figures"),
)
