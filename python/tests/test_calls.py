"""Each call gives what the runner gives, in every form of input."""

import json
import subprocess
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import sudoku_kit

ROOT = Path(__file__).parents[2]
LINES = [line for line in (ROOT / "datasets/minimal1000.txt").read_text().split("\n") if line]
LINES = [line for line in LINES if not line.startswith("#")]
GRIDS = np.array([[0 if cell == "." else int(cell) for cell in line] for line in LINES])
CLASH, EMPTY = "11" + "." * 79, "." * 81
EASY = LINES[0]


def runner(arguments, lines=()):
    command = [ROOT / "target/release/runner", *arguments.split(), "--format", "jsonl"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    return pd.DataFrame(map(json.loads, done.stdout.splitlines()))


SOLUTIONS = runner("solve", LINES).solution.tolist()


@pytest.mark.parametrize(
    "form",
    [
        list,
        iter,
        np.array,
        lambda lines: np.array(lines, dtype="S"),
        pd.Series,
        lambda lines: pd.Series(lines, dtype="string[pyarrow]", index=range(len(lines), 0, -1)),
        lambda lines: pd.Series(lines, dtype="category"),
        pa.array,
        lambda lines: pa.chunked_array([lines[:7], lines[7:]]),
    ],
)
def test_strings_in_any_column(form):
    assert sudoku_kit.solve(form(LINES)).solutions.tolist() == SOLUTIONS


@pytest.mark.parametrize("dtype", ["uint8", "int8", ">i2", "uint32", "int64", "uint64"])
@pytest.mark.parametrize(
    "layout",
    [
        lambda grids: grids,
        lambda grids: grids.reshape(-1, 9, 9),
        lambda grids: np.asfortranarray(grids.reshape(-1, 9, 9)),
        lambda grids: np.repeat(grids, 2, axis=1)[:, ::2],
    ],
)
def test_arrays_of_any_type_and_layout(dtype, layout):
    grids = layout(GRIDS.astype(dtype))
    found = sudoku_kit.solve(grids, threads=3)
    assert found.solutions.shape == grids.shape
    assert sudoku_kit.to_strings(found.solutions).tolist() == SOLUTIONS


def test_one_puzzle_gives_one_row_and_none_gives_none():
    assert sudoku_kit.solve(LINES[0]).solutions == SOLUTIONS[0]
    for grid in GRIDS[0], GRIDS[0].reshape(9, 9).tolist():
        found = sudoku_kit.solve(grid)
        assert (found.status, found.solutions.shape) == ("unique", np.shape(grid))
    for call in ["solve", "count", "rate", "explain", "canonical", "shuffle"]:
        for nothing in [], GRIDS[:0]:
            assert getattr(sudoku_kit, call)(nothing).status.shape == (0,)


@pytest.mark.parametrize("call", ["solve", "count", "rate", "explain", "canonical", "shuffle"])
def test_a_bad_puzzle_is_invalid_and_the_rest_are_answered(call):
    call = getattr(sudoku_kit, call)
    found = call(pd.Series([LINES[0], None, CLASH, "12\udc80", LINES[1]], dtype=object))
    assert (found.status == "invalid").tolist() == [False, True, True, True, False]
    assert "missing" in found.errors[1] and "clash" in found.errors[2] and len(found.errors) == 3
    for size in 9, 4:
        grids = np.zeros((2, size, size), dtype=int)
        grids[:, 0, 0] = -255, 257
        assert call(grids).errors == dict.fromkeys([0, 1], f"a cell is not from 0 to {size}")


@pytest.mark.parametrize(
    ("puzzles", "error", "named"),
    [
        (GRIDS.astype(float), TypeError, "float64"),
        (GRIDS[:, :80], ValueError, r"\(1000, 80\)"),
        (np.zeros((2, 7, 7), dtype=int), ValueError, "7x7"),
        (pd.DataFrame({"id": [1], "puzzle": LINES[:1]}), ValueError, r"\(1, 2\)"),
        ([LINES[0], 5], TypeError, "int"),
        (None, TypeError, "NoneType"),
    ],
)
def test_a_wrong_shape_or_type_is_named(puzzles, error, named):
    with pytest.raises(error, match=named):
        sudoku_kit.solve(puzzles)


def test_wrong_settings_are_named():
    for wrong in {"threads": 0}, {"timeout": -1}, {"level": "tough"}, {"clues": 5}, {"size": 7}:
        with pytest.raises(ValueError, match=str(*wrong.values())):
            sudoku_kit.generate(**wrong)
    with pytest.raises(TypeError, match="thread'"):
        sudoku_kit.solve(EASY, thread=1)
    with pytest.raises(TimeoutError):
        sudoku_kit.generate(clues=17, timeout=0.05)


def test_count_is_exact_below_its_limit():
    found = sudoku_kit.count(["." * 16, EMPTY, CLASH], limit=1000)
    assert found.counts.tolist() == [288, 1000, 0] and found.exact.tolist() == [True, False, False]
    assert sudoku_kit.count(EMPTY, limit=None, timeout=0.05).status == "timeout"


def test_labels_forms_copies_and_new_puzzles_are_the_runners():
    lines = LINES[:40]
    rated, expected = sudoku_kit.rate(lines), runner("rate", lines)
    for name in "rating", "ep", "ed", "level", "technique", "guesses", "clues":
        assert getattr(rated, name).tolist() == expected[name].tolist()
    assert list(sudoku_kit.canonical(lines).forms) == runner("canonical", lines).canonical.tolist()
    steps = [[step["text"] for step in own] for own in runner("explain", lines).steps]
    assert [[step.text for step in own] for own in sudoku_kit.explain(lines).steps] == steps
    pairs = [
        (sudoku_kit.shuffle(GRIDS[:40], copies=3, seed=5), "shuffle --copies 3 --seed 5"),
        (sudoku_kit.generate(5, seed=2, level="hard"), "generate -n 5 --seed 2 --level hard"),
    ]
    for made, arguments in pairs:
        expected = runner(arguments, lines)
        assert sudoku_kit.to_strings(made.puzzles).tolist() == expected.puzzle.tolist()
        assert sudoku_kit.to_strings(made.solutions).tolist() == expected.solution.tolist()


def test_a_deep_rating_has_a_number_for_the_hardest_puzzles():
    inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    assert sudoku_kit.rate(inkala).rating == np.inf
    assert sudoku_kit.rate(inkala, deep=True).rating == 10.7
    assert "hypothesis" not in [
        step.technique for step in sudoku_kit.explain(inkala, deep=True).steps
    ]


def test_dedupe_keeps_what_the_runner_keeps(tmp_path):
    lines = [*LINES[:4], CLASH, *sudoku_kit.shuffle(LINES[:6], seed=1).puzzles, "text"]
    (tmp_path / "against.txt").write_text(LINES[1])
    theirs = runner(f"dedupe --show all --against {tmp_path / 'against.txt'}", lines[:-1])
    found = sudoku_kit.dedupe(lines, against=[None, LINES[1]])
    assert found.kept.tolist() == [*theirs.kept, False]
    assert found.repeats.tolist() == [-1] * 5 + [0, -1, 2, 3, -1, -1, -1]
    assert found.excluded.tolist() == [-1, 1, -1, -1, -1, -1, 1] + [-1] * 5
    assert (list(found.errors), found.against_errors) == ([4, 11], {0: "the value is missing"})
    assert sudoku_kit.dedupe(GRIDS[:3], against=LINES[2]).kept.tolist() == [True, True, False]
    assert sudoku_kit.dedupe(LINES[0]).kept


def test_minimise_gives_the_runners_puzzles():
    lines = [*SOLUTIONS[:5], EMPTY]
    theirs, found = runner("minimise --seed 4", lines)[:5], sudoku_kit.minimise(lines, seed=4)
    assert found.puzzles.tolist() == [*theirs.puzzle, ""]
    assert found.removed.tolist() == [*theirs.removed, 0]
    assert (found.minimal.tolist(), found.status[5]) == ([True] * 5 + [False], "multiple")


def test_a_masked_cell_is_a_blank():
    full = np.array([int(digit) for digit in sudoku_kit.solve(EASY).solutions])
    masked = np.ma.array(full, mask=[cell == "." for cell in EASY])
    assert sudoku_kit.to_strings(masked) == EASY


def test_tables_of_nullable_and_arrow_integers_are_read():
    cells = [None if cell == "." else int(cell) for cell in EASY]
    rows = [cells[start : start + 9] for start in range(0, 81, 9)]
    frame = pd.DataFrame([cells, cells])
    tables = [
        frame,
        frame.astype("Int64"),
        frame.astype("int8[pyarrow]"),
        frame.fillna(0).astype("Int8"),
        pa.Table.from_pandas(frame.astype("Int64")),
        pa.array([cells, cells]),
        pa.array([rows, rows]),
        pa.array([rows, rows]).to_pandas(),
        pd.Series([rows, rows], dtype=pd.ArrowDtype(pa.list_(pa.list_(pa.int8())))),
    ]
    for table in tables:
        assert sudoku_kit.to_strings(table).tolist() == [EASY, EASY]
    with_a_gap = sudoku_kit.solve(pa.array([cells, None, cells]))
    assert with_a_gap.status.tolist() == ["unique", "invalid", "unique"]


def test_puzzles_that_became_numbers_name_the_cure():
    number = int(EASY.replace(".", "0"))
    for column in (pd.Series([number, number]), pd.Series([float(number)]), np.array([1e80])):
        with pytest.raises(TypeError, match="dtype=str"):
            sudoku_kit.solve(column)


def test_the_gpu_gives_the_same_answers_and_an_unknown_solver_is_refused():
    solved = sudoku_kit.solve([*LINES, CLASH], solver="gpu")
    assert list(solved.solutions[:-1]) == SOLUTIONS
    assert solved.status[-1] == "invalid"
    assert list(solved.guesses[:-1]) == runner("--solver gpu", LINES).guesses.tolist()
    assert sudoku_kit.check(EASY, SOLUTIONS[0], solver="gpu").right
    with pytest.raises(ValueError, match="no solver is called"):
        sudoku_kit.solve(EASY, solver="card")


def test_neighbours_are_the_runners():
    found = sudoku_kit.neighbours([CLASH, *LINES[:2]], rounds=2, against=LINES[5:9])
    rows = runner("neighbours --rounds 2", LINES[:2])
    assert found.status.tolist() == ["invalid", "valid", "valid"]
    assert found.puzzles.tolist() == rows.puzzle.tolist()
    assert found.parents.tolist() == rows.parent.tolist()
    assert found.start.tolist() == rows["index"].tolist()
    assert found.round.tolist() == rows["round"].tolist()
    first = sudoku_kit.neighbours(GRIDS[0], solver="gpu")
    assert first.solutions.shape == (((found.start == 1) & (found.round == 1)).sum(), 81)
    assert len(sudoku_kit.neighbours(GRIDS[0], against=first.puzzles[1:]).puzzles) == 1


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"clues": 19}, "--clues 19"),
        ({"pattern": GRIDS[0], "min_rating": 7}, f"--pattern {EASY} --min-rating 7"),
        ({"pattern": EASY}, f"--pattern {EASY}"),
        ({"gentle": True}, "--gentle"),
        ({"clues": range(26, 31)}, "--clues 26-30"),
        ({"clues": "26-30", "technique": "pointing"}, "--clues 26-30 --technique pointing"),
    ],
)
def test_searches_are_the_runners(options, flags):
    made = sudoku_kit.to_strings(sudoku_kit.generate(2, seed=3, **options).puzzles)
    assert list(made) == runner(f"generate --count 2 --seed 3 {flags}").puzzle.tolist()


def test_a_variant_keeps_its_rules():
    thermo = "................ thermo=r1c1-r1c4 thermo=r4c4-r4c1 cage=7:r2c1+r2c2 odd=r2c1"
    solved = sudoku_kit.solve([thermo])
    assert list(solved.solutions) == ["1234341221434321"]
    assert list(sudoku_kit.count([thermo]).counts) == [1]
    assert not sudoku_kit.check(thermo, "1234431221433421").right
    assert sudoku_kit.solve([thermo], solver="mrv").status[0] == "invalid"


def test_a_rule_that_was_not_read_is_conditional_unless_it_is_ignored():
    unread = f"{EASY} unread"
    calls = [sudoku_kit.solve, sudoku_kit.count, sudoku_kit.rate, sudoku_kit.explain]
    for call in [*calls, sudoku_kit.minimise]:
        assert call(unread).status == "conditional"
        assert call(unread, ignore_unread=True).status == "unique"
    for call in [
        sudoku_kit.canonical,
        sudoku_kit.dedupe,
        sudoku_kit.shuffle,
        sudoku_kit.neighbours,
    ]:
        assert call(unread).status == "invalid"
        assert call(unread, ignore_unread=True).status == call(EASY).status
    assert sudoku_kit.solve(unread).solutions == SOLUTIONS[0]
    assert not sudoku_kit.check(unread, SOLUTIONS[0]).right
    assert sudoku_kit.check(unread, SOLUTIONS[0], ignore_unread=True).right


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"killer": True, "size": 6}, "--killer --size 6"),
        ({"rule": ["anti-king"], "diagonal": True}, "--rule anti-king --diagonal"),
        ({"jigsaw": True, "size": 7}, "--jigsaw --size 7"),
        ({"twin": True, "box": (3, 2)}, "--twin --box 3x2"),
    ],
)
def test_other_shapes_and_variants_are_made_as_strings(options, flags):
    made, theirs = (
        sudoku_kit.generate(2, seed=3, **options),
        runner(f"generate -n 2 --seed 3 {flags}"),
    )
    assert made.puzzles.tolist() == theirs.puzzle.tolist()
    assert sudoku_kit.check(made.puzzles, made.solutions).right.all()


@pytest.mark.parametrize(
    ("call", "options", "flags"),
    [
        ("hint", {}, ""),
        (
            "hint",
            {"all": True, "techniques": "pointing,claiming"},
            "--all --technique pointing,claiming",
        ),
        ("hint", {"until_digit": True, "language": "fr"}, "--until-digit --language fr"),
        ("hint", {"cell": "R1C1"}, "--cell r1c1"),
        (
            "hint",
            {"cell": (0, 1), "technique": "hidden-single"},
            "--cell r1c2 --technique hidden-single",
        ),
        ("explain", {"techniques": ["hidden-single"]}, "--techniques hidden-single"),
    ],
)
def test_steps_are_the_runners(call, options, flags):
    def place(own):
        return own["row"] - 1, own["column"] - 1, own["digit"]

    def tried(trials, depth=0):
        for trial in trials:
            yield depth, place(trial["tried"]), len(trial["singles"]), trial["ending"]
            yield from tried(trial["trials"], depth + 1)

    ours = getattr(sudoku_kit, call)(LINES[:20], **options).steps
    theirs = runner(f"{call} {flags}", LINES[:20]).steps
    assert any(map(len, ours)) and list(map(len, ours)) == list(map(len, theirs))
    for step, told in zip(chain(*ours), chain(*theirs), strict=True):
        assert (step.text, step.rating, step.where) == (told["text"], told["rating"], told["where"])
        assert step.pattern == list(map(place, told["pattern"]))
        trials = [(own.depth, own.tried, len(own.singles), own.ending) for own in step.trials]
        assert trials == list(tried(told["trials"]))


def test_a_step_has_the_candidates_before_it_on_request():
    assert sudoku_kit.hint(EASY).steps[0].candidates is None
    steps = sudoku_kit.explain(LINES[3], candidates=True).steps
    assert [not cell for cell in steps[0].candidates] == list(GRIDS[3] > 0)
    for step, after in pairwise(steps):
        for row, column, digit in step.placements + step.eliminations:
            assert digit in step.candidates[9 * row + column]
            assert digit not in after.candidates[9 * row + column]


def test_permutations_map_any_grid_and_known_solutions_change_nothing():
    solutions = sudoku_kit.solve(GRIDS).solutions
    made = sudoku_kit.shuffle(GRIDS, solutions=solutions, copies=2, seed=1)
    for grids, copies in (GRIDS, made.puzzles), (solutions, made.solutions):
        moved = np.take_along_axis(grids.repeat(2, axis=0), made.cells, 1)
        assert (np.take_along_axis(made.digits, moved, 1) == copies).all()
    assert (made.puzzles == sudoku_kit.shuffle(GRIDS, copies=2, seed=1).puzzles).all()
    mixed = sudoku_kit.shuffle(
        [".1...43...1....2", *LINES[:2]], solutions=[None, *SOLUTIONS[:1] * 2]
    )
    assert mixed.status.tolist() == ["invalid", "valid", "invalid"] and "wrong" in mixed.errors[2]
    assert mixed.cells.shape == (3, 81) and mixed.digits.any(1).tolist() == [False, True, False]


def test_digits_from_1_to_10_are_told_to_subtract_one():
    grids, solutions = GRIDS[:9], sudoku_kit.solve(GRIDS[:9]).solutions
    for found in (
        sudoku_kit.solve(grids + 1),
        sudoku_kit.check(grids + 1, solutions + 1),
        sudoku_kit.shuffle(grids, solutions=solutions + 1),
    ):
        assert ["subtract one" in error for error in found.errors.values()] == [True] * 9
    for wrong in (
        lambda: sudoku_kit.check(grids, solutions + 1),
        lambda: sudoku_kit.to_strings(grids + 1),
    ):
        with pytest.raises(ValueError, match="subtract one"):
            wrong()
