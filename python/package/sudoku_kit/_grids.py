"""Turns what users have into what the compiled module takes."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Puzzles: TypeAlias = str | Iterable[str | None] | ArrayLike
"""One puzzle or many: see the package's own description."""

Plain: TypeAlias = str | list[Any] | NDArray[np.uint8]
"""A string, a list in which all but strings are missing values, or contiguous bytes."""

OUT_OF_RANGE = 255
"""It stands for a value that is no byte, and for each cell of a grid that is missing."""


def unpacked(given: Any) -> str | list[Any] | NDArray[Any]:
    """Any container as a list, or as an array if it is a table or has numbers."""
    if isinstance(given, str) or type(given) is list:
        return given
    if type(given) is not np.ndarray:
        if hasattr(given, "to_pylist") and hasattr(given, "columns"):
            given = np.array([column.to_pylist() for column in given.columns], dtype=object).T
        elif hasattr(given, "to_pylist"):
            given = given.to_pylist()
        elif hasattr(given, "__array__"):
            given = as_array(given)
    if isinstance(given, np.ndarray):
        if given.dtype.kind == "S":
            given = np.char.decode(given, "latin-1")
        is_column = given.ndim == 1 and given.dtype.kind in "OUT"
        return list(given.tolist()) if is_column else np.asarray(given)
    if isinstance(given, bytes | bytearray | dict | set) or not isinstance(given, Iterable):
        raise TypeError(f"expected a string, strings or an array, not {type(given).__name__}")
    return list(given)


def plain(puzzles: Puzzles) -> Plain:
    items = unpacked(puzzles)
    if isinstance(items, np.ndarray):
        return as_bytes(items)
    if isinstance(items, str) or set(map(type, items)) <= {str}:
        return items
    present = [item for item in items if not is_missing(item)]
    others = [item for item in present if not isinstance(item, str)]
    if not others:
        return items
    refuse_numbers(others)
    if len(others) < len(present):
        raise TypeError(f"expected all strings or all grids, but found {type(others[0]).__name__}")
    grids = [nested(item) for item in items]
    if isinstance(others[0], Iterable) and len(present) < len(items):
        # A grid that is missing is invalid, as a missing string is.
        invalid = np.full(np.shape(nested(others[0])), OUT_OF_RANGE).tolist()
        grids = [invalid if is_missing(grid) else grid for grid in grids]
    has_nulls = any(isinstance(grid, list) for grid in grids) and any(
        isinstance(item, np.ndarray) for item in items
    )
    return as_bytes(np.array(grids, dtype=object if has_nulls else None))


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


def as_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.dtype.char == "B":
        return np.asarray(array, order="C")
    kind = array.dtype.kind
    if kind in "UT" or (kind == "O" and has_text(array)):
        raise ValueError(f"expected one column of strings, not the shape {array.shape}")
    if kind == "O":
        array = whole_numbers(array)
    if array.dtype.kind not in "iu":
        refuse_numbers(array.flat[:100].tolist())
        raise TypeError(f"expected an array of integers, not of {array.dtype}")
    cells = array.astype(np.uint8, order="C")
    # A value that a byte has wrapped round must stay out of range.
    cells[cells != array] = OUT_OF_RANGE
    return cells
