import os

import pytest

from served import served


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """Shared, so each test gives its books names of their own. The folder's parent is not the studio's to touch."""
    (folder := tmp_path_factory.mktemp("outside") / "books").mkdir()
    with served(folder) as studio:
        yield studio


@pytest.fixture(scope="session")
def browser():
    from browser import chromium, find_chromium  # Only the dev extra installs its driver.

    if not find_chromium():
        missing = "no Chromium was found: install it, or set CHROMIUM to its path"
        (pytest.fail if os.environ.get("MAZEBOOK_NEEDS_BROWSER") else pytest.skip)(missing)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """In the narrowest window. An error in a script, a broken policy, or a request to another host fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1024, "height": 720}) as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: "://127.0.0.1:" in request.url or faults.append(request.url))
        yield context.new_page()
    assert faults == []
