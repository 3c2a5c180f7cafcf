"""This module draws a user's SVG with resvg, as a browser shows it. It reads only that file, and follows no link."""

import io
import re
from collections.abc import Iterator
from functools import cache, cached_property, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from mazebook.bundled import bundled_font, bundled_names
from mazebook.drawing.fonts import EMOJI, fallback_fonts
from mazebook.drawing.geometry import Box
from mazebook.drawing.typesetting import Face
from mazebook.errors import Refusal
from mazebook.figures.raster import MOST_PIXELS
from mazebook.figures.svg_pictures import pixel_density, readable_data_url
from mazebook.figures.svg_styles import simplify_styles
from mazebook.text import quoted

_SVG = "{http://www.w3.org/2000/svg}"
_MOST_ELEMENTS = 100_000
_REMEDY = "Save it again as a plain SVG, or as a PNG."
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
_TEST_PICTURE = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>"
    "<rect width='99' height='99' fill='orchid'/></svg>"
)
_MOST_LINKS_TRIED, _MOST_MEASURED = 50, 6
_PLAIN_FILL, _SHARP = 8, 6000  # A picture with fewer pixels across is a stretched fill, and one with more is sharp.
_THUMBNAIL_SIDE = 300
_FALLBACK = "Noto Sans"
_FAMILIES = {"noto sans", "playpen sans", "playfair display", "sans-serif", "sans", "inherit"}
_UNBOUNDED = Box(-4000, -4000, 4000, 4000)  # This box is searched for a drawing that states no size.


class SvgDrawing:
    def __init__(self, data: bytes) -> None:
        try:
            self._root = root = ElementTree.fromstring(data)
            elements = _count_elements(root)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise Refusal(f"it is not an SVG file that can be read ({error}). {_REMEDY}") from None
        except RecursionError:
            raise Refusal(f"its parts are nested without end. {_REMEDY}") from None
        if root.tag not in ("svg", f"{_SVG}svg"):
            raise Refusal(f"it is not an SVG file, but some other XML. {_REMEDY}")
        if elements > _MOST_ELEMENTS:
            raise Refusal(f"it has more than {_MOST_ELEMENTS:,} elements. Save it as a PNG.")
        for element in root.iter():
            element.tag = element.tag if element.tag[0] == "{" else _SVG + element.tag
            element.attrib.pop("requiredFeatures", None)  # Browsers pass over it, and diagrams rely on that.
        self._pictures: dict[Element, tuple[int, int]] = {}  # These are the embedded ones, with their sizes.
        unusable = self._cut_links()
        simplify_styles(root)
        self._text = "".join(part for element in root.iter(f"{_SVG}text") for part in element.itertext()).strip()
        self.artboard = _stated_artboard(root) or self._all_that_is_drawn()
        for element, reason in list(unusable.items())[:_MOST_LINKS_TRIED]:
            if self._would_show(element):
                raise Refusal(reason)
        if missing := list(self._unsupported()):
            raise Refusal(f"it uses {' and '.join(missing)}, which cannot be drawn. {_REMEDY}")

    def image(self, window: Box, size: tuple[int, int]) -> Image.Image:
        return self._rendered(self.artboard, window, size)

    def warnings(self) -> Iterator[str]:
        if self._text:
            source = ElementTree.tostring(self._root, "unicode")
            lists = re.findall(r"""font-family\s*[:=]\s*"?([^;"}]*)""", source.replace("&quot;", ""))
            firsts = {names.split(",")[0].strip(" '\n") for names in lists}
            if foreign := sorted(name for name in firsts if name and name.lower() not in _FAMILIES):
                yield f"its text prints in {_FALLBACK}, not in {', '.join(foreign[:3])}. Convert the text to outlines."

    @cached_property
    def coarsest(self) -> tuple[float, tuple[int, int]] | None:
        """Return the pixels to an artboard unit, and the size, of the embedded picture that prints least sharply."""
        scale = _THUMBNAIL_SIDE / max(self.artboard.width, self.artboard.height)

        def measured(element: Element) -> tuple[float, tuple[int, int]]:
            size = self._pictures[element]
            return scale * pixel_density(size, partial(self._with_picture, element)), size

        in_masks = {element for mask in self._root.iter(f"{_SVG}mask") for element in mask.iter()}
        shown = (element for element in self._pictures if element not in in_masks)
        doubtful = (element for element in shown if _PLAIN_FILL < max(self._pictures[element]) < _SHARP)
        return min(map(measured, sorted(doubtful, key=self._pictures.__getitem__)[:_MOST_MEASURED]), default=None)

    def _unsupported(self) -> Iterator[str]:
        """Yield what would be missing from the print."""
        root = self._root
        in_switches = {child for switch in root.iter(f"{_SVG}switch") for child in switch}
        if any("".join(flow.itertext()).strip() for flow in root.iter(f"{_SVG}flowRoot")):
            yield "flowed text"
        for html in {*root.iter(f"{_SVG}foreignObject")} - in_switches:
            if "".join(html.itertext()).strip() or any(child.tag.endswith(("}img", "}svg")) for child in html.iter()):
                yield "HTML"
                break
        imports = (line for css in root.iter(f"{_SVG}style") for line in re.findall("@import[^;]*", css.text or ""))
        if any("font" not in line for line in imports):  # A missing font has a warning of its own.
            yield "styles from another file"
        if any(link[:1] != "#" for use in root.iter(f"{_SVG}use") for link in _links(use)):
            yield "parts from another file"
        try:
            Face((*fallback_fonts(bold=False), EMOJI), 0).check(self._text)
        except Refusal:
            yield "text with characters that no bundled font has"

    def _cut_links(self) -> dict[Element, str]:
        """Remove every picture that is not soundly embedded, since resvg would load it. Return why each went."""
        ids, cut = {f"#{element.get('id')}" for element in self._root.iter()}, {}
        for element in (*self._root.iter(f"{_SVG}image"), *self._root.iter(f"{_SVG}feImage")):
            for key, link in list(element.items()):
                if not key.endswith("href") or (element.tag.endswith("feImage") and link in ids):
                    continue
                del element.attrib[key]
                if not link.strip().lower().startswith("data:"):
                    cut[element] = f"it links to {quoted(link)}, and no link is followed. Embed that, or delete it."
                    continue
                try:
                    element.attrib["href"], size = readable_data_url(link)
                except ValueError as error:
                    cut[element] = f"it has an embedded picture that cannot be used: {error}"
                else:
                    self._pictures |= {element: size} if size else {}
        if sum(width * height for width, height in self._pictures.values()) > MOST_PIXELS:
            raise Refusal(f"its pictures are over the limit of {MOST_PIXELS // 10**6} megapixels. Save it as a PNG.")
        return cut

    def _would_show(self, element: Element) -> bool:
        """Return whether a picture in this element would be seen. Many files keep a link to a hidden sketch."""
        return self._with_picture(element, _TEST_PICTURE).tobytes() != self._with_picture(element, "").tobytes()

    def _with_picture(self, element: Element, url: str) -> Image.Image:
        """Return a thumbnail of the drawing, with another picture in this element."""
        before, scale = dict(element.attrib), _THUMBNAIL_SIDE / max(self.artboard.width, self.artboard.height)
        element.attrib = {key: value for key, value in (before | {"href": url}).items() if value}
        try:
            width, height = (max(1, round(side * scale)) for side in (self.artboard.width, self.artboard.height))
            return self.image(self.artboard, (width, height))
        finally:
            element.attrib = before

    def _all_that_is_drawn(self) -> Box:
        window = _UNBOUNDED
        for _ in range(2):  # The second look is closer.
            across, down = window.width / 1000, window.height / 1000
            left, top, right, bottom = self._rendered(_UNBOUNDED, window, (1000, 1000)).getbbox() or (0, 0, 1000, 1000)
            x, y = window[:2]
            window = Box(x + left * across, y + top * down, x + right * across, y + bottom * down)
        return window

    def _rendered(self, artboard: Box, window: Box, size: tuple[int, int]) -> Image.Image:
        # The file's own root goes inside a new one, so that percentages and the artboard's edge still hold.
        x, y, width, height = map(repr, (*artboard[:2], artboard.width, artboard.height))
        place = {"x": x, "y": y, "width": width, "height": height}
        view = f"{window.left!r} {window.top!r} {window.width!r} {window.height!r}"
        outer = Element(f"{_SVG}svg", viewBox=view, width=str(size[0]), height=str(size[1]), preserveAspectRatio="none")
        if behind := re.search(r"(?:^|[;\s])background(?:-color)?\s*:\s*([^;]+)", self._root.get("style", "")):
            ElementTree.SubElement(outer, f"{_SVG}rect", place, fill="none", style=f"fill:{behind[1]}")
        attributes = self._root.attrib | place | {"viewBox": f"{x} {y} {width} {height}"}
        ElementTree.SubElement(outer, f"{_SVG}svg", attributes).extend(self._root)
        fonts = [str(bundled_font(name)) for name in bundled_names("fonts", ".ttf")] if self._text else []
        try:
            png = resvg_py.svg_to_bytes(
                ElementTree.tostring(outer, "unicode"),
                dpi=96,
                skip_system_fonts=True,
                font_files=sorted(fonts, key=lambda path: "noto-sans" not in path),
                font_family=_FALLBACK,
                serif_family=_FALLBACK,
                sans_serif_family=_FALLBACK,
                cursive_family="Playpen Sans",
                fantasy_family=_FALLBACK,
                monospace_family=_FALLBACK,
            )
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in resvg is not an Exception.
            raise Refusal(f"it cannot be drawn ({str(error) or type(error).__name__}). {_REMEDY}") from None
        return Image.open(io.BytesIO(png)).convert("RGBA")


def _links(element: Element) -> list[str]:
    return [link for key, link in element.items() if key.endswith("href")]


def _count_elements(root: Element) -> int:
    """Count the elements with each link expanded, since a few nested <use> elements can stand for billions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}

    @cache
    def count(element: Element) -> int:
        return 1 + sum(map(count, [*element, *(by_id[link] for link in _links(element) if link in by_id)]))

    return count(root)


def _stated_artboard(root: Element) -> Box | None:
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(view) != 4:
        sides = (re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", root.get(side, "")) for side in ("width", "height"))
        view = [0, 0, *(float(side[1]) * _PIXELS_IN.get(side[2], 0) if side else 0 for side in sides)]
    is_sound = min(view[2:]) > 1e-9 and max(map(abs, view)) < 1e12
    return Box(view[0], view[1], view[0] + view[2], view[1] + view[3]) if is_sound else None
