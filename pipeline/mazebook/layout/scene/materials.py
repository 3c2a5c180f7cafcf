"""Materials are the paths and walls that a theme paints. Every path is pale, so that a pencil shows on it."""

import shapely

from mazebook.config.model.outfits import outfit_of
from mazebook.drawing.marks import BLACK, PAPER, WHITE, Colour, Mark
from mazebook.layout.casting import Setting
from mazebook.layout.maze.looks.look import Coat, Look, Pen
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.paint.brush import SOOT, lighter
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.light import colours_for
from mazebook.layout.paint.regions import area_of
from mazebook.layout.paint.walls import paint_walls, plan_of
from mazebook.rng import Rng


def _rgb(code: int) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


_DOTS = 0.001  # This dash is so short that only its round ends show.
# Each begins with its edge and its surface. Later coats keep to the middle, and stay faint.
_PATHS: dict[str, tuple[Coat, ...]] = {
    "track": (Coat(_rgb(0x7F5123), 1), Coat(_rgb(0xF3DCA6), 0.87), Coat(_rgb(0xFFF4D6), 0.68)),
    "road": (
        Coat(_rgb(0x343B46), 1),
        Coat(_rgb(0xFFFFFF), 0.84),
        Coat(_rgb(0xDFE3E9), 0.7),
        Coat(_rgb(0xFFFFFF), 0.08, (0.4, 0.45)),
    ),
    "river": (
        Coat(_rgb(0x1C5E94), 1),
        Coat(_rgb(0x9FDCF7), 0.87),
        Coat(_rgb(0xCDEFFD), 0.62),
        Coat(_rgb(0xFFFFFF), 0.07, (0.5, 1.1)),
    ),
    "rails": (Coat(_rgb(0x4A505B), 1), Coat(_rgb(0xF6EEDF), 0.8), Coat(_rgb(0xDDBE93), 0.8, (0.17, 0.3), "butt")),
    "tunnel": (Coat(_rgb(0x5E3B22), 1), Coat(_rgb(0xC08F5C), 0.86), Coat(_rgb(0xF5E0BF), 0.68)),
    "stones": (Coat(_rgb(0x594A3E), 1), Coat(_rgb(0xEFE6D8), 0.85), Coat(_rgb(0xFFFDF8), 0.58, (0.14, 0.68))),
    "ice": (Coat(_rgb(0x2A62A0), 1), Coat(_rgb(0xB9E3FA), 0.87), Coat(_rgb(0xFFFFFF), 0.66)),
    "current": (Coat(_rgb(0x16689F), 1), Coat(_rgb(0xC4F0FB), 0.87), Coat(_rgb(0xF3FDFF), 0.66)),
    "beam": (Coat(_rgb(0x6A5BD0), 1), Coat(_rgb(0xCFC6FF), 0.86), Coat(_rgb(0xF8F5FF), 0.66)),
}
# Each has a floor and coats. The coats of the edge come first, and then as many for the inside.
_WALLS: dict[str, tuple[Colour, tuple[Coat, ...]]] = {
    "hedge": (
        _rgb(0xFFF4D6),
        (
            Coat(_rgb(0x24622F), 1, (_DOTS, 0.72)),
            Coat(_rgb(0x24622F), 0.74),
            Coat(_rgb(0x4FA544), 0.76, (_DOTS, 0.72)),
            Coat(_rgb(0x4FA544), 0.5),
            Coat(_rgb(0x8BD06A), 0.24, (_DOTS, 1.44)),
        ),
    ),
    "fence": (
        _rgb(0xFBF6DC),
        (
            Coat(_rgb(0x5E3B22), 0.72),
            Coat(_rgb(0xD9A566), 0.44),
            Coat(_rgb(0x5E3B22), 1, (_DOTS, 3.84)),
            Coat(_rgb(0xEDC48C), 0.72, (_DOTS, 3.84)),
        ),
    ),
    "ice": (
        _rgb(0xFFFFFF),
        (Coat(_rgb(0x1D4F8F), 1), Coat(_rgb(0x4FA8E8), 0.66), Coat(_rgb(0xBFE6FF), 0.2, (0.5, 2.6))),
    ),
    "stone": (_rgb(0xFFF6E0), (Coat(_rgb(0x4E4A55), 0.95), Coat(_rgb(0xB9B4BD), 0.68, (0.62, 0.82)))),
    "coral": (
        _rgb(0xF3FDFF),
        (
            Coat(_rgb(0xA82F45), 1, (_DOTS, 0.9)),
            Coat(_rgb(0xA82F45), 0.7),
            Coat(_rgb(0xFF8578), 0.76, (_DOTS, 0.9)),
            Coat(_rgb(0xFF8578), 0.46),
            Coat(_rgb(0xFFD9C7), 0.22, (_DOTS, 0.9)),
        ),
    ),
    "glow": (
        _rgb(0xF8F5FF),
        (Coat(_rgb(0x3D2F9E), 0.85), Coat(_rgb(0x8F7DFF), 0.58), Coat(_rgb(0xFFFFFF), 0.24, (_DOTS, 1.3))),
    ),
}
_FAINT, _TIMBER = (0.9, 0.9, 0.9), _rgb(0xE8A04C)
_KERB_FROM = 16  # A path needs so many points of width for a kerb.
_LEAST_COATED, _LEAST_OUTLINED = 3, 7  # A wall of fewer points than this is one solid line.
_LEAST_STANDING = 5.5  # A wall of fewer points than this has no height.
_SWEPT = 1.3  # With its height, a wall is on average so many times as thick as its top.
_BESIDE_SIGNS = 0.15  # Walls are only so many cells thick where signs need the room between them.


def dressed(painter: MazePainter, fitted: Fitted, setting: Setting) -> Fitted:
    """Return the fitted maze with the pen that paints it in the theme's material."""
    pens = {"walls": _wall_pen, "lanes": _lane_pen, "paths": _path_pen}
    material = painter.look.material
    return fitted._replace(pen=pens[material](painter, fitted.pen, setting)) if material else fitted


def standing_walls(painter: MazePainter, fitted: Fitted, setting: Setting, seed: str) -> list[Mark]:
    """Draw a maze's walls with height. Return nothing for any other look, and for walls too fine to have any."""
    maze, pen = painter.maze, fitted.pen
    if maze.look != "walls" or pen.wall < _LEAST_STANDING:
        return []
    outfit, floor = outfit_of("hedges", setting.walls), shapely.union_all(list(map(area_of, maze.floor.unpack())))
    canvas, thickness = (
        Canvas(painter.art, pen.placing, colours_for(setting.palette, outfit)),
        pen.wall / fitted.pitch / _SWEPT,
    )
    rim = (maze.open_rim if painter.look.doors else maze.floor).unpack()
    canvas.fill(floor, pen.floor or WHITE)
    paint_walls(
        canvas, outfit, plan_of([*maze.walls.unpack(), *rim], thickness, outfit), thickness, floor, Rng(seed, "walls")
    )
    return canvas.marks


def _lane_pen(painter: MazePainter, pen: Pen, setting: Setting) -> Pen:
    """Return a pen that fills the space between the lanes with the walls' material."""
    art, (_, coats) = painter.art, _WALLS[setting.walls]
    if art.in_lines:
        return pen._replace(wall_colour=BLACK, floor=WHITE)
    return pen._replace(wall_colour=art.colour(coats[0].colour), floor=art.colour(coats[len(coats) // 2].colour))


def _wall_pen(painter: MazePainter, pen: Pen, setting: Setting) -> Pen:
    art, (floor, coats) = painter.art, _WALLS[setting.walls]
    share = _BESIDE_SIGNS if painter.has_type else painter.look.material_width
    width = min(min(share, 0.85 * painter.maze.clearance) * pen.placing.scale, 16)
    if width < (_LEAST_OUTLINED if art.in_lines else _LEAST_COATED):
        floor, coats = (PAPER, (Coat((0, 0, 0), 1),)) if art.in_lines else (floor, (Coat(coats[0].colour, 1),))
        width = art.style.line(0.6 * width)
    elif art.in_lines:
        floor, edge = PAPER, coats[0].colour
        coats = tuple(c._replace(colour=(0, 0, 0) if c.colour == edge else floor) for c in coats if c.width > 0.3)
    inked = [coat._replace(colour=art.colour(coat.colour)) for coat in coats]
    return pen._replace(wall=width, outline=width, wall_colour=inked[0].colour, coats=inked, floor=art.colour(floor))


def surface_of(setting: Setting, look: Look) -> Colour:
    """Return the colour that a hero stands on."""
    if look.material != "paths":
        return _WALLS[setting.walls][0]
    return [coat for coat in _PATHS[setting.path] if not coat.dash][-1].colour


def _path_pen(painter: MazePainter, pen: Pen, setting: Setting) -> Pen:
    art, coats, whole = painter.art, _PATHS[setting.path], painter.look.corridor * pen.placing.scale
    edge = art.style.line(max(whole * (1 - coats[1].width) / 2, min(1.4, 0.1 * whole)))
    if art.in_lines:
        edge = art.style.line(max(min(0.06 * whole, 2.2), 0.045 * whole, 1.3))
        inked = [Coat(BLACK, 1), Coat(WHITE, 1 - 2 * edge / whole)]
        if whole > _KERB_FROM:  # With no colour, a second line shows which side of the edge is path.
            kerb, fine = edge + min(0.07 * whole, 2.4), art.style.line(0.7)
            edge = kerb + fine
            inked += [Coat(BLACK, 1 - 2 * kerb / whole), Coat(WHITE, 1 - 2 * edge / whole)]
        else:  # Where a second line would crowd the path, a tint shows it.
            inked[1] = inked[1]._replace(colour=art.colour(_FAINT))
    else:
        if not art.in_colour:  # Hue no longer sets the path apart from the land.
            paler = [coat._replace(colour=lighter(coat.colour, 0.6)) for coat in coats[1:]]
            coats = (coats[0]._replace(colour=SOOT), *paler)
        widest = 1 - 2 * edge / whole
        inked = [coat._replace(colour=art.colour(coat.colour), width=min(coat.width, widest)) for coat in coats]
        inked[0] = inked[0]._replace(width=1)
    rails = None if art.in_lines else art.colour(_TIMBER)
    return pen._replace(wall=edge, outline=edge, wall_colour=inked[0].colour, coats=inked, rails=rails)
