"""Finding a template, and laying it over the ones that it extends."""

from pathlib import Path
from typing import Any

from mazebook.bundled import TEMPLATES, bundled_names
from mazebook.config.model.template import Template
from mazebook.config.reading import values
from mazebook.config.reading.fields import (
    Folder,
    Section,
)
from mazebook.config.reading.source import Source, read_file
from mazebook.config.reading.validation import validate
from mazebook.errors import ConfigError, Loc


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
    source.problems += own_source.problems + own_source.cut_short
    source.warnings += own_source.warnings
    return template


def _over(parent: Any, child: Section) -> Any:
    changes = child.given()
    for name, value in changes.items():
        if isinstance(value, Section):
            changes[name] = _over(getattr(parent, name), value)
    return parent.model_copy(update=changes)
