"""A font, as layout names it and the renderer embeds it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Font:
    name: str  # of a bundled font, or the user's file
    data: bytes = field(default=b"", repr=False)
