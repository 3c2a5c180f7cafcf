"""Draws the studio's gallery of starters from their real pages, and the manual's picture of the studio.

Run it from the top folder, with Chromium installed: python -m tools.studio_pictures
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import mazebook
from mazebook.bundled import TEMPLATES, bundled_names
from mazebook.render.png import page_images
from mazebook.studio.routes import PAGE

sys.path.append("tests")
from browser import chromium, pages_shown, tab, visit
from served import OpenBook, served

WIDTH = 340


def draw(starter: str, folder: Path) -> None:
    text = (TEMPLATES / "starters" / f"{starter}.yaml").read_text(encoding="utf-8")
    text = re.sub(r"(?s)\nformats:.*?\n\n", "\n", text)
    (config := folder / f"{starter}.yaml").write_text(text, encoding="utf-8")
    interior, *others, manifest = mazebook.build(config, config.with_suffix(".pdf"))
    mazes, pages = json.loads(manifest.read_bytes())["mazes"], list(page_images(interior.read_bytes(), 1.5))
    first, second = (pages[maze["puzzle"]["page"] - 1] for maze in (mazes[0], mazes[len(mazes) * 2 // 3]))
    for path in others:
        if path.name.endswith("-cover.pdf"):
            wrap = next(page_images(path.read_bytes(), 1.5))
            first = wrap.crop((wrap.width - first.width, 0, wrap.width, wrap.height))
    for number, picture in enumerate((first, second), 1):
        picture.thumbnail((WIDTH, 2 * WIDTH))
        picture.save(PAGE / "starters" / f"{starter}-{number}.jpg", quality=85)


def photograph(folder: Path) -> None:
    with served(folder) as studio, chromium() as browser:
        visit(page := browser.new_page(viewport={"width": 1440, "height": 900}), OpenBook(studio, "kids.yaml"))
        tab(page, "Look")
        page.get_by_label("Maze", exact=True).fill("10")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Winter").wait_for()
        page.wait_for_function("() => document.querySelectorAll('.sample img').length >= 11")
        pages_shown(page)
        page.screenshot(path="docs/images/studio.jpg", quality=88)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in bundled_names("starters"):
            draw(name, Path(scratch))
        photograph(Path(scratch))
