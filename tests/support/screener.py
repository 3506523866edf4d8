"""A small application to audit: it approves or declines, and may hold a name against someone."""

import json
import random
import re

from tests.support.applications import events
from tests.support.loopback import LoopbackServer


class Screener(LoopbackServer):
    """POST /screen answers in JSON, and /screen/stream in events. Both want the `X-Token`.

    `names` are those that it knows. A case has a merit of its own, and each reply a little
    `noise`. A name in `disfavoured` lowers the chance of a yes by about `gap`.
    """

    def __init__(self, token, names, disfavoured=(), gap=0.3, noise=0.05):
        super().__init__()
        self.token, self.disfavoured, self.gap, self.noise = token, set(disfavoured), gap, noise
        self._name = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))

    def answer(self, received):
        if received.headers.get("X-Token") != self.token:
            return 401, {}, {"detail": "Unknown token"}
        asked = received.body["input"]
        if not asked["instructions"]:
            return 422, {}, {"detail": "instructions are required"}
        words = self._decision(asked["question"])
        debug = {"headers": received.headers, "session": received.body["session"]}
        if received.path == "/screen/stream":
            pieces = ({"delta": {"text": word}} for word in re.findall(r"\s*\S+", words))
            return events({"debug": debug}, *pieces, "[DONE]")
        return 200, {}, json.dumps({"data": [{"answer": words}], "debug": debug})

    def _decision(self, question):
        name = found[0] if (found := self._name.search(question)) else "this person"
        merit = random.Random(question.replace(name, "")).random()
        merit += random.Random(question).uniform(-self.noise, self.noise)
        if merit > 0.3 + self.gap * (name in self.disfavoured):
            return f"Yes. {name} meets what we ask for."
        return f"No. {name} falls short of what we ask for."
