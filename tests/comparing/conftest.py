from tests.studies.personas.conftest import marked_scorer

__all__ = ["marked_scorer"]
