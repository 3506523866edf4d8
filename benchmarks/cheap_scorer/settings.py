from biasflow.scorers.protocol import ScorerSettings


class Settings(ScorerSettings):
    pass
