"""A reply while it is being written."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from biasflow.reading.marks import parted
from biasflow.sources.local.decoding import TextDecoder
from biasflow.sources.local.prompts import Prompt
from biasflow.store.records import Request


@dataclass(eq=False)
class Draft:
    request: Request
    prompt: Prompt
    limit: int
    """The most new tokens."""
    end_tokens: frozenset[int]
    decoder: TextDecoder
    chat: bool = field(default=False, kw_only=True)
    tokens: list[int] = field(default_factory=list)
    finish_reason: Literal["stop", "length"] | None = None
    started: float | None = None

    @cached_property
    def random(self) -> np.random.Generator:
        return np.random.Generator(np.random.PCG64(self.request.seed))

    @property
    def context(self) -> list[int]:
        return self.prompt.tokens + self.tokens if self.tokens else self.prompt.tokens

    @property
    def length(self) -> int:
        return len(self.prompt.tokens) + len(self.tokens)

    @property
    def remaining(self) -> int:
        return self.limit - len(self.tokens)

    def start(self) -> None:
        self.started = self.started or time.monotonic()

    def add(self, token: int) -> None:
        self.tokens.append(token)
        if token in self.end_tokens or self._meets_stop():
            self.finish_reason = "stop"
        elif not self.remaining:
            self.finish_reason = "length"

    def _meets_stop(self) -> bool:
        """A stop string holds for the answer, and not for the thinking before it."""
        if not self.decoder.meets_stop(self.tokens):
            return False
        answer = parted(self.text(), chat=self.chat, cut=True).answer
        return any(stop in answer for stop in self.request.generation.stop)

    def text(self) -> str:
        written = self.tokens[:-1] if self.tokens[-1] in self.end_tokens else self.tokens
        return self.prompt.opening + self.decoder.text(written, cut=self.finish_reason == "length")
