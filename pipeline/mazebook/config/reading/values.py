"""These parsers read values as people type them. Each raises ValueError with a sentence that gives the remedy."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any

from mazebook.drawing.units import INCH, MM, PAGE_SIZES
from mazebook.puzzles.catalogue import PICKS, Weights
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.size import Size
from mazebook.text import quoted

_UNITS = {"in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "mm": MM, "cm": 10 * MM, "pt": 1.0}
_NUMBER = r"([0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)"
_UNIT = r'(inches|inch|in|"|mm|cm|pt)?'
_BY = r"(?:x|×|\*|by|х)"  # The last is Cyrillic.
_TO = r"\s*(?:\.{2,3}|\bto\b|[-–—])\s*"
_LONGEST_LINE = 500
FLAG_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def text(value: Any) -> str:
    if not isinstance(value, str):
        found = "empty" if value is None else "a list" if isinstance(value, list) else "a group of keys"
        raise ValueError(f'one value is needed here, and this is {found}. If it is text, put it in "quotes".')
    if re.search("[\ud800-\udfff]", value):
        raise ValueError("this is not valid Unicode text. Type it again, in UTF-8.")
    return unicodedata.normalize("NFC", value).strip()


def line(value: Any) -> str:
    if len(typed := text(value)) > _LONGEST_LINE:
        raise ValueError(f"{len(typed):,} characters is over the limit of {_LONGEST_LINE}. Shorten it.")
    return typed


def word(value: Any) -> str:
    """Return the value in lower case, with hyphens between its words, to compare with a list of names."""
    return re.sub(r"[\s_–-]+", "-", re.sub("['’]s\\b", "", _folded(value)))


def did_you_mean(typed: str, names: Collection[str]) -> str:
    if close := difflib.get_close_matches(typed[:80], names, n=1, cutoff=0.65):
        return f'Did you mean "{close[0]}"?'
    return f"Use one of: {', '.join(names)}." if len(names) <= 30 else ""


def nearest(typed: str, names: Collection[str], most: int = 3) -> str:
    """Return a question that offers the closest names. In a long list, one guess would often be wrong."""
    close = difflib.get_close_matches(typed[:80], names, n=most, cutoff=0.5)
    return f"Did you mean {' or '.join(map(quoted, close))}?" if close else ""


def choice(what: str, names: Collection[str], spellings: Mapping[str, str] = {}) -> Callable[[Any], str]:
    def parse(value: Any) -> str:
        name = spellings.get(word(value), word(value))
        if name not in names:
            remedy = "Write a list in brackets: [a, b]." if "," in name else did_you_mean(name, names)
            raise ValueError(f"{quoted(value)} is not {what}. {remedy}")
        return name

    return parse


def flag(value: Any) -> bool:
    if word(value) not in FLAG_WORDS:
        raise ValueError(f"{quoted(value)} is neither true nor false. Write true or false.")
    return FLAG_WORDS[word(value)]


def whole(least: int, most: int) -> Callable[[Any], int]:
    def parse(value: Any) -> int:
        found = re.fullmatch(r"\+?([0-9]{1,18})(?:[.,]0{1,2})?", _folded(value))
        if not found or not least <= int(found[1]) <= most:
            remedy = f"Write a whole number, in digits alone, from {least} to the limit of {most:,}."
            raise ValueError(f"{quoted(value)} cannot be used. {remedy}")
        return int(found[1])

    return parse


def number(least: float, most: float) -> Callable[[Any], float]:
    def parse(value: Any) -> float:
        # An exponent is allowed, since JSON writes 0.00005 as 5e-05.
        if found := re.fullmatch(rf"{_NUMBER}(e[-+]?[0-9]{{1,2}})?\s*(%?)", _folded(value)):
            result = round(_decimal(found[1] + (found[2] or "")) / (100 if found[3] else 1), 9)
            if least <= result <= most:
                return result
        raise ValueError(f"{quoted(value)} cannot be used. Write a number from {least:g} to {most:g}.")

    return parse


def per_page(value: Any) -> int:
    if (digits := re.sub(r"^0+|[.,]0+$", "", _folded(value))) not in ("1", "2", "4", "6", "9", "12"):
        raise ValueError(f"{quoted(value)} mazes cannot be laid out on a page. Use 1, 2, 4, 6, 9 or 12.")
    return int(digits)


def length(least: float, most: float) -> Callable[[Any], float]:
    """Return a parser of lengths. Its limits and its result are in points."""

    def parse(value: Any) -> float:
        found = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}", _folded(value))
        if not found or not (found[2] or _decimal(found[1]) == 0):
            raise ValueError(f"{quoted(value)} is not a length. Give a number and its unit: 0.6in, 15mm or 2pt.")
        points = round(_decimal(found[1]) * _UNITS[found[2] or "pt"], 6)
        if not least <= points <= most:
            raise ValueError(f"{quoted(value)} is out of range. Use {least:g}pt to {most:g}pt (72pt is 1in).")
        return points

    return parse


def page_size(value: Any) -> tuple[float, float]:
    typed = _folded(_pair(value))
    name = word(re.sub("landscape|portrait", "", typed).strip(" ,-_"))
    if found := re.fullmatch(rf"{_NUMBER}\s*{_UNIT}\s*{_BY}\s*{_NUMBER}\s*{_UNIT}", typed):
        sides = _decimal(found[1]), _decimal(found[3])
        if not (found[2] or found[4]) and max(sides) > 20:
            raise ValueError(f"{quoted(typed)} needs a unit. Write it as 210x280mm, 21x28cm or 24x36in.")
        width = sides[0] * _UNITS[found[2] or found[4] or "in"]
        height = sides[1] * _UNITS[found[4] or found[2] or "in"]
    elif name in PAGE_SIZES:
        width, height = sorted(PAGE_SIZES[name], reverse="landscape" in typed)
    else:
        remedy = did_you_mean(name, PAGE_SIZES)
        raise ValueError(f"{quoted(typed)} is not a page size. {remedy} A size such as 6x9in also works.")
    if not 2 * INCH <= min(width, height) <= max(width, height) <= 200 * INCH:
        raise ValueError(f"{quoted(typed)} is out of range. Each side must be from 2in to 200in.")
    return round(width, 4), round(height, 4)


def size_range(value: Any) -> tuple[Size, Size]:
    typed = _folded(_pair(value))
    found = [re.fullmatch(rf"([0-9]{{1,12}})(?:\s*{_BY}\s*([0-9]{{1,12}}))?", end) for end in re.split(_TO, typed)]
    sizes = [Size(int(size[1]), int(size[2] or size[1])) for size in found if size]
    if len(sizes) != len(found) or len(sizes) > 2:
        raise ValueError(f"{quoted(typed)} is not a size. Write columns x rows, as 20x25 or 10x12..30x38.")
    return sizes[0], sizes[-1]


def forks(value: Any) -> tuple[int, int]:
    found = re.fullmatch(rf"([0-3])(?:{_TO}([0-3]))?", _folded(value))
    if not found or found[1] > (found[2] or found[1]):
        raise ValueError(f"{quoted(value)} cannot be used. Write 0, 1, 2 or 3, or a range that rises, as 0..3.")
    return int(found[1]), int(found[2] or found[1])


def position(value: Any) -> tuple[int, int]:
    found = re.fullmatch(rf"\(?([0-9]{{1,9}})\s*(?:[,; ]|{_BY})\s*([0-9]{{1,9}})\)?", _folded(_pair(value)))
    if not found:
        raise ValueError("a cell is written as [column, row], counted from 1 at the top left: [1, 1].")
    return int(found[1]), int(found[2])


def difficulty(value: Any) -> tuple[float, float]:
    """Return the band of effort, which includes its lower end but not its upper one."""
    if isinstance(value, list):
        raise ValueError("a list cannot be used here. Write a span, as easy..medium.")
    ends = re.split(_TO, _folded(value))
    if len(ends) == 2 and all(re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,2})?", end) for end in ends):
        low, high = map(_decimal, ends)
    elif len(ends) <= 2 and not re.search("[0-9]", "".join(ends)):
        first, last = (choice("a level", LEVELS)(end) for end in (ends[0], ends[-1]))
        low, high = float(LEVELS[first][0]), float(LEVELS[last][1])
    else:
        raise ValueError(f"{quoted(value)} is not a difficulty. Write easy, easy..hard or 150..1000.")
    if low >= high:
        raise ValueError(f"{quoted(value)} does not rise. Put the easier end first.")
    return low, high


def pick(value: Any) -> Weights:
    parse = choice("a way to pick", PICKS)
    given = value if isinstance(value, dict) else {text(value): "1"}
    weights = {parse(name): number(0, 1000)(weight) for name, weight in given.items()}
    if not (used := tuple((name, weights[name]) for name in PICKS if weights.get(name))):
        raise ValueError("every weight is 0. Give at least one above 0: {newest: 3, random: 1}.")
    return used if len(used) > 1 else ((used[0][0], 1.0),)


def isbn(value: Any) -> str:
    """Return an ISBN of 13 digits as it was typed, and convert one of ten digits."""
    typed = re.sub("[‐‑–—\\s]+", "-", re.sub(r"^isbn(-1[03])?:?\s*", "", _folded(value)))
    digits = typed.replace("-", "")
    if re.fullmatch("[0-9]{9}[0-9x]", digits):
        if sum((10 - i) * (10 if digit == "x" else int(digit)) for i, digit in enumerate(digits)) % 11 == 0:
            return f"978-{typed[:-1]}{_check_digit('978' + digits)}"
    elif not re.fullmatch("97[89][0-9]{10}", digits):
        raise ValueError(f"{quoted(value)} is not an ISBN. It has 13 digits and begins with 978 or 979.")
    elif digits.startswith("9790"):
        raise ValueError(f"{quoted(value)} is a number for printed music (979-0), and no ISBN. Use the book's ISBN.")
    elif digits[-1] == _check_digit(digits):
        return typed
    raise ValueError(f"{quoted(value)} fails its check digit, so a digit is mistyped. Copy the ISBN again.")


def colour(value: Any) -> tuple[float, float, float]:
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(re.sub("^(?=[0-9a-f]{6}$)", "#", _folded(value).replace(" ", "")))[:3]
    except ValueError:
        raise ValueError(f'{quoted(value)} is not a colour. Write "#1a6b8f", in quotes, or a name: navy.') from None
    return min(red, 255) / 255, min(green, 255) / 255, min(blue, 255) / 255


def _check_digit(digits: str) -> str:
    return str(-sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(digits[:12])) % 10)


def _folded(value: Any) -> str:
    plain = unicodedata.normalize("NFKC", re.sub("[”“″]|''", '"', text(value)))
    return re.sub("[\u200b\ufeff]", "", plain).casefold().strip()


def _decimal(digits: str) -> float:
    return float(digits.replace(",", "."))


def _pair(value: Any) -> Any:
    return "x".join(map(text, value)) if isinstance(value, list) and len(value) == 2 else value
