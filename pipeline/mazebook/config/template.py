"""Page designs. A template sets a few keys and takes the rest from the one it extends."""

from pathlib import Path
from typing import Annotated, Any

from mazebook.bundled import TEMPLATES, bundled_names
from mazebook.config import values
from mazebook.config.fields import (
    AnyFigure,
    Colour,
    Cycle,
    Flag,
    Folder,
    FontFile,
    PerPage,
    Section,
    Text,
    Version,
    length,
    number,
    one_of,
    validate,
)
from mazebook.config.source import Loc, Source, read_file
from mazebook.errors import ConfigError

# Every key may be left out of a file; base.yaml gives them all a value.
INHERITED: Any = None


class Fonts(Section):
    regular: FontFile = INHERITED
    bold: FontFile = INHERITED


class Colours(Section):
    text: Colour = INHERITED
    muted: Colour = INHERITED
    accent: Colour = INHERITED
    tint: Colour = INHERITED
    walls: Colour = INHERITED
    route: Colour = INHERITED
    start: Colour = INHERITED
    goal: Colour = INHERITED


class Walls(Section):
    weight: Annotated[float, number(0.01, 0.2)] = INHERITED
    thinnest: Annotated[float, length(0.1, 20)] = INHERITED
    thickest: Annotated[float, length(0.1, 40)] = INHERITED
    outline: Annotated[float, number(1, 2)] = INHERITED
    corners: Annotated[str, one_of("a kind of corner", ("round", "square"))] = INHERITED


class Route(Section):
    style: Annotated[str, one_of("a route style", ("solid", "dashed", "dotted"))] = INHERITED
    weight: Annotated[float, number(0.05, 0.7)] = INHERITED


class Captions(Section):
    number: Annotated[str, one_of("a number style", ("plain", "badge"))] = INHERITED
    level: Flag = INHERITED
    page_references: Flag = INHERITED


class KeyLayout(Section):
    per_page: PerPage = INHERITED
    least_corridor: Annotated[float, length(0, 144)] = INHERITED


class CoverColours(Section):
    background: Colour = INHERITED
    pattern: Colour = INHERITED
    text: Colour = INHERITED
    accent: Colour = INHERITED
    route: Colour = INHERITED


class Template(Section):
    version: Version = 1
    summary: Text = ""
    extend: Text = "classic"
    fonts: Fonts = INHERITED
    type_size: Annotated[float, length(7, 36)] = INHERITED
    least_type: Annotated[float, length(4, 36)] = INHERITED
    colours: Colours = INHERITED
    walls: Walls = INHERITED
    route: Route = INHERITED
    frame: Annotated[str, one_of("a frame", ("none", "line", "rounded"), {"false": "none"})] = INHERITED
    captions: Captions = INHERITED
    name_line: Flag = INHERITED
    start_icon: Cycle[AnyFigure] = INHERITED
    goal_icon: Cycle[AnyFigure] = INHERITED
    margin: Annotated[float, length(0, 720)] = INHERITED
    gutter: Annotated[float, length(0, 144)] = INHERITED
    section_openers: Flag = INHERITED
    least_corridor: Annotated[float, length(0, 144)] = INHERITED
    answers: KeyLayout = INHERITED
    cover: CoverColours = INHERITED


def load_template(name: str, source: Source, loc: Loc, folder: Folder, seen: tuple[Path, ...] = ()) -> Template | None:
    """The template named at `loc`, complete; or None, with its problems added to the source's."""
    try:
        path = folder.find(name)
        if not path.suffix:
            if path.with_suffix(".yaml").is_file() and values.word(name) not in bundled_names(""):
                raise ValueError(f'for a file of your own, write its whole name: "{name}.yaml".')
            built_in = values.choice("a built-in template or a .yaml file", bundled_names(""))(name)
            path = TEMPLATES / f"{built_in}.yaml"
        if path.resolve() in seen or len(seen) > 20:
            raise ValueError("these templates extend each other in a circle. Extend a built-in one.")
        data, own_source = read_file(path, folder.files)
    except ValueError as error:
        if type(error) is ConfigError:  # a fault inside the file, which has its own line
            source.problems += error.problems
        else:
            source.complain(loc, str(error))
        return None
    own_folder = Folder(path.parent, folder.files)
    template = validate(Template, data or {}, own_source, own_folder)
    if template and path != TEMPLATES / "base.yaml":
        parent = load_template(template.extend, own_source, ("extend",), own_folder, (*seen, path.resolve()))
        template = parent and _over(parent, template)
    # In a template, a value cut by # is a colour that would silently go missing.
    source.problems += own_source.problems + [w for w in own_source.warnings if "#" in w.message]
    source.warnings += own_source.warnings
    return template


def _over(parent: Any, child: Section) -> Any:
    changes = child.given()
    for name, value in changes.items():
        if isinstance(value, Section):
            changes[name] = _over(getattr(parent, name), value)
    return parent.model_copy(update=changes)
