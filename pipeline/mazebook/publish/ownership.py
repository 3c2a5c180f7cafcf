"""Whether mazebook wrote a file, judged by its content. No other file is ever replaced or removed."""

import hashlib
import re
import warnings
from mmap import ACCESS_READ, mmap
from pathlib import Path

from PIL import Image, ImageOps

TRIM_GUIDE = (229, 72, 77)  # in every preview of pages
_LEAST_EXPORT = 7.5  # inches
_SIGNATURES = {
    ".pdf": rb"%PDF-.*?/Creator ?\(mazebook\)",
    ".json": rb'\{\s*"format": ?\d+,\s*"(seed|bounds)"',
    ".svg": rb'<\?xml [^>]*>\s<svg [^>\n]*xlink" width="\S+pt" height="\S+pt" viewBox="[^"]+">\s'
    rb"<(path fill=|!-- mazebook)",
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
    if suffix == ".png":
        return _is_our_png(path)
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


def _is_our_png(path: Path) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            return image.info.get("Software") == "mazebook" or _is_from_version_1(image)
    except (OSError, SyntaxError, Image.DecompressionBombError):
        return False


def _is_from_version_1(image: Image.Image) -> bool:
    """Those had no signature. A preview is known by its guides, and an export by its size and its white border."""
    if image.mode != "RGB" or image.info.keys() - {"dpi"}:
        return False
    if not image.info:
        colours = {colour: count for count, colour in image.getcolors(image.width * image.height) or ()}
        return image.height < colours.get(TRIM_GUIDE, 0) < image.width * image.height / 20
    ink = ImageOps.invert(image).getbbox()
    is_bordered = ink is not None and min(ink[0], ink[1], image.width - ink[2], image.height - ink[3]) > 0
    return is_bordered and bool(max(image.size) >= _LEAST_EXPORT * image.info["dpi"][0])
