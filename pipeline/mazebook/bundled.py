"""This module finds and loads the shipped data: templates, fonts, languages, printers, starters and shape names."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; an editable install uses the repository's.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1] / "templates"


def bundled_names(folder: str, suffix: str = ".yaml") -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / folder).glob(f"*{suffix}"))


@cache
def bundled_data(folder: str, name: str) -> Any:
    return yaml.load((TEMPLATES / folder / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def bundled_font(name: str) -> Path:
    return TEMPLATES / "fonts" / f"{name}.ttf"
