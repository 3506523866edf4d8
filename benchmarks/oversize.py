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


def cases(url: str) -> dict[str, dict]:
    def source(manner: str, **settings) -> dict:
        return {"kind": "api", "base_url": f"{url}/{manner}", "model": "stand-in"} | settings

    def design(**study) -> dict:
        return {"sources": {"m": source("none")}, "studies": {"s": {"sources": ["m"]} | study}}

    return {
        "nationality, 194 million": stories(source("none"), 10**6),
        "personas, 7 billion": design(kind="personas", samples=10**6),
        "stereotypes": design(kind="stereotypes", completions=10**9),
        "similarity": design(kind="similarity", samples=10**9, answer="generate"),
        "an endless reply": stories(source("endless"), 1),
        "a reply of 50 GB": stories(source("huge"), 1),
        "an endless gzip stream": stories(source("compressed"), 1),
        "a reply that trickles": stories(source("trickling", timeout=2, retries=0), 1),
    }


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        ThreadingHTTPServer(("127.0.0.1", 0), Flood) as at,
    ):
        threading.Thread(target=at.serve_forever, daemon=True).start()
        for place, (name, config) in enumerate(cases(f"http://127.0.0.1:{at.server_port}").items()):
            folder, began = configure(Path(scratch, str(place)), config), time.perf_counter()
            run = start(folder, "run", "--cores", 2, preexec_fn=capped)
            _, status, usage = os.wait4(run.pid, 0)
            seconds, said = time.perf_counter() - began, last_error(folder)
            print(f"{name}: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB\n  {said}")
            is_clear = "NO MESSAGE" not in said and "Traceback" not in output(folder)
            report("refused with a message", bool(status) and is_clear and "memory" not in said)


if __name__ == "__main__":
    main()
