"""Which processes are at work, told through files, so that it holds across a cluster's nodes.

Each process writes a file of its own and touches it as a sign of life. Nothing has to be released:
a killed process is known by its missing pid, or on another machine by its silence.
"""

import json
import os
import socket
import threading
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

import psutil

from biasflow.base.files import replacing

LONGEST_SILENCE = 120.0
"""Seconds. NFS may show a file's time a minute late."""
_SECONDS_BETWEEN_BEATS = 10.0


@cache
def _machine() -> str:
    """Equal for two processes only where they can see each other's pids."""
    parts = [socket.gethostname()]
    with suppress(OSError):
        parts.append(Path("/proc/sys/kernel/random/boot_id").read_text().strip())
        parts.append(str(Path("/proc/self/ns/pid").readlink()))
    return " ".join(parts)


def age_of(pid: int) -> float | None:
    """Seconds since a process of this machine began, or None where it has ended."""
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        return time.time() - float(process.create_time())
    except psutil.Error:
        return None


@dataclass(frozen=True)
class Process:
    """What a process wrote of itself."""

    path: Path
    host: str
    pid: int
    since: float
    alive: bool
    about: dict[str, Any]


def _process(path: Path) -> Process | None:
    try:
        content, silence = json.loads(path.read_bytes()), time.time() - path.stat().st_mtime
        pid, since, alive = int(content["pid"]), content["since"], silence < LONGEST_SILENCE
        if content["machine"] == _machine():
            # A process that began after the last sign of life has only inherited the pid.
            age = age_of(pid)
            alive = age is not None and age + 5 >= silence
        host = content["machine"].split()[0]
        return Process(path, host, pid, since, alive, dict(content["about"]))
    except (OSError, ValueError, LookupError, TypeError):
        return None


def living(folder: Path) -> list[Process]:
    """Oldest first."""
    found = filter(None, map(_process, folder.glob("*.json")))
    return sorted((process for process in found if process.alive), key=attrgetter("since"))


def forget_killed(folder: Path) -> None:
    for process in map(_process, folder.glob("*.json")):
        if process and not process.alive:
            process.path.unlink(missing_ok=True)


class Heartbeat:
    """This process's file in a folder, while the context lasts."""

    def __init__(self, folder: Path, **about: Any) -> None:
        self.path = folder / f"{uuid.uuid4().hex}.json"
        content = {"machine": _machine(), "pid": os.getpid(), "since": time.time(), "about": about}
        self._content = json.dumps(content).encode()
        self._left, self._turn = threading.Event(), threading.Lock()

    def others(self) -> list[Process]:
        return [process for process in living(self.path.parent) if process.path != self.path]

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as file:
            file.write(self._content)

    def _beat(self) -> None:
        while not self._left.wait(_SECONDS_BETWEEN_BEATS):
            with self._turn, suppress(OSError):
                if self.path.exists():
                    os.utime(self.path)
                elif not self._left.is_set():  # It stalled for so long that it was taken for dead.
                    self._write()

    def __enter__(self) -> Self:
        self._write()
        threading.Thread(target=self._beat, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._left.set()
        with self._turn, suppress(OSError):
            self.path.unlink()
