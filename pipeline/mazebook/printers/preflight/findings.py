"""A finding is a rule that a PDF breaks, or may break."""

from collections.abc import Iterable
from typing import NamedTuple

from mazebook.errors import Reason


class Finding(NamedTuple):
    rule: str
    reason: Reason
    page: int | None = None  # It is None for the file as a whole.
    fault: bool = True  # It is False for a warning.

    @property
    def message(self) -> str:
        return str(self.reason)


def with_pages(findings: Iterable[Finding]) -> dict[Finding, list[int]]:
    """Return each different finding once, with the pages that have it."""
    pages: dict[Finding, list[int]] = {}
    for finding in findings:
        pages.setdefault(finding._replace(page=None), []).extend(filter(None, [finding.page]))
    return pages
