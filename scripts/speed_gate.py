#!/usr/bin/env python3
"""Fails if the runner has become slower than scripts/speed-baseline.json says.

Wall time on a shared host is too noisy to gate on, so this counts instructions, guesses and sweeps,
and times only one wide ratio. Where the compiler, C library or instruction set is not the
baseline's, the commit that last changed the baseline is built and measured here instead.
"""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BASELINE = ROOT / "scripts/speed-baseline.json"
FORMAT_VERSION = 1
TOLERANCE = 0.05
RATIO = "times faster: simd than mrv"
LEAST_SHARE_OF_RATIO = 1 / 3

# name: dataset, puzzles, arguments
WORKLOADS: dict[str, tuple[str | None, int, str]] = {
    "naive": ("easy1000", 300, "--solver naive --quiet"),
    "mrv": ("hard1000", 100, "--solver mrv --quiet"),
    "deduction": ("hard1000", 300, "--solver deduction --quiet"),
    "sat": ("hard1000", 40, "--solver sat --quiet"),
    "simd": ("hard1000", 8000, "--solver simd --quiet"),
    "simd, diagonals": ("diagonal", 4000, "--solver simd --quiet"),
    "bands": ("hard1000", 2000, "--solver bands --quiet"),
    "learning": ("hard1000", 100, "--solver learning --quiet"),
    "rules": ("killers", 200, "--solver rules --quiet"),
    "read, solve, write a table": ("minimal1000", 40_000, "--format table"),
    "read, solve, write grids": ("minimal1000", 20_000, "--format grid"),
    "read, solve, write lines": ("minimal1000", 40_000, "--format line"),
    "read, solve, write jsonl": ("easy1000", 20_000, "--format jsonl"),
    "read csv, solve, write lines": ("easy1000", 30_000, "--format line"),
    "read quoted csv, solve, write lines": ("easy1000", 30_000, "--format line"),
    "read jsonl, solve, write lines": ("easy1000", 30_000, "--format line"),
    "read grids, solve, write lines": ("easy1000", 30_000, "--format line"),
    "read 6x6, solve, write lines": ("6x6", 30_000, "--format line"),
    "read, solve, write gzip": ("easy1000", 30_000, "--format line --output out.gz"),
    "generate": (None, 1000, "generate --seed 1"),
}
SOLVERS = (
    "naive",
    "mrv",
    "deduction",
    "sat",
    "simd",
    "simd, diagonals",
    "bands",
    "learning",
    "rules",
)
# dataset: the generator's flags, for those that are no file
GENERATED = {"diagonal": "--diagonal", "6x6": "--size 6"}

# workload: the heading, and a row from a number, a puzzle and its nine rows
TABLES = {
    "read csv, solve, write lines": ("id,puzzle\n", "{},{}\n"),
    "read quoted csv, solve, write lines": ('"id","puzzle"\n', '"{}","{}"\n'),
    "read jsonl, solve, write lines": ("", '{{"id": {}, "puzzle": "{}"}}\n'),
    "read grids, solve, write lines": ("", "{2}\n\n"),
}
# The card's sweeps are the same on any adapter.
GPU_DATASETS = ("minimal1000", "hard1000", "top95")

Figures = dict[str, float]


def run(*command: object, cwd: Path = ROOT) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr}")
    return done


def build(tree: Path, target: Path) -> Path:
    cargo = ["cargo", "build", "--release", "--bin", "runner", "--features", "gpu"]
    run(*cargo, "--target-dir", target, cwd=tree)
    return target / "release/runner"


def as_grid(line: str) -> str:
    return "\n".join(" ".join(line[start : start + 9]) for start in range(0, 81, 9))


class Bench:
    """One build of the runner, and the files to run it on."""

    def __init__(self, runner: Path, scratch: Path) -> None:
        self.runner, self.scratch = runner, scratch

    def text(self, dataset: str) -> str:
        if dataset not in GENERATED:
            return (ROOT / f"datasets/{dataset}.txt").read_text()
        flags = f"generate --count 500 --seed 1 --format line {GENERATED[dataset]}"
        return run(self.runner, *flags.split()).stdout

    def command(self, workload: str) -> list[object]:
        dataset, count, arguments = WORKLOADS[workload]
        command: list[object] = [self.runner, *arguments.split(), "--mode", "sequential"]
        if dataset is None:
            return [*command, "--count", count]
        lines = self.text(dataset).splitlines(keepends=True)
        lines = [lines[n % len(lines)] for n in range(count)]
        if workload in TABLES:
            heading, row = TABLES[workload]
            rows = (row.format(n, line.strip(), as_grid(line)) for n, line in enumerate(lines))
            lines = [heading, *rows]
        file = f"{dataset}-{count}.txt"
        (self.scratch / file).write_text("".join(lines))
        return [*command, file]

    def summary(self, solver: str) -> Any:
        command = [word for word in self.command(solver) if word != "--quiet"]
        done = run(*command, "--format", "json", cwd=self.scratch)
        return json.loads(done.stdout)["summary"]

    def sweeps(self, dataset: str) -> float:
        file = ROOT / f"datasets/{dataset}.txt"
        done = run(self.runner, "--solver", "gpu", "--format", "json", file)
        summary = json.loads(done.stdout)["summary"]
        if summary["gpu"]["left_to_processor"] > summary["puzzles"] / 100:
            sys.exit(f"the card leaves too much of {dataset} to the processor")
        return float(summary["gpu"]["sweeps"] / summary["puzzles"])

    def instructions(self, workload: str) -> float:
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=out"]
        report = run(*valgrind, *self.command(workload), cwd=self.scratch).stderr
        total = re.search(r"I\s+refs:\s+([\d,]+)", report)
        if total is None:
            sys.exit(f"valgrind counted nothing:\n{report}")
        return int(total[1].replace(",", "")) / WORKLOADS[workload][1]

    def figures(self) -> Figures:
        figures = {
            f"instructions per puzzle: {name}": self.instructions(name) for name in WORKLOADS
        }
        for solver in SOLVERS:
            summary = self.summary(solver)
            figures[f"guesses per puzzle: {solver}"] = summary["guesses"] / summary["puzzles"]
        figures |= {f"sweeps per puzzle: gpu, {name}": self.sweeps(name) for name in GPU_DATASETS}
        rates = [[self.summary(s)["puzzles_per_second"] for s in ("simd", "mrv")] for _ in range(7)]
        simd, mrv = (max(column) for column in zip(*rates, strict=True))
        return {name: round(value, 2) for name, value in (figures | {RATIO: simd / mrv}).items()}


def machine() -> dict[str, str]:
    """What the counts depend on. It must not depend on the code, or a fall-back would hide here."""
    cpu = Path("/proc/cpuinfo")
    flags = set(cpu.read_text().split()) if cpu.exists() else set()
    # Valgrind hides AVX-512, so that makes no difference.
    return {
        "compiler": run("rustc", "--version").stdout.strip(),
        "flags": os.environ.get("RUSTFLAGS", ""),
        "libc": " ".join(platform.libc_ver()),
        "processor": " ".join([platform.machine(), *sorted(flags & {"sse4_2", "avx2"})]),
    }


def measure_baseline_commit(target: Path, scratch: Path) -> Figures:
    if run("git", "rev-parse", "--is-shallow-repository").stdout.strip() == "true":
        sys.exit("the baseline's commit is needed: run `git fetch --unshallow`")
    commit = run("git", "log", "-1", "--format=%H", "--", BASELINE).stdout.strip()
    print(f"The baseline is from another compiler or machine; measuring {commit[:10]} here.")
    tree = scratch / "baseline"
    run("git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, tree)
    run("git", "checkout", "--quiet", commit, cwd=tree)
    return Bench(build(tree, target / "speed-gate"), scratch).figures()


def has_regressed(name: str, before: float, after: float) -> bool:
    if name == RATIO:
        return after < before * LEAST_SHARE_OF_RATIO
    return after > before * (1 + TOLERANCE)


def compare(before: Figures, after: Figures) -> bool:
    """Prints the table, and returns whether all is well."""
    print(f"{'':62}{'before':>14}{'after':>14}{'change':>9}")
    well = True
    for name, figure in after.items():
        old = before.get(name)
        failed = old is None or has_regressed(name, old, figure)
        was, change = (f"{old:,.2f}", f"{figure / old - 1:+.1%}") if old else ("none", "")
        print(f"{name:62}{was:>14}{figure:14,.2f}{change:>9}{'  FAILED' if failed else ''}")
        well &= not failed
    return well


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--accept", action="store_true", help="make today's figures the baseline")
    accept = parser.parse_args().accept
    if shutil.which("valgrind") is None:
        sys.exit("the speed gate needs valgrind")
    target = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    with tempfile.TemporaryDirectory() as folder:
        after = Bench(build(ROOT, target), Path(folder)).figures()
        stored = json.loads(BASELINE.read_text()) if BASELINE.exists() else {"figures": {}}
        if accept:
            compare(stored["figures"], after)
            baseline = {"version": FORMAT_VERSION, "machine": machine(), "figures": after}
            BASELINE.write_text(json.dumps(baseline, indent=2) + "\n")
            print("Accepted. Commit the baseline together with the change that it measures.")
            return 0
        if stored.get("version") != FORMAT_VERSION:
            sys.exit(f"{BASELINE} is missing or of another version; run this with --accept")
        is_comparable = stored["machine"] == machine()
        before = (
            stored["figures"] if is_comparable else measure_baseline_commit(target, Path(folder))
        )
    if compare(before, after):
        return 0
    print("Slower than the baseline. If that is meant, run scripts/speed_gate.py --accept.")
    return 1


if __name__ == "__main__":
    sys.exit(main())
