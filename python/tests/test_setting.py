"""A setter's questions get the answers that the runner gives."""

import numpy as np
import sudoku_kit
from test_calls import CLASH, EASY, EMPTY, GRIDS, runner

SMALL = "." * 16
DRAFT = SMALL + " thermo=r1c1-r1c3"


def as_strings(flags):
    cells = flags.reshape(-1, flags.shape[-1])
    return ["".join(str(digit + 1) for digit in np.flatnonzero(cell)) for cell in cells]


def test_candidates_are_the_runners():
    first_clue = EASY.replace(EASY.strip(".")[0], ".", 1)
    for draft in DRAFT, first_clue:
        found, told = (
            sudoku_kit.candidates(draft, proper=True),
            runner("candidates --proper", [draft]),
        )
        assert as_strings(found.candidates) == told.candidates[0]
        clues = [[clue["row"], clue["column"], clue["digit"]] for clue in told.proper_with[0]]
        assert (np.argwhere(found.proper_with) + 1).tolist() == clues
        assert found.status == "multiple" and not found.open.any()


def test_candidates_have_the_shape_of_the_input():
    flat = sudoku_kit.candidates(GRIDS[:3])
    assert flat.candidates.shape == (3, 81, 9) and flat.proper_with is None
    assert (flat.candidates.argmax(-1) + 1 == flat.solutions).all()
    assert sudoku_kit.candidates(np.zeros((4, 4), int)).candidates.shape == (4, 4, 4)
    assert sudoku_kit.candidates([]).candidates.shape == (0, 9, 9, 9)
    assert sudoku_kit.candidates([SMALL, "bad"]).candidates.shape == (2, 4, 4, 4)
    mixed = sudoku_kit.candidates([SMALL, EMPTY, CLASH])
    assert mixed.candidates.sum((1, 2, 3)).tolist() == [64, 729, 0]
    assert mixed.candidates[0, :4, :4, :4].all() and list(mixed.errors) == [2]


def test_an_estimate_is_exact_where_that_is_quick():
    found = sudoku_kit.count([SMALL, EMPTY, CLASH], estimate=True, seed=3)
    assert found.exact.tolist() == [True, False, False]
    assert found.estimate_range[0].tolist() == [288, 288]
    assert 0.5 < found.estimate[1] / 6.671e21 < 2 and np.isnan(found.estimate[2])
    assert np.isclose(
        found.estimate[1], runner("count --estimate --seed 3", [EMPTY]).estimate[0], rtol=0.01
    )


def test_a_conflict_names_what_cannot_hold():
    found = sudoku_kit.conflict(["3" + DRAFT[1:] + " even=r4c4", DRAFT])
    assert found.status.tolist() == ["unsolvable", "multiple"]
    assert found.conflict.tolist() == [["r1c1=3", "thermo=r1c1-r1c3"], []]
    assert found.minimal[0] and "r1c1=3" in found.text[0] and found.text[1] == ""


def test_spare_rules_are_found_and_removed():
    puzzle = "1234341221434321 thermo=r1c1-r1c3"
    found = sudoku_kit.spare(puzzle)
    assert found.spare_rules == ["thermo=r1c1-r1c3"] and found.spare_clues[1] == "r1c2=2"
    puzzle += " thermo=r1c1-r1c2"
    left = sudoku_kit.minimise(puzzle, rules=True)
    assert left.rules_removed > 0 == sudoku_kit.minimise(puzzle).rules_removed
    assert sudoku_kit.spare(str(left.puzzles)).spare_rules == []
