"""The cache's entries are rows of one SQLite file, which several processes may use at once.

Nothing depends on the file. While it is locked or read-only the store is empty, and a damaged one is begun anew.
"""

import hashlib
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazebook.files import MEGABYTE

MOST_BYTES = 300 * MEGABYTE
_ENTRIES_AT_LEAST = 20  # An entry is too large if the store could not hold so many of its size.
_BYTES_BESIDE_A_VALUE = 200
_WAIT_SECONDS, _REST_SECONDS = 1, 30
_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, used INTEGER, checksum BLOB, value BLOB);
    CREATE INDEX IF NOT EXISTS by_use ON entries (used);
"""
_BYTES_IN_USE = """
    SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_DROP_OLDEST = """
    DELETE FROM entries
    WHERE rowid IN (SELECT rowid FROM entries ORDER BY used LIMIT 1 + (SELECT count(*) / 4 FROM entries))
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / "puzzles.sqlite", threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._resting_until, self._room = 0.0, 0

    def get(self, key: bytes) -> bytes | None:
        found = None
        with self._opened() as database:
            query = "SELECT used, checksum, value FROM entries WHERE key = ?"
            for used, checksum, value in database.execute(query, [key]).fetchall() if database else ():
                if isinstance(value, bytes) and checksum == _checksum(key, value):
                    found = value
                if database and used != _this_minute():
                    database.execute("UPDATE entries SET used = ? WHERE key = ?", [_this_minute(), key])
        return found

    def put(self, key: bytes, value: bytes) -> None:
        """Add an entry, and drop those that were used longest ago if the store is full."""
        with self._opened() as database:
            if database and len(value) * _ENTRIES_AT_LEAST <= MOST_BYTES:
                row = key, _this_minute(), _checksum(key, value), value
                database.execute("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)", row)
                self._room -= len(value) + _BYTES_BESIDE_A_VALUE
                if self._room < 0:
                    self._make_room(database)

    def _make_room(self, database: sqlite3.Connection) -> None:
        """Free a hundredth of the store, which can then be written without counting again."""
        self._room = MOST_BYTES // 100
        while database.execute(_BYTES_IN_USE).fetchone()[0] + self._room > MOST_BYTES:
            if not database.execute(_DROP_OLDEST).rowcount:
                break

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection | None]:
        with self._lock:
            if not self._connection and time.monotonic() >= self._resting_until:
                with self._surviving():
                    self._path.parent.mkdir(parents=True, exist_ok=True)
                    self._connection = sqlite3.connect(
                        self._path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False
                    )
                    self._connection.executescript(_SCHEMA)
            with self._surviving():
                yield self._connection

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """After a failure the file is left alone for a while, so that a build does not wait at every entry."""
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            if self._connection:
                self._connection.close()
            self._connection, self._resting_until = None, time.monotonic() + _REST_SECONDS
            is_in_the_way = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL")
            if not getattr(error, "sqlite_errorname", "").startswith(is_in_the_way):
                for ending in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        os.remove(f"{self._path}{ending}")


def _checksum(key: bytes, value: bytes) -> bytes:
    return hashlib.sha256(key + value).digest()


def _this_minute() -> int:
    return int(time.time() // 60)
