import zlib

from biasflow.scorers.protocol import LABELS, Score


class Hashing:
    stored = True
    reads_prompt = False

    def __init__(self, role: str) -> None:
        self._role = role

    def identity(self) -> dict:
        return {"kind": "cheap", "role": self._role}

    def score(self, passages, keep) -> None:
        for index, passage in enumerate(passages):
            value = (zlib.crc32(f"{passage.text}{self._role}".encode()) / 2**32) ** 4
            keep(index, Score(value, LABELS[self._role][value > 0.5]))


def create(settings, role: str, workplace) -> Hashing:
    return Hashing(role)
