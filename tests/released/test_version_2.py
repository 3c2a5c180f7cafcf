"""What version 2 released: publishers reprint books from these values.

If a test here fails, fix the code. A pin changes only where its result was wrong, with a line in CHANGELOG.md.
"""

import hashlib
import json
from pathlib import Path
from typing import get_args

import pytest
import typer
from pydantic import BaseModel

from mazebook.bundled import bundled_names
from mazebook.cli.app import make_app
from mazebook.config.loading import load_book, load_maze
from mazebook.config.model import theme
from mazebook.config.model.settings import Settings
from mazebook.config.model.template import COVER_DESIGNS, Template
from mazebook.figures.library import entries
from mazebook.layout.book.pagination import paginate
from mazebook.plan.puzzles import plan
from mazebook.printers.printer import BINDINGS
from mazebook.publish.manuscripts import manuscript_of
from mazebook.puzzles.catalogue import RULES
from support import build, cli, one_in, slow

VERSION_2 = Path(__file__).parent / "version-2"
PINS = json.loads((VERSION_2 / "pins.json").read_bytes())
BOOKS = json.loads((VERSION_2 / "books.json").read_bytes())
EXAMPLES = [pin for pin in BOOKS if isinstance(pin["config"], str)]
SHORT_BOOKS = [pin for pin in BOOKS if pin not in EXAMPLES]  # one for each template, theme, binding, grid and rule
SEARCHES = [pin for pin in PINS["mazes"] if "difficulty" in pin["keys"]]
FIGURES = [pin for pin in PINS["mazes"] if pin not in SEARCHES and {"shape", "illustration"} & pin["keys"].keys()]
OTHER_MAZES = [pin for pin in PINS["mazes"] if pin not in SEARCHES + FIGURES]


def measured(keys):
    maze = plan(load_maze(keys))[0].record
    return {"keys": keys, "fingerprint": maze.fingerprint, "pattern": maze.pattern, "effort": maze.effort}


def paginated(config):
    book = load_book(VERSION_2 / config if isinstance(config, str) else config)
    pages = paginate(manuscript_of(book, puzzles := plan(book.specs)))
    places = [
        [p.record.fingerprint, pages.page_index.puzzles[p.number], pages.page_index.answers.get(p.number)]
        for p in puzzles
    ]
    digest = hashlib.sha256(json.dumps(places).encode()).hexdigest()[:16]
    return {"config": config, "pages": len(pages.main), "mazes": digest}


def keys_of(kind):
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return {key for part in get_args(kind) for key in keys_of(part)}
    inner = {name: keys_of(field.annotation) for name, field in kind.model_fields.items()}
    return {*inner, *(f"{name}.{key}" for name, keys in inner.items() for key in keys)}


def names():
    """All that a config, a template, a theme or a script can say."""
    commands = typer.main.get_command(make_app()).commands
    return {
        "config keys": keys_of(Settings),
        "template keys": keys_of(Template),
        "theme keys": keys_of(theme.Theme),
        "flags": {f"{name} {flag}" for name, own in commands.items() for one in own.params for flag in one.opts},
        **{folder or "templates": bundled_names(folder) for folder in ("", "themes", "languages", "starters")},
        **{name.lower(): getattr(theme, name) for name in ("GROUNDS", "TEXTURES", "PATHS", "WALLS", "ART_MODES")},
        **{"covers": COVER_DESIGNS, "bindings": BINDINGS, "rules": RULES, "pictures": entries()},
    }


@pytest.mark.parametrize(
    "pin",
    OTHER_MAZES + one_in(4, FIGURES) + one_in(4, SEARCHES) + one_in(96, PINS["illustrations"]),
    ids=lambda pin: "-".join(map(str, pin["keys"].values())),
)
def test_mazes(pin):
    assert measured(pin["keys"]) == pin


def test_every_rule_and_illustration_is_pinned():
    rules = [pin["keys"].get("rule") for pin in PINS["mazes"]]
    rules += [
        pin["keys"].get("rule")
        for pin in json.loads((VERSION_2.parent / "version-3" / "pins.json").read_bytes())["mazes"]
    ]
    assert set(RULES) <= {min(rule) if isinstance(rule, dict) else rule for rule in rules}
    pictures = {name for name, entry in entries().items() if entry.suits_a_maze}
    assert pictures <= {pin["keys"]["illustration"] for pin in PINS["illustrations"]}


@pytest.mark.parametrize(
    "pin",
    [pin if pin["pages"] <= 2 else slow(pin) for pin in EXAMPLES] + one_in(3, SHORT_BOOKS),
    ids=lambda pin: pin["config"] if pin in EXAMPLES else "short",
)
def test_a_book_keeps_its_mazes_on_their_pages(pin):
    assert paginated(pin["config"]) == pin


def test_a_stored_config_template_and_theme_open():
    stored = json.loads((VERSION_2 / "book.manifest.json").read_bytes())
    assert load_book(VERSION_2 / "book.yaml").specs.count == len(stored["mazes"])


@pytest.mark.thorough
def test_a_stored_config_template_theme_and_manifest():
    result = cli("verify", VERSION_2 / "book.yaml", VERSION_2 / "book.manifest.json")
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    stored = json.loads((VERSION_2 / "book.manifest.json").read_bytes())
    manifest = build(VERSION_2 / "book.yaml").manifest
    assert stored.keys() <= manifest.keys() and stored["pages"] == manifest["pages"]
    for old, new in zip(stored["mazes"], manifest["mazes"], strict=True):
        assert old.keys() <= new.keys() and old["puzzle"]["page"] == new["puzzle"]["page"]


def test_no_name_key_or_flag_is_lost():
    today = names()
    lost = {what: set(released.split(", ")) - set(today[what]) for what, released in PINS["names"].items()}
    assert not any(lost.values()), lost
