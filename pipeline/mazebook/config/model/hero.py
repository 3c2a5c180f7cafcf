"""The hero sets out on every page: a picture, a drawn child, or a photograph on a body."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import model_validator

from mazebook.config.reading import values
from mazebook.config.reading.fields import Line, Section, key, one_of, whole
from mazebook.config.reading.figures import ImageFile, NeededIcon
from mazebook.config.reading.spellings import TEXT
from mazebook.errors import Advice, Refusal
from mazebook.figures.figure import Figure

CHILDREN = ("girl", "boy")
SKINS = ("#fbdcc0", "#eebb8f", "#cf9667", "#a06a42", "#74492f")
HAIRS = {"black": "#3a3038", "brown": "#7a4a2a", "blond": "#f0c75a", "red": "#d9622b", "grey": "#c4c4c9"}
_LOOKS = ("picture", "photo", "child")


class Hero(Section):
    name: Line = key("", "What the stories call the hero. {hero} stands for it in any text.")
    picture: NeededIcon | None = key(None, "A picture's name, an emoji or an image.")
    photo: ImageFile = key(None, "A photograph of a face, which is cropped round and given a body.")
    child: Annotated[str, one_of("a child", CHILDREN)] = key("", "A drawn girl or boy.")
    skin: Annotated[int, whole(1, len(SKINS))] = key(3, "From 1, the lightest, to 5 (3).")
    hair: Annotated[str, one_of("a colour of hair", HAIRS, {"blonde": "blond", "ginger": "red", "gray": "grey"})] = key(
        "brown", "The drawn child's hair (brown)."
    )

    @model_validator(mode="before")
    @classmethod
    def _expand_and_check(cls, data: Any) -> Any:
        if not isinstance(data, dict) or {*data} & {"image", "text"}:
            return {"picture": data}
        given = {name for name, value in data.items() if value}
        if given <= cls.model_fields.keys() and len(given & {*_LOOKS}) != 1:
            raise Refusal(
                Advice("give one of picture, photo and child.", hint='write it as {name: "Mia", child: girl}')
            )
        if {"hair", "child"} & given == {"hair"} or {"skin", "picture"} <= given:
            raise ValueError("hair is for a drawn child, and skin for a child or a photo's hands. Remove it.")
        return data

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [TEXT, handler(schema)]}

    @property
    def figure(self) -> Figure:
        tints = values.colour(SKINS[self.skin - 1]), values.colour(HAIRS[self.hair])
        if self.photo:
            return replace(self.photo, tints=tints)
        return self.picture or Figure("art", f"young-{self.child}", tints=tints)
