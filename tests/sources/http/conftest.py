from tests.support.asking import quick_backoff
from tests.support.proxy import through_proxy

__all__ = ["quick_backoff", "through_proxy"]
