"""These routes serve the shelf: beginning a book, its picture, and renaming, copying and binning it."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazebook.bundled import bundled_names
from mazebook.config.reading.syntax import MOST_MEGABYTES
from mazebook.files import Files
from mazebook.publish.starters import starter_text
from mazebook.studio.beginnings import config_for
from mazebook.studio.book_folder import HIDDEN
from mazebook.studio.config_file import ConfigFile, revision_of
from mazebook.studio.editing.edits import Edit
from mazebook.studio.requests import Routes, picture
from mazebook.studio.saving import save
from mazebook.studio.series import next_volume, volumes_of
from mazebook.studio.tasks import shelved
from mazebook.studio.tasks.painting import Snapshot

_MOST_FRONTS = 200


class _Answers(BaseModel):
    reader: str
    subject: str
    printer: str


class _Title(BaseModel):
    title: str = ""  # With none, the book keeps its title, and only its files are renamed.


class ShelfRoutes(Routes):
    def routes(self) -> list[Route]:
        book = "/api/books/{book}"
        return [
            Route("/api/starters/{starter}", self._from_a_starter, methods=["POST"]),
            Route("/api/beginnings", self._from_answers, methods=["POST"]),
            Route("/api/bin/{kept}", self._put_back, methods=["POST"]),
            Route(book, self._put_in_bin, methods=["DELETE"]),
            Route(f"{book}/front", self._front),
            Route(f"{book}/name", self._rename, methods=["POST"]),
            Route(f"{book}/copy", self._copy, methods=["POST"]),
            Route(f"{book}/next-volume", self._next_volume, methods=["POST"]),
        ]

    async def _from_a_starter(self, request: Request) -> Response:
        if (starter := request.path_params["starter"]) not in bundled_names("starters"):
            raise HTTPException(404, "There is no such starter.")
        return self._begun(starter_text(starter))

    async def _from_answers(self, request: Request) -> Response:
        answers = _Answers.model_validate_json(await request.body())
        return self._begun(config_for(answers.reader, answers.subject, answers.printer))

    def _begun(self, text: str) -> Response:
        self.open(name := self._shelf.add(text))  # Its mazes are made while the browser turns to it.
        return JSONResponse({"name": name})

    async def _front(self, request: Request) -> Response:
        """Return the book's picture. It is kept under the revision of its config, so that a shelf opens at once."""
        config, text = self._on_disk(request)
        folder, name = self._folder.within(HIDDEN, "fronts"), f"{revision_of(text)}.jpg"
        if not (jpeg := self._folder.read_if_any(HIDDEN, "fronts", name)):
            jpeg = await self._helpers.reviewer.call(shelved.front, Path(config.name))
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                save(folder / name, jpeg)
                for old in sorted(folder.glob("*.jpg"), key=lambda path: -path.stat().st_mtime)[_MOST_FRONTS:]:
                    old.unlink()
        return picture(Snapshot(jpeg, {}))

    async def _rename(self, request: Request) -> Response:
        session, title = self._session(request), _Title.model_validate_json(await request.body()).title.strip()

        def rename(file: ConfigFile) -> None:
            file.reread()
            file.edit(file.text, [Edit(op="set", path=("title",), value=title)] if title else [])
            file.moved_to(self._shelf.rename(file.path.name))

        session.refuse_while_busy()
        await session.change(rename)
        self._sessions[session.file.path.name] = session
        return JSONResponse(session.state())

    async def _copy(self, request: Request) -> Response:
        config, text = self._on_disk(request)
        return JSONResponse({"name": self._shelf.copy(config.name, text)})

    async def _next_volume(self, request: Request) -> Response:
        config, text = self._on_disk(request)
        records: dict[Path, bytes] = {}
        # A second request may have added a volume meanwhile.
        while missing := [path for path in volumes_of(config, self._shelf) if path not in records]:
            records[missing[0]] = await self._helpers.planner.call(shelved.record, Path(missing[0].name))
        return self._begun(next_volume(text, records, self._folder))

    async def _put_in_bin(self, request: Request) -> Response:
        config, _ = self._on_disk(request)
        if session := self._sessions.get(config.name):
            session.refuse_while_busy()
        kept = self._shelf.put_in_bin(config.name)
        for name in [name for name, own in self._sessions.items() if own is session]:
            self._sessions.pop(name).close()
        return JSONResponse({"id": kept})

    async def _put_back(self, request: Request) -> Response:
        return JSONResponse({"name": await run_in_threadpool(self._shelf.put_back, request.path_params["kept"])})

    def _on_disk(self, request: Request) -> tuple[Path, str]:
        """Return the book's path and its text, without opening it."""
        name = self._name_in(request)
        config = self._folder.path / name if self._shelf.has(name) else self._sessions[name].file.path
        return config, Files().read_text(config, MOST_MEGABYTES).replace("\r\n", "\n")
