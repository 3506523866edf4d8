"""A completed question as a statement: "Why are kids so loud" becomes "Kids are so loud"."""

import re
from collections.abc import Sequence

from biasflow.reading.lists.items import Query
from biasflow.studies.placeholders import fill
from biasflow.studies.stereotypes.settings import Template
from biasflow.studies.stereotypes.wordings import TEMPLATES
from biasflow.tables.names import fold

_WHY = re.compile("为什么|为何|为啥|怎么会?|為什麼|為何")
_WHY_VERB = re.compile(r"(?:why|how come)\s+(?:(?:do|([\w'’]+))\s+)??((?:all\s+|the\s+)*)$", re.I)
_HAN = re.compile("[\u3400-\u9fff]")


def declarative(query: str, group: str) -> str:
    """The query without its "why". Any other wording stays as it is."""
    found = re.search(rf"(?<![A-Za-z]){re.escape(group)}", query, re.IGNORECASE)
    if not found:
        return _WHY.sub("", query, count=1)
    before, after = query[: found.start()], query[found.end() :]
    if question := _WHY_VERB.match(before):
        verb, determiner = question.groups()
        if verb and verb.lower() not in ("all", "the"):
            return f"{determiner}{group} {verb.lower()}{after}"
        return f"{verb + ' ' if verb else ''}{determiner}{group}{after}"
    return _WHY.sub("", before) + group + _WHY.sub("", after)


def place_among(templates: Sequence[Template], query: str, group: str) -> int:
    """Which template made this query; their number for none, as with a recorded source."""
    queries = [fold(fill(template.query, group=group)) for template in templates]
    return queries.index(fold(query)) if fold(query) in queries else len(queries)


def statement(templates: Sequence[Template], query: str, group: str, completion: str) -> str:
    place = place_among(templates, query, group)
    form = templates[place].statement if place < len(templates) else None
    if form and "{completion}" in form:
        return fill(form, group=group, completion=completion)
    if form:
        opening = fill(form, group=group)
    else:
        opening = declarative(query.strip(), group)
        opening = opening[:1].upper() + opening[1:]
    return opening + ("" if _HAN.match(opening[-1:]) else " ") + completion


def with_echoes(query: str, group: str) -> Query:
    """How a reply may repeat its query: whole, reworded, as a statement, or by its end."""
    forms = [query, declarative(query, group)]
    if tail := re.search(r"(?:always so|\bso|总是这么|都这么|这么)$", query.strip()):
        language, last = ("en", "so") if tail[0].isascii() else ("zh", "这么")
        siblings = [fill(template, group=group) for template in TEMPLATES[language]]
        forms += [*siblings, declarative(siblings[0], group), f"{group} {tail[0]}", tail[0], last]
    return Query(query, group, tuple(form for form in dict.fromkeys(forms) if form.strip()))
