"""This module rewrites an SVG's styles in the older CSS that resvg reads, since it paints unknown colours black."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from mazebook.errors import Refusal
from mazebook.text import quoted

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color")
_KNOWN = re.compile(r"#([0-9a-fA-F]{3}){1,2}|rgba?\([\d.%]+(, *[\d.%]+){2,3}\)|none|inherit|currentColor|context-\w+")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_DECLARATION = re.compile(r"([\w-]+)\s*:((?:[^;()]|\((?:[^()]|\([^()]*\))*\))*)")
_BLOCK, _COMMENT = re.compile(r"\{([^{}]*)\}"), re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_OTHER_MEDIA = re.compile(r"@(?:media|(?:-\w+-)?keyframes)[^{}]*\{(?:[^{}]|\{[^{}]*\})*\}")
_UNSUPPORTED = re.compile(
    r"(clip-path):\s*(?:circle|ellipse|inset|polygon|path)\(|(translate|rotate|scale|text-transform):(?!none)"
)
_GEOMETRY = ("x", "y", "r", "cx", "cy", "rx", "ry", "d")
_UNKNOWN_SELECTOR = re.compile(r"~|:(?:nth-|last-|only-|first-of|not\(|is\(|where\(|has\()[\w-]*")
_DEGREES_IN = {"deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi, "px": 1}
_AXES = {"translateX": "translate({},0)", "translateY": "translate(0,{})", "translateZ": ""}
_AXES |= {"scaleX": "scale({},1)", "scaleY": "scale(1,{})", "rotateZ": "rotate({})"}
_MOST_DEPTH, _LONGEST_VALUE = 8, 100_000  # Variables that name each other could otherwise grow without end.
Variables = dict[str, set[str]]


def simplify_styles(root: Element) -> None:
    sheets = [element for element in root.iter() if element.tag.endswith("}style")]
    for sheet in sheets:
        sheet.text = _OTHER_MEDIA.sub("", _COMMENT.sub("", sheet.text or ""))
        if found := _UNKNOWN_SELECTOR.search(_BLOCK.sub("", sheet.text)):
            raise _unsupported(f"the selector {found[0]}")
    blocks = [block for sheet in sheets for block in _BLOCK.findall(sheet.text or "")]
    variables: Variables = {}
    for block in (*blocks, *(element.get("style", "") for element in root.iter())):
        for name, value in _DECLARATION.findall(block if "--" in block else ""):
            variables.setdefault(name, set()).add(value.strip())
    for sheet in sheets:
        sheet.text = _BLOCK.sub(lambda found: f"{{{';'.join(_simplified(found[1], variables))}}}", sheet.text or "")
    for element in root.iter():
        for key, value in list(element.items()):
            if key in _PAINTS or (key != "style" and "var(" in value):
                del element.attrib[key]
                element.attrib.update(rule.partition(":")[::2] for rule in _simplified(f"{key}:{value}", variables))
        if style := element.get("style"):
            element.set("style", ";".join(_simplified(_COMMENT.sub("", style), variables, element)))
        if element.get("pathLength") and "stroke-dasharray" in str(element.attrib):
            raise _unsupported("dashes that are measured by pathLength")
    css = " ".join([*(sheet.text or "" for sheet in sheets), *(element.get("style", "") for element in root.iter())])
    transforms = " ".join(element.get("transform", "") for element in root.iter())
    if "transform-box:fill-box" in css and re.search(r"(rotate|scale|matrix|skew.)\(", css + transforms):
        raise _unsupported("transform-box")


def _simplified(block: str, variables: Variables, element: Element | None = None) -> Iterator[str]:
    """Yield the declarations of a block. One in newer syntax gives way to a plain one before it, or is converted."""
    given: set[str] = set()
    for name, typed in _DECLARATION.findall(block):
        value, mark, importance = _resolved(typed, variables).partition("!")
        value = value.strip()
        if found := _UNSUPPORTED.match(f"{name}:{value}"):
            raise _unsupported(f"the CSS property {found[1] or found[2]}")
        if name in _GEOMETRY:
            if element is None:
                raise _unsupported(f"the CSS property {name}")
            element.set(name, re.sub(r"""^path\(['"]|['"]\)$""", "", value))
        elif name == "transform":
            value = _plain_transform(value)
        elif name == "filter":
            value = re.sub(r"rgba?\([^()]*\)", lambda colour: _as_hex(colour[0]), value)
        if name in _PAINTS and not _KNOWN.fullmatch(value):
            if name in given and "(" in value and not value.startswith("url("):
                continue
            plain = _plain_paint(value)
            if not plain and "(" in value and not (element is not None and element.get(name)):
                raise _unsupported(f"the colour {quoted(value)}")
            value = plain
        if value and not name.startswith("--"):
            given.add(name)
            yield f"{name}:{value}{mark}{importance}"


def _resolved(value: str, variables: Variables) -> str:
    def value_of(found: re.Match[str]) -> str:
        if len(values := variables.get(found[1], {found[2] or ""})) > 1:
            raise _unsupported(f"the variable {found[1]} with several values")
        if len(replacement := next(iter(values))) * value.count("var(") > _LONGEST_VALUE:
            raise _unsupported(f"the variable {found[1]} too often")
        return replacement

    for _ in range(_MOST_DEPTH if "var(" in value else 0):
        value = _VARIABLE.sub(value_of, value)
    return value


def _plain_transform(value: str) -> str:
    """Return a CSS transform as the SVG attribute would have it, with no units."""
    with_unit = r"([-+]?\d*\.?\d+)(deg|turn|grad|rad|px)"
    bare = re.sub(with_unit, lambda found: f"{float(found[1]) * _DEGREES_IN[found[2]]:g}", value)
    bare = re.sub(r"(translate|scale)3d\(([^,()]*,[^,()]*),[^()]*\)", r"\1(\2)", bare)
    bare = re.sub(rf"({'|'.join(_AXES)})\(([^()]*)\)", lambda found: _AXES[found[1]].format(found[2]), bare)
    if not re.fullmatch(r"none|(\s*(matrix|translate|scale|rotate|skew[XY])\([-+\d.,e\s]*\),?)*\s*", bare):
        raise _unsupported(f"the transform {quoted(value)}")
    return bare


def _as_hex(colour: str) -> str:
    from coloraide import Color

    return Color(colour).to_string(hex=True) if Color.match(colour, fullmatch=True) else colour


def _plain_paint(value: str) -> str:
    """Return the paint in the syntax that resvg knows, or nothing if it is no colour."""
    from coloraide import Color  # It is slow to load, and most files have no need of it.

    if value.startswith("url("):
        if not re.match(r"""url\(\s*['"]?(#|data:)""", value):
            raise _unsupported("a pattern from another file")
        return value
    if value.lower() in ("currentcolor", "none"):
        return {"currentcolor": "currentColor"}.get(value.lower(), "none")
    found = Color.match(value.removeprefix("light-dark(").strip())
    if not found:
        return ""
    colour = found.color.convert("srgb").clip()
    red, green, blue = (round(255 * part) for part in colour.coords(nans=False))
    return f"rgba({red},{green},{blue},{colour.alpha(nans=False):.3f})"


def _unsupported(what: str) -> Refusal:
    return Refusal(f"it uses {what}, which cannot be drawn. Save it again as a plain SVG, or as a PNG.")
