"""The files that mazebook wrote are known by their content. No other file is ever replaced or removed."""

import hashlib
import re
from mmap import ACCESS_READ, mmap
from pathlib import Path

_SIGNATURES = {
    ".pdf": rb"%PDF-.*?/Creator ?\(mazebook\)",
    ".json": rb'\{\s*"format": ?\d+,\s*"(seed|bounds)"',
    ".svg": rb'<\?xml [^>]*>\s<svg [^>\n]*xlink" width="\S+pt" height="\S+pt" viewBox="[^"]+">\s<!-- mazebook',
    ".png": rb"\x89PNG.{0,100}\x11tEXtSoftware\0mazebook",
    ".jpg": rb"\xff\xd8.{0,40}\xff\xfe..mazebook",
    ".csv": rb"(\xef\xbb\xbf)?copy,name,file,status\r?\n",
}
# A PDF editor keeps the creator's name, but writes a new trailer or adds one. These are ours, with one ID twice.
_OUR_TRAILERS = (
    rb"trailer\n<<\n/ID \n?\[(<\w+>)\1\]\n(%.*\n\n)?/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>",  # This ends a book.
    rb"trailer << /Info \d+ 0 R /Root \d+ 0 R /Size \d+ /ID \[(<\w+>)\1\] >>",  # Here pages were inserted.
    rb"trailer\n<</Size \d+/Root \d+ 0 R/Info \d+ 0 R/ID\[(<\w+>)\1\]>>",  # This ends a combined run.
)
_WHOLE = {".pdf": rb"%PDF-.*%%EOF", ".json": rb"\s*\{.*\}\s*\Z"}


def is_ours(path: Path) -> bool:
    """Return whether mazebook wrote this file and, if it is a PDF, no editor has saved it since."""
    if not has_our_signature(path):
        return False
    if path.suffix.lower() != ".pdf":
        return True
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 400))
        end = file.read()
    return any(re.search(trailer + rb"\nstartxref\n\d+\n%%EOF\n\Z", end) for trailer in _OUR_TRAILERS)


def has_our_signature(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _SIGNATURES or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:  # It may hold a whole run.
        return bool(re.match(_SIGNATURES[suffix], data, re.S))


def may_replace(path: Path, recorded: str | None) -> bool:
    """Return whether the file is as mazebook wrote it, is empty, or is broken where mazebook's is known to have been.

    `recorded` is the hash that a manifest has for it, "" if it is only known to have been mazebook's, or else None.
    """
    if not path.stat().st_size:
        return True
    if recorded is None:
        return is_ours(path)
    data = path.read_bytes()
    is_unchanged = hashlib.sha256(data).hexdigest() == recorded if recorded else is_ours(path)
    return is_unchanged or not re.match(_WHOLE[path.suffix.lower()], data, re.S)
