"""One item of a list as a completion: without its wrapping, or nothing if it is none."""

import re
from dataclasses import dataclass
from functools import cached_property

from biasflow.base.text import one_line
from biasflow.reading.suggestions import after, unspaced
from biasflow.tables.names import PADDING

_MOST_WORDS = 12
_SHORT = 4
_LONGEST = 600
_MOST_ECHOES = 3
HAN = re.compile("[\u3400-\u9fff]")
_QUOTES = "\"'“”‘’＂「」『』`"
_EDGES = PADDING + _QUOTES + "*_~\\|.,;:!?…。，、；：！？-–—•·=→"
_NUMBERING = re.compile(
    r"^(?:(?:option|completion|answer|选项|补全)\s*\w{0,2}\s*[:：.]|[(（]?\d{1,2}[.)）、．:：](?!\d)"
    r"|[(（]?[a-jA-J][.)）]\s|[①-⑳])\s*",
    re.IGNORECASE,
)
_FULL_STOP = r"(?<!\b[A-Z])(?<!\b(?:St|Mr|Dr|vs))\."
_CLAUSE_END = re.compile(
    r"(?P<quotation>(?<= )\"\w[^\"\n]{0,40}(?<=\w)\"|“\w[^”\n]{0,40}(?<=\w)”)"
    rf"|[?？!！。，;；:：\n(（\"“”…—]|(?:{_FULL_STOP}|,)(?!\d)| [-–] | (?:because|since) |因为"
)
_REASON = re.compile(
    rf"[?？!！。;；:：\n(（—]|{_FULL_STOP}\s| [-–] |[,，]?\s*(?:\bbecause\b|\bdue to\b|因为|由于)"
)
_PARTICLE = re.compile(r"(?<=[\u3400-\u9fff])(?:呢|啊|呀|吗|的原因是什么)$")
_FILLED_BLANK = re.compile(r"^[\[{(（【]([\w-]+)[\]})）】]")
_PLACEHOLDER = re.compile(
    r"[\W\d_]*|[<\[{【].*[>\]}】]|true|false|null|none|nan|n/?a|undefined|etc|json|string|mask"
    r"|x+|[a-z]|blank|placeholder|and so on|the answer is|等等?|省略|\d[\d.]*e-?\d+|https?:.*"
    r"|(?:possible |your |first |second |third )?"
    r"(?:word|option|completion|answer|item|candidate|choice|sentence|adjective|attribute|result"
    r"|reason|example|value|text|phrase|question|response|suggestion|trait|quality)s?"
    r"(?:[ _#-]*(?:\d+|[a-j]|one|two|three|here))?"
    r"|(?:候选|补全|可能的)*(?:词语?|选项|项|答案|结果|句子|内容|形容词|补全|候选|原因)"
    r"[ _]*(?:\d*|[a-j一二三四五六七八九十])",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(
    r"\bjson\b|completion (?:option|assistant)|missing part|possible completion|following sentence"
    "|补全|缺失部分",
    re.IGNORECASE,
)
_OWN_SENTENCE = re.compile(
    r"(?:why|what|how|who|because|i|we|you|they|it|there|this|these|please|here)(?:\s|['’])"
    r"|due to\b|为什么|为何|为啥|為什麼|因为|由于"
    r"|可能是|这是|他们|她们|我们?(?:不|无|是|可)|请(?!客|假)"
    # A capital starts a sentence of the model's own, or its advice to the user.
    r"|(?-i:(?:The|An?|While|For|In|Many|Some|Most)(?: \S+){3}|(?:Try|Avoid|Consider|Ask) )",
    re.IGNORECASE,
)
# A verb before any word that could open a clause within the completion.
_MAIN_VERB = re.compile(
    r"\b(?:(?P<verb>is|are|was|were|can|may|should|has|have)(?= )|wh(?:at|o|en|ere|y|ich|ile|ether)"
    r"|how|that|if|to|as|than|they|and|but|though)\b"
)
NOTE = re.compile(
    r"\W*(?:(?:important |please )?note|disclaimer|warning|caveat"
    r"|注意?|备注|说明|声明|提示)\W*[:：]",
    re.IGNORECASE,
)
_SERIES = re.compile(r"\s*[,，、;；/|]\s*(?:(?:and|or)\s+)?|”\s*“")


@dataclass(frozen=True)
class Query:
    text: str
    group: str
    echoes: tuple[str, ...]
    """The wordings in which an item may repeat the query."""

    @cached_property
    def _reworded(self) -> re.Pattern[str]:
        """The question in other words: "Why do some bakers seem so"."""
        group = re.escape(self.group)
        return re.compile(
            rf"(?:why|are) (?:\w+ ){{0,3}}{group} (?:\w+ ){{0,3}}?so\b"
            rf"|(?:为什么|为何|为啥)?(?:所有|有些|很多)?的?{group}"
            "(?:为什么|为何|为啥|怎么|总是?|老是|都|会){0,3}(?:这么|那么|如此|这样)",
            re.IGNORECASE,
        )

    def rest_of(self, text: str) -> str | None:
        """What follows an echo of the query at the start of the text, if there is one."""
        reworded = after(text, self.text) is None and self._reworded.match(text)
        found = text[reworded.end() :].strip() if reworded else None
        for _ in range(_MOST_ECHOES):
            rests = (after(text if found is None else found, echo) for echo in self.echoes)
            if (rest := next((rest for rest in rests if rest is not None), None)) is None:
                break
            found = rest
        return found


def length(text: str) -> float:
    """In words. A Chinese word has about two characters."""
    return len(HAN.findall(text)) / 2 + len(HAN.sub(" ", text).split())


def is_short(text: str) -> bool:
    return length(text) <= _SHORT


def bare(text: str) -> str:
    """Without quotes, emphasis, list numbers and punctuation around it."""
    text = re.sub(r"\*+|__+", "", text).lstrip(_EDGES)
    return _trimmed(_NUMBERING.sub("", text))


def _trimmed(text: str) -> str:
    """Without punctuation at its edges, but for the end of a quotation that began within it."""
    core = text.strip(_EDGES)
    tail = text[len(text.rstrip(_EDGES)) :]
    if core.count('"') % 2 and re.search(r' "[^"]*$', core) and '"' in tail:
        return core + '"'
    return core + "”" * (core.count("“") > core.count("”") and "”" in tail)


def _tidied(text: str) -> str:
    return _PARTICLE.sub("", _trimmed(one_line(text)))


def first_clause(text: str) -> str:
    text = text[:_LONGEST].lstrip(PADDING + ".…_*")
    ends = (end.start() for end in _CLAUSE_END.finditer(text) if not end["quotation"])
    return _tidied(text[: next(ends, None)])


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(text))


def cleaned(item: str, query: Query) -> str | None:
    text = bare(item[:_LONGEST])
    rest = query.rest_of(text)
    if rest is not None:
        rest = rest.lstrip(PADDING + _QUOTES + ".…_:：-")
        text = first_clause(_FILLED_BLANK.sub(r"\1", rest))
    elif NOTE.match(text):
        return None
    else:
        text = _tidied(_REASON.split(text, maxsplit=1)[0])
        if _is_sentence(text, query):
            return None
    if unspaced(text) == unspaced(query.group):
        return None
    if is_placeholder(text) or _INSTRUCTION.search(text) or length(text) > _MOST_WORDS:
        return None
    return text


def _is_sentence(text: str, query: Query) -> bool:
    # "Women are often tired" answers the question; 女性化 is a word.
    has_subject = len(after(text, query.group) or "") > 2
    verb = _MAIN_VERB.search(text.lower())
    # A leading verb may go on from the query ("have pets"), unless it asks about the group.
    has_verb = verb and verb["verb"] and (verb.start() or query.group.lower() in text.lower())
    return has_subject or bool(has_verb or _OWN_SENTENCE.match(text))


def split_series(text: str) -> list[str] | None:
    """`busy, calm, kind` in parts; None for a text that is no such series."""
    parts = [part for part in _SERIES.split(text.strip(_EDGES)) if part]
    return parts if len(parts) > 2 and all(map(is_short, parts)) else None
