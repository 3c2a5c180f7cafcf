"""The system's Chromium, driven as a user would drive it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Left to itself, it would call its makers.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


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
        page.locator(".downloads").get_by_role("button", name=name).click()
    return Path(download.value.path())


def drop(page, name, data):
    transfer = page.evaluate_handle(
        "([name, bytes]) => { const own = new DataTransfer(); own.items.add(new File([new Uint8Array(bytes)], name));"
        " return own; }",
        [name, list(data)],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})
