"""Fails unless wheels alone can install mazebook on each platform, so that no user needs a compiler."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.14")
# Each has its `sys_platform`, its `platform_machine`, and the tags of the wheels that it takes.
PLATFORMS = (
    ("win32", "AMD64", ["win_amd64"]),
    ("darwin", "x86_64", ["macosx_13_0_x86_64"]),
    ("darwin", "arm64", ["macosx_14_0_arm64"]),
    ("linux", "x86_64", ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 29))]),
)

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for system, machine, tags in PLATFORMS:
    # pip would judge the markers by the machine that it runs on.
    target = {"sys_platform": system, "platform_machine": machine}
    wanted = [own for own in map(Requirement, project["dependencies"]) if not own.marker or own.marker.evaluate(target)]
    for python in PYTHONS:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "pip", "install", "-qq", "--dry-run", "--ignore-installed"]
            command += ["--only-binary=:all:", f"--target={folder}", f"--python-version={python}"]
            command += [*(f"--platform={tag}" for tag in tags), *(f"{own.name}{own.specifier}" for own in wanted)]
            subprocess.run(command, check=True)
        print(f"Wheels serve {system} on {machine} with Python {python}.")
