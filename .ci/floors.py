"""Prints each dependency pinned to the oldest version that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["cluster"]):
    if ">=" in requirement:
        print(re.sub(r"(\[.*\])?>=([^,]+).*", r"==\2", requirement))
