"""The studio as its user waits for it, in Chromium."""

import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.measure import REPOSITORY

sys.path.append(str(REPOSITORY / "tests"))
from browser import chromium, pages_shown, press
from served import served

BOOK = 'title: "A Hundred Mazes"\nseed: 1\nbatches:\n  - {size: 30, count: 100}\n'
# In the page, so that the driver's own delays are not counted. It ends when a page in sight shows a new picture.
_TIMED = """async ([selector, typed]) => {
  const sources = () => [...document.querySelectorAll(".page img")].map((image) => image.src);
  const [element, before, began] = [document.querySelector(selector), sources(), performance.now()];
  if (typed) Object.assign(element, {value: typed}).dispatchEvent(new Event("input"));
  else element.click();
  const isNew = (image) => image.complete && !before.includes(image.src);
  while (![...document.querySelectorAll(`.page img[alt="${window.watched}"]`)].some(isNew)) {
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - began) / 1000;
}"""
_FIRST_PAGE = """async () => {
  while (!document.querySelector(".page img")?.complete) await new Promise((resolve) => setTimeout(resolve, 15));
}"""


def waits() -> list[float]:
    """Seconds until these show: the first pages in a new studio, and in a running one; new wording; a replaced maze."""
    first, further, wording, replacing = [], [], [], []
    with chromium() as browser:
        for turn in range(5):
            Path("studio.yaml").write_text(BOOK)
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            with served(Path(), "studio.yaml", "--port", 0) as studio:
                began = time.perf_counter()
                page.goto(studio.address)
                page.evaluate(_FIRST_PAGE)
                first.append(time.perf_counter() - began)
                wording.append(_timed(page, "Page 1: Title page", "#title", f"Title {turn}"))
                page.get_by_label("Maze", exact=True).fill("50")
                page.keyboard.press("Enter")
                press(page, "Open maze 50")
                press(page, "Choice 2")
                name = page.get_by_alt_text(": Maze 50").get_attribute("alt")
                replacing.append(_timed(page, name, "dialog .primary", ""))
                page.goto("about:blank")
                Path("other.yaml").write_text(BOOK.replace("seed: 1", "seed: 2"))
                began = time.perf_counter()
                page.goto(studio.address.replace("studio.yaml", "other.yaml"))
                page.evaluate(_FIRST_PAGE)
                further.append(time.perf_counter() - began)
            page.close()
    return [median(own) for own in (first, further, wording, replacing)]


def _timed(page: Any, watched: str, selector: str, typed: str) -> float:
    pages_shown(page)
    page.evaluate("name => { window.watched = name }", watched)
    return float(page.evaluate(_TIMED, [selector, typed]))
