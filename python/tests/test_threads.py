"""The calls get on with Python's threads, signals and forks."""

import multiprocessing
import os
import signal
import threading
import tracemalloc

import pytest
import sudoku_kit

PUZZLES = sudoku_kit.generate(2000, seed=1).puzzles


@pytest.mark.parametrize(
    "endless",
    [
        lambda: sudoku_kit.count("." * 81, limit=None),
        lambda: sudoku_kit.count(["." * 81] * 300, limit=None),
        lambda: sudoku_kit.count("." * 81, limit=None, threads=1),
        lambda: sudoku_kit.generate(9999, clues=17),
    ],
)
def test_another_thread_runs_and_its_ctrl_c_ends_the_call(endless):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def unique_ones(_):
    return (sudoku_kit.solve(PUZZLES, threads=2).status == "unique").sum()


def test_a_forked_worker_solves_after_its_parent_has():
    assert unique_ones(None) == 2000
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(unique_ones, range(4)).get(timeout=60) == [2000] * 4


def test_an_array_costs_no_object_for_each_puzzle():
    tracemalloc.start()
    found = sudoku_kit.solve(PUZZLES)
    blocks = len(tracemalloc.take_snapshot().traces)
    tracemalloc.stop()
    assert len(found.status) == 2000 and blocks < 200
