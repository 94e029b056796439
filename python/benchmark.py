"""Times sudoku-kit beside py-sudoku and lib-sudoku, on a file of one-line classic puzzles.

Usage: pip install py-sudoku lib-sudoku && python python/benchmark.py FILE

They take turns, the best of three counts, and a wrong answer ends the run.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lib_sudoku
import numpy as np
import sudoku
import sudoku_kit

ROUNDS = 3


def main(path: str) -> None:
    lines = [line[:81] for line in Path(path).read_text().splitlines() if not line.startswith("#")]
    grids = np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], np.uint8)
    rows, squares = grids.tolist(), grids.reshape(-1, 9, 9).tolist()
    # name: how many puzzles, and the timed call
    entrants: dict[str, tuple[int, Callable[[int], Any]]] = {
        "sudoku-kit, an array, every core": (
            len(lines),
            lambda n: sudoku_kit.solve(grids[:n]).solutions,
        ),
        "sudoku-kit, an array": (
            len(lines),
            lambda n: sudoku_kit.solve(grids[:n], threads=1).solutions,
        ),
        "sudoku-kit, a list of strings": (
            len(lines),
            lambda n: sudoku_kit.solve(lines[:n], threads=1).solutions,
        ),
        "sudoku-kit, a call each": (
            10_000,
            lambda n: [sudoku_kit.solve(line).solutions for line in lines[:n]],
        ),
        "lib-sudoku": (
            1000,
            lambda n: [list(lib_sudoku.solve(bytearray(row))) for row in rows[:n]],
        ),
        "py-sudoku": (
            20,
            lambda n: [sudoku.Sudoku(3, 3, board=board).solve().board for board in squares[:n]],
        ),
    }
    best = dict.fromkeys(entrants, 0.0)
    for _ in range(ROUNDS):
        for name, (most, solve) in entrants.items():
            count, started = min(most, len(lines)), time.perf_counter()
            found = solve(count)
            best[name] = max(best[name], count / (time.perf_counter() - started))
            if not sudoku_kit.check(grids[:count], as_grids(found)).right.all():
                sys.exit(f"{name} gave a wrong answer")
    for name, rate in best.items():
        print(f"| {name} | {rate:,.0f} |")


def as_grids(found: Any) -> Any:
    array = np.asarray(found)
    return array if array.dtype.kind == "U" else array.reshape(-1, 81)


if __name__ == "__main__":
    main(sys.argv[1])
