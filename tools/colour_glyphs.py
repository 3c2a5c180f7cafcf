"""The layers of a colour font's glyph, each as an area with one colour and one opacity."""

import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
import uharfbuzz
from fontTools.pens.basePen import BasePen

from mazebook.drawing.areas import Area, filled
from mazebook.drawing.geometry import Point, Stroke, Transform, moved

Rgb = tuple[float, ...]
_TO_100 = Transform(1 / 12, 0, 0, -1 / 12, 0, 0)  # a glyph is 1200 units across, with y upwards
_SOURCE_IN = 5  # of the font format's composite modes


class Layer(NamedTuple):
    area: Area
    colour: Rgb
    opacity: float = 1


def layers_of(font_file: Path, emoji: str) -> list[Layer]:
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font_file))))
    text = uharfbuzz.Buffer()
    text.add_str(emoji)
    text.guess_segment_properties()
    uharfbuzz.shape(font, text)
    (glyph,) = text.glyph_infos
    if not glyph.codepoint:
        raise KeyError(f"the font has no {emoji}")
    painter, functions = _Painter(font), uharfbuzz.PaintFuncs()
    for name in vars(_Painter):
        if not name.startswith("_"):
            method = getattr(painter, name)
            getattr(functions, f"set_{name}_func")(lambda *arguments, method=method: method(*arguments[:-1]))
    font.paint_glyph(glyph.codepoint, functions)
    return painter.groups[0]


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.strokes: list[Stroke] = []

    def _moveTo(self, point: Point) -> None:
        self.strokes.append([point])

    def _lineTo(self, point: Point) -> None:
        self.strokes[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.strokes[-1].append((*first, *second, *end))


class _Painter:
    """Its public methods are HarfBuzz's paint callbacks."""

    def __init__(self, font: Any) -> None:
        self._font, self._transforms = font, [_TO_100]
        self._clips: list[Area] = [shapely.box(-500, -500, 500, 500)]
        self.groups: list[list[Layer]] = [[]]

    def push_transform(self, *matrix: float) -> None:
        self._transforms.append(Transform(*matrix).then(self._transforms[-1]))

    def pop_transform(self) -> None:
        self._transforms.pop()

    def push_clip_glyph(self, glyph: int) -> None:
        self._font.draw_glyph_with_pen(glyph, pen := _Pen())
        area = filled(moved(stroke, self._transforms[-1].of) for stroke in pen.strokes)
        self._clips.append(self._clips[-1].intersection(area))

    def push_clip_rectangle(self, *edges: float) -> None:
        self._clips.append(self._clips[-1])

    def pop_clip(self) -> None:
        self._clips.pop()

    def push_group(self) -> None:
        self.groups.append([])

    def pop_group(self, mode: int) -> None:
        layers = self.groups.pop()
        if mode == _SOURCE_IN:  # how the font makes a whole group translucent
            opacity = self.groups[-1][-1].opacity
            self.groups[-1] = [layer._replace(opacity=layer.opacity * opacity) for layer in layers]
        else:
            self.groups[-1] += layers

    def color(self, colour: Any, is_foreground: bool) -> None:
        self._paint(_channels(colour))

    def linear_gradient(self, line: Any, x0: float, y0: float, x1: float, y1: float, x2: float, y2: float) -> None:
        across = np.array([y2 - y0, x0 - x2])
        self._gradient(line, (self._samples() - (x0, y0)) @ across / (np.dot((x1 - x0, y1 - y0), across) or 1))

    def radial_gradient(self, line: Any, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float) -> None:
        self._gradient(line, (np.hypot(*(self._samples() - (x1, y1)).T) - r0) / (r1 - r0 or 1))

    def _samples(self) -> Any:
        """Points all over the clip, in the gradient's own units."""
        clip = self._clips[-1]
        if clip.is_empty:
            return np.zeros((1, 2))
        left, top, right, bottom = clip.bounds
        xs, ys = (axis.ravel() for axis in np.meshgrid(np.linspace(left, right, 24), np.linspace(top, bottom, 24)))
        inside = np.column_stack([xs, ys])[shapely.contains_xy(clip, xs, ys)]
        a, b, c, d, e, f = self._transforms[-1]
        points = np.vstack([inside, shapely.get_coordinates(clip.representative_point())])
        return (points - (e, f)) @ np.linalg.inv([[a, b], [c, d]])

    def _gradient(self, line: Any, places: Any) -> None:
        """As its mean over the area."""
        stops = sorted(line.color_stops, key=lambda stop: stop.offset)
        channels = np.array([_channels(stop.color) for stop in stops]).T
        *colour, opacity = (np.interp(places, [stop.offset for stop in stops], channel) for channel in channels)
        weights = opacity + 1e-6
        self._paint((*(float(np.average(channel, weights=weights)) for channel in colour), float(opacity.mean())))

    def _paint(self, rgba: Rgb) -> None:
        if self._clips[-1].area and not math.isclose(rgba[3], 0, abs_tol=0.04):
            self.groups[-1].append(Layer(self._clips[-1], rgba[:3], rgba[3]))


def _channels(colour: Any) -> Rgb:
    return colour.red / 255, colour.green / 255, colour.blue / 255, colour.alpha / 255
