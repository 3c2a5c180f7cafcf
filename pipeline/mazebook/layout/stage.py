"""A stage tells where the parts of an illustrated page lie. Its unit is about a hundredth of the page's width."""

from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.layout.style import Style

_INSET, _CORNER = 2.4, 4.0  # units
_HEAD, _HORIZON, _FOOT = 16.5, 8.5, 5.6  # units
_LEAST_FOR_HORIZON = 2.6  # points to the unit


class Stage(NamedTuple):
    backdrop: Box  # The landscape covers this.
    corner: float  # This is the radius of the backdrop's corners, or 0 where it runs off the page.
    area: Box  # Text and pictures keep inside this.
    unit: float
    head: Box
    horizon: float
    foot: Box
    has_sky: bool = True
    folds: tuple[Box, ...] = ()  # A spread has one, in which no picture stands.

    @property
    def land(self) -> Box:
        """Return the box between the horizon and the words below."""
        words = self.head if self.head.top > self.horizon else self.foot
        return self.area._replace(top=self.horizon + 1.6 * self.unit, bottom=words.top - 0.8 * self.unit)

    def from_above(self, words_below: bool) -> "Stage":
        """Return the stage for a picture with no sky. Its head may move down to the foot."""
        if not words_below:
            return self._replace(horizon=self.head.bottom - self.unit, has_sky=False)
        head = self.head._replace(top=self.foot.top - self.head.height, bottom=self.foot.top)
        return self._replace(head=head, horizon=self.area.top - self.unit, has_sky=False)

    def with_head(self, height: float, horizon: float) -> "Stage":
        """Return the stage with the head's bottom and the horizon at these shares of the area's height."""
        return self._replace(head=self.area.band(0, height), horizon=self.area.band(0, horizon).bottom)

    def with_taller_head(self, more: float) -> "Stage":
        return self._replace(head=self.head._replace(bottom=self.head.bottom + more), horizon=self.horizon + more)

    def as_a_picture(self) -> "Stage":
        """Return the stage with no room for words above or below."""
        return self.with_head(0.03, 0.1)._replace(foot=self.area.band(1, 1))

    def with_foot(self, height: float) -> "Stage":
        return self._replace(foot=self.foot._replace(top=self.foot.bottom - max(height, self.foot.height)))


def stage_in(box: Box, style: Style, sheet: Box | None = None, with_horizon: bool = True) -> Stage:
    """Return a stage for a panel that fills the box or, given the sheet, for a scene that runs to its edges."""
    unit = min(box.width, 0.78 * box.height) / 100
    area = box if sheet else box.inset(_INSET * unit)
    head = area._replace(bottom=area.top + max(_HEAD * unit, 4.2 * style.least_type))
    has_horizon, is_tall = with_horizon and unit > _LEAST_FOR_HORIZON, box.height > 1.1 * box.width
    strip = _HORIZON * unit * (1 if is_tall else 0.6) if has_horizon else 0
    foot = area._replace(top=area.bottom - max(_FOOT * unit, 1.9 * style.least_type))
    return Stage(sheet or box, 0 if sheet else _CORNER * unit, area, unit, head, head.bottom + strip, foot)


def card_in(stage: Stage, first: float = 0, last: float = 1) -> Box:
    return stage.area.band(first, last).inset(stage.unit)
