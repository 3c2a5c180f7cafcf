import re
import socket
from pathlib import Path

import psutil
import pytest
from starlette.routing import Route

from mazebook.studio.book_folder import BookFolder
from mazebook.studio.routes import Studio
from support import SMALL

ROUTES = [
    (method, re.sub(r"\{.*?\}", "1", route.path.replace("{book}", "gate.yaml")))
    for route in Studio(BookFolder(Path()), None, None).app().routes
    if isinstance(route, Route)
    for method in sorted(route.methods)
]
STRANGERS = [
    {"x_studio_token": None},
    {"x_studio_token": "guess"},
    {"host": "rebound.example"},
    {"host": "127.0.0.1:1"},
    {"origin": "http://127.0.0.1:1"},
    {"origin": "null"},
    {"sec_fetch_site": "cross-site"},
    {"sec_fetch_site": "same-site"},
]


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_every_route_answers_its_own_page_and_nobody_else(studio, method, path):
    studio.book("gate.yaml", SMALL.replace('"T"', "Gate").replace("seed: 1", "seed: gate"))
    for headers in STRANGERS:
        assert studio.ask(method, path, **headers).status == 403, headers
    if path == "/api/quit":  # The other tests need this studio.
        return
    answer = studio.ask(method, path, origin=f"http://127.0.0.1:{studio.port}", sec_fetch_site="same-origin")
    assert answer.status in (200, 400, 404, 422)
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert answer.headers["cache-control"] == "no-store"
    assert not any(name.startswith("access-control") for name in answer.headers)


@pytest.mark.parametrize("path", ["/", "/fonts/noto-sans.ttf"])
def test_the_pages_own_files_need_only_the_right_host(studio, path):
    assert studio.ask("GET", path, x_studio_token=None).status == 200
    assert studio.ask("GET", path, host="rebound.example").status == 403
    assert studio.ask("POST", path, x_studio_token=None).status == 403


@pytest.mark.parametrize(
    "path", ["/../gate.py", "/%2e%2e/gate.py", "/fonts/../base.yaml", "/gate.yaml", "//api/folder"]
)
def test_no_other_file_is_served(studio, path):
    studio.book("gate.yaml", SMALL)
    assert studio.ask("GET", path, x_studio_token=None).status == 404


def test_a_request_is_refused_by_its_length_before_it_is_read(studio):
    assert studio.ask("POST", "/api/books/gate.yaml/edits", content_length="5000000").status == 413
    assert "200 MB" in studio.ask("POST", "/api/files?name=a.png", content_length="300000000").text
    assert studio.ask("POST", "/api/files?name=a.png", transfer_encoding="chunked").status == 411


def test_it_listens_on_loopback_alone(studio):
    sockets = psutil.Process(studio.process.pid).net_connections()
    listening = {(found.family, *found.laddr) for found in sockets if found.status == psutil.CONN_LISTEN}
    assert listening == {(socket.AF_INET, "127.0.0.1", studio.port)}
