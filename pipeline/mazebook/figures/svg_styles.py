"""An SVG's styles, put into the older CSS that resvg reads. It would paint any colour that it does not know black."""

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
_OTHER_MEDIA = re.compile(r"@media[^{}]*\{(?:[^{}]|\{[^{}]*\})*\}")
_UNDRAWN = re.compile(r"(clip-path:\s*(circle|ellipse|inset|polygon|path)\(|transform-box:\s*fill-box)")
_MOST_DEPTH, _LONGEST_VALUE = 8, 100_000  # Variables that name each other could otherwise grow without end.
Variables = dict[str, set[str]]


def simplify_styles(root: Element) -> None:
    sheets = [element for element in root.iter() if element.tag.endswith("}style")]
    for sheet in sheets:
        sheet.text = _OTHER_MEDIA.sub("", _COMMENT.sub("", sheet.text or ""))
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
                element.attrib.update(own.partition(":")[::2] for own in _simplified(f"{key}:{value}", variables))
        if style := element.get("style"):
            element.set("style", ";".join(_simplified(_COMMENT.sub("", style), variables, element)))


def _simplified(block: str, variables: Variables, element: Element | None = None) -> Iterator[str]:
    """Yield the declarations of a block. One in newer syntax gives way to a plain one before it, or is converted."""
    given: set[str] = set()
    for name, typed in _DECLARATION.findall(block):
        value, mark, importance = _resolved(typed, variables).partition("!")
        value = value.strip()
        if found := _UNDRAWN.match(f"{name}:{value}"):
            raise _undrawn(found[1].rstrip("("))
        if name in _PAINTS and not _KNOWN.fullmatch(value):
            if name in given and "(" in value and not value.startswith("url("):
                continue
            plain = _plain_paint(value)
            if not plain and "(" in value and not (element is not None and element.get(name)):
                raise _undrawn(f"the colour {quoted(value)}")
            value = plain
        if value and not name.startswith("--"):
            given.add(name)
            yield f"{name}:{value}{mark}{importance}"


def _resolved(value: str, variables: Variables) -> str:
    def value_of(found: re.Match[str]) -> str:
        if len(values := variables.get(found[1], {found[2] or ""})) > 1:
            raise _undrawn(f"the variable {found[1]} with several values")
        if len(own := next(iter(values))) * value.count("var(") > _LONGEST_VALUE:
            raise _undrawn(f"the variable {found[1]} too often")
        return own

    for _ in range(_MOST_DEPTH if "var(" in value else 0):
        value = _VARIABLE.sub(value_of, value)
    return value


def _plain_paint(value: str) -> str:
    """Return the paint in the syntax that resvg knows, or nothing if it is no colour."""
    from coloraide import Color  # It is slow to load, and most files have no need of it.

    if value.startswith("url("):
        if not re.match(r"""url\(\s*['"]?(#|data:)""", value):
            raise _undrawn("a pattern from another file")
        return value
    if value.lower() in ("currentcolor", "none"):
        return {"currentcolor": "currentColor"}.get(value.lower(), "none")
    found = Color.match(value.removeprefix("light-dark(").strip())
    if not found:
        return ""
    colour = found.color.convert("srgb").clip()
    red, green, blue = (round(255 * part) for part in colour.coords(nans=False))
    return f"rgba({red},{green},{blue},{colour.alpha(nans=False):.3f})"


def _undrawn(what: str) -> Refusal:
    return Refusal(f"it uses {what}, which cannot be drawn. Save it again as a plain SVG, or as a PNG.")
