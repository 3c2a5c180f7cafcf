"""Makes templates/art/pictures.zip: every picture of names.yaml as flat, opaque colour and as line art.

    npm pack @expo-google-fonts/noto-color-emoji@0.4.6 && tar xzf expo-google-fonts-noto-color-emoji-0.4.6.tgz
    pip install uharfbuzz
    python -m tools.prepare_art package/400Regular/NotoColorEmoji_400Regular.ttf [NAME ...]

With names, only those are made again. Lengths here are hundredths of the diameter of the circle around a picture.
"""

import json
import math
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import shapely.affinity

from mazebook.drawing.areas import Area, contours_of, polygons
from mazebook.drawing.ink import lightness, mixed
from mazebook.figures.library import ARCHIVE, RADIUS, entries
from tools.colour_glyphs import Layer, layers_of
from tools.drawn_layers import drawn_layers

DRAWINGS = Path(__file__).parent / "drawings"
_GRID = 0.002
_SHADE = 0.2  # colours nearer than this are one surface in light and shade, with no line between them
_DARK, _LARGEST_DARK = 0.31, 125  # eyes and noses are filled in
_LEAST_REGION = 3.5


def prepared(font: Path, name: str) -> dict[str, Any]:
    emoji = entries()[name].emoji
    return picture_of(layers_of(font, emoji) if emoji else list(drawn_layers(DRAWINGS / f"{name}.svg")))


def picture_of(layers: list[Layer], with_line_art: bool = True) -> dict[str, Any]:
    layers = _opaque(_centred(layers))
    whole = _union([layer.area for layer in layers]).buffer(0.15).buffer(-0.15)
    silhouette = _without_specks(whole, 1.0)
    lines, dark = _line_art(_visible(layers), silhouette) if with_line_art else ([], shapely.Polygon())
    return {
        "colour": [[[round(255 * value) for value in layer.colour], _rings(layer.area)] for layer in layers],
        "silhouette": _rings(silhouette),
        "lines": [_steps(shapely.get_coordinates(line)) for line in lines],
        "dark": _rings(dark),
    }


def _centred(layers: list[Layer]) -> list[Layer]:
    whole = _union([layer.area for layer in layers if layer.opacity > 0.3])
    centre, scale = shapely.minimum_bounding_circle(whole).centroid, 50 / shapely.minimum_bounding_radius(whole)
    matrix = [scale, 0, 0, scale, -centre.x * scale, -centre.y * scale]
    return [layer._replace(area=_union([shapely.affinity.affine_transform(layer.area, matrix)])) for layer in layers]


def _opaque(layers: list[Layer]) -> list[Layer]:
    """A translucent layer is cut against what shows below it, and blended with each part."""
    flat: list[Layer] = []
    for layer in layers:
        if layer.opacity > 0.96:
            flat.append(layer._replace(opacity=1))
            continue
        rest, blended = layer.area, []
        for below in reversed(flat):
            if (part := _area_of(rest.intersection(below.area))).area > 0:
                blended.append(Layer(part, mixed(below.colour, layer.colour, layer.opacity)))
                rest = _area_of(rest.difference(below.area))
        if layer.opacity > 0.3:
            blended.append(Layer(rest, mixed((1, 1, 1), layer.colour, layer.opacity)))
        flat += blended
    return [layer for layer, shown in zip(flat, _visible(flat)) if shown.area.area > 0.08]


def _visible(layers: list[Layer]) -> list[Layer]:
    above, shown = shapely.Polygon(), []
    for layer in reversed(layers):
        shown.append(layer._replace(area=_area_of(layer.area.difference(above))))
        above = _union([above, layer.area])
    return shown[::-1]


def _line_art(regions: list[Layer], silhouette: Area) -> tuple[list[Area], Area]:
    """The borders between surfaces, each once, and the small dark ones."""
    surfaces: list[Layer] = []
    for region in sorted(regions, key=lambda region: -region.area.area):
        alike = [i for i, other in enumerate(surfaces) if math.dist(other.colour, region.colour) < _SHADE]
        if alike:
            surfaces[alike[0]] = surfaces[alike[0]]._replace(area=_union([surfaces[alike[0]].area, region.area]))
        else:
            surfaces.append(region)
    dark, outlined = [], []
    for surface in surfaces:
        for part in polygons(surface.area.buffer(0.12).buffer(-0.12)):
            thickness = 2 * part.area / part.length
            is_dark = lightness(surface.colour) < _DARK
            if is_dark and part.area > 0.5 and (part.area < _LARGEST_DARK or thickness < 1.6):
                dark.append(part)
            elif (smooth := _without_specks(part.buffer(-0.5).buffer(0.5), _LEAST_REGION)).area:
                outlined.append(smooth)
    inked = _union(dark)
    taken, lines = _union([silhouette.boundary.buffer(1.1), inked.buffer(0.6)]), []
    for area in sorted(outlined, key=lambda area: area.area):
        fresh = shapely.get_parts(shapely.line_merge(area.boundary.difference(taken)))
        kept = [_reaching(line) for line in fresh if line.length > 3.5]
        lines += [line.simplify(0.05) for line in kept]
        taken = _union([taken, *(line.buffer(1.1, quad_segs=3) for line in kept)])
    return lines, inked


def _reaching(line: Area) -> Area:
    """Lengthened at each cut end, to meet the line beside which it was cut."""
    if line.is_closed:
        return line
    points, ahead = shapely.get_coordinates(line), shapely.line_interpolate_point(line, [0.5, -0.5])
    first, last = (end + 1.4 * (end - inner) for end, inner in zip(points[[0, -1]], shapely.get_coordinates(ahead)))
    return shapely.LineString([first, *points, last])


def _without_specks(area: Area, least: float) -> Area:
    parts = [part for part in polygons(area) if part.area > least]
    holed = ([ring for ring in part.interiors if shapely.Polygon(ring).area > least] for part in parts)
    return shapely.MultiPolygon([shapely.Polygon(part.exterior, holes) for part, holes in zip(parts, holed)])


def _area_of(geometry: Area) -> Area:
    return shapely.MultiPolygon([piece for part in shapely.get_parts(geometry) for piece in polygons(part)])


def _union(areas: list[Area]) -> Area:
    return _area_of(shapely.union_all([_area_of(shapely.make_valid(area)) for area in areas], grid_size=_GRID))


def _rings(area: Area) -> list[list[int]]:
    return [_steps(np.array(ring)) for ring in contours_of(_without_specks(area.simplify(0.045), 0.03))]


def _steps(points: Any) -> list[int]:
    """x and y in turn, each from the point before."""
    whole = np.rint(points * RADIUS / 50).astype(int)
    return list(np.diff(whole, axis=0, prepend=[[0, 0]]).ravel().tolist())


def main(font: str, *names: str) -> None:
    pictures: dict[str, bytes] = {}
    if names:
        with zipfile.ZipFile(ARCHIVE) as archive:
            pictures = {name: archive.read(name) for name in archive.namelist()}
    wanted = names or tuple(entries())
    with ProcessPoolExecutor() as pool:
        for name, picture in zip(wanted, pool.map(partial(prepared, Path(font)), wanted)):
            pictures[name] = json.dumps(picture, separators=(",", ":")).encode()
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name in sorted(entries()):
            archive.writestr(zipfile.ZipInfo(name), pictures[name], zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(*sys.argv[1:])
