"""Whole processes, measured from outside. Needs Linux, for wait4's figures."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

MAZEBOOK = [sys.executable, "-m", "mazebook"]
REPOSITORY = Path(__file__).resolve().parents[1]


class Cost(NamedTuple):
    wall: float
    cpu: float  # workers included
    megabytes: float  # of the largest process


def once(*command: object, status: int = 0) -> Cost:
    """Run the command with an empty cache."""
    shutil.rmtree(cache := Path("cache").resolve(), ignore_errors=True)
    began, environment = time.perf_counter(), os.environ | {"MAZEBOOK_CACHE": str(cache)}
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment
    )
    _, ended, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ended)
    if process.returncode != status:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def typical(*command: object, runs: int = 3, status: int = 0) -> Cost:
    return Cost(*map(median, zip(*(once(*command, status=status) for _ in range(runs)))))


def in_turns(commands: list[list[object]], runs: int) -> list[Cost]:
    """Alternated, so that a slow spell of the machine falls on all alike."""
    rounds = [[once(*command) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*costs))) for costs in zip(*rounds)]


def config(name: str = "book", /, **keys: Any) -> Path:
    path = Path(f"{name}.yaml")
    path.write_text(json.dumps({"seed": 1} | keys))
    return path


def build(*flags: object, runs: int = 3, **keys: Any) -> Cost:
    return typical(*MAZEBOOK, "build", config(**keys), *flags, runs=runs)


def python(code: str, runs: int = 3) -> Cost:
    return typical(sys.executable, "-c", code, runs=runs)
