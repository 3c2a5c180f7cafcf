"""These routes answer the page's requests."""

import json
import mimetypes
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.bundled import TEMPLATES, bundled_data, bundled_names
from mazebook.config.model.schema import json_schema
from mazebook.errors import ConfigError
from mazebook.lists.names import MOST_COPIES
from mazebook.studio import messages
from mazebook.studio.book_folder import BookFolder
from mazebook.studio.choices import choices
from mazebook.studio.config_file import Conflict
from mazebook.studio.editing.draft import Draft
from mazebook.studio.editing.edits import Edit
from mazebook.studio.forms import forms
from mazebook.studio.helper import Helpers
from mazebook.studio.session import Session
from mazebook.studio.tasks import finishing, painting, review, samples

PAGE = Path(__file__).with_name("page")


class _Query(BaseModel):
    """These are the query parameters of every route. Each reads those that it needs."""

    tick: int = -1
    format: str = ""
    part: Literal["main", "booklet", "cover"] = "main"
    width: Annotated[int, Field(ge=16, le=6000)] = 240
    rerolls: Annotated[int | None, Field(ge=0, le=200)] = None
    solved: bool = False
    market: Literal["us", "uk", "eu"] = "us"
    price: str = ""
    name: str = ""
    column: str = ""
    language: str = "en"


class _Edits(BaseModel):
    revision: str
    edits: list[Edit]


class _Font(BaseModel):
    file: str
    use: Literal["text", "headings", "cover"]


class _JobRequest(BaseModel):
    kind: Literal["build", "listing", "run"]
    format: str = ""  # Only a listing uses this.
    names: str = ""
    column: str = ""
    copies: Annotated[int, Field(ge=1, le=MOST_COPIES)] = 1


class Studio:
    def __init__(self, folder: BookFolder, helpers: Helpers) -> None:
        self._folder, self._helpers = folder, helpers
        self._sessions: dict[str, Session] = {}
        self._samples: dict[tuple[str, str, int], painting.Snapshot] = {}

    def app(self) -> Starlette:
        mimetypes.add_type("text/javascript", ".js")  # Windows takes these from its registry, which may be wrong.
        mimetypes.add_type("text/css", ".css")
        book = "/api/books/{book}"
        routes = [
            Route("/api/forms", self._forms),
            Route("/api/folder", self._contents),
            Route("/api/files", self._upload, methods=["POST"]),
            Route("/api/names", self._names),
            Route("/api/samples/{kind}", self._sample),
            Route("/api/starters/{starter}", self._create_book, methods=["POST"]),
            Route(book, self._state),
            Route(f"{book}/edits", self._edit, methods=["POST"]),
            Route(f"{book}/font", self._font, methods=["POST"]),
            Route(f"{book}/next-volume", self._next_volume, methods=["POST"]),
            Route(f"{book}/outline", self._outline),
            Route(f"{book}/pages/{{number:int}}", self._page),
            Route(f"{book}/mazes/{{number:int}}", self._maze),
            Route(f"{book}/covers", self._cover),
            Route(f"{book}/cost", self._cost),
            Route(f"{book}/job", self._start_job, methods=["POST"]),
            Route(f"{book}/job", self._cancel_job, methods=["DELETE"]),
            Route(f"{book}/job/{{number:int}}", self._download),
            Mount("/fonts", StaticFiles(directory=TEMPLATES / "fonts")),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ]
        expected = ConfigError, ValidationError, Conflict
        return Starlette(routes=routes, exception_handlers=dict.fromkeys(expected, _error_response))

    def open(self, name: str) -> Session:
        if name not in self._sessions:
            self._sessions[name] = Session(self._folder.path / name, self._helpers)
        return self._sessions[name]

    def _session(self, request: Request) -> Session:
        if (name := request.path_params["book"]) not in self._sessions and not self._folder.has_book(name):
            raise HTTPException(404, "There is no such book in this folder.")
        return self.open(name)

    async def _forms(self, _: Request) -> Response:
        return Response(await run_in_threadpool(forms_as_json), media_type="application/json")

    async def _contents(self, _: Request) -> Response:
        folder = self._folder
        books, files = await run_in_threadpool(lambda: (folder.books(), folder.files()))
        return JSONResponse({"path": str(folder.path), "books": books, "files": files})

    async def _upload(self, request: Request) -> Response:
        kind, name = await run_in_threadpool(self._folder.add, _query(request).name, await request.body())
        return JSONResponse({"kind": kind, "name": name})

    async def _names(self, request: Request) -> Response:
        query = _query(request)
        path = self._folder.file(query.name, "lists")
        return JSONResponse(await self._helpers.sampler.call(finishing.names_in, path, query.column, query.language))

    async def _sample(self, request: Request) -> Response:
        query, kind = _query(request), request.path_params["kind"]
        key = kind, query.name, query.width
        if kind == "file" or query.name.lower().endswith((".yaml", ".yml")):
            self._folder.file(query.name, kind if kind in ("template", "theme") else "art")
            return _picture(await self._helpers.sampler.call(samples.sample, *key))
        _refuse_unlisted(kind, query.name)
        if key not in self._samples:
            self._samples[key] = await self._helpers.sampler.call(samples.sample, *key)
        return _picture(self._samples[key])

    async def _create_book(self, request: Request) -> Response:
        if (starter := request.path_params["starter"]) not in bundled_names("starters"):
            raise HTTPException(404, "There is no such starter.")
        self.open(name := self._folder.create_book(starter, bundled_data("starters", starter)["title"]))
        return JSONResponse({"name": name})

    async def _state(self, request: Request) -> Response:
        session = self._session(request)
        await session.wait_for_change(_query(request).tick)
        return JSONResponse(session.state())

    async def _edit(self, request: Request) -> Response:
        session, body = self._session(request), _Edits.model_validate_json(await request.body())
        await session.edit(body.revision, body.edits)
        return JSONResponse(session.state())

    async def _font(self, request: Request) -> Response:
        session, body = self._session(request), _Font.model_validate_json(await request.body())
        current = Draft(session.file.text).data.get("template")
        extended = current if isinstance(current, str) else "classic"
        return JSONResponse({"template": self._folder.template_with_font(extended, body.file, body.use)})

    async def _next_volume(self, request: Request) -> Response:
        file = self._session(request).file
        return JSONResponse({"name": await run_in_threadpool(self._folder.next_volume, file.path.name, file.text)})

    async def _outline(self, request: Request) -> Response:
        book, mazes, *_ = self._session(request).current_view()
        return JSONResponse(await self._helpers.painter.call(painting.outline, book, mazes, _query(request).format))

    async def _page(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), _query(request)
        which = query.format, query.part, request.path_params["number"]
        return _picture(await self._helpers.painter.call(painting.page, book, mazes, *which, query.width))

    async def _maze(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), _query(request)
        which = request.path_params["number"], query.rerolls, query.solved
        return _picture(await self._helpers.planner.call(painting.lone_maze, book, mazes, *which, query.width))

    async def _cover(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), _query(request)
        _refuse_unlisted("cover", query.name)
        return _picture(await self._helpers.sampler.call(painting.front_cover, book, mazes, query.name, query.width))

    async def _cost(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), _query(request)
        terms = query.format, query.market, query.price
        return JSONResponse(await self._helpers.sampler.call(review.costing, book, mazes, *terms))

    async def _start_job(self, request: Request) -> Response:
        session, job = self._session(request), _JobRequest.model_validate_json(await request.body())
        config, mazes = Path(session.file.path.name), session.current_view().mazes
        parts = ["output"] if job.kind == "build" else ["output", f"{config.stem}-{job.kind}"]
        folder = self._folder.within(*parts).relative_to(self._folder.path)
        if job.kind == "build":
            session.start_job(job.kind, finishing.build, config, folder, mazes)
        elif job.kind == "listing":
            session.start_job(job.kind, finishing.shop_pictures, config, folder, job.format)
        else:
            names = self._folder.file(job.names, "lists") if job.names else None
            session.start_job(job.kind, finishing.run, config, folder, names, job.column, job.copies)
        return JSONResponse(session.state())

    async def _cancel_job(self, request: Request) -> Response:
        (session := self._session(request)).cancel_job()
        return JSONResponse(session.state())

    async def _download(self, request: Request) -> Response:
        job, number = self._session(request).job, request.path_params["number"]
        files = job.result.files if job else []
        if number >= len(files) or not (path := self._folder.within(*files[number][1].parts)).is_file():
            raise HTTPException(404, "This file is no longer there. Make it again.")
        return FileResponse(path, media_type="application/octet-stream", filename=path.name)


@cache
def forms_as_json() -> bytes:
    return json.dumps(forms(json_schema()) | {"catalogue": choices()}).encode()


def _query(request: Request) -> _Query:
    return _Query.model_validate(dict(request.query_params))


def _refuse_unlisted(kind: str, name: str) -> None:
    if not any(entry["name"] == name for entry in choices().get(kind, ())):
        raise HTTPException(404, "There is no such picture.")


def _picture(picture: painting.Snapshot) -> Response:
    return Response(picture.jpeg, media_type="image/jpeg", headers={"x-notes": json.dumps(picture.notes)})


def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, ConfigError):
        book = request.path_params.get("book", "")
        return PlainTextResponse(" ".join(messages.shown(problem, book)["message"] for problem in error.problems), 422)
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return PlainTextResponse(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.", 400)
    return PlainTextResponse("The file was changed elsewhere.", 409)
