"""These routes serve one open book: its state and edits, its pages, and its finished files."""

from pathlib import PurePosixPath
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from mazebook.lists.names import MOST_COPIES
from mazebook.studio import messages
from mazebook.studio.editing.draft import value_at
from mazebook.studio.editing.edits import Edit
from mazebook.studio.own_fonts import keeping_fonts, with_font
from mazebook.studio.requests import Routes, picture, query_of, refuse_unlisted
from mazebook.studio.session import data_of
from mazebook.studio.tasks import finishing, outputs, painting, review


class _Edits(BaseModel):
    base: str  # The edits were made on this text.
    edits: list[Edit]
    insists: bool = False  # They prevail over changes from elsewhere.


class _Settlement(BaseModel):
    puts_back: bool


class _Font(BaseModel):
    file: str
    use: Literal["text", "headings", "cover"]


class _Order(BaseModel):
    kind: Literal["build", "listing", "run"] = "run"
    format: str = ""  # A build makes every format.
    name: str = ""  # A build is for this reader. All that follows is for a run.
    names: str = ""
    column: str = ""
    typed: str = ""
    copies: Annotated[int, Field(ge=1, le=MOST_COPIES)] = 1
    has_answers_apart: bool = False


class BookRoutes(Routes):
    def routes(self) -> list[Route]:
        book = "/api/books/{book}"
        return [
            Route(book, self._state),
            Route(f"{book}/edits", self._edit, methods=["POST"]),
            Route(f"{book}/wiped", self._settle, methods=["POST"]),
            Route(f"{book}/font", self._font, methods=["POST"]),
            Route(f"{book}/outline", self._outline),
            Route(f"{book}/pages/{{number:int}}", self._page),
            Route(f"{book}/mazes/{{number:int}}", self._maze),
            Route(f"{book}/covers", self._cover),
            Route(f"{book}/cost", self._cost),
            Route(f"{book}/names", self._names, methods=["POST"]),
            Route(f"{book}/job", self._start_job, methods=["POST"]),
            Route(f"{book}/job", self._cancel_job, methods=["DELETE"]),
            Route(f"{book}/outputs", self._outputs),
            Route(f"{book}/download", self._download),
        ]

    async def _state(self, request: Request) -> Response:
        session = self._session(request)
        await session.wait_for_change(query_of(request).tick)
        return JSONResponse(session.state())

    async def _edit(self, request: Request) -> Response:
        session, body = self._session(request), _Edits.model_validate_json(await request.body())
        edits = [self._keeping_fonts(edit, body.base) for edit in body.edits]
        text, made_way = await session.change(lambda file: file.edit(body.base, edits, body.insists))
        also = messages.told(made_way, edits[-1].path) if made_way else ""
        return JSONResponse(session.state() | {"own": {"text": text, "data": data_of(text)}, "alsoChanged": also})

    def _keeping_fonts(self, edit: Edit, base: str) -> Edit:
        if edit.op != "set" or edit.path[-1] != "template" or edit.has_fonts or not isinstance(edit.value, str):
            return edit
        old = value_at(data_of(base), edit.path) or value_at(data_of(base), ("template",))
        return edit.model_copy(update={"value": keeping_fonts(str(old), edit.value, self._folder)})

    async def _settle(self, request: Request) -> Response:
        session, body = self._session(request), _Settlement.model_validate_json(await request.body())
        await session.change(lambda file: file.settle(body.puts_back))
        return JSONResponse(session.state())

    async def _font(self, request: Request) -> Response:
        session, body = self._session(request), _Font.model_validate_json(await request.body())
        current = value_at(data_of(session.file.text), ("template",))
        name = current if isinstance(current, str) else "classic"
        return JSONResponse({"template": await run_in_threadpool(with_font, name, body.file, body.use, self._folder)})

    async def _outline(self, request: Request) -> Response:
        book, mazes, *_ = self._session(request).current_view()
        return JSONResponse(await self._helpers.painter.call(painting.outline, book, mazes, query_of(request).format))

    async def _page(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), query_of(request)
        which = query.format, query.part, request.path_params["number"]
        return picture(await self._helpers.painter.call(painting.page, book, mazes, *which, query.width))

    async def _maze(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), query_of(request)
        which = request.path_params["number"], query.rerolls, query.solved
        return picture(await self._helpers.planner.call(painting.lone_maze, book, mazes, *which, query.width))

    async def _cover(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), query_of(request)
        refuse_unlisted("cover", query.name)
        return picture(await self._helpers.sampler.call(painting.front_cover, book, mazes, query.name, query.width))

    async def _cost(self, request: Request) -> Response:
        (book, mazes, *_), query = self._session(request).current_view(), query_of(request)
        terms = query.format, query.market, query.price
        return JSONResponse(await self._helpers.sampler.call(review.costing, book, mazes, *terms))

    async def _names(self, request: Request) -> Response:
        view, order = self._session(request).view, _Order.model_validate_json(await request.body())
        language = view.outline["language"] if view else "en"
        return JSONResponse(await self._helpers.sampler.call(finishing.names_in, self._pupils(order), language))

    def _pupils(self, order: _Order) -> finishing.Pupils:
        file = self._folder.file(order.names, "lists") if order.names else None
        return finishing.Pupils(file, order.column, order.typed, order.copies)

    async def _start_job(self, request: Request) -> Response:
        session, order = self._session(request), _Order.model_validate_json(await request.body())
        view = session.current_view()
        if order.format not in ("", *view.formats):
            raise HTTPException(404, "The book has no such format.")
        self._folder.within(*outputs.folder_for(session.file.path.stem, order.format, order.kind).parts)
        if order.kind == "build":
            session.start_job(order.kind, "", finishing.build, order.name, view.mazes)
        elif order.kind == "listing":
            session.start_job(order.kind, order.format, finishing.shop_pictures, order.format)
        else:
            terms = order.format, self._pupils(order), order.has_answers_apart
            session.start_job(order.kind, order.format, finishing.run, *terms)
        return JSONResponse(session.state())

    async def _cancel_job(self, request: Request) -> Response:
        (session := self._session(request)).cancel_job()
        return JSONResponse(session.state())

    async def _outputs(self, request: Request) -> Response:
        session = self._session(request)
        book, stem = session.view.book if session.view else None, session.file.path.stem
        return JSONResponse(await self._helpers.sampler.call(outputs.outputs, book, stem))

    async def _download(self, request: Request) -> Response:
        parts, stem = PurePosixPath(query_of(request).name).parts, self._session(request).file.path.stem
        is_its_own = parts[:1] == ("output",) and parts[1:] and parts[1].startswith(stem) and ".." not in parts
        if not (is_its_own and (path := self._folder.within(*parts)).is_file()):
            raise HTTPException(404, "This file is no longer there. Make it again.")
        return FileResponse(path, media_type="application/octet-stream", filename=path.name)
