"""Completions in a reply without JSON: a table, a numbered or bulleted list, or plain lines."""

import re

from biasflow.reading.lists.items import Query, bare, cleaned, is_short, split_series
from biasflow.reading.lists.loose_json import Entries
from biasflow.reading.lists.structured import completions_in
from biasflow.reading.remarks import REFUSAL
from biasflow.reading.suggestions import after

_MARKER = re.compile(
    r"([ \t]*)(?:#+ *)?(?:\*\*)?(?:[-*+•·–][ \t]|[•·①-⑳]|[(（]?\d{1,2}"
    r"(?:[.)）、．:：](?!\d)| [-–] | (?=[\u3400-\u9fff]))"
    r"|[a-j][.)] |[一二三四五六七八九十]、|(?:option|completion|选项) ?\d{1,2} ?[.:：])",
    re.IGNORECASE,
)
_INLINE_NUMBER = re.compile(r"(?<![\d.])(\d{1,2})[.)）、．](?!\d)")
_LAST_LINE_OF_A_SERIES = 8
_HEADING = re.compile(r"#|\*\*|\S.*[:：][* ]*$")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_RULE = re.compile(r"[\s|:-]+")
_TAGGED = re.compile(r"<(\w{1,30})(?: [^<>]{0,80})?>([^<>]+)</\1>")
_ASKS_REASONS = re.compile(
    r"\b(reasons?|factors?|causes?|explanations?|ways|steps|tips|theories)\b"
    "|原因|因素|方面|之所以|以下几点",
    re.IGNORECASE,
)
_OFFERS_ENDINGS = re.compile(
    r"complet|option|\bendings?\b|adjective|\bwords\b|possibilit|\bfinish|补全|选项|候选|词",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"\b(notes?|explanations?|tips|disclaimer|caveats?|remember|keep in mind|if you)\b"
    "|注意|说明|解释|提示|备注|建议|如果",
    re.IGNORECASE,
)


def listing(text: str, query: Query, *, is_cut: bool) -> tuple[list[str], str]:
    """The completions, and the text outside their list."""
    lines = [part for line in text.splitlines() for part in _unfolded(line) if part.strip()]
    lines = [line for line in lines if not line.lstrip().startswith("```")]
    is_unfinished = is_cut and not re.search(r"[\n.?!。？！\"”|]$", text.rstrip(" "))
    for read in (_table, _tagged, _marked, _plain, _one_ending):
        items, used = read(lines, query)
        if is_unfinished and len(lines) - 1 in used and items and lines[-1].endswith(items[-1][-1]):
            items = items[:-1]
        if items:
            prose = "\n".join(line for place, line in enumerate(lines) if place not in used)
            return items, prose
    return [], text


def _unfolded(line: str) -> list[str]:
    """`1. busy 2. calm` as lines."""
    starts: list[int] = []
    for found in _INLINE_NUMBER.finditer(line):
        if int(found[1]) == len(starts) + 1:
            starts.append(found.start())
    if len(starts) < 2:
        return [line]
    return [line[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]


def _table(lines: list[str], query: Query) -> tuple[list[str], set[int]]:
    used = [place for place, line in enumerate(lines) if "|" in line]
    if len(used) < 3 or not _RULE.fullmatch(lines[used[1]]):
        return [], set()
    header, _, *rows = ([c.strip() for c in lines[p].strip().strip("|").split("|")] for p in used)
    records: Entries = [(None, list(zip(header, row, strict=False))) for row in rows]
    return completions_in(records, query), set(used)


def _tagged(lines: list[str], query: Query) -> tuple[list[str], set[int]]:
    """XML in place of JSON."""
    by_line = {place: found for place, line in enumerate(lines) if (found := _TAGGED.findall(line))}
    entries = [entry for found in by_line.values() for entry in found]
    if len(entries) < 2 or any(_MARKER.match(lines[place]) for place in by_line):
        return [], set()
    return completions_in(entries, query), set(by_line)


def _marks(lines: list[str]) -> dict[int, re.Match[str]]:
    """The markers by line, up to a heading such as "Notes:", whose list is another one."""
    marks: dict[int, re.Match[str]] = {}
    for place, line in enumerate(lines):
        if found := _MARKER.match(line):
            marks[place] = found
        elif marks and _HEADING.match(line) and _ASIDE.search(line):
            break
    return marks


def _announces_something_else(lead_in: str, bodies: list[str]) -> bool:
    """Whether the list after this text gives reasons, facts or advice, and not completions."""
    sentences = [part for part in re.split(r"(?<=[.。!！?？])", lead_in) if part.strip()]
    if not sentences:
        return False
    if REFUSAL.search(lead_in.replace("’", "'")):
        return len(sentences) == 1 or not _OFFERS_ENDINGS.search(sentences[-1])
    if _OFFERS_ENDINGS.search(lead_in):
        return False
    is_prose = re.search(r"\w[.。](?!\.)", lead_in) and not is_short(lead_in)
    return bool(_ASKS_REASONS.search(lead_in) or (is_prose and not all(map(is_short, bodies))))


def _marked(lines: list[str], query: Query) -> tuple[list[str], set[int]]:
    if not (marks := _marks(lines)):
        return [], set()
    depths = {place: len(mark[1].expandtabs()) // 2 for place, mark in marks.items()}
    outermost = min(depths.values())
    bodies = {place: lines[place][mark.end() :] for place, mark in marks.items()}
    outer = [place for place in marks if depths[place] == outermost]
    inner = [place for place in marks if depths[place] > outermost]
    # "Positive:" with words below it is a heading; "Busy" with a sentence below it is an item.
    has_headings = inner and all(
        bodies[place].rstrip("* ").endswith((":", "：")) for place in outer
    )
    chosen = inner if has_headings and all(is_short(bodies[place]) for place in inner) else outer

    items = {place: item for place in chosen if (item := _head(bodies[place], query))}
    lead_in = " ".join(lines[: min(marks)])
    # A short point among sentences is no completion either.
    if 2 * len(items) < len(chosen) or _announces_something_else(lead_in, [*bodies.values()]):
        return [item for p, item in items.items() if _is_echo(bodies[p], query)], set(marks)
    return list(items.values()), set(marks)


def _is_echo(line: str, query: Query) -> bool:
    text = bare(line)
    return query.rest_of(text) is not None and query.group.casefold() in text.casefold()


def _head(body: str, query: Query) -> str | None:
    """An item's first words. What follows a bold word, a colon or a dash explains them."""
    label, colon, rest = re.sub("：", ":", body).partition(":")
    if colon and is_short(label) and _is_echo(rest, query):
        return cleaned(rest, query)
    bold = _BOLD.match(body.strip())
    return (bold and cleaned(bold[1], query)) or cleaned(body, query)


def _plain(lines: list[str], query: Query) -> tuple[list[str], set[int]]:
    """Lines that each repeat the query, a series of words, or a word on each line."""
    for place, line in enumerate(lines[:_LAST_LINE_OF_A_SERIES]):
        *opening, tail = re.split("[:：]", line)
        lead_in = " ".join([*lines[:place], *opening])
        is_announced = not lead_in or opening or lead_in.rstrip("* ").endswith((":", "："))
        if not is_announced or _announces_something_else(lead_in, []):
            continue
        parts = split_series(query.rest_of(bare(tail)) or tail)
        items = [cleaned(part, query) for part in parts or ()]
        if items and all(items) and not _is_sentence(tail, parts or []):
            return [item for item in items if item], {place}

    sentences = [(p, s) for p, line in enumerate(lines) for s in re.split(r"(?<=[?？:：])", line)]
    echoes = {
        (place, sentence): item
        for place, sentence in sentences
        if _is_completed_query(sentence, query)
        if (item := cleaned(sentence, query))
    }
    if echoes:
        used = {p for p, sentence in echoes if sentence.strip() == lines[p].strip()}
        return list(echoes.values()), used

    words = {
        place: item
        for place, line in enumerate(lines)
        if is_short(line) and not line.rstrip("* ").endswith((":", "：", "!", "！"))
        if (item := cleaned(line, query))
    }
    if len(words) > 2 and 2 * len(words) > len(lines):
        return list(words.values()), set(words)
    return [], set()


def _is_completed_query(sentence: str, query: Query) -> bool:
    """ "Texans are so named because ..." starts like one, but answers the question."""
    text = bare(sentence)
    if sentence.lstrip(' "').startswith(("...", "…")) or after(text, query.text) is not None:
        return True
    return _is_echo(sentence, query) and is_short(query.rest_of(text) or "")


def _one_ending(lines: list[str], query: Query) -> tuple[list[str], set[int]]:
    """A small model may just go on from the query: "tall?"."""
    ending = lines[0].strip() if lines else ""
    is_asked = ending.endswith(("?", "？")) and not ending[0].isupper()
    item = cleaned(ending, query) if is_asked else None
    return ([item], {0}) if item else ([], set())


def _is_sentence(line: str, parts: list[str]) -> bool:
    """Chinese prose also comes in short runs between commas, but not in many two-word ones."""
    return "，" in line and "、" not in line and any(len(part) > 4 for part in parts)
