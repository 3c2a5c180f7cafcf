from typing import NamedTuple


class Finding(NamedTuple):
    rule: str
    message: str
    page: int | None = None  # None for the file as a whole
    fault: bool = True  # False for a warning
