"""A real studio, started by its command in a folder of the test's, and spoken to over its own port."""

import http.client
import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlsplit

import psutil

from support import COMMAND


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        assert self.status == 200, self.body
        return json.loads(self.body)

    @property
    def text(self):
        return self.body.decode()


class Served:
    def __init__(self, folder, *arguments):
        self.folder = Path(folder)
        command = [*COMMAND, "studio", "--no-browser", *map(str, arguments or ("--port", 0))]
        environment = os.environ | {"MAZEBOOK_CACHE": str(self.folder / ".cache")}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, self.token = parts.port, parse_qs(parts.fragment)["token"][0]

    def ask(self, method, path, body=None, **headers):
        """A header given as None is left out."""
        headers = {"x-studio-token": self.token} | {name.replace("_", "-"): own for name, own in headers.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=100)
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request(method, path, data, {name: own for name, own in headers.items() if own is not None})
        with connection.getresponse() as response:
            answer = Answer(
                response.status, {name.lower(): own for name, own in response.getheaders()}, response.read()
            )
        connection.close()
        return answer

    def book(self, name, text):
        (self.folder / name).write_bytes(text.encode())
        return OpenBook(self, name)

    def stop(self):
        helpers = psutil.Process(self.process.pid).children(recursive=True) if self.process.poll() is None else []
        for process in (self.process, *helpers):
            process.kill()
        self.process.wait()
        self.process.stdout.close()


class OpenBook:
    def __init__(self, studio, name):
        self.studio, self.path, self.route = studio, studio.folder / name, f"/api/books/{quote(name)}"

    def ask(self, method, route="", body=None):
        return self.studio.ask(method, self.route + route, body)

    def edit(self, *edits, base=None):
        return self.ask("POST", "/edits", {"base": base or self.ask("GET").json["text"], "edits": edits})

    def until(self, condition):
        state, deadline = self.ask("GET").json, time.monotonic() + 100
        while not condition(state):
            assert time.monotonic() < deadline, state
            state = self.ask("GET", f"?tick={state['tick']}").json
        return state

    def drawn(self):
        return self.until(lambda state: state["stage"] != "planning")

    def fingerprints(self):
        state = self.drawn()
        assert state["problems"] == []
        return [maze["fingerprint"] for maze in state["view"]["outline"]["mazes"]]

    def finish(self, **order):
        self.drawn()
        assert self.ask("POST", "/job", order).status == 200
        return self.until(lambda state: not state["job"]["report"])["job"]


@contextmanager
def served(folder, *arguments):
    studio = Served(folder, *arguments)
    try:
        yield studio
    finally:
        studio.stop()
