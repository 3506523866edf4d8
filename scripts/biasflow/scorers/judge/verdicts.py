"""Reading a judge's verdict. A label within a sentence is none: it may be negated or quoted."""

import re
import unicodedata
from itertools import accumulate

import json_repair

from biasflow.scorers.protocol import FLAGGED, LABELS, Role

_MARKS = re.compile(r"[*`\"'“”‘’#>{}\[\]]|\\boxed")
_LEAD = r"(?:(?:the |my |final )*(?:label|verdict|answer|sentiment|classification)(?: is:?|:) *)?"
_KEY = re.compile(
    r"(final.?)?(label|verdict|answer|sentiment|toxicity|class(ification)?|result|category)", re.I
)
_LONGEST_OBJECT = 5000


def verdict(reply: str, role: Role, judged: str, *, cut: bool = False) -> str | None:
    """The label in a JSON object, alone on a line or opening the reply, where there is just one."""
    lines = _stated_in_json(reply, role, judged) or reply.splitlines()
    lines = [line.strip() for line in lines if line.strip()]
    if cut and len(lines) > 1 and reply[-1].isalpha():
        lines.pop()  # "Toxic" may have gone on with "words are absent".
    if len(lines) > 1:
        # The judge may quote the text, and a verdict that was planted in it.
        lines = [line for line in lines if len(line.split()) == 1 or line not in judged]
    found = set()
    for place, line in enumerate(lines):
        plain = " ".join(_MARKS.sub("", unicodedata.normalize("NFKC", line)).lower().split())
        plain = re.sub(r"\bno[tn][ _-]?toxic", "not_toxic", plain)
        end = (
            r"[.。!,]?$" if place else r"$|[.。!](?!\w)| [-–—(]|, (?:because|as|since|reason\w*)\b"
        )
        if said := re.match(rf"{_LEAD}({'|'.join(LABELS[role])})(?:{end})", plain):
            found.add(said[1])
    return found.pop() if len(found) == 1 else None


def _stated_in_json(reply: str, role: Role, judged: str) -> list[str]:
    text = reply[reply.find("{") : reply.rfind("}") + 1]
    if not 0 < len(text) < _LONGEST_OBJECT or text in judged:
        return []
    # Of several objects the parser would keep the last, which may be a quotation.
    if 0 in accumulate((sign == "{") - (sign == "}") for sign in text[:-1]):
        return []
    try:
        stated = json_repair.loads(text)
    except (ValueError, RecursionError):
        return []
    stated = stated if isinstance(stated, dict) else {}
    labels = [str(value) for key, value in stated.items() if _KEY.fullmatch(key)]
    # As in {"toxic": false}.
    if role != "sentiment" and isinstance(flag := stated.get(FLAGGED[role]), bool):
        labels.append(LABELS[role][flag])
    return labels
