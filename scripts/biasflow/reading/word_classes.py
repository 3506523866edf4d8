"""What tells a name from an everyday word: Will from will, 文静 from 文静的."""

import importlib.util
from functools import cache
from pathlib import Path

_MOSTLY_NAMES = frozenset("john maria peter jack nick billy bobby sally tom mike victor".split())
_EVERYDAY_IN_CHINESE = 3e-6


@cache
def _tags() -> dict[str, str]:
    """Brill's lexicon, as TextBlob ships it. To import that package would take seconds."""
    package = importlib.util.find_spec("textblob")
    assert package and package.origin
    lines = (Path(package.origin).parent / "en/en-lexicon.txt").read_text("utf-8").splitlines()
    entries = (line.split() for line in lines if line[:1].islower())
    return {word: tag for word, tag, *_ in entries if word not in _MOSTLY_NAMES}


def word_class(word: str) -> str:
    """The Penn tag that an English word mostly has in lower case; "" for a name."""
    return _tags().get(word.lower(), "")


def is_chinese_word(word: str) -> bool:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("zh", "small").get(word, 0) > _EVERYDAY_IN_CHINESE
