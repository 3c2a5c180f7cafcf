"""A design is a template or a theme. It is found by name or path, and laid over the ones that it extends."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from mazebook.bundled import TEMPLATES, bundled_data, bundled_names
from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Section
from mazebook.config.reading.source import Source, read_file
from mazebook.config.reading.validation import validate
from mazebook.errors import ConfigError, Loc
from mazebook.files import Files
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
    """Return the design named at `loc` with all that it inherits, or None with its problems added to the source's."""
    noun, home = _FOLDERS[model]
    try:
        path, word = folder.find(name), values.word(name)
        if not path.suffix:
            if word not in bundled_names(home):
                if path.with_suffix(".yaml").is_file():
                    raise ValueError(f'for a file of your own, write its whole name: "{name}.yaml".')
                offered = [built_in for built_in in bundled_names(home) if built_in != "base"]
                remedy = one_line(f"{values.nearest(word, offered, 1)} Use one of: {', '.join(offered)}.")
                raise ValueError(f"{quoted(name)} is not a built-in {noun} or a .yaml file. {remedy}")
            return cast(D, _built_in(model, word, language))
        if path.resolve() in seen or len(seen) > 20:
            raise ValueError(f"these {noun}s extend each other in a circle. Extend a built-in one.")
        data, its_source = read_file(path, folder.files)
    except ValueError as error:
        if type(error) is ConfigError:  # A fault inside the file has its own line.
            source.problems += error.problems
        else:
            source.complain(loc, str(error))
        return None
    its_folder = Folder(path.parent, folder.files)
    design = validate(model, data or {}, its_source, its_folder)
    if isinstance(design, Template) and Path(design.theme or "").suffix:  # It is found later, from the config's folder.
        design = design.model_copy(update={"theme": str(its_folder.find(design.theme).resolve())})
    if design:
        seen = (*seen, path.resolve())
        parent = load_design(model, design.extend, its_source, ("extend",), its_folder, language, seen)
        design = parent and _over(parent, design)
    # Here a value cut by # is a colour that would silently go missing.
    source.problems += its_source.problems + its_source.cut_short
    source.warnings += its_source.warnings
    return design


@cache
def _built_in(model: type[Template | Theme], name: str, language: str) -> Any:
    """Return a design that ships with mazebook. The studio asks for the same few at every edit."""
    path = TEMPLATES / _FOLDERS[model][1] / f"{name}.yaml"
    data, source = read_file(path, files := Files())
    data = _translated(data, name, language) if model is Theme else data
    design = validate(model, data, source, Folder(path.parent, files))
    source.raise_problems()
    assert design
    return design if name == "base" else _over(_built_in(model, design.extend, language), design)


def _translated(data: dict[str, Any], theme: str, language: str) -> dict[str, Any]:
    """Return a built-in theme in a language, with a closing question asked for in each story."""
    if theme == "base":
        return data
    stories, tasks = [story | {"question": "true"} for story in data["stories"]], data["tasks"]
    if language != "en":
        words = bundled_data("languages/stories", language)[theme]
        stories = [story | dict(zip(("title", "text"), words["stories"][story["title"]])) for story in stories]
        tasks = [task | {"text": words["tasks"][task["picture"]]} for task in tasks]
    return data | {"stories": stories, "tasks": tasks}


def _over(parent: Any, child: Section) -> Any:
    changes = child.given()
    for name, value in changes.items():
        if isinstance(value, Section):
            changes[name] = _over(getattr(parent, name), value)
    return parent.model_copy(update=changes)
