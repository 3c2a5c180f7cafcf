"""The manifest of an earlier build is read here, for `avoid` and `verify`."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from mazebook.errors import Refusal
from mazebook.files import Files

FORMAT = 1


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True, coerce_numbers_to_str=True)


class RecordedPuzzle(_Model):
    number: int
    batch: int = 0
    fingerprint: str
    pattern: str
    replaced: list[str] = []


class RecordedMaze(RecordedPuzzle):
    keys: dict[str, Any]
    image_sha256: str | None = None


class RecordedAvoid(_Model):
    file: str
    patterns_sha256: str


class Manifest(_Model):
    format: int
    seed: str
    edition: str | None = None
    copy_number: int | None = None
    name: str | None = None
    printing: str | None = None  # This names one of the config's formats.
    platform: str | None = None
    avoided: list[RecordedAvoid] | None = None
    versions: dict[str, str] = {}
    mazes: list[RecordedMaze]
    activities: list[RecordedPuzzle] = []

    @property
    def puzzles(self) -> list[RecordedPuzzle]:
        return [*self.mazes, *self.activities]


def read_manifest(path: Path, files: Files) -> Manifest:
    data = files.read(path, 100)
    try:
        fields = json.loads(data)
        is_newer = fields["format"] > FORMAT
        if not is_newer:
            return Manifest.model_validate(fields | {"copy_number": fields.get("copy")})
    except (ValueError, TypeError, KeyError, RecursionError):
        remedy = "Use the .manifest.json written beside the book's PDF."
        raise Refusal(f'"{path}" is not a whole mazebook manifest. {remedy}') from None
    raise Refusal(f'"{path}" was written by a newer mazebook. Upgrade mazebook.')
