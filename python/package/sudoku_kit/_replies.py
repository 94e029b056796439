"""Turns a model's answers into what the compiled module takes."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._grids import Plain, Puzzles, is_missing, plain, unpacked

Answers: TypeAlias = Puzzles | Iterable[Any]
"""One answer for each puzzle, or a list of them for each."""

Counts: TypeAlias = list[int] | None
"""How many answers each puzzle has, if they came in lists."""


def plain_answers(answers: Answers | None) -> tuple[Plain, Counts]:
    given = "" if is_missing(answers) else unpacked(answers)
    if isinstance(given, list):
        given = [said(item) for item in given] if set(map(type, given)) != {str} else given
        if any(map(is_group, given)):
            groups = [list(item) if is_group(item) else [item] for item in given]
            return plain([said(item) for own in groups for item in own]), list(map(len, groups))
    elif isinstance(given, np.ndarray) and given.ndim == 2 and given.dtype.kind in "OUST":
        return plain_answers(given.tolist())
    cells = plain(given)
    if isinstance(cells, np.ndarray) and (cells.ndim == 4 or cells.shape[2:] == (81,)):
        count, each, *grid = cells.shape
        return cells.reshape(-1, *grid), [each] * count
    return cells, None


def plain_moves(moves: Any, is_single: bool) -> Plain:
    return written(moves) if is_single else [written(own) for own in listed(moves)]


def listed(moves: Any) -> Iterable[Any]:
    given = unpacked(moves)
    return [given] if isinstance(given, str) else given


def written(moves: Any) -> str:
    moves = said(moves.tolist() if isinstance(moves, np.ndarray) else moves)
    if isinstance(moves, str) or is_missing(moves):
        return moves if isinstance(moves, str) else ""
    return json.dumps(moves, ensure_ascii=False, default=lambda value: value.tolist())


def is_list(item: Any) -> bool:
    return isinstance(item, list | tuple) or isinstance(item, np.ndarray) and item.ndim > 0


def said(item: Any) -> Any:
    """What a chat's last message says. A record of another kind is read as its text."""
    last = item[-1] if is_list(item) and len(item) else item
    if isinstance(last, dict) and "content" in last:
        content = last["content"]
        is_in_parts = is_list(content)
        return "".join(part.get("text") or "" for part in content) if is_in_parts else content
    return json.dumps(item, ensure_ascii=False) if isinstance(item, dict) else item


def is_group(item: Any) -> bool:
    """Whether it is a list of replies, and not the cells or the rows of a grid."""
    return is_list(item) and all(isinstance(said(own), str) or is_missing(own) for own in item)


def regrouped(column: NDArray[Any], counts: list[int]) -> NDArray[Any]:
    """A row for each puzzle: an axis if all have as many answers, and else an array each."""
    if len(set(counts)) == 1:
        return column.reshape(len(counts), counts[0], *column.shape[1:])
    return np.fromiter(np.split(column, np.cumsum(counts))[:-1], dtype=object)
