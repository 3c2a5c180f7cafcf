"""This module asks Unicode which characters belong together, which leave no ink, and which way they run."""

import re
import unicodedata

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"  # These invisible marks set the direction of a line that they begin.
_HIDDEN = "\r\u00ad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff"
HIDDEN = re.compile(f"[{_HIDDEN}]")
# These are the right-to-left and Indic scripts, Thai, Lao, Tibetan, Burmese and Khmer.
NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")

_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_ONE_PICTOGRAPH = f"{_PICTOGRAPH}[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]*"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_ONE_PICTOGRAPH}(?:\u200d{_ONE_PICTOGRAPH})*")


def clusters(text: str) -> list[str]:
    """Split text into letters with their accents, and whole emoji. No font change or line break may part a cluster."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    at = 0
    while at < len(text):
        emoji = _EMOJI.match(text, at)
        piece = emoji[0] if emoji else text[at]
        is_combining = unicodedata.category(piece[0])[0] == "M"
        if found and (is_combining or piece in "\u200c\u200d\u0e33"):  # These are joiners and Thai's sara am.
            found[-1] += piece
        else:
            found.append(piece)
        at += len(piece)
    return found


def is_emoji_sequence(cluster: str) -> bool:
    return len(cluster.rstrip("\ufe0e\ufe0f")) > 1 and bool(_EMOJI.fullmatch(cluster))


def named(cluster: str) -> str:
    codes = (f"U+{ord(char):04X} {unicodedata.name(char, '')}".rstrip() for char in HIDDEN.sub("", cluster))
    return f'"{cluster}" ({", ".join(codes)})'


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def begins_at_the_right(text: str) -> bool:
    not_isolated = re.sub("[\u2066-\u2068][^\u2069]*\u2069", "", text)
    strong = (kind for kind in map(unicodedata.bidirectional, not_isolated) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def isolated(text: str) -> str:
    """Wrap right-to-left text in marks that keep its direction from spreading to the digits and commas around it."""
    return f"\u2068{text}\u2069" if has_right_to_left(text) else text


def levels(line: str) -> list[int]:
    """Return each character's bidirectional embedding level. Those at odd levels run from right to left."""
    if not has_right_to_left(line):
        return [0] * len(line)
    from bidi import get_display

    # The library has no call for them, but its printout lists one for each byte.
    printout = str(get_display(line, debug=True)).rpartition("levels: [")[2]
    of_bytes = re.findall(r"Level\(\s*(\d+)", printout)
    return [int(level) for level, byte in zip(of_bytes, line.encode()) if byte & 0xC0 != 0x80]
