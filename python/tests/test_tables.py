"""Each result goes into pandas, Polars and `datasets` as it is."""

import pickle

import datasets
import pandas as pd
import polars as pl
import pytest
import sudoku_kit
from test_calls import EASY, GRIDS, LINES, SOLUTIONS

PUZZLES = ["bad", *LINES[:9]]
CALLS = {
    "strings": (lambda: sudoku_kit.rate(PUZZLES), 10),
    "one array": (lambda: sudoku_kit.candidates(GRIDS[0]), 1),
    "one list": (lambda: sudoku_kit.hint(EASY), 1),
    "steps": (lambda: sudoku_kit.explain(PUZZLES, techniques="hidden-single", candidates=True), 10),
    "moves": (lambda: sudoku_kit.check_moves(PUZZLES, ["", *["r1c1=1"] * 9]), 10),
    "groups": (lambda: sudoku_kit.check(PUZZLES[:2], [SOLUTIONS[:1], SOLUTIONS[:2]]), 2),
    "copies": (lambda: sudoku_kit.shuffle(PUZZLES, copies=2), 20),
    "repeats": (lambda: sudoku_kit.dedupe(PUZZLES, against=["bad"]), 10),
    "new ones": (lambda: sudoku_kit.generate(3), 3),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_result_makes_the_same_table_in_each_library(name):
    call, rows = CALLS[name]
    result = pickle.loads(pickle.dumps(call()))
    frame, dataset = pl.DataFrame(result), datasets.Dataset.from_dict(result.to_dict())
    assert pd.DataFrame(result.to_dict()).shape == frame.shape == dataset.shape
    assert len(frame) == rows and repr(frame.to_dicts()) == repr(dataset.to_list())


def test_steps_make_a_column_and_errors_keep_to_their_rows():
    steps = sudoku_kit.explain(PUZZLES).steps
    assert datasets.Dataset.from_dict({"steps": steps})[1]["steps"][0]["text"] == steps[1][0].text
    errors = sudoku_kit.shuffle(PUZZLES[:2], copies=2).to_dict()["error"]
    assert list(map(bool, errors)) == [True, True, False, False]
