"""Each design is one module here, with a class of its name. COVER_DESIGNS lists them."""

from importlib import import_module
from typing import cast

from mazebook.layout.cover.design import Design


def design_named(name: str) -> type[Design]:
    """Load only the design of this name, so that a plain book loads none of the scenery."""
    return cast(type[Design], getattr(import_module(f"{__name__}.{name}"), f"{name.title()}Cover"))
