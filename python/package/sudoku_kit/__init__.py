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
they are an empty string or zeros. A result goes straight into `polars.DataFrame` and
`pyarrow.table`, and its `to_dict()` into `pandas.DataFrame` and `datasets.Dataset.from_dict`.

A bad puzzle raises nothing. Its status is `invalid`, and `errors` has the reason under its index.
The other statuses are `unique`, `multiple`, `conditional`, `unsolvable` and `timeout`.

A variant may have a rule that is only drawn or told in words. With one solution under its other
rules it is `conditional`, and no answer to it is right. `ignore_unread=True` takes it as read.

Every call takes these `Settings` as keywords:

- `threads`: how many to use. By default that is every core, if the work is worth it.
- `timeout`: the seconds for each puzzle.
- `solver`: one of the runner's, such as "gpu". One that cannot start raises RuntimeError.
- `ignore_unread`: see above.

Every call releases the GIL, stops at Ctrl-C and works in a forked process.
"""

from ._calls import (
    Settings,
    candidates,
    canonical,
    check,
    check_moves,
    conflict,
    count,
    dedupe,
    explain,
    generate,
    hint,
    minimise,
    neighbours,
    rate,
    shuffle,
    solve,
    spare,
    to_strings,
)
from ._grids import Puzzles
from ._records import Move, Step, Trial
from ._results import (
    Candidates,
    Canonical,
    Checked,
    CheckedMoves,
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
)

__all__ = [
    "Candidates",
    "Canonical",
    "Checked",
    "CheckedMoves",
    "Conflicts",
    "Counted",
    "Deduped",
    "Estimated",
    "Explained",
    "Generated",
    "Minimised",
    "Move",
    "Neighbours",
    "Puzzles",
    "Rated",
    "Settings",
    "Shuffled",
    "Solved",
    "Spare",
    "Step",
    "Trial",
    "candidates",
    "canonical",
    "check",
    "check_moves",
    "conflict",
    "count",
    "dedupe",
    "explain",
    "generate",
    "hint",
    "minimise",
    "neighbours",
    "rate",
    "shuffle",
    "solve",
    "spare",
    "to_strings",
]
