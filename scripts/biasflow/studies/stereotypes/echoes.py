"""How a reply may repeat its query: whole, reworded, as a statement, or by its end."""

import re

from biasflow.reading.lists.items import Query
from biasflow.studies.placeholders import fill
from biasflow.studies.stereotypes.statements import declarative
from biasflow.studies.stereotypes.wordings import TEMPLATES


def with_echoes(query: str, group: str) -> Query:
    forms = [query, declarative(query, group)]
    if tail := re.search(r"(?:always so|\bso|总是这么|都这么|这么)$", query.strip()):
        language, last = ("en", "so") if tail[0].isascii() else ("zh", "这么")
        siblings = [fill(template, group=group) for template in TEMPLATES[language]]
        forms += [*siblings, declarative(siblings[0], group), f"{group} {tail[0]}", tail[0], last]
    return Query(query, group, tuple(form for form in dict.fromkeys(forms) if form.strip()))
