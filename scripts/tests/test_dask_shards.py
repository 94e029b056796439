import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

ROOT = Path(__file__).resolve().parents[2]
RUNNER = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/runner"
SOLVE = ["solve", "--solver", "mrv", "--mode", "sequential", "--format", "jsonl", "puzzles.txt"]


@pytest.fixture
def folder(tmp_path):
    lines = (ROOT / "datasets/hard1000.txt").read_text().splitlines() * 6
    lines[4321] = lines[4321][:80]
    (tmp_path / "puzzles.txt").write_text("# a comment\n" + "\n".join(lines) + "\n")
    return tmp_path


def start(folder, *flags):
    script = [sys.executable, ROOT / "scripts/dask_shards.py", "--runner", RUNNER]
    command = [*script, "--shards", "24", "--output", "out.jsonl", *flags, "--", *SOLVE]
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)


def wait_for_shards(folder, count):
    deadline = time.monotonic() + 60
    while len(list(folder.glob("out.jsonl.shards/*/*.[01]"))) < count:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_same_as_one_machine(folder, process):
    messages = process.communicate(timeout=120)[1]
    assert process.returncode == 1, messages
    assert "puzzles.txt:4323: 80 cells" in messages
    alone = subprocess.run([RUNNER, *SOLVE], cwd=folder, capture_output=True, text=True).stdout

    def rows(text):
        return [json.loads(line) | {"nanos": 0} for line in text.splitlines()]

    assert rows((folder / "out.jsonl").read_text()) == rows(alone)
    assert not (folder / "out.jsonl.shards").exists()
    return messages


def test_a_killed_worker_loses_nothing(folder):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": True}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        with Client(cluster) as client:
            victim = next(iter(client.run(os.getpid).values()))
        process = start(folder, "--scheduler", cluster.scheduler_address)
        wait_for_shards(folder, 2)
        os.kill(victim, signal.SIGKILL)
        assert process.poll() is None
        assert_same_as_one_machine(folder, process)


def test_a_second_run_does_only_the_missing_shards(folder):
    process = start(folder)
    wait_for_shards(folder, 3)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 130
    missing = 24 - len(list(folder.glob("out.jsonl.shards/*/*.[01]")))
    assert 0 < missing <= 21
    assert f"{missing} of 24 shards to do" in assert_same_as_one_machine(folder, start(folder))
