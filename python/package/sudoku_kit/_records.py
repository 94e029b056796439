"""The steps and moves inside results.

They are dictionaries, so that Arrow, Polars, `datasets` and JSON take them as they are.
"""

from typing import Any, TypeAlias

Candidate: TypeAlias = tuple[int, int, int]
"""A row and a column, both from 0, and a digit."""


class Record(dict[str, Any]):
    """A dictionary whose keys are attributes too."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")
        return self[name]


class Trial(Record):
    """The digit `tried` by a hypothesis, the `singles` that follow, and its `ending`.

    That is `contradiction`, `solution`, `too-long` to show, or `split`. After a split come the
    trials inside it, whose `depth` is one more.
    """

    __slots__ = ()
    depth: int
    tried: Candidate
    singles: list[Candidate]
    ending: str


class Step(Record):
    """One use of a `technique`, with its `rating` if it has one, `where` to look and its `text`.

    `placements`, `eliminations` and the `pattern` that they rest on are lists of (row, column,
    digit), with rows and columns from 0. A hypothesis has `trials`. If `candidates` were asked
    for, they are each cell's digits before the step, row by row; a filled cell has none.
    """

    __slots__ = ()
    technique: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    rating: float | None
    where: str
    pattern: list[Candidate]
    trials: list[Trial]
    candidates: list[list[int]] | None


class Move(Record):
    """A `digit` for a `row` and a `column`, both from 0, and whether it `is_right`.

    `technique` is the hardest on the way to that cell's digit, from the position before the move.
    It is empty if the cell is no blank there.
    """

    __slots__ = ()
    row: int
    column: int
    digit: int
    is_right: bool
    technique: str
