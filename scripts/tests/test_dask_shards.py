import gzip
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

ROOT = Path(__file__).resolve().parents[2]
RUNNER = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/runner"
SOLVE = ["solve", "--solver", "mrv", "--mode", "sequential", "--format", "jsonl", "puzzles.txt"]


# Tests that run in the background ignore Ctrl-C, and the script would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.mark.parametrize("flag", ["-oout.txt", "-qoout.txt", "--output=out.txt"])
def test_the_output_is_left_to_the_script(folder, flag):
    command = [sys.executable, ROOT / "scripts/dask_shards.py", "--output", "all", "--", "x", flag]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 2 and "leave --shard and --output" in ran.stderr


def test_a_cluster_of_other_versions_is_named():
    def side(python, distributed):
        return {"packages": {"python": python, "distributed": distributed}}

    mismatches = runpy.run_path(ROOT / "scripts/dask_shards.py")["mismatches"]
    workers = {"a": side("3.11.9.final.0", "2025.1"), "b": side("3.12.1.final.0", "2025.1")}
    ours = side("3.11.2.final.0", "2025.1")
    versions = {"client": ours, "scheduler": side("3.11.2.final.0", "2024.8"), "workers": workers}
    assert mismatches(versions) == [
        "the scheduler has distributed 2024.8, and this client 2025.1",
        "b has Python 3.12, and this client 3.11",
    ]


def test_runners_get_their_share_of_the_cores_and_stop_on_ctrl_c(folder):
    (folder / "slow").write_text('#!/bin/sh\necho "$$ $*" > new && mv new began\nexec sleep 100\n')
    (folder / "slow").chmod(0o755)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": True}
    with LocalCluster(n_workers=1, threads_per_worker=os.cpu_count(), **local) as cluster:
        flags = ["--scheduler", cluster.scheduler_address, "--runner", "./slow", "--shards", "1"]
        process, deadline = start(folder, *flags), time.monotonic() + 60
        while not (folder / "began").exists():
            assert time.monotonic() < deadline
            time.sleep(0.01)
        runner, *arguments = (folder / "began").read_text().split()
        assert arguments[-2:] == ["--threads", "1"]
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
        while psutil.pid_exists(int(runner)):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_the_name_of_the_output_counts_and_the_allocator_is_left_alone(tmp_path):
    runner = tmp_path / "runner"
    runner.write_text('#!/bin/sh\necho "$3 ${MALLOC_TRIM_THRESHOLD_-unset}"\n')
    runner.chmod(0o755)
    script = [sys.executable, ROOT / "scripts/dask_shards.py", "--runner", runner, "--shards", "2"]
    subprocess.run([*script, "--output", "out.csv.gz", "--", "solve"], cwd=tmp_path, check=True)
    assert gzip.decompress((tmp_path / "out.csv.gz").read_bytes()) == b"csv unset\n" * 2
