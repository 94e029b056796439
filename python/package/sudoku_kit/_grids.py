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
    if hasattr(given, "to_pylist") and hasattr(given, "columns"):
        given = np.array([column.to_pylist() for column in given.columns], dtype=object).T
    elif hasattr(given, "to_pylist"):
        given = given.to_pylist()
    if hasattr(given, "__array__"):
        array = as_array(given)
        if array.dtype.kind not in "OUST" or (
            array.dtype.kind == "O" and array.ndim > 1 and not has_text(array)
        ):
            return read_array(array)
        if array.ndim != 1:
            raise ValueError(f"expected one column of strings, not the shape {array.shape}")
        given = np.char.decode(array, "latin-1") if array.dtype.kind == "S" else array
    if isinstance(given, bytes | bytearray | dict | set) or not isinstance(given, Iterable):
        raise TypeError(f"expected a string, strings or an array, not {type(given).__name__}")
    items = given.tolist() if isinstance(given, np.ndarray) else list(given)
    present = [item for item in items if not is_missing(item)]
    others = [item for item in present if not isinstance(item, str)]
    if not others:
        return Input(items, is_single=False)
    refuse_numbers(others)
    if len(others) < len(present):
        raise TypeError(f"expected all strings or all grids, but found {type(others[0]).__name__}")
    grids = [nested(item) for item in items]
    if isinstance(others[0], Iterable) and len(present) < len(items):
        # A grid that is missing is invalid, as a missing string is.
        invalid = np.full(np.shape(nested(others[0])), -1).tolist()
        grids = [invalid if is_missing(grid) else grid for grid in grids]
    has_nulls = any(isinstance(grid, list) for grid in grids) and any(
        isinstance(item, np.ndarray) for item in items
    )
    return read_array(np.array(grids, dtype=object if has_nulls else None))


def as_array(given: Any) -> NDArray[Any]:
    """A masked cell is a blank."""
    if np.ma.isMaskedArray(given):
        return np.asarray(np.ma.filled(given, "" if given.dtype.kind in "US" else 0))
    array = np.asarray(given)
    # A data frame gives its nullable integers as floats.
    is_frame = hasattr(given, "dtypes") and array.dtype.kind == "f"
    return array.astype(object) if is_frame else array


def has_text(array: NDArray[Any]) -> bool:
    return any(isinstance(item, str) for item in array.flat)


def nested(item: Any) -> Any:
    """pandas holds an Arrow list of lists as an array of arrays, of floats if any is null."""
    if isinstance(item, np.ndarray) and item.dtype.kind in "Of":
        return [nested(member) for member in item.astype(object)]
    return as_array(item) if np.ma.isMaskedArray(item) else item


def refuse_numbers(items: Iterable[Any]) -> None:
    if any(isinstance(item, int | float) and item > 1e15 for item in items):
        raise TypeError(
            "these puzzles have been turned into numbers, which have no leading zeros; "
            "read the file with dtype=str"
        )


def whole_numbers(array: NDArray[Any]) -> NDArray[Any]:
    """Cells of any type as integers. A null is a blank."""
    refuse_numbers(array.flat)
    cells = np.array([0 if is_missing(cell) else cell for cell in array.flat]).reshape(array.shape)
    is_whole = cells.dtype.kind == "f" and bool((cells % 1 == 0).all())
    return cells.astype(np.int64) if is_whole else cells


def is_missing(item: object) -> bool:
    """Whether it is None, or what pandas has for a missing string."""
    is_nan = isinstance(item, float) and np.isnan(item)
    return item is None or is_nan or type(item).__name__ == "NAType"


def read_array(array: NDArray[Any]) -> Input:
    if array.dtype.kind == "O":
        array = whole_numbers(array)
    if array.dtype.kind not in "iu":
        refuse_numbers(array.flat[:100].tolist())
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
    given = read(grids)
    if not isinstance(given.data, np.ndarray):
        raise TypeError("expected an array of integers, not strings")
    cells = given.data
    size = cells.shape[1]
    if size > 9 or cells.max(initial=0) > size:
        raise ValueError(f"expected cells from 0 to 9 at most, in a {size}x{size} grid")
    characters = np.array(list(".123456789"))[cells.reshape(-1, size * size)]
    strings: NDArray[np.str_] = given.rows(characters.view(f"U{size * size}").ravel())
    return strings
