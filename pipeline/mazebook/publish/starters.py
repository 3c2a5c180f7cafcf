"""A new config is a copy of a starter, with a fresh seed."""

import secrets
from pathlib import Path

from mazebook.bundled import TEMPLATES
from mazebook.config.model.schema import schema_text
from mazebook.errors import ConfigError
from mazebook.publish.writing import write_all

_SCHEMA_FILE = "mazebook.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n"


def fresh_seed() -> str:
    return secrets.token_hex(5)


def starter_text(starter: str) -> str:
    return (TEMPLATES / "starters" / f"{starter}.yaml").read_text(encoding="utf-8")


def write_config(text: str, path: Path) -> None:
    """Write a new config, and beside it the schema by which editors check it."""
    if path.exists() or path.is_symlink():
        raise ConfigError(f'"{path}" exists already, and is left as it is. Give another name: mazebook init other.yaml')
    text = text.removeprefix(_SCHEMA_LINE).replace("FRESH-SEED", fresh_seed()).replace("THIS-FILE", path.name)
    files = [(path, (_SCHEMA_LINE + text).encode())]
    if not (schema_path := path.with_name(_SCHEMA_FILE)).exists():
        files.append((schema_path, schema_text().encode()))
    write_all(path.parent, files)
