"""The manual's pages and their fenced blocks."""

import re
from dataclasses import dataclass

from tests.support.paths import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("config/*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    page: str
    language: str
    text: str

    def commands(self):
        return [line.partition(" #")[0].strip() for line in self.text.splitlines()]


def blocks(*languages, page=None):
    names = {path.relative_to(ROOT).as_posix().removeprefix("docs/"): path for path in PAGES}
    return [
        Block(name, *block)
        for name, path in names.items()
        for block in FENCED.findall(path.read_text(encoding="utf-8"))
        if page in (None, name) and (not languages or block[0] in languages)
    ]
