"""Points and strokes in little memory. As lists of tuples, those of a large book would take many gigabytes."""

import pickle
import zlib
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, cast

from mazebook.drawing.geometry import Point, Stroke


class Points:
    def __init__(self, points: Iterable[Point]) -> None:
        self._values = array("d", chain.from_iterable(points))

    def __len__(self) -> int:
        return len(self._values) // 2

    def __getitem__(self, index: int) -> Point:
        return self._values[2 * index], self._values[2 * index + 1]

    def __iter__(self) -> Iterator[Point]:
        return zip(self._values[::2], self._values[1::2])


class PackedStrokes(NamedTuple):
    data: bytes = b""

    @classmethod
    def of(cls, strokes: list[Stroke]) -> "PackedStrokes":
        return cls(zlib.compress(pickle.dumps(strokes), 1) if strokes else b"")

    def unpack(self) -> list[Stroke]:
        return cast(list[Stroke], pickle.loads(zlib.decompress(self.data))) if self.data else []
