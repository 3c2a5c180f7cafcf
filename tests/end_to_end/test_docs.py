"""The manual's examples work, and it names every key."""

import re
from pathlib import Path

import pytest

from mazebook.config.loading import load_book
from mazebook.config.model.batch import Batch, Options
from mazebook.config.model.matter import MatterPage
from mazebook.config.model.settings import Settings
from mazebook.config.model.template import Template
from mazebook.config.model.theme import Theme
from mazebook.config.reading.fields import Section
from mazebook.figures.library import entries
from support import ROOT, build, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{i}")
        for page in PAGES
        for i, block in enumerate(re.findall(f"```{language}\n(.*?)```", text_of(page), re.S))
    ]


def config_for(block):
    path = write("shown.yaml", block.replace("{name}", "Mia"))
    return path if "batches:" in block else {"template": path, "batches": [{}]}


@pytest.mark.parametrize("block", blocks("yaml"))
def test_configs_and_templates_are_read(block):
    assert load_book(config_for(block)).specs.count


@pytest.mark.thorough
@pytest.mark.parametrize("block", blocks("yaml"))
def test_configs_and_templates_build(block):
    built = build(config_for(block))
    assert (built.mazes or built.manifest["activities"]) and not built.warnings


@pytest.mark.parametrize("block", blocks("yaml theme"))
def test_themes_build(block):
    assert build({"theme": write("shown.yaml", block), "batches": [{"grid": "trails", "size": 8, "count": 2}]}).mazes


@pytest.mark.parametrize("block", blocks("python"))
def test_python_examples_run(block):
    exec(block, {})
    assert Path("output/four.pdf").exists()


def keys_of(model):
    for name, field in model.model_fields.items():
        nested = isinstance(field.annotation, type) and issubclass(field.annotation, Section)
        yield from (
            (f"{name}.{key}" for key in field.annotation.model_fields)
            if nested and name not in ("strings", "defaults", "options")
            else [name]
        )


@pytest.mark.parametrize(
    ("model", "page"),
    [
        (Settings, "config"),
        (Batch, "config"),
        (Options, "mazes"),
        (Template, "templates"),
        (Theme, "picture-books"),
        (MatterPage, "your-own"),
    ],
)
def test_every_key_is_documented(model, page):
    assert [
        key for key in keys_of(model) if key != "page" and not re.search(f"`{key}[`:]", text_of(f"docs/{page}.md"))
    ] == []


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", re.sub("(?s)```.*?```|`.*?`", "", text_of(page)))
    ]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []


def test_links_to_headings_find_them():
    def headings(page):
        found = re.findall(r"(?m)^#+ (.*)", text_of(page))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in found}

    links = [(page, *link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", text_of(page))]
    lost = [link for link in links if link[2] not in headings(link[0].parent / link[1] if link[1] else link[0])]
    assert links and lost == []


def test_ci_calls_the_readmes_test_command():
    assert re.search(".*pytest.*", text_of("README.md"))[0] in text_of(".ci/run")


def test_the_number_of_pictures_is_right():
    assert f"the {len(entries())} pictures" in text_of("docs/picture-books.md")
