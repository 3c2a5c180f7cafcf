"""Finding a template or a theme, and laying it over the ones that it extends."""

from pathlib import Path
from typing import Any, TypeVar

from mazebook.bundled import TEMPLATES, bundled_data, bundled_names
from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Section
from mazebook.config.reading.source import Source, read_file
from mazebook.config.reading.validation import validate
from mazebook.errors import ConfigError, Loc
from mazebook.text import one_line, quoted

D = TypeVar("D", Template, Theme)
_FOLDERS = {Template: ("template", ""), Theme: ("theme", "themes")}


def load_design(
    model: type[D],
    name: str,
    source: Source,
    loc: Loc,
    folder: Folder,
    language: str = "en",
    seen: tuple[Path, ...] = (),
) -> D | None:
    """The one named at `loc`, complete; or None, with its problems added to the source's."""
    noun, home = _FOLDERS[model]
    try:
        path = folder.find(name)
        if not path.suffix:
            if path.with_suffix(".yaml").is_file() and values.word(name) not in bundled_names(home):
                raise ValueError(f'for a file of your own, write its whole name: "{name}.yaml".')
            offered = [own for own in bundled_names(home) if own != "base" or values.word(name) == own]
            if values.word(name) not in offered:
                remedy = one_line(f"{values.nearest(values.word(name), offered, 1)} Use one of: {', '.join(offered)}.")
                raise ValueError(f"{quoted(name)} is not a built-in {noun} or a .yaml file. {remedy}")
            path = TEMPLATES / home / f"{values.word(name)}.yaml"
        if path.resolve() in seen or len(seen) > 20:
            raise ValueError(f"these {noun}s extend each other in a circle. Extend a built-in one.")
        data, own_source = read_file(path, folder.files)
    except ValueError as error:
        if type(error) is ConfigError:  # a fault inside the file, which has its own line
            source.problems += error.problems
        else:
            source.complain(loc, str(error))
        return None
    if path.parent == TEMPLATES / "themes":
        data = _translated(data, path.stem, language)
    own_folder = Folder(path.parent, folder.files)
    design = validate(model, data or {}, own_source, own_folder)
    if isinstance(design, Template) and Path(design.theme or "").suffix:  # it is found later, from the config's folder
        design = design.model_copy(update={"theme": str(own_folder.find(design.theme).resolve())})
    if design and path != TEMPLATES / home / "base.yaml":
        parent = load_design(
            model, design.extend, own_source, ("extend",), own_folder, language, (*seen, path.resolve())
        )
        design = parent and _over(parent, design)
    # Here a value cut by # is a colour that would silently go missing.
    source.problems += own_source.problems + own_source.cut_short
    source.warnings += own_source.warnings
    return design


def _translated(data: dict[str, Any], theme: str, language: str) -> dict[str, Any]:
    if language == "en" or theme == "base":
        return data
    words = bundled_data("languages/stories", language)[theme]
    stories = [story | dict(zip(("title", "text"), words["stories"][story["title"]])) for story in data["stories"]]
    return data | {
        "stories": stories,
        "tasks": [task | {"text": words["tasks"][task["picture"]]} for task in data["tasks"]],
    }


def _over(parent: Any, child: Section) -> Any:
    changes = child.given()
    for name, value in changes.items():
        if isinstance(value, Section):
            changes[name] = _over(getattr(parent, name), value)
    return parent.model_copy(update=changes)
