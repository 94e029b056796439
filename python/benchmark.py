"""Times each call of sudoku-kit on one puzzle and on many, for a file of proper classic puzzles.

It prints microseconds for a puzzle on one thread. With --peers it races `solve` against py-sudoku
and lib-sudoku, which pip must have installed. The best of three counts, and a wrong answer ends
the run.
"""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import sudoku_kit as kit

ROUNDS = 3
OWN_PUZZLES = Path(__file__).parents[1] / "datasets/minimal1000.txt"
THOUGHT = "Row 3 has 1, 4 and 7, so r3c5 is 2 or 9. Column 5 has a 9, and that leaves the 2.\n"

Call: TypeAlias = Callable[[Any], Any]
"""It takes the index of one puzzle, or a slice of them."""


def as_array(lines: list[str]) -> Any:
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], np.uint8)


def calls_on(lines: list[str]) -> dict[str, Call]:
    solutions = kit.solve(lines).solutions.tolist()
    grids, filled = as_array(lines), as_array(solutions)
    rows = ("\n".join(" ".join(own[at : at + 9]) for at in range(0, 81, 9)) for own in solutions)
    replies = [f"Here it is.\n<answer>\n{own}\n</answer>" for own in rows]
    long = [f"<think>{THOUGHT * 120}</think>{reply}" for reply in replies[:2000]]
    moves = [
        " ".join(f"r{at // 9 + 1}c{at % 9 + 1}={own[at]}" for at in np.flatnonzero(grid == 0))
        for grid, own in zip(grids[:2000], solutions, strict=False)
    ]

    def on(call: Callable[..., Any], *columns: Any, **options: Any) -> Call:
        count = min(map(len, columns))
        columns = tuple(column[:count] for column in columns)
        return lambda at: call(*(column[at] for column in columns), threads=1, **options)

    def shuffle_solved(puzzles: Any, solved: Any, **options: Any) -> Any:
        return kit.shuffle(puzzles, solutions=solved, **options)

    def generate(seeds: Any, **options: Any) -> Any:
        return kit.generate(seeds.size, seed=seeds.flat[0], **options)

    others = kit.count, kit.candidates, kit.hint, kit.explain, kit.rate, kit.conflict, kit.spare
    return {
        "`solve`": on(kit.solve, lines),
        "`solve`, an array": on(kit.solve, grids),
        "`check`": on(kit.check, lines, solutions),
        "`check`, an array": on(kit.check, grids, filled),
        "`check`, rows in a reply": on(kit.check, lines, replies),
        "`check`, a reply of 10 kB": on(kit.check, lines, long),
        "`check_moves`, in reading order": on(kit.check_moves, lines, moves),
        "`shuffle`, an array": on(kit.shuffle, grids, seed=1),
        "`shuffle`, an array with its solutions": on(shuffle_solved, grids, filled, seed=1),
        "`canonical`": on(kit.canonical, lines),
        "`dedupe`": on(kit.dedupe, lines),
        "`to_strings`": on(lambda own, threads: kit.to_strings(own), grids),
        "`generate`": on(generate, np.arange(len(lines))),
        **{
            f"`{call.__name__}`": on(call, lines)
            for call in (kit.minimise, *others, kit.neighbours)
        },
    }


def time_call(call: Call, most: int, seconds: float) -> tuple[float, float]:
    """The seconds for a puzzle with a call for each, and with one call for many."""
    started, count = time.perf_counter(), 0
    while count < most and time.perf_counter() - started < seconds:
        call(count)
        count += 1
    one = (time.perf_counter() - started) / count
    started = time.perf_counter()
    found = call(slice(count))
    many = (time.perf_counter() - started) / count
    if getattr(found, "errors", None) or not np.all(getattr(found, "right", True)):
        sys.exit("a call gave a wrong answer, or a puzzle is not proper")
    return one, many


def time_calls(lines: list[str], seconds: float) -> None:
    print("| call | one | many |\n|---|--:|--:|")
    for name, call in calls_on(lines).items():
        rounds = [time_call(call, min(len(lines), 2000), seconds) for _ in range(ROUNDS)]
        best = (1e6 * min(column) for column in zip(*rounds, strict=True))
        cells = (f"{each:,.0f}" if each >= 100 else f"{each:.3g}" for each in best)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def race_peers(lines: list[str]) -> None:
    import lib_sudoku
    import sudoku

    grids = as_array(lines)
    rows, squares = grids.tolist(), grids.reshape(-1, 9, 9).tolist()
    # name: how many puzzles, and the timed call
    entrants: dict[str, tuple[int, Call]] = {
        "sudoku-kit, an array, every core": (len(lines), lambda n: kit.solve(grids[:n]).solutions),
        "sudoku-kit, an array": (len(lines), lambda n: kit.solve(grids[:n], threads=1).solutions),
        "sudoku-kit, a call each": (
            10_000,
            lambda n: [kit.solve(grid).solutions for grid in grids[:n]],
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
            if not kit.check(grids[:count], np.reshape(found, (-1, 81))).right.all():
                sys.exit(f"{name} gave a wrong answer")
    print("| package | puzzles per second |\n|---|--:|")
    for name, rate in best.items():
        print(f"| {name} | {rate:,.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=OWN_PUZZLES)
    parser.add_argument("--peers", action="store_true")
    parser.add_argument("--seconds", type=float, default=0.3, help="for a round of single calls")
    chosen = parser.parse_args()
    lines = [line[:81] for line in chosen.file.read_text().splitlines() if line[:1] not in "#"]
    if chosen.peers:
        race_peers(lines)
    else:
        time_calls(lines, chosen.seconds)


if __name__ == "__main__":
    main()
