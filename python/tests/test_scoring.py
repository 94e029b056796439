"""Answers and moves get the runner's scores, in every form."""

import json

import numpy as np
import pandas as pd
import pytest
import sudoku_kit
from test_calls import CLASH, EASY, GRIDS, LINES, SOLUTIONS, runner

RIGHT, WRONG = SOLUTIONS[0], SOLUTIONS[0].replace("1", "2")
FILLED = sudoku_kit.solve(GRIDS).solutions
TRIPLES = [[cell // 9, cell % 9, int(RIGHT[cell])] for cell in range(81) if EASY[cell] == "."]


def records(answers):
    return [json.dumps({"puzzle": EASY, "reply": answer}) for answer in answers]


def test_a_reply_gets_the_runners_score():
    replies = [
        f"The answer is {RIGHT}.",
        f"<answer>{RIGHT}</answer>",
        f"{RIGHT}, no wait: {WRONG}",
        {"solution": RIGHT},
        [RIGHT[at : at + 9] for at in range(0, 81, 9)],
        RIGHT[:80],
        "no idea",
        None,
    ]
    ours, theirs = (
        sudoku_kit.check(EASY, replies),
        runner("check --answers reply", records(replies)),
    )
    assert ours.right.tolist() == [True, True, False, True, True, False, False, False]
    assert ours.verdict.tolist() == theirs.given.tolist()
    for name in "blanks", "cells_right", "readable":
        assert getattr(ours, name).tolist() == theirs[name].tolist()
    alone = [sudoku_kit.check(EASY, reply).cells_right for reply in replies]
    assert alone == ours.cells_right.tolist()


@pytest.mark.parametrize("nothing", [None, np.nan, pd.NA])
def test_a_missing_answer_is_the_same_alone_and_in_a_list(nothing):
    assert sudoku_kit.check(EASY, nothing).verdict == "missing"
    assert sudoku_kit.check([EASY], [nothing]).verdict.tolist() == ["missing"]


def test_a_chat_is_scored_by_its_last_message():
    def chat(*contents):
        return [{"role": "assistant", "content": content} for content in contents]

    chats = [chat(WRONG, RIGHT), chat(RIGHT, WRONG), chat([{"type": "text", "text": RIGHT}])]
    assert sudoku_kit.check([EASY] * 3, chats).right.tolist() == [True, False, True]
    assert sudoku_kit.check([EASY], [chats]).right.tolist() == [[True, False, True]]


def test_each_puzzle_may_have_many_answers():
    texts, grids = [SOLUTIONS[:3]] * 2, np.stack([FILLED[:3]] * 2)
    for answers in (
        texts,
        np.array(texts),
        pd.DataFrame(texts),
        grids,
        grids.reshape(2, 3, 9, 9),
        grids.tolist(),
    ):
        scored = sudoku_kit.check(LINES[:2], answers)
        assert scored.right.tolist() == [[True, False, False], [False, True, False]]
        assert scored.blanks.shape == scored.status.shape == (2, 3)
    ragged = sudoku_kit.check([EASY, EASY, "bad"], [[None, RIGHT], [], [RIGHT]])
    assert [own.tolist() for own in ragged.right] == [[False, True], [], [False]]
    assert list(ragged.errors) == [2]
    with pytest.raises(ValueError, match="5 answers for 2 puzzles"):
        sudoku_kit.check(LINES[:2], SOLUTIONS[:5])


def test_a_grid_of_numbers_gets_credit_beside_a_value_that_is_no_digit():
    blank, rows = EASY.index("."), FILLED[0].reshape(9, 9).tolist()
    scored = sudoku_kit.check(
        GRIDS[0], np.where(np.arange(81) == blank, -100, FILLED[0].astype(int))
    )
    assert not scored.right and scored.cells_right == scored.blanks - 1
    assert sudoku_kit.check(EASY, [[None] * 9, *rows[1:]]).cells_right == EASY[9:].count(".")
    assert sudoku_kit.check([EASY, EASY], [rows, None]).verdict.tolist() == ["right", "missing"]


def test_moves_get_the_runners_judgement():
    slipped = [*TRIPLES[:3], [*TRIPLES[3][:2], 0], *TRIPLES[4:]]
    answers = [TRIPLES, slipped, TRIPLES[:5], "[9, 9, 1]"]
    ours = sudoku_kit.check_moves([EASY] * 4, answers, rows_from=0)
    theirs = runner("check --moves reply --rows-from 0", records(answers))
    assert ours.right.tolist() == [True, False, False, False]
    assert ours.first_wrong.tolist() == [-1, 3, -1, 0]
    assert ours.cells_right.tolist() == theirs.cells_right.tolist()
    techniques = [[move["technique"] or "" for move in own] for own in theirs.moves]
    assert [[move.technique for move in own] for own in ours.moves] == techniques


def test_one_puzzles_moves_may_come_in_any_form():
    words = [f"r{row + 1}c{column + 1}={digit}" for row, column, digit in TRIPLES]
    array = np.array(TRIPLES) + [1, 1, 0]
    for moves in " ".join(words), words, pd.Series(words), array, list(map(tuple, array)):
        judged = sudoku_kit.check_moves(GRIDS[0], moves)
        assert judged.right and [judged.moves[0].row, judged.moves[0].column] == TRIPLES[0][:2]
    assert sudoku_kit.check_moves(GRIDS[:2], np.stack([array, array])).right.tolist() == [
        True,
        False,
    ]
    assert sudoku_kit.check_moves([CLASH, EASY], [words, None]).verdict.tolist() == [
        "wrong",
        "missing",
    ]
