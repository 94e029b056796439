"""Runs each starter's workflow in a copy, as it is and as a student would make it parallel."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PARALLEL = {
    "c": r"sed -i.old 's|// #pragma\(.*\)static|#pragma\1dynamic|' solver.c",
    "rust": "cargo add -q rayon && sed -i.old -e 's/puzzles.iter()/puzzles.par_iter()/' "
    "-e 's/^use std::error::Error;/& use rayon::prelude::*;/' solver.rs",
}
UNSOLVABLE = "11" + "." * 79


@pytest.fixture(scope="module")
def environment():
    subprocess.run(["cargo", "build", "--quiet", "--bin", "runner"], cwd=ROOT, check=True)
    return os.environ | {"PATH": f"{ROOT}/target/debug{os.pathsep}{os.environ['PATH']}"}


@pytest.mark.parametrize("is_parallel", [False, True])
@pytest.mark.parametrize("language", ["c", "rust"])
def test_a_starter_is_right_and_its_workflow_gates_it(language, is_parallel, environment, tmp_path):
    folder = shutil.copytree(ROOT / "starters" / language, tmp_path / "mine")

    def run(command, check=True):
        return subprocess.run(
            command, shell=True, cwd=folder, env=environment, check=check, stdout=subprocess.PIPE
        )

    workflow = (folder / ".github/workflows/speed-up.yml").read_text()
    _install, build, generate, race = re.findall(r"- run: (.*)", workflow)
    run(PARALLEL[language] if is_parallel else "true")
    run(build)
    run(generate.replace("8000", "1500"))
    with (folder / "hard.txt").open("a") as puzzles:
        puzzles.write(f"{UNSOLVABLE}\n")

    # No real speed-up is asked for, since this machine may be busy or have one core.
    race = race.replace("--min-speedup 1.5", "--min-speedup 1000 --runs 1 --budget 60s")
    ended = run(f"{race} --format json", check=False)
    result = json.loads(ended.stdout)
    assert [entry["status"] for entry in result["entries"]] == ["complete", "complete"]
    assert ended.returncode == 1 and "from 2 workers" in result["shortfalls"][0]
    *_, second, first = sorted(result["entries"][1]["busy"])
    assert (second > first / 10) == is_parallel
