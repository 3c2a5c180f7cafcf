"""These are the parts that all routes share: their query, their pictures, and the books that are open."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from mazebook.studio.book_folder import BookFolder
from mazebook.studio.choices import choices
from mazebook.studio.helper import Helpers
from mazebook.studio.session import Session
from mazebook.studio.shelf import Shelf
from mazebook.studio.tasks.painting import Snapshot


class Query(BaseModel):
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


class Routes:
    def __init__(self, folder: BookFolder, helpers: Helpers, sessions: dict[str, Session]) -> None:
        """A book that was renamed is in `sessions` under its old names too, for the tabs that still use them."""
        self._folder, self._shelf, self._helpers, self._sessions = folder, Shelf(folder), helpers, sessions

    def open(self, name: str) -> Session:
        is_another_book = (
            name in self._sessions and self._sessions[name].file.path.name != name and self._shelf.has(name)
        )
        if name not in self._sessions or is_another_book:
            self._sessions[name] = Session(self._folder.path / name, self._helpers)
        return self._sessions[name]

    def _name_in(self, request: Request) -> str:
        if (name := str(request.path_params["book"])) not in self._sessions and not self._shelf.has(name):
            raise HTTPException(404, "There is no such book in this folder. It may be in the bin.")
        return name

    def _session(self, request: Request) -> Session:
        return self.open(self._name_in(request))


def query_of(request: Request) -> Query:
    return Query.model_validate(dict(request.query_params))


def refuse_unlisted(kind: str, name: str) -> None:
    if not any(entry["name"] == name for entry in choices().get(kind, ())):
        raise HTTPException(404, "There is no such picture.")


def picture(snapshot: Snapshot) -> Response:
    return Response(snapshot.jpeg, media_type="image/jpeg", headers={"x-notes": json.dumps(snapshot.notes)})
