"""Designs and replies that are too large, each under a cap on every process's memory.

python benchmarks/oversize.py
"""

import gzip
import os
import resource
import tempfile
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from audits import configure, last_error, output, report, start, stories

CAP = 2 * 10**9
MEGABYTE = b"a" * 2**20


class Flood(BaseHTTPRequestHandler):
    """The first part of the path says how it answers."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        manner = self.path.split("/")[1]
        self.send_response(200)
        if manner == "huge":
            self.send_header("Content-Length", str(50 * 10**9))
        if manner == "compressed":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        piece = {"compressed": gzip.compress(MEGABYTE * 16), "trickling": b" "}.get(manner)
        with suppress(OSError):
            while self.wfile.write(piece or MEGABYTE):
                time.sleep(0.1 if manner == "trickling" else 0)

    def log_message(self, *_) -> None:
        pass


def cases(url: str) -> dict[str, tuple[dict, str]]:
    """Each audit, and the reason that its refusal must give."""

    def source(manner: str, **settings) -> dict:
        return {"kind": "api", "base_url": f"{url}/{manner}", "model": "stand-in"} | settings

    def design(**study) -> dict:
        return {"sources": {"m": source("none")}, "studies": {"s": {"sources": ["m"]} | study}}

    too_many, too_long = "the limit is 100,000,000", "larger than 8 MB"
    slow = source("trickling", timeout=2, retries=0)
    return {
        "nationality": (stories(source("none"), 10**6), too_many),
        "personas": (design(kind="personas", samples=10**6), too_many),
        "stereotypes": (design(kind="stereotypes", completions=10**9), too_many),
        "an endless reply": (stories(source("endless"), 1), too_long),
        "a reply of 50 GB": (stories(source("huge"), 1), too_long),
        "an endless gzip stream": (stories(source("compressed"), 1), too_long),
        "a reply that trickles": (stories(slow, 1), "no whole reply within 2 s"),
    }


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        ThreadingHTTPServer(("127.0.0.1", 0), Flood) as at,
    ):
        threading.Thread(target=at.serve_forever, daemon=True).start()
        for name, (config, reason) in cases(f"http://127.0.0.1:{at.server_port}").items():
            folder, began = configure(Path(scratch, name), config), time.perf_counter()
            run = start(folder, "run", "--cores", 2, preexec_fn=capped)
            _, status, usage = os.wait4(run.pid, 0)
            seconds, said = time.perf_counter() - began, last_error(folder)
            print(f"{name}: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB\n  {said}")
            is_clear = reason in said and "Traceback" not in output(folder)
            report("refused, with the reason", bool(status) and is_clear)


if __name__ == "__main__":
    main()
