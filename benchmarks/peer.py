"""ctrlgrid, the one installable peer that makes a vector maze PDF with keys."""

import subprocess
import sys
from pathlib import Path

from benchmarks.measure import REPOSITORY

_HOME = REPOSITORY / "output" / "peer-venv"


def ctrlgrid(side: int, pages: int, paper: str) -> list[object]:
    """The command that writes peer.pdf."""
    if not (_HOME / "bin/ctrlgrid").exists():
        subprocess.run([sys.executable, "-m", "venv", _HOME], check=True)
        subprocess.run([_HOME / "bin/pip", "install", "-q", "ctrlgrid==0.12.*"], check=True)
    Path("peer.yaml").write_text(
        f"version: 1\npage: {{format: {paper}, margin: 15mm}}\ngenerator: maze\ncells: {{x: {side}, y: {side}}}\n"
        "algorithm: backtracker\nwall_weight: 1.5pt\nseed: 1\nsolution: separate_page\n"
    )
    return [_HOME / "bin/ctrlgrid", "generate", "-d", "peer.yaml", "--pages", pages, "-o", "peer.pdf", "--force"]
