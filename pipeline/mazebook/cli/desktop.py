"""The Start menu runs this, with no terminal: the studio, on a folder in Documents.

Started a second time, it opens a tab of the studio that is running already.
"""

import sys
import time
import webbrowser
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

_FOLDER = "Maze books"
_MOST_SECONDS_TO_START = 60


def main() -> None:
    home = platformdirs.user_log_path("mazebook", appauthor=False)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)  # The address holds the token.
    address, lock = home / "address.txt", FileLock(home / "studio.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        return _open_again(address)
    address.unlink(missing_ok=True)
    with (home / "studio.log").open("w", 1, "utf-8") as log, redirect_stdout(log), redirect_stderr(log):
        try:
            _serve(address)
        except Exception as error:
            _complain(f"The studio cannot run: {error}")
            raise
        finally:
            address.unlink(missing_ok=True)
            lock.release()


def _serve(address: Path) -> None:
    from mazebook.studio.server import serve

    def note(line: str, is_the_address: bool) -> None:
        if is_the_address:
            address.write_text(line, encoding="utf-8")

    (books := platformdirs.user_documents_path() / _FOLDER).mkdir(parents=True, exist_ok=True)
    serve(books, "", None, True, note)


def _open_again(address: Path) -> None:
    """Open a tab, and wait for the address if the studio is still starting."""
    for _ in range(10 * _MOST_SECONDS_TO_START):
        if address.exists() and (known := address.read_text(encoding="utf-8")):
            webbrowser.open(known)
            return
        time.sleep(0.1)


def _complain(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "mazebook", 0x10)


if __name__ == "__main__":
    main()
