"""The installed studio serves every file of its page, and its forms."""

import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

page = Path(__file__).parents[1] / "pipeline/mazebook/studio/page"
command = [sys.executable, "-m", "mazebook", "studio", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
    try:
        address, token = studio.stdout.readline().strip().split("#token=")
        files = [path.relative_to(page).as_posix() for path in page.rglob("*.*")]
        for route in ("api/forms", "api/samples/grid?name=square", *files):
            build_opener(ProxyHandler({})).open(Request(address + route, headers={"x-studio-token": token})).close()
    finally:
        studio.terminate()
