import os
from contextlib import ExitStack
from functools import cache

import pytest

from served import served


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """Shared, so each test gives its books names of their own. The folder's parent is not the studio's to touch."""
    (folder := tmp_path_factory.mktemp("outside") / "books").mkdir()
    with served(folder) as studio:
        yield studio


@pytest.fixture(scope="session")
def browser_named():
    from playwright.sync_api import sync_playwright  # Only the dev extra installs it.

    from browser import find, launch

    @cache
    def named(name):
        if not find(name):
            missing = f"no {name} was found: install it, or set {name.upper()} to its path"
            (pytest.fail if os.environ.get("MAZEBOOK_NEEDS_BROWSER") else pytest.skip)(missing)
        return stack.enter_context(launch(playwright, name))

    with sync_playwright() as playwright, ExitStack() as stack:
        yield named


@pytest.fixture
def page(browser_named, request):
    """In the narrowest window. An error in a script, a broken policy, or a request to another host fails the test."""
    faults, name = [], getattr(request, "param", "chromium")
    with browser_named(name).new_context(viewport={"width": 1024, "height": 720}) as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: "://127.0.0.1:" in request.url or faults.append(request.url))
        yield context.new_page()
    assert faults == []
