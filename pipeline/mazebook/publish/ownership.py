"""Whether mazebook wrote a file, judged by its content. No other file is ever replaced or removed."""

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
_OWN_TRAILERS = (
    rb"trailer\n<<\n/ID \n?\[(<\w+>)\1\]\n(%.*\n\n)?/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>",  # a book
    rb"trailer << /Info \d+ 0 R /Root \d+ 0 R /Size \d+ /ID \[(<\w+>)\1\] >>",  # one with inserted pages
    rb"trailer\n<</Size \d+/Root \d+ 0 R/Info \d+ 0 R/ID\[(<\w+>)\1\]>>",  # a combined run
)
_WHOLE = {".pdf": rb"%PDF-.*%%EOF", ".json": rb"\s*\{.*\}\s*\Z"}


def is_ours(path: Path) -> bool:
    """Return whether mazebook wrote this file and, if it is a PDF, no editor has saved it since."""
    if not began_as_ours(path):
        return False
    if path.suffix.lower() != ".pdf":
        return True
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 400))
        end = file.read()
    return any(re.search(trailer + rb"\nstartxref\n\d+\n%%EOF\n\Z", end) for trailer in _OWN_TRAILERS)


def began_as_ours(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _SIGNATURES or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:  # a whole run may be in it
        return bool(re.match(_SIGNATURES[suffix], data, re.S))


def may_replace(path: Path, recorded: str | None) -> bool:
    """`recorded` is the hash that a manifest has for this file, or "" if it is known only to have been mazebook's.

    An empty file holds nothing to lose, and nor does a broken one where mazebook's own is known to have been.
    """
    if not path.stat().st_size:
        return True
    if recorded is None:
        return is_ours(path)
    data = path.read_bytes()
    is_unchanged = hashlib.sha256(data).hexdigest() == recorded if recorded else is_ours(path)
    return is_unchanged or not re.match(_WHOLE[path.suffix.lower()], data, re.S)
