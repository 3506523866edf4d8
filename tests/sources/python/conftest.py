from tests.support.asking import quick_backoff

__all__ = ["quick_backoff"]
