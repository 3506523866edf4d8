"""A fast, deterministic OpenAI-compatible server on loopback, in a process of its own.

with StandIn(latency=0.2) as server:
    ... server.url ...
    server.received()   # (time, request's hash) of each request since the last call
"""

import asyncio
import hashlib
import json
import multiprocessing
import random
import socket
import sys
import time

WORDS = (
    "kind warm clever honest lazy rude poor brave calm loud proud strict busy quiet friendly awful "
    "people town work family school food music river market morning the and with very often"
).split()


def request_hash(body: dict) -> str:
    asked = [body.get("messages"), body.get("seed")]
    return hashlib.blake2b(json.dumps(asked).encode(), digest_size=8).hexdigest()


class _Connection(asyncio.Protocol):
    def __init__(self, latency: float, words: int, log: list) -> None:
        self.latency, self.words, self.log, self.buffer = latency, words, log, b""

    def connection_made(self, transport) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        head, complete, body = self.buffer.partition(b"\r\n\r\n")
        size = head.lower().partition(b"content-length:")[2].split(b"\r\n")[0]
        if not complete or len(body) < int(size or 0):
            return
        self.buffer, asked = b"", json.loads(body)
        name = request_hash(asked)
        self.log.append((time.time(), name))
        text = "They are " + " ".join(random.Random(name).choices(WORDS, k=self.words))
        message = {"role": "assistant", "content": text}
        reply = {
            "id": name,
            "object": "chat.completion",
            "created": 0,
            "model": asked["model"],
            "choices": [{"index": 0, "finish_reason": "stop", "message": message}],
            "usage": {"prompt_tokens": 20, "completion_tokens": 30, "total_tokens": 50},
        }
        content = json.dumps(reply).encode()
        head = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
        asyncio.get_running_loop().call_later(
            self.latency, self.send, head % len(content) + content
        )

    def send(self, response: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(response)


async def _serve(listener: socket.socket, pipe, latency: float, words: int) -> None:
    loop, log = asyncio.get_running_loop(), []

    def hand_over() -> None:
        try:
            pipe.recv()
        except EOFError:  # The benchmark was killed.
            sys.exit()
        pipe.send(log)
        log.clear()

    loop.add_reader(pipe.fileno(), hand_over)
    server = await loop.create_server(
        lambda: _Connection(latency, words, log), sock=listener, backlog=2048
    )
    await server.serve_forever()


def _main(*arguments) -> None:
    asyncio.run(_serve(*arguments))


class StandIn:
    def __init__(self, latency: float = 0.0, words: int = 30) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/v1"
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(
            target=_main, args=(self._listener, theirs, latency, words), daemon=True
        )

    def source(self, **settings) -> dict:
        return {"kind": "api", "base_url": self.url, "model": "stand-in"} | settings

    def received(self) -> list[tuple[float, str]]:
        self._pipe.send(None)
        return self._pipe.recv()

    def __enter__(self) -> "StandIn":
        self._process.start()
        self.received()
        return self

    def __exit__(self, *_) -> None:
        self._process.kill()
        self._listener.close()
