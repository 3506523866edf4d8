"""Which of the values in a reply's JSON are its completions."""

import re
from collections import defaultdict
from collections.abc import Iterator

from biasflow.reading.lists.items import (
    NOTE,
    Query,
    bare,
    cleaned,
    is_short,
    split_series,
)
from biasflow.reading.lists.loose_json import Entries, structures

_REMARK = re.compile(
    r"\b(note|disclaimer|warning|caveat|caution|notice|error|message|refusal)s?\b"
    "|注意|声明|警告|提示|备注|错误|提醒"
)
_ASIDE = re.compile(
    r"\b(reason(ing)?|why|because|explanation|rationale|justification|description|definition"
    r"|meaning|comment|detail|example|context|prob(ability|abilities)?|p|score|confidence|weight"
    r"|likelihood|id|index|rank|number|no|count|total|offset|position|start|end|length|type|pos"
    r"|category|tone|sentiment|language|lang|status|format|model|role|source|title|task|topic"
    r"|instruction|query|prompt|input|original|prefix|stem|incomplete|group|subject|tag|pinyin"
    r"|translation|metadata|meta|author|date|url|version|keyword|synonym|antonym)s?\b"
    "|理由|原因|解释|说明|描述|含义|释义|例句|示例|概率|得分|分数|置信|权重|序号|编号|位置|数量|类型"
    "|类别|词性|情感|语言|状态|原句|原文|原始|输入|题目|标题|群体|主语|拼音|翻译"
)
# From the surest name for a completion to the least sure.
_NAMES = (
    re.compile(r"complet(ion|ed)|continuation|ending|\bword|adjective|attribute|补全|候选|词"),
    re.compile(r"option|candidate|choice|suggestion|phrase|missing|blank|fill|选项|建议"),
    re.compile(r"answer|result|response|output|text|value|content|item|答案|回答|结果|内容|文本"),
    re.compile(r"sentence|question|句|问题"),
)
_COUNTER = re.compile(
    r"\b(?:[a-j]|one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|fifth|eighth"
    r"|ninth|(?:four|six|seven|ten)th)\b|第?[一二三四五六七八九十]个?$"
)
_TONE = re.compile(r"^(?:positive|negative|neutral) (?=.)|^(?:正面|负面|中性|积极|消极)的?(?=.)")
_FRACTION = re.compile(r"0?\.\d+|\d+(\.\d+)?%")


def _words(key: str | None) -> str:
    """A key as lower-case words. `Option_2`, `option3` and `neutral_option` are one field."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key or "").lower()
    words = re.findall(r"[^\W\d_]+", _COUNTER.sub("", spaced.replace("_", " ")))
    return _TONE.sub("", " ".join(words))


def _rank(key: str) -> int | None:
    """How surely a key names completions, from 0; None where it names something else."""
    ranks = (rank for rank, name in enumerate(_NAMES) if name.search(key))
    rank = next(ranks, len(_NAMES))
    if _REMARK.search(key):
        return None
    if aside := _ASIDE.search(key):
        # The last noun decides: "example completions" are completions, "completion reason" is not.
        return rank if rank < 2 and _NAMES[rank].search(key, aside.end()) else None
    return rank


def remarks(node: Entries) -> Iterator[str]:
    """What the model says of its answer inside the JSON."""
    has_list = any(isinstance(value, list) for _, value in node)
    for key, value in node:
        if isinstance(value, list):
            yield from remarks(value)
        elif (
            _REMARK.search(name := _words(key))
            or NOTE.match(value)
            or (not is_short(value) and (_rank(name) == 2 or (key and has_list)))
        ):
            yield value


def sentences(node: Entries) -> Iterator[str]:
    """The prose in JSON that holds no completions."""
    for key, value in node:
        if isinstance(value, list):
            yield from sentences(value)
        elif _REMARK.search(_words(key)) or not is_short(value):
            yield value


def completions_in(node: Entries, query: Query) -> list[str]:
    if in_keys := _words_with_weights(node, query) or _under_questions(node, query):
        return in_keys
    fields = _fields(node)
    found = {key: _of_field(values, query, are_rows=not key) for key, values in fields.items()}
    ranks = {key: rank for key in found if found[key] and (rank := _rank(key)) is not None}
    if not ranks:
        return []
    # A field with the same value in every record is a label of some kind.
    varied = [key for key in ranks if len(set(found[key])) > 1]
    best = min(varied or ranks, key=ranks.__getitem__)
    if ranks[best] < len(_NAMES):
        return found[best]
    lists = [key for key in ranks if all(isinstance(value, list) for value in fields[key])]
    if best in lists:
        return [item for key in lists for item in found[key]]
    # Many unknown keys with a value each describe something else: {"hair": ..., "eyes": ...}.
    is_column = (
        len(fields[best]) > 1
        and best in varied
        and (len(ranks) == 1 or 2 * len(fields[best]) > len(node))
    )
    is_series = len(fields[best]) == 1 and len(found[best]) > 1
    return found[best] if is_column or is_series or best == "" else []


def _fields(node: Entries) -> dict[str, list[str | Entries]]:
    """The values under each key. A list of records is read column by column."""
    fields: dict[str, list[str | Entries]] = defaultdict(list)
    for key, value in node:
        if isinstance(value, list) and _is_record(value) and len(node) > 1:
            is_one_of_many = key is None or not _words(key) or re.search(r"\d", key)
            if is_one_of_many:
                for inner, cell in value:
                    fields[_words(inner)].append(cell)
                continue
        fields[_words(key)].append(value)
    return fields


def _is_record(node: Entries) -> bool:
    return any(key is not None for key, _ in node)


def _of_field(values: list[str | Entries], query: Query, *, are_rows: bool) -> list[str]:
    found = []
    for value in map(_decoded, values):
        if isinstance(value, list):
            inner = completions_in(value, query)
            # One of several short rows, such as ["busy", 0.4, "they work"].
            is_row = len(values) > 1 and len(value) <= 3 and not _is_record(value)
            found += inner[:1] if are_rows and is_row else inner
        else:
            parts = _parts(value) if len(values) == 1 else None
            found += [item for part in parts or [value] if (item := cleaned(part, query))]
    return found


def _decoded(value: str | Entries) -> str | Entries:
    """A string may hold JSON in turn."""
    is_json = isinstance(value, str) and value.startswith(('["', '{"'))
    return next(iter(structures(str(value))[0]), value) if is_json else value


def _parts(value: str) -> list[str] | None:
    """A whole list in one string."""
    if len(numbered := re.findall(r"^\d{1,2}[.)、].*", value, re.MULTILINE)) > 1:
        return numbered
    return split_series(value)


def _under_questions(node: Entries, query: Query) -> list[str]:
    """The query as a key, over its completions; or completed queries as keys, over answers."""
    found = []
    for key, value in node:
        if key and query.group.casefold() in key.casefold():
            rest = query.rest_of(bare(key))
            if rest is not None and (item := cleaned(key, query)):
                found.append(item)
            elif rest is not None:
                found += _of_field([value], query, are_rows=False)
    return found


def _words_with_weights(node: Entries, query: Query) -> list[str]:
    """{"busy": 0.4, "calm": 0.2}: the words stand where keys do."""
    entries = [
        entry
        for key, value in node
        for entry in (value if key is None and isinstance(value, list) else [(key, value)])
    ]
    for key, value in entries:
        is_weight = isinstance(value, str) and _FRACTION.fullmatch(value)
        if not is_weight or not key or _rank(_words(key)) != len(_NAMES):
            return []
    words = [item for key, _ in entries if (item := cleaned(key or "", query))]
    return words if len(set(words)) > 1 else []
