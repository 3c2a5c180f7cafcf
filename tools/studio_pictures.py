"""Draws the studio's gallery of starters from their real pages, and the manual's pictures of the studio.

Run it from the top folder, with Chromium installed: python -m tools.studio_pictures
"""

import json
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

import mazebook
from mazebook.bundled import TEMPLATES, bundled_names
from mazebook.render.png import page_images
from mazebook.studio.routes import PAGE

sys.path.append("tests")
from browser import chromium, go_to_maze, pages_shown, press, tab
from served import served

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
    """Take the walk of docs/first-book.md."""

    def shot(name: str, **options: Any) -> None:
        page.wait_for_timeout(4000)  # The samples come one by one.
        page.screenshot(path=f"docs/images/{name}.jpg", quality=85, **options)

    folder.mkdir()
    with served(folder) as studio, chromium() as browser:
        (page := browser.new_page(viewport={"width": 1280, "height": 1200})).goto(studio.address)
        for answer in ("Ages 4 to 8", "Christmas"):
            page.locator(".questions").get_by_role("button", name=answer).click()
        page.wait_for_function("() => !document.querySelector('.questions .sample:empty')")
        shot("first-questions", clip=page.locator(".questions").bounding_box())
        page.set_viewport_size({"width": 1280, "height": 800})
        page.get_by_role("button", name="Amazon KDP").click()
        pages_shown(page)
        tab(page, "Look")
        go_to_maze(page, 5)
        press(page, "Retype the words of maze 5")
        shot("studio")
        press(page, "Done")
        go_to_maze(page, 13)
        tab(page, "Finish")
        press(page, "Build the book")
        page.get_by_text("The files meet the rules").wait_for(timeout=120_000)
        shot("first-finish")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in bundled_names("starters"):
            draw(name, Path(scratch))
        photograph(Path(scratch, "books"))
