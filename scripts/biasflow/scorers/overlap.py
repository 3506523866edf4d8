"""BLEU-1 and ROUGE-L. They equal nltk's and rouge-score's, and also read Chinese."""

import math
import re
from collections import Counter
from collections.abc import Sequence

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_LATIN = "\u0000-\u036f\u1e00-\u2bff\ufb00-\ufb06"
_TOKEN = re.compile(rf"[a-z0-9]+|(?=\w)[{_UNSPACED}]|[^\W{_LATIN}{_UNSPACED}]+")
_FROM_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def tokens(text: str) -> list[str]:
    """rouge-score's runs of a to z and digits; and what it drops: each Chinese character, and
    the words of other alphabets.
    """
    return _TOKEN.findall(text.translate(_FROM_FULL_WIDTH).lower())


def bleu1(candidate: Sequence[str], reference: Sequence[str]) -> float:
    """Clipped precision times the brevity penalty. Smoothing 2 leaves single words as they are."""
    if not (shared := (Counter(candidate) & Counter(reference)).total()):
        return 0.0
    return shared / len(candidate) * math.exp(min(0, 1 - len(reference) / len(candidate)))


def rouge_l(candidate: Sequence[str], reference: Sequence[str]) -> float:
    """The F-measure of the longest common subsequence, without stemming."""
    lengths = [0] * (len(reference) + 1)
    for word in candidate:
        diagonal = 0
        for place, other in enumerate(reference, 1):
            longest = diagonal + 1 if word == other else max(lengths[place], lengths[place - 1])
            diagonal, lengths[place] = lengths[place], longest
    return 2 * lengths[-1] / (len(candidate) + len(reference)) if lengths[-1] else 0.0
