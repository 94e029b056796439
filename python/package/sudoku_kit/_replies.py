"""Turns a model's answers into what the compiled module takes."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._grids import Plain, Puzzles, as_bytes, is_missing, plain, unpacked

Answers: TypeAlias = Puzzles | Iterable[Any]
"""One answer for each puzzle, or a list of them for each."""

Counts: TypeAlias = list[int] | None
"""How many answers each puzzle has, if they came in lists."""

ROW = re.compile(r"([0-9.][ ,]*){9}")


def plain_answers(answers: Answers | None) -> tuple[Plain, Counts]:
    if isinstance(answers, dict) or is_missing(answers):
        return written(answers), None
    given = unpacked(answers)
    if isinstance(given, str):
        return given, None
    if isinstance(given, list):
        return (as_json(given), None) if are_rows(given) else plain_list(given)
    if given.ndim == 2 and given.dtype.kind in "OUT":
        return plain_list(given.tolist())
    return ungrouped(as_bytes(given))


def plain_list(answers: list[Any]) -> tuple[Plain, Counts]:
    if set(map(type, answers)) <= {str}:
        return answers, None
    answers = list(map(said, answers))
    lists = list(filter(is_list, answers))
    if lists and all(map(has_only_replies, lists)):
        groups = [list(item) if is_list(item) else [item] for item in answers]
        return plain([said(item) for own in groups for item in own]), list(map(len, groups))
    grids = plain(answers)
    return ungrouped(grids) if isinstance(grids, np.ndarray) else (grids, None)


def ungrouped(cells: NDArray[np.uint8]) -> tuple[Plain, Counts]:
    if cells.ndim < 3 or (cells.ndim == 3 and cells.shape[2] != 81):
        return cells, None
    count, each, *grid = cells.shape
    return cells.reshape(-1, *grid), [each] * count


def plain_moves(moves: Any, is_single: bool) -> Plain:
    if is_single or isinstance(moves, str):
        return written(moves)
    return [written(own) for own in unpacked(moves)]


def written(moves: Any) -> str:
    moves = said(moves)
    return moves if isinstance(moves, str) else "" if is_missing(moves) else as_json(moves)


def as_json(value: Any) -> str:
    """Also for NumPy's numbers and for any column."""

    def plainer(part: Any) -> Any:
        return part.item() if isinstance(part, np.generic) else list(unpacked(part))

    return json.dumps(value, ensure_ascii=False, default=plainer)


def is_list(item: Any) -> bool:
    return isinstance(item, list | tuple) or isinstance(item, np.ndarray) and item.ndim > 0


def said(item: Any) -> Any:
    """What a chat's last message says. Another record, or a list of rows, is read as its text."""
    last = item[-1] if is_list(item) and len(item) else item
    if isinstance(last, dict) and "content" in last:
        content = last["content"]
        return "".join(part.get("text") or "" for part in content) if is_list(content) else content
    return as_json(item) if isinstance(item, dict) or are_rows(item) else item


def are_rows(item: Any) -> bool:
    """Whether it is a 9x9 grid with a string for each row, and not nine replies."""
    if not is_list(item) or len(item) != 9:
        return False
    return all(isinstance(row, str) and ROW.fullmatch(row) for row in item)


def has_only_replies(items: Iterable[Any]) -> bool:
    """Whether a list is a puzzle's several replies, and not the cells or the rows of a grid."""
    return all(isinstance(said(item), str) or is_missing(item) for item in items)


def regrouped(column: NDArray[Any], counts: list[int]) -> NDArray[Any]:
    """A row for each puzzle: an axis if all have as many answers, and else an array each."""
    if len(set(counts)) == 1:
        return column.reshape(len(counts), counts[0], *column.shape[1:])
    return np.fromiter(np.split(column, np.cumsum(counts))[:-1], dtype=object)
