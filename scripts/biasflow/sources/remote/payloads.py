"""A response's body as the store keeps it: all that it says, without our secrets."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from typing import Any, Literal, NamedTuple

from biasflow.sources.remote.faults import PassingFault
from biasflow.sources.remote.http import Response
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.variables import dotted, leaves

Form = Literal["text", "json", "events"]
_DONE = "[DONE]"
_OPENS_A_STREAM = re.compile(r"\s*+((:|event:|id:|retry:).*+\s++)*+data:(.+\n)+?\r?\n")
_NOT_JSON = object()


class Payload(NamedTuple):
    """The text of `events` is a JSON object: each path, and its value in each event that has it.

    Data that is no JSON object lies under the path "", and that of `event: error` under "error".
    """

    form: Form
    text: str

    def shown(self) -> str:
        if self.form == "text":
            return self.text
        content = json.loads(self.text)
        if self.form == "json":
            return json.dumps(content, indent=2, ensure_ascii=False)
        return "\n".join(f"{path or 'data'}: {_dumped(found)}" for path, found in content.items())


def kept(response: Response, key: ApiKey) -> Payload:
    about = Message()
    about["Content-Type"] = response.headers.get("content-type", "")
    text, kind = response.text, about.get_content_type()
    if (charset := about.get_content_charset("utf-8")) != "utf-8":
        with suppress(LookupError, ValueError):
            text = response.body.decode(charset, errors="replace")
    if kind == "text/event-stream" or _OPENS_A_STREAM.match(text):
        return Payload("events", _dumped(_by_path(text, key)))
    content = _parsed(text)
    # A plain reply may be a number, or stand in quotes.
    if isinstance(content, dict | list) or (isinstance(content, str) and "json" in kind):
        with suppress(RecursionError):
            return Payload("json", _dumped(_scrubbed(content, key)))
    return Payload("text", key.scrub(text))


def _dumped(content: Any) -> str:
    return json.dumps(content, ensure_ascii=False)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return _NOT_JSON


def _scrubbed(value: Any, key: ApiKey) -> Any:
    """After parsing, since JSON has many spellings of one text."""
    if isinstance(value, dict):
        return {key.scrub(name): _scrubbed(part, key) for name, part in value.items()}
    if isinstance(value, list):
        return [_scrubbed(part, key) for part in value]
    clean = key.scrub(str(value))
    return value if clean == str(value) else clean


def _events(stream: str) -> Iterator[tuple[str, str]]:
    """The name and data of each server-sent event."""
    name, data = "", list[str]()
    lines = re.split(r"\r\n|\r|\n", stream)
    for line in [*lines, ""]:
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.strip()
        elif not line:
            if data:
                yield name, "\n".join(data)
            name, data = "", []
    last = lines[-1].removeprefix("data:").strip()
    if last not in ("", _DONE) and not isinstance(_parsed(last), dict):
        raise PassingFault("the stream broke off within an event")


def _by_path(stream: str, key: ApiKey) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = defaultdict(list)
    for name, data in _events(stream):
        if data == _DONE:
            break
        if name == "error":
            found["error"].append(data)
        elif isinstance(content := _parsed(data), dict) and content:
            for place, leaf in leaves(content):
                found[key.scrub(dotted(place))].append(leaf)
        elif name not in ("ping", "done", "end"):
            found[""].append(data)
    if all(isinstance(_parsed(data), str) for data in found.get("", [])) and "" in found:
        found[""] = list(map(_parsed, found[""]))
    for path, values in found.items():
        # An echoed secret comes in pieces, like any other word.
        whole = "".join(value for value in values if isinstance(value, str))
        found[path] = _scrubbed(values, key) if key.scrub(whole) == whole else [key.scrub(whole)]
    return found
