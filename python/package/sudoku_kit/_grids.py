"""Turns what users have into what the compiled module takes, and its columns back again."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Puzzles: TypeAlias = str | Iterable[str | None] | ArrayLike
"""One puzzle or many: see the package's own description."""

SHAPES = "(N, 9, 9), (N, 81), (9, 9) or (81,), or (N, size, size) for another size"


@dataclass(frozen=True)
class Input:
    data: NDArray[np.uint8] | list[Any]
    is_single: bool
    grid_shape: tuple[int, ...] = ()

    def rows(self, column: NDArray[Any]) -> Any:
        return column[0] if self.is_single else column

    def all_grids(self, column: Any) -> NDArray[Any]:
        is_text = isinstance(column, list)
        return np.array(column, dtype=str) if is_text else column.reshape(-1, *self.grid_shape)

    def grids(self, column: Any) -> Any:
        return self.rows(self.all_grids(column))


def read(puzzles: Puzzles) -> Input:
    if isinstance(puzzles, str):
        return Input([puzzles], is_single=True)
    given: Any = puzzles
    if hasattr(given, "to_pylist"):
        given = given.to_pylist()
    elif hasattr(given, "__array__"):
        array = np.ma.filled(given, 0) if np.ma.isMaskedArray(given) else np.asarray(given)
        if array.dtype.kind not in "OUST":
            return read_array(array)
        if array.ndim != 1:
            raise ValueError(f"expected one column of strings, not the shape {array.shape}")
        given = np.char.decode(array, "latin-1") if array.dtype.kind == "S" else array
    if isinstance(given, bytes | bytearray | dict | set) or not isinstance(given, Iterable):
        raise TypeError(f"expected a string, strings or an array, not {type(given).__name__}")
    items = given.tolist() if isinstance(given, np.ndarray) else list(given)
    others = [item for item in items if not isinstance(item, str) and not is_missing(item)]
    if not others:
        return Input(items, is_single=False)
    if len(others) < len(items):
        raise TypeError(f"expected all strings or all grids, but found {type(others[0]).__name__}")
    return read_array(np.array(items))


def is_missing(item: object) -> bool:
    """Whether it is None, or what pandas has for a missing string."""
    is_nan = isinstance(item, float) and np.isnan(item)
    return item is None or is_nan or type(item).__name__ == "NAType"


def read_array(array: NDArray[Any]) -> Input:
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, not of {array.dtype}")
    match array.shape:
        case (81,) | (_, 81):
            size, grid_shape = 9, array.shape[-1:]
        case (size, width) | (_, size, width) if size == width and 4 <= size <= 36:
            grid_shape = array.shape[-2:]
        case _:
            raise ValueError(f"expected the shape {SHAPES}, not {array.shape}")
    if array.dtype != np.uint8:
        # A value that a byte would wrap round must stay out of range.
        array = np.where((array < 0) | (array > size), size + 1, array)
    cells = np.ascontiguousarray(array, dtype=np.uint8).reshape(-1, size, size)
    return Input(cells, array.shape == grid_shape, grid_shape)


def to_strings(grids: ArrayLike) -> NDArray[np.str_]:
    """Gives each grid of an array as a string, with `.` for a blank. The size is at most 9."""
    given = read_array(np.asarray(grids))
    cells = np.asarray(given.data)
    size = cells.shape[1]
    if size > 9 or cells.max(initial=0) > size:
        raise ValueError(f"expected cells from 0 to 9 at most, in a {size}x{size} grid")
    characters = np.array(list(".123456789"))[cells.reshape(-1, size * size)]
    strings: NDArray[np.str_] = given.rows(characters.view(f"U{size * size}").ravel())
    return strings
