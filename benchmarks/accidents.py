"""Audits of a deterministic loopback server that are killed, run out of disk, or share a store.

    python benchmarks/accidents.py [kills | full-disk | shared | damaged ...]

The full disk is a small tmpfs, so that trial needs root.
"""

import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from audits import (
    configure,
    findings,
    finish,
    last_error,
    output,
    report,
    start,
    stored,
    stories,
)
from stand_in import StandIn

from biasflow.store.heartbeat import living
from biasflow.store.replies import SCHEMA
from biasflow.store.shelf import read_all
from biasflow.workflow.layout import Layout

KILLS, CONCURRENCY, SAMPLES = 20, 8, 25
RUN = ("run", "--cores", 2)


@dataclass(frozen=True)
class Undisturbed:
    server: StandIn
    config: dict
    folder: Path
    requests: int

    def asked(self) -> list[str]:
        return [name for _, name in self.server.received()]

    def compare(self, folder: Path) -> None:
        report("the findings equal an undisturbed run's", findings(folder) == findings(self.folder))


def answered(folder: Path) -> set[str]:
    """The server names each reply after its request."""
    shelves = folder.glob("store/replies/*")
    parts = (part for shelf in shelves for part in read_all(shelf, SCHEMA, None, ["response_id"]))
    return {name for part in parts for name in part.records["response_id"]}


def kills(usual: Undisturbed, folder: Path) -> None:
    """Every other kill spares the jobs. The last five come after the last request."""
    chance, kept, repeated, lost, twice, during = random.Random(0), set(), [], 0, 0, Counter()
    configure(folder, usual.config)
    while len(repeated) < KILLS:
        run = start(folder, *RUN)
        while len(repeated) >= KILLS - 5 and len(answered(folder)) < usual.requests:
            time.sleep(1)
        try:
            run.wait(chance.uniform(0.5, 10))
        except subprocess.TimeoutExpired:
            running = living(Layout(folder / "results").running)
            jobs = {job.about["log"].split("/")[2] for job in running}
            during[min(jobs, default="Snakemake alone").removesuffix(".log")] += 1
            (os.kill if len(repeated) % 2 else os.killpg)(run.pid, signal.SIGKILL)
            run.wait()
        else:
            report("a run between two kills succeeds", run.returncode == 0)
            shutil.rmtree(folder / "results")  # It ended first, so start its later steps anew.
            kept = answered(folder)
            usual.asked()
            continue
        time.sleep(1)
        asked, now = usual.asked(), answered(folder)
        repeated.append(len(asked) - len(now - kept))
        lost, twice, kept = lost + len(kept - now), twice + len(kept & set(asked)), now
    finish(folder, *RUN)
    twice += len(kept & set(usual.asked()))
    print(f"{KILLS} kills, during {dict(during)}; requests repeated after each: {repeated}")
    report("no stored reply was lost or asked twice", lost == twice == 0)
    report(f"at most {CONCURRENCY} were repeated per kill", max(repeated) <= CONCURRENCY)
    usual.compare(folder)


def full_disk(usual: Undisturbed, folder: Path) -> None:
    """The disk fills while replies arrive, and again while results are written."""
    disk, kept, repeated, twice = folder / "disk", set(), [], 0
    disk.mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
    try:
        for name in ("store", "results"):
            (disk / name).mkdir()
            (folder / name).symlink_to(disk / name)
        configure(folder, usual.config)
        for room in ("1m", "2m", "5m", "100m"):
            subprocess.run(["mount", "-o", f"remount,size={room}", disk], check=True)
            failed = start(folder, *RUN).wait()
            asked, now = usual.asked(), answered(folder)
            repeated.append(len(asked) - len(now - kept))
            twice, kept = twice + len(kept & set(asked)) + len(kept - now), now
            print(
                f"{room} of disk, {len(now):,} replies: {last_error(folder) if failed else 'done'}"
            )
            report("no traceback", "Traceback" not in output(folder))
        report("no stored reply was lost or asked twice", twice == 0)
        report(f"at most {CONCURRENCY} were repeated: {repeated}", max(repeated) <= CONCURRENCY)
        usual.compare(folder)
    finally:
        subprocess.run(["umount", disk], check=True)


def shared(usual: Undisturbed, folder: Path) -> None:
    folders = [configure(folder / name, usual.config | {"store": "../store"}) for name in "ab"]
    codes = [run.wait() for run in [start(own, *RUN) for own in folders]]
    asked = usual.asked()
    print(f"two audits at once on one store: {len(asked):,} requests for {usual.requests:,}")
    report(
        "both finish, and no request is sent twice",
        codes == [0, 0] and len(asked) == usual.requests,
    )
    for own in folders:
        usual.compare(own)


def damaged(usual: Undisturbed, folder: Path) -> None:
    finish(
        configure(folder, stories(usual.config["sources"]["model"], 1)), *RUN, "--until", "collect"
    )
    (segment,) = folder.glob("store/replies/*/*.parquet")
    held = stored(folder).height
    finish(folder, "store", "merge", usual.folder / "store")
    content = bytearray(segment.read_bytes())
    content[len(content) // 2] ^= 1
    segment.write_bytes(content)
    failed = start(folder, "store", "verify").wait()
    print(f"one bit changed in a segment of {held} replies")
    report('"store verify" fails, and names it', bool(failed) and segment.name in output(folder))
    usual.asked()
    finish(configure(folder, usual.config), *RUN)
    report("a run names it", segment.name in output(folder))
    report("the rest opens", len(usual.asked()) <= held)
    usual.compare(folder)


def main() -> None:
    trials = {"kills": kills, "full-disk": full_disk, "shared": shared, "damaged": damaged}
    with tempfile.TemporaryDirectory() as scratch, StandIn(latency=0.1) as server:
        config = stories(server.source(concurrency=CONCURRENCY), SAMPLES, shards=2)
        finish(folder := configure(Path(scratch, "undisturbed"), config), *RUN)
        usual = Undisturbed(server, config, folder, len(server.received()))
        for name in sys.argv[1:] or trials:
            trials[name](usual, Path(scratch, name))


if __name__ == "__main__":
    main()
