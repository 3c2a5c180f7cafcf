"""The studio's application: the page's own files, what all books share, and the routes of the shelf and of a book."""

import json
import mimetypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mazebook.bundled import TEMPLATES
from mazebook.config.model.schema import json_schema
from mazebook.errors import ConfigError
from mazebook.studio import messages
from mazebook.studio.beginnings import questions
from mazebook.studio.book_folder import BookFolder
from mazebook.studio.book_routes import BookRoutes
from mazebook.studio.choices import choices
from mazebook.studio.config_file import Conflict
from mazebook.studio.forms import forms
from mazebook.studio.helper import Helpers
from mazebook.studio.own_fonts import design_of
from mazebook.studio.requests import Routes, picture, query_of, refuse_unlisted
from mazebook.studio.shelf_routes import ShelfRoutes
from mazebook.studio.tasks import painting, samples

PAGE = Path(__file__).with_name("page")


class Studio(Routes):
    def __init__(self, folder: BookFolder, helpers: Helpers, stop: Callable[[], None]) -> None:
        super().__init__(folder, helpers, {})
        self._stop, self._samples = stop, dict[tuple[str, str, int], painting.Snapshot]()

    def app(self) -> Starlette:
        mimetypes.add_type("text/javascript", ".js")  # Windows takes these from its registry, which may be wrong.
        mimetypes.add_type("text/css", ".css")
        shared = self._folder, self._helpers, self._sessions
        routes = [
            Route("/api/forms", self._forms),
            Route("/api/folder", self._contents),
            Route("/api/files", self._upload, methods=["POST"]),
            Route("/api/samples/{kind}", self._sample),
            Route("/api/quit", self._quit, methods=["POST"]),
            *ShelfRoutes(*shared).routes(),
            *BookRoutes(*shared).routes(),
            Mount("/fonts", StaticFiles(directory=TEMPLATES / "fonts")),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ]
        expected = ConfigError, ValidationError, Conflict
        return Starlette(routes=routes, exception_handlers=dict.fromkeys(expected, _error_response))

    async def _forms(self, _: Request) -> Response:
        return Response(await run_in_threadpool(forms_as_json), media_type="application/json")

    async def _contents(self, _: Request) -> Response:
        def contents() -> dict[str, Any]:
            files = self._folder.files()
            designs = {name: design_of(name, self._folder) for name in files["template"]}
            return {
                "path": str(self._folder.path),
                "books": self._shelf.books(),
                "bin": self._shelf.binned(),
                "files": files,
                "designs": {name: design._asdict() for name, design in designs.items() if design.base != name},
            }

        return JSONResponse(await run_in_threadpool(contents))

    async def _upload(self, request: Request) -> Response:
        kind, name = await run_in_threadpool(self._folder.add, query_of(request).name, await request.body())
        return JSONResponse({"kind": kind, "name": name})

    async def _sample(self, request: Request) -> Response:
        query, kind = query_of(request), request.path_params["kind"]
        key = kind, query.name, query.width
        if kind == "file" or query.name.lower().endswith((".yaml", ".yml")):
            self._folder.file(query.name, kind if kind in ("template", "theme") else "art")
            return picture(await self._helpers.sampler.call(samples.sample, *key))
        refuse_unlisted(kind, query.name)
        if key not in self._samples:
            self._samples[key] = await self._helpers.sampler.call(samples.sample, *key)
        return picture(self._samples[key])

    async def _quit(self, _: Request) -> Response:
        for session in self._sessions.values():
            session.refuse_while_busy()
        return JSONResponse({}, background=BackgroundTask(self._stop))


@cache
def forms_as_json() -> bytes:
    return json.dumps(forms(json_schema()) | {"catalogue": choices(), "questions": questions()}).encode()


def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, ConfigError):
        return PlainTextResponse(" ".join(messages.in_labels(problem.reason) for problem in error.problems), 422)
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return PlainTextResponse(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.", 400)
    return PlainTextResponse("The file was changed elsewhere.", 409)
