"""This module reads from a page's content streams which fonts, colours, lines, type sizes and images it paints."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import pikepdf
from pikepdf import Matrix

from mazebook.errors import Refusal

_STROKING = {"S", "s", "B", "B*", "b", "b*"}
_FILLING = {"f", "F", "f*", "B", "B*", "b", "b*"}
_SHOWING = {"Tj", "TJ", "'", '"'}
_COLOURS = {"g": "grey", "rg": "rgb", "k": "cmyk"}
_STATE = "q Q cm w gs BT Tf Tm Tr Do sh cs CS sc SC scn SCN g G rg RG k K BI ID EI"
_OPERATORS = " ".join([_STATE, *_STROKING, *_FILLING, *_SHOWING])
_SPACES = {"/DeviceGray": "grey", "/G": "grey", "/CalGray": "grey", "/DeviceCMYK": "cmyk", "/CMYK": "cmyk"}
_WITH_AN_OPERAND = ("w", "Tr", "gs", "sh", "Do", "cs", "CS", "sc", "SC", "scn", "SCN")
_OPERANDS = {"cm": 6, "Tm": 6, "Tf": 2} | dict.fromkeys(_WITH_AN_OPERAND, 1)
_MOST_FORMS = 20_000  # One page may draw so many, since nested forms can stand for billions.

Paint = tuple[str, tuple[float, ...]]  # This is a colour space, and the components if there is one colour.


@dataclass
class Painted:
    fonts_missing: set[str] = field(default_factory=set)
    paints: set[Paint] = field(default_factory=set)
    transparent: bool = False
    has_group: bool = False  # It has a transparency group, which may hold nothing transparent.
    has_profile: bool = False  # A colour is given through ICC, Lab or the like.
    thinnest_line: float = math.inf
    smallest_type: float = math.inf
    lowest_dpi: float = math.inf
    cmyk_images: list[tuple[Any, Any]] = field(default_factory=list)  # Each is an image and its colour space.


@dataclass
class _State:
    matrix: Matrix
    line_width: float = 1
    font_size: float = 0
    text_mode: int = 0
    fill: Paint = ("grey", (0,))
    stroke: Paint = ("grey", (0,))


def painted_on(page: pikepdf.Page) -> Painted:
    reader = _Reader()
    unit = float(page.obj.get("/UserUnit", 1))
    reader.read(page.obj, page.resources, _State(Matrix().scaled(unit, unit)))
    return reader.found


class _Reader:
    def __init__(self) -> None:
        self.found = Painted()
        self._forms = 0

    def read(self, owner: Any, resources: Any, state: _State, depth: int = 0) -> None:
        found, stack, text_matrix = self.found, [], Matrix()
        found.has_group |= owner.get("/Group", {}).get("/S") == "/Transparency"
        # Printers refuse a font that is listed but not embedded, even if nothing uses it.
        for _, font in resources.get("/Font", {}).items():
            if not _embedded(font):
                found.fonts_missing.add(str(font.get("/BaseFont", "/unnamed"))[1:])
        instruction: Any
        for instruction in pikepdf.parse_content_stream(owner, _OPERATORS):
            operator, operands = str(instruction.operator), instruction.operands
            if len(operands) < _OPERANDS.get(operator, 0):
                raise pikepdf.PdfError(f"{operator} lacks its numbers")
            if operator in _STROKING:
                found.paints.add(state.stroke)
                found.thinnest_line = min(found.thinnest_line, state.line_width * _least_stretch(state.matrix))
            if operator in _FILLING:
                found.paints.add(state.fill)
            elif operator == "q":
                stack.append(replace(state))
            elif operator == "Q" and stack:
                state = stack.pop()
            elif operator == "cm":
                state.matrix = Matrix(*map(float, operands)) @ state.matrix
            elif operator == "w":
                state.line_width = float(operands[0])
            elif operator == "BT":
                text_matrix = Matrix()
            elif operator == "Tm":
                text_matrix = Matrix(*map(float, operands))
            elif operator == "Tf":
                state.font_size = abs(float(operands[1]))
            elif operator == "Tr":
                state.text_mode = int(operands[0]) % 4
            elif operator in _SHOWING and state.text_mode != 3:
                placed = text_matrix @ state.matrix
                found.smallest_type = min(found.smallest_type, state.font_size * math.hypot(placed.c, placed.d))
                found.paints.add(state.stroke if state.text_mode == 1 else state.fill)
            elif operator == "gs":
                self._graphics_state(resources.get("/ExtGState", {}).get(operands[0], {}), state)
            elif operator == "sh":
                shading = _named(resources, "/Shading", operands[0])
                found.paints.add((self._space(shading.get("/ColorSpace"), resources), ()))
            elif operator == "Do":
                if (xobject := _named(resources, "/XObject", operands[0])).get("/Subtype") == "/Image":
                    self._image(xobject, resources, state)
                else:
                    self._form(xobject, resources, state, depth)
            elif operator == "INLINE IMAGE":
                self._image(instruction.iimage.obj, resources, state)
            elif operator.lower() in (*_COLOURS, "cs", "sc", "scn"):
                self._colour(operator, operands, resources, state, depth)

    def _colour(self, operator: str, operands: Any, resources: Any, state: _State, depth: int) -> None:
        side = "fill" if operator.islower() else "stroke"
        if operator.lower() == "cs":
            paint: Paint = (self._space(operands[0], resources), ())
        elif isinstance(operands[-1], pikepdf.Name):
            pattern = _named(resources, "/Pattern", operands[-1])
            if "/Shading" in pattern:
                paint = (self._space(pattern["/Shading"]["/ColorSpace"], resources), ())
            else:
                self._form(pattern, resources, _State(Matrix()), depth)
                paint = ("grey", ())
        else:
            paint = (_COLOURS.get(operator.lower()) or getattr(state, side)[0], tuple(map(float, operands)))
        setattr(state, side, paint)

    def _graphics_state(self, settings: Any, state: _State) -> None:
        state.line_width = float(settings.get("/LW", state.line_width))
        self.found.transparent |= (
            min(settings.get("/ca", 1), settings.get("/CA", 1)) < 1
            or isinstance(settings.get("/SMask"), pikepdf.Dictionary)
            or str(settings.get("/BM", "/Normal")) not in ("/Normal", "/Compatible")
        )

    def _form(self, form: Any, resources: Any, state: _State, depth: int) -> None:
        self._forms += 1
        if depth > 30 or self._forms > _MOST_FORMS:
            raise Refusal("its drawings are nested without end. Export it again.")
        matrix = Matrix(*map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0)))) @ state.matrix
        self.read(form, form.get("/Resources", resources), replace(state, matrix=matrix), depth + 1)

    def _image(self, image: Any, resources: Any, state: _State) -> None:
        found, m = self.found, state.matrix
        found.transparent |= "/SMask" in image or bool(image.get("/SMaskInData", 0))
        paint = (self._space(image["/ColorSpace"], resources), ()) if "/ColorSpace" in image else state.fill
        found.paints.add(paint)
        if paint == ("cmyk", ()) and isinstance(image, pikepdf.Stream):
            space = image["/ColorSpace"]
            is_named = isinstance(space, pikepdf.Name)
            found.cmyk_images.append((image, resources.get("/ColorSpace", {}).get(space, space) if is_named else space))
        for pixels, length in ((image["/Width"], math.hypot(m.a, m.b)), (image["/Height"], math.hypot(m.c, m.d))):
            found.lowest_dpi = min(found.lowest_dpi, int(pixels) * 72 / length if length else math.inf)

    def _space(self, space: Any, resources: Any) -> str:
        """Return the name of a colour space: grey, rgb, profiled rgb, cmyk, black (a named ink) or spot."""
        if isinstance(space, pikepdf.Name):
            space = resources.get("/ColorSpace", {}).get(str(space), space)
        if not isinstance(space, pikepdf.Array):
            return "grey" if space == "/Pattern" else _SPACES.get(str(space), "rgb")
        family = str(space[0])
        self.found.has_profile |= family in ("/ICCBased", "/Lab", "/CalRGB", "/CalGray")
        if family == "/ICCBased":
            return {1: "grey", 4: "cmyk"}.get(int(space[1]["/N"]), "profiled rgb")
        if family in ("/Indexed", "/I", "/Pattern"):
            return self._space(space[1], {}) if len(space) > 1 else "grey"
        if family in ("/Separation", "/DeviceN"):
            return "black" if space[1] == "/Black" else "spot"
        return _SPACES.get(family, "rgb")


def _named(resources: Any, category: str, name: Any) -> Any:
    if (found := resources.get(category, {}).get(str(name))) is None:
        raise pikepdf.PdfError(f"{name} is missing")
    return found


def _embedded(font: Any) -> bool:
    if font.get("/Subtype") == "/Type3":
        return True
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def _least_stretch(m: Matrix) -> float:
    """Return how thin a line of width 1 can come out, which is the smaller singular value."""
    return abs(math.hypot(m.a + m.d, m.b - m.c) - math.hypot(m.a - m.d, m.b + m.c)) / 2
