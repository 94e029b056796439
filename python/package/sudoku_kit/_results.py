"""What the calls return. Each array has a row for each puzzle."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._tables import Derived, Result, Table, as_column

Grids: TypeAlias = NDArray[np.uint8 | np.str_]


@dataclass(frozen=True)
class Solved(Result):
    """`solutions` has the solution, or one of several; `guesses` what the solver needed."""

    solutions: Grids
    guesses: NDArray[np.int64]


@dataclass(frozen=True)
class Checked(Solved):
    """Each field has a row for each answer, and `solutions` has the solver's own.

    `right` says whether the answer is proved to solve the puzzle. `verdict` is `right`, `wrong`,
    `missing`, or `conditional` if a rule was not read. `cells_right` says how many of the puzzle's
    `blanks` it fills rightly, and `readable` whether it has a grid with as many cells at all.
    """

    right: NDArray[np.bool_]
    verdict: NDArray[np.str_]
    blanks: NDArray[np.int64]
    cells_right: NDArray[np.int64]
    readable: NDArray[np.bool_]


@dataclass(frozen=True)
class CheckedMoves(Checked):
    """Moves are `right` if none is wrong and they fill the grid, and `readable` if there is any.

    `moves` has a list of `Move` for each puzzle, and `first_wrong` an index into that, or -1.
    """

    first_wrong: NDArray[np.int64]
    moves: NDArray[np.object_]


@dataclass(frozen=True)
class Counted(Solved):
    """`counts` has the number of solutions, which is a lower bound unless `exact`.

    For a `conditional` puzzle it is an upper bound.
    """

    counts: NDArray[np.int64]
    exact: NDArray[np.bool_]


@dataclass(frozen=True)
class Estimated(Counted):
    """`estimate` has about how many solutions there are, or NaN if too few were found to tell.

    `estimate_range` has the two ends of a range that holds the true number 19 times in 20.
    """

    estimate: NDArray[np.float64]
    estimate_range: NDArray[np.float64]


@dataclass(frozen=True)
class Candidates(Solved):
    """Booleans in the shape of the input's grids, with a last axis for the digits from 1.

    Strings give (size, size, size) each, where `size` is that of the largest puzzle.
    """

    candidates: NDArray[np.bool_]
    """Whether the cell holds the digit in some solution."""
    open: NDArray[np.bool_]
    """Whether a timeout left that unsettled."""
    proper_with: NDArray[np.bool_] | None = None
    """Whether the digit as a further clue leaves one solution, if `proper` was asked."""


@dataclass(frozen=True)
class Conflicts(Solved):
    """`conflict` has a list of clues, such as `r1c1=5`, and words of rules that cannot all hold.

    It is empty for a puzzle that has a solution.
    """

    conflict: NDArray[np.object_]
    minimal: NDArray[np.bool_]
    """Whether each of them is proved to be needed."""
    culprits: NDArray[np.object_]
    """Those whose loss alone gives the puzzle a solution, if there are at most three."""
    text: NDArray[np.str_]


@dataclass(frozen=True)
class Spare(Result):
    """Lists of what each `unique` puzzle could lose, one at a time, and keep one solution."""

    spare_clues: NDArray[np.object_]
    """Clues such as `r1c1=5`."""
    spare_rules: NDArray[np.object_]
    """The words of rules, in the puzzle's order."""


@dataclass(frozen=True)
class Rated(Solved):
    """The labels of each puzzle. One that is not `unique` has NaN and empty strings.

    `rating` is on the Sudoku Explainer scale: infinite above the last technique, and NaN for a
    shape other than the classic. `technique` is the one that sets it. `ep` rates the way to the
    first placement, and `ed` the first step.
    """

    rating: NDArray[np.float64]
    level: NDArray[np.str_]
    technique: NDArray[np.str_]
    clues: NDArray[np.int64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]


@dataclass(frozen=True)
class Explained(Result):
    """`steps` has a list of `Step` for each puzzle; it is empty if there is no solution."""

    steps: NDArray[np.object_]


@dataclass(frozen=True)
class Canonical(Result):
    """`forms` has the canonical form of each puzzle whose status is `valid`."""

    forms: Grids


@dataclass(frozen=True)
class Deduped(Result):
    """`kept` says which puzzles are the first of their form, and are not in `against`."""

    kept: NDArray[np.bool_]
    repeats: NDArray[np.int64]
    """The index of the kept puzzle that each is equivalent to, or -1."""
    excluded: NDArray[np.int64]
    """The index in `against` of the puzzle that each is equivalent to, or -1."""
    against_errors: dict[int, str]
    """Why a puzzle of `against` is `invalid` and so excludes nothing, by its index."""


@dataclass(frozen=True)
class Minimised(Result):
    """`puzzles` has what is left of each `unique` puzzle, and `removed` how many clues went.

    `minimal` is false where proving that every clue is needed would take too long.
    """

    puzzles: Grids
    removed: NDArray[np.int64]
    minimal: NDArray[np.bool_]
    rules_removed: NDArray[np.int64]


@dataclass(frozen=True)
class Shuffled(Derived):
    """`puzzles` and `solutions` have all copies of the first puzzle, then of the second, and so on.

    `status` has a row for each original. One without a solution has empty copies.

    `cells` and `digits` are each copy's permutations. Of any flat grid of the original, such as a
    label or a prediction, the copy's own is `digits[grid[cells]]`.
    """

    puzzles: Grids
    solutions: Grids
    cells: NDArray[np.int16]
    digits: NDArray[np.uint8]

    def _sources(self) -> NDArray[np.int64]:
        count = np.size(self.status)
        return np.arange(count).repeat(len(self.puzzles) // max(count, 1))


@dataclass(frozen=True)
class Neighbours(Derived):
    """`status` has a row for each start, and the other fields one for each neighbour.

    A start whose status is `timeout` keeps the neighbours that were found by then.
    """

    puzzles: Grids
    solutions: Grids
    parents: Grids
    """The puzzle that each came from: its start, or a find of the round before."""
    start: NDArray[np.int64]
    """The index of the start that each goes back to."""
    round: NDArray[np.int64]

    def _sources(self) -> NDArray[np.int64]:
        return self.start


@dataclass(frozen=True)
class Generated(Table):
    """New puzzles, their solutions and their seed.

    The grids have the shape (N, size, size). They are strings if an array would lose a part of the
    puzzles, such as cages, regions or diagonals.
    """

    puzzles: Grids
    solutions: Grids
    seed: int

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": as_column(self.puzzles), "solutions": as_column(self.solutions)}
