"""A new config is a copy of a starter, with a fresh seed."""

import secrets
from pathlib import Path

from mazebook.bundled import TEMPLATES
from mazebook.config.model.schema import schema_text
from mazebook.errors import ConfigError
from mazebook.publish.writing import write_all

_SCHEMA_FILE = "mazebook.schema.json"


def fresh_seed() -> str:
    return secrets.token_hex(5)


def write_starter(starter: str, path: Path) -> None:
    """Write the config, and beside it the schema by which editors check it."""
    if path.exists() or path.is_symlink():
        raise ConfigError(f'"{path}" exists already, and is left as it is. Give another name: mazebook init other.yaml')
    text = (TEMPLATES / "starters" / f"{starter}.yaml").read_text(encoding="utf-8")
    text = text.replace("FRESH-SEED", fresh_seed()).replace("THIS-FILE", path.name)
    files = [(path, f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{text}".encode())]
    if not (schema_path := path.with_name(_SCHEMA_FILE)).exists():
        files.append((schema_path, schema_text().encode()))
    write_all(path.parent, files)
