#!/usr/bin/env python3
"""Times each command through the runner, the kit and Python, on one puzzle and on many.

It prints a table of microseconds for a puzzle on one thread, for generated puzzles of several
shapes. The Python package must be installed: pip install ./python
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import sudoku_kit

ROOT = Path(__file__).resolve().parent.parent
RELEASE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
ROUNDS = 3
# Single calls from Python stop after so many seconds.
BUDGET = 0.2

# name: the generator's options, how many it makes, and the size of a quick command's input
SHAPES: dict[str, tuple[dict[str, Any], int, int]] = {
    "9x9": ({}, 2000, 100_000),
    "4x4": ({"size": 4}, 2000, 100_000),
    "6x6": ({"size": 6}, 2000, 100_000),
    "diagonal": ({"diagonal": True}, 500, 10_000),
    "windoku": ({"rule": "windoku"}, 100, 10_000),
    "jigsaw": ({"jigsaw": True}, 100, 100),
    "12x12": ({"size": 12}, 100, 5000),
}
# name: its flags, and by how much its input is smaller than a quick command's
COMMANDS = {
    "solve": ("", 1),
    "check": ("", 1),
    "count": ("", 1),
    "shuffle": ("--seed 1", 1),
    "canonical": ("", 4),
    "dedupe": ("", 4),
    "hint": ("", 20),
    "minimise": ("--seed 1", 20),
    "generate": ("--seed 1", 100),
    "rate": ("", 400),
    "explain": ("", 400),
    "neighbours": ("--remove 1 --add 1", 2000),
}

Times = tuple[float, float]


def takes(command: str, shape: str) -> bool:
    return shape == "9x9" or command not in ("canonical", "dedupe", "neighbours")


def run(*command: object) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr}")
    return done.stdout


def runner_words(words: str, *files: Path) -> list[object]:
    return [RELEASE / "runner", *words.split(), "--mode", "sequential", *files]


def microseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1e6


class Workload:
    """Proper puzzles of one shape, with their solutions."""

    def __init__(self, shape: str, folder: Path) -> None:
        self.options, made, self.most = SHAPES[shape]
        flags = (f"--{name} {value}".removesuffix(" True") for name, value in self.options.items())
        self.flags = " ".join(flags)
        self.folder = folder
        generate = f"generate --count {made} --seed 1 --format line {self.flags}"
        self.puzzles = run(*runner_words(generate)).splitlines()
        self.solutions = run(*runner_words("--format line", self.file(self.puzzles))).splitlines()

    def file(self, lines: list[str], name: str = "puzzles.txt") -> Path:
        (self.folder / name).write_text("".join(line + "\n" for line in lines))
        return self.folder / name

    def sample(self, count: int) -> tuple[list[str], list[str]]:
        places = [at % len(self.puzzles) for at in range(count)]
        return [self.puzzles[at] for at in places], [self.solutions[at] for at in places]

    def runner(self, command: str, count: int) -> Times:
        """A whole process each, whose output is dropped."""

        def each(count: int) -> float:
            puzzles, solutions = self.sample(count)
            words = f"{command} {COMMANDS[command][0]} --format line"
            if command == "generate":
                line = runner_words(f"{words} {self.flags} --count {count}")
            elif command == "check":
                rows = map(",".join, zip(puzzles, solutions, strict=True))
                line = runner_words(words, self.file(["puzzle,solution", *rows], "answers.csv"))
            else:
                line = runner_words(words, self.file(puzzles))
            return microseconds(lambda: run(*line, "--output", os.devnull)) / count

        return each(1), each(count)

    def kit(self, command: str, count: int) -> Times:
        file = self.file(self.sample(count)[0])
        one, many = map(float, run(RELEASE / "examples/calls", command, file).split())
        return one, many

    def python(self, command: str, count: int) -> Times:
        puzzles, solutions = self.sample(count)

        def call(which: Any, seed: int = 1) -> None:
            if command == "generate":
                made = count if isinstance(which, slice) else 1
                sudoku_kit.generate(made, seed=seed, threads=1, **self.options)
                return
            answers = [solutions[which]] if command == "check" else []
            found = getattr(sudoku_kit, command)(puzzles[which], *answers, threads=1)
            if found.errors:
                sys.exit(f"sudoku_kit.{command} failed: {found.errors}")

        started, calls = time.perf_counter(), 0
        while calls < count and time.perf_counter() - started < BUDGET:
            call(calls, calls)
            calls += 1
        one = (time.perf_counter() - started) * 1e6 / calls
        return one, microseconds(lambda: call(slice(None))) / count


def cells(rounds: list[Times]) -> list[str]:
    """The best time for one puzzle, and for many."""
    best = [min(column) for column in zip(*rounds, strict=True)]
    return [
        f"{each:,.0f}" if each >= 100 else f"{each:.2f}" if each < 10 else f"{each:.1f}"
        for each in best
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    chosen = parser.parse_args()
    run("cargo", "build", "--release", "--bin", "runner", "--example", "calls")
    print("| command | shape | runner, one | many | kit, one | many | Python, one | many |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        workloads = {shape: Workload(shape, Path(folder)) for shape in chosen.shapes}
        for command in chosen.commands:
            for shape, workload in workloads.items():
                if not takes(command, shape):
                    continue
                count = max(workload.most // COMMANDS[command][1], 20)
                ways = (workload.runner, workload.kit, workload.python)
                rounds = [[way(command, count) for way in ways] for _ in range(ROUNDS)]
                row = [cell for way in zip(*rounds, strict=True) for cell in cells(list(way))]
                print("|", " | ".join([command, shape, *row]), "|", flush=True)


if __name__ == "__main__":
    main()
