"""Sudoku for data sets: solve, check, count, rate, explain, generate, dedupe, shuffle and more.

    >>> import sudoku_kit
    >>> made = sudoku_kit.generate(100, seed=1)
    >>> found = sudoku_kit.solve(made.puzzles)
    >>> found.solutions.shape, str(found.status[0])
    ((100, 9, 9), 'unique')

Puzzles may be given as

- a string, in any form that the `runner` command reads;
- a list of strings, or a NumPy, pandas, Polars or Arrow column of them;
- an array of any integer type, with 0 for a blank, of the shape (N, 9, 9), (N, 81), (9, 9) or
  (81,). Other sizes are (N, size, size) or (size, size). A data frame, an Arrow table or a column
  of lists counts as an array, and a null or masked cell as a blank.

Results are NumPy arrays with a row for each puzzle, and for a single puzzle that row alone. Grids
come back as they went in: as strings, or as `uint8` in the input's shape. Where there is no grid,
they are an empty string or zeros.

A bad puzzle raises nothing. Its status is `invalid`, and `errors` has the reason under its index.
The other statuses are `unique`, `multiple`, `conditional`, `unsolvable` and `timeout`.

A variant may have a rule that is only drawn or told in words. With one solution under its other
rules it is `conditional`, and no answer to it is right. `ignore_unread=True` takes it as read.

Every call releases the GIL, uses every core unless `threads` says otherwise, stops at Ctrl-C and
works in a forked process. `timeout` is in seconds, for each puzzle.
"""

from ._calls import (
    candidates,
    canonical,
    check,
    conflict,
    count,
    dedupe,
    explain,
    generate,
    minimise,
    neighbours,
    rate,
    shuffle,
    solve,
    spare,
)
from ._grids import Puzzles, to_strings
from ._results import (
    Candidates,
    Canonical,
    Checked,
    Conflicts,
    Counted,
    Deduped,
    Estimated,
    Explained,
    Generated,
    Minimised,
    Neighbours,
    Rated,
    Shuffled,
    Solved,
    Spare,
    Step,
)

__all__ = [
    "Candidates",
    "Canonical",
    "Checked",
    "Conflicts",
    "Counted",
    "Deduped",
    "Estimated",
    "Explained",
    "Generated",
    "Minimised",
    "Neighbours",
    "Puzzles",
    "Rated",
    "Shuffled",
    "Solved",
    "Spare",
    "Step",
    "candidates",
    "canonical",
    "check",
    "conflict",
    "count",
    "dedupe",
    "explain",
    "generate",
    "minimise",
    "neighbours",
    "rate",
    "shuffle",
    "solve",
    "spare",
    "to_strings",
]
