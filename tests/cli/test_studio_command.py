import signal
import socket
import subprocess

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
