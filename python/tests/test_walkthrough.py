"""The commands and programs in the manual's page on data sets do what it says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import sudoku_kit

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/datasets.md").read_text()


def output_of(section, language, interpreter, folder):
    """Runs a section's blocks as one program. Returns what it prints and what the page shows."""
    text = PAGE.split(f"\n## {section}\n")[1].split("\n## ")[0]
    program, shown = (
        "".join(re.findall(f"```{kind}\n(.*?)```", text, re.S)) for kind in (language, "text")
    )
    path = f"{ROOT / 'target/release'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        [*interpreter, "-c", program],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout.splitlines(), shown.splitlines()


def test_the_shell_job(tmp_path):
    printed, shown = output_of("A job in the shell", "sh", ["bash", "-e"], tmp_path)
    assert shown and [line for line in printed if line in shown] == shown


def test_the_python_job(tmp_path):
    printed, shown = output_of("The same job in Python", "python", [sys.executable], tmp_path)
    assert shown and printed == shown


def test_the_reward_function(tmp_path):
    printed, shown = output_of("A reward function", "python", [sys.executable], tmp_path)
    assert shown and printed == shown


def test_the_benchmark_times_each_call():
    command = [sys.executable, ROOT / "python/benchmark.py", "--seconds", "0.001"]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    calls = {name for name in sudoku_kit.__all__ if name.islower()}
    assert set(re.findall(r"^\| `(\w+)`", table, re.M)) == calls
