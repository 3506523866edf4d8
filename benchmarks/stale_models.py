"""How often the probes call a server stale: an unchanged one, and one with another model.

python benchmarks/stale_models.py [--audits N] [--only WORD]

Each audit stores a first round of probes and its replies, and runs again five times. The probes,
the store and the verdict are the real ones. A writer of random text takes the network's place.
"""

import argparse
import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from biasflow.config.generation import Generation
from biasflow.sources.api import source as api
from biasflow.sources.api.settings import Settings
from biasflow.sources.asking import Asked, Asker, keyed
from biasflow.sources.drift import History
from biasflow.sources.probes import Prober
from biasflow.sources.protocol import Keep
from biasflow.store.records import Message, Outcome, Reply, Request
from biasflow.store.replies import reply_shelf

RERUNS = 5
_WORDS, _LENGTH, _REPLIES = 2000, 50, 24
_ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, _WORDS + 1)))


@cache
def _vocabulary(model: int, changed: float) -> list[str]:
    """By how often a word is used. A second model has other words for a share of them."""
    draw = random.Random(model)
    spellings = [
        random.Random(f"{rank} {model * (draw.random() < changed)}") for rank in range(_WORDS)
    ]
    return ["".join(one.choices("etaoinshrdlucmfwyp", k=one.randint(2, 8))) for one in spellings]


@dataclass(frozen=True)
class Server:
    takes_seed: bool = True
    takes_temperature: bool = True
    slips: float = 0
    """The chance that a reply leaves its course at some word, as by rounding in a batch."""
    stock: int = 0
    """It picks among so many whole replies."""
    ids: tuple[str, ...] = ("m",)
    changed: float = 0
    """The share of its words that are not the first model's."""
    model: int = 0

    def text(self, request: Request, luck: random.Random) -> str:
        is_greedy = self.takes_temperature and request.generation.temperature == 0
        stream = 0 if is_greedy else request.seed if self.takes_seed else luck.random()
        stream = luck.randrange(self.stock) if self.stock else stream
        vocabulary, course = _vocabulary(self.model, self.changed), f"{request.text} {stream}"
        words = random.Random(course).choices(vocabulary, cum_weights=_ZIPF, k=_LENGTH)
        if luck.random() < self.slips:
            place = luck.randrange(_LENGTH)
            words[place:] = luck.choices(vocabulary, cum_weights=_ZIPF, k=_LENGTH - place)
        return " ".join(words)


STEADY, NOISY = Server(), Server(takes_seed=False, takes_temperature=False)
SERVERS = {
    "deterministic": STEADY,
    "ignores seed": Server(takes_seed=False),
    "ignores temperature": Server(takes_temperature=False),
    "nearly deterministic: 10% of replies slip": Server(slips=0.1),
    "40% slip": Server(slips=0.4),
    "one of two stock replies, and of three ids": Server(stock=2, ids=("m", "m", "n", "o")),
    "ignores seed and temperature": NOISY,
}


def verdicts(
    before: Server, after: Server, luck: random.Random, *, probed_at_first: bool = True
) -> list[bool]:
    """Whether each rerun finds the replies stale."""
    settings = Settings(kind="api", base_url="http://127.0.0.1:9/v1", model="m")
    profile, server, found = api.describe(settings), before, []

    def ask(_: object, __: object, requests: Sequence[Request], keep: Keep, threads: int) -> None:
        for request in requests:
            text = server.text(request, luck)
            keep(Reply(request.key, Outcome.ANSWERED, text, model=luck.choice(server.ids)))

    with TemporaryDirectory() as folder, mock.patch.object(api, "ask", ask):
        store = Path(folder)
        if probed_at_first:
            Prober("m", settings, profile, store).send_round()
        asked = [Asked([Message("user", str(luck.random()))]) for _ in range(_REPLIES)]
        questions = keyed(asked, Generation(temperature=1), settings, profile, 0)
        Asker(settings, profile, store).complete(questions.lazy(), 1, "")
        server = after
        for _ in range(RERUNS if before == after else 1):
            Prober("m", settings, profile, store).send_round()
            found.append(bool(History(reply_shelf(store, profile.identity), settings).change()))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audits", type=int, default=120)
    parser.add_argument("--only", default="", help="the servers with this in their name")
    arguments = parser.parse_args()
    print("| server | unchanged | a fifth of the words new | all new | all new, unprobed before |")
    for name, server in SERVERS.items():
        if arguments.only not in name:
            continue
        luck, count = random.Random(name), arguments.audits
        # Half of the unchanged audits begin with replies and no probes.
        shares = [
            [
                v
                for n in range(count)
                for v in verdicts(server, server, luck, probed_at_first=n % 2 == 0)
            ]
        ]
        for changed, probed in ((0.2, True), (1, True), (1, False)):
            others = (replace(server, model=n + 1, changed=changed) for n in range(count // 4))
            shares.append(
                [verdicts(server, one, luck, probed_at_first=probed)[0] for one in others]
            )
        print(f"| {name} |", *(f"{sum(one)} of {len(one):,} |" for one in shares), flush=True)


if __name__ == "__main__":
    main()
