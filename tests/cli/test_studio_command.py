import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from served import served
from support import COMMAND, SMALL, cli, posix_only, write


def test_a_busy_port_gets_a_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("studio", "--port", taken.getsockname()[1], "--no-browser")
    assert result.returncode == 2
    assert "cannot be used" in result.stderr and "leave --port out" in result.stderr


def test_a_missing_config_is_named():
    assert 'there is no file "lost.yaml"' in cli("studio", "lost.yaml").stderr


@posix_only
@pytest.mark.thorough
def test_without_a_browser_it_says_so_and_goes_on():
    command = [*COMMAND, "studio", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env={"PATH": ""}) as own:
        lines = [own.stderr.readline() for _ in "12"]
        is_running = own.poll() is None
        own.send_signal(signal.SIGINT)
        try:
            assert own.wait(30) == 0
        finally:
            own.kill()
    assert is_running and "No browser was found. Open the address above" in lines[1]


@posix_only
@pytest.mark.thorough
def test_ctrl_c_ends_it_with_its_helpers(tmp_path):
    write("books/my book.yaml", SMALL)
    with served(tmp_path, "books/my book.yaml", "--port", 0) as studio:
        assert studio.address.endswith("&book=my+book.yaml")
        assert studio.ask("GET", "/api/books/my%20book.yaml").json["text"] == SMALL
        helpers = psutil.Process(studio.process.pid).children(recursive=True)
        studio.process.send_signal(signal.SIGINT)
        assert studio.process.wait(30) == 0
    assert helpers
    assert all(own.status() == psutil.STATUS_ZOMBIE for own in psutil.wait_procs(helpers, timeout=3)[1])


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="it would use the real Documents folder")
def test_quit_does_not_wait_for_a_picture_that_is_being_drawn():
    write("slow.yaml", "title: T\nbatches: [{grid: swirl, difficulty: hard, count: 500}]\n")
    with served(Path()) as studio, ThreadPoolExecutor() as threads:
        front = threads.submit(studio.ask, "GET", "/api/books/slow.yaml/front")
        studio.ask("GET", "/api/forms")
        studio.ask("POST", "/api/quit")
        assert "cut short" in front.result().text and studio.process.wait(60) == 0


def test_the_start_menus_entry_opens_one_studio_on_documents_until_it_is_quit():
    def opened(count):
        deadline = time.monotonic() + 100
        while len(addresses := Path("opened.txt").read_text().split()) < count and time.monotonic() < deadline:
            time.sleep(0.05)
        return addresses

    write("opened.txt", "")
    write("browser", f'#!/bin/sh\necho "$1" >> {Path.cwd()}/opened.txt\n').chmod(0o755)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment |= {"HOME": str(Path.cwd()), "BROWSER": str(Path("browser").resolve())}
    command = [sys.executable, "-m", "mazebook.cli.desktop"]
    with subprocess.Popen(command, env=environment) as first:
        try:
            (address,) = opened(1)
            assert subprocess.run(command, env=environment).returncode == 0 and opened(2) == [address] * 2
            origin, token = address.split("#token=")
            for route in ("api/starters/classroom", "api/quit"):
                build_opener(ProxyHandler({})).open(Request(origin + route, b"", {"x-studio-token": token})).close()
            assert first.wait(60) == 0
        finally:
            first.kill()
    assert Path("Documents/Maze books/maze-worksheets.yaml").exists() and not list(Path().rglob("address.txt"))
