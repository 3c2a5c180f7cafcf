"""The studio's server listens on this machine alone."""

import asyncio
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

from mazebook.errors import ConfigError
from mazebook.studio.helper import Helpers

# The port is the same each time, because a browser keeps unsaved typing separately for each port.
USUAL_PORT = 8642


def serve(folder: Path, book: str, port: int | None, with_browser: bool, say: Callable[[str, bool], None]) -> None:
    """Run the studio until Ctrl-C. `say` is given each line, and whether it is the result rather than a remark."""
    with _listener(port) as listener:
        os.chdir(folder)  # Messages then name files as the config does.
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        address = f"http://127.0.0.1:{port}/#{urlencode({'token': token} | ({'book': book} if book else {}))}"
        with closing(Helpers()) as helpers, suppress(KeyboardInterrupt):
            say(address, True)
            say("The studio is open at this address. Leave this window open. To stop, press Quit or Ctrl-C.", False)
            if with_browser:
                threading.Thread(target=_open_browser, args=(address, say), daemon=True).start()
            asyncio.run(_run_server(listener, helpers, book, token))


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        reason = os.strerror(error.errno or 0).lower()
        raise ConfigError(f"port {port} cannot be used ({reason}). Give another, or leave --port out.") from None


def _open_browser(address: str, say: Callable[[str, bool], None]) -> None:
    if not webbrowser.open(address):
        say("No browser was found. Open the address above in yours.", False)


async def _run_server(listener: socket.socket, helpers: Helpers, book: str, token: str) -> None:
    # These are imported late, so that the helpers start meanwhile.
    import uvicorn

    from mazebook.studio.book_folder import BookFolder
    from mazebook.studio.gate import Gate
    from mazebook.studio.routes import Studio, forms_as_json

    def stop() -> None:
        server.should_exit = True
        helpers.close()  # The server would else wait for every picture that is being drawn.

    studio = Studio(BookFolder(Path()), helpers, stop)
    if book:
        studio.open(book)
    threading.Thread(target=forms_as_json).start()  # The forms are made while the browser loads the page.
    gate = Gate(studio.app(), listener.getsockname()[1], token)
    settings = uvicorn.Config(
        gate, ws="none", lifespan="off", log_level="error", proxy_headers=False, timeout_keep_alive=60
    )
    server = uvicorn.Server(settings)
    await server.serve([listener])
