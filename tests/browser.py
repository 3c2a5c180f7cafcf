"""The system's Chromium and Firefox, driven as a user would drive them."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)

NAMES = {"chromium": ("chromium", "chromium-browser", "google-chrome", "chrome"), "firefox": ("firefox", "firefox-esr")}
# Left to itself, Chromium would call its makers.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


def find(name):
    return os.environ.get(name.upper()) or next(filter(None, map(shutil.which, NAMES[name])), None)


def launch(playwright, name):
    if name == "firefox":  # This channel speaks WebDriver BiDi, so it needs no build of Playwright's own.
        return playwright.firefox.launch(channel="moz-firefox", executable_path=find(name))
    return playwright.chromium.launch(executable_path=find(name), args=QUIET)


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright, "chromium") as browser:
        yield browser


def pages_shown(page):
    """Waits until all that was typed is saved and drawn."""
    page.wait_for_selector(
        ".editor:has(.page img):not(:has([aria-busy=true], .toast.slow)) .name small:text-matches('^Saved')"
    )


def visit(page, book):
    page.goto(f"{book.studio.address}&book={quote(book.path.name)}")
    pages_shown(page)
    return book


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("banner").get_by_role("button", name=name).click()


def saved(page, book):
    pages_shown(page)
    return book.path.read_text(encoding="utf-8")


def downloaded(page, name):
    with page.expect_download() as download:
        page.locator(".downloads").get_by_role("button", name=f"{name} Current").click()
    return Path(download.value.path())


def go_to_maze(page, number):
    page.locator("#jump").fill(str(number))
    page.keyboard.press("Enter")
    pages_shown(page)


def drop(page, name, data):
    transfer = page.evaluate_handle(
        "([name, bytes]) => { const own = new DataTransfer(); own.items.add(new File([new Uint8Array(bytes)], name));"
        " return own; }",
        [name, list(data)],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})
