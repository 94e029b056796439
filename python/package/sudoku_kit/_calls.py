"""The public calls."""

import secrets
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._grids import Puzzles, plain
from ._replies import Answers, plain_answers, plain_moves, regrouped
from ._results import (
    Candidates,
    Canonical,
    Checked,
    CheckedMoves,
    Conflicts,
    Counted,
    Deduped,
    Estimated,
    Explained,
    Generated,
    Minimised,
    Neighbours,
    Rated,
    Shuffled,
    Solved,
    Spare,
)

Names: TypeAlias = str | Iterable[str]
"""The runner's words: one, several with commas between, or a list."""

Pair: TypeAlias = tuple[int, int] | str
"""Two numbers, or the runner's way of writing them, such as "24-30" or "3x2"."""


class Settings(TypedDict, total=False):
    """The keywords that every call takes: see the package's own description."""

    threads: int | None
    timeout: float | None
    solver: str | None
    ignore_unread: bool


def listed(names: Names) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names)


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed


def solve(puzzles: Puzzles, **settings: Unpack[Settings]) -> Solved:
    """Solves each puzzle, and proves whether its solution is the only one."""
    return Solved(**_native.solve(plain(puzzles), settings))


def check(puzzles: Puzzles, answers: Answers | None, **settings: Unpack[Settings]) -> Checked:
    """Scores each answer as `runner check` does, with credit for each blank that it fills rightly.

    An answer is a grid of integers, a chat, or any text, in which the last grid counts. One puzzle
    may have a list of answers. If each of N puzzles has k, the fields have the shape (N, k).
    """
    replies, counts = plain_answers(answers)
    fields = _native.check(plain(puzzles), replies, counts, settings)
    if counts is not None:
        fields |= {name: regrouped(own, counts) for name, own in fields.items() if name != "errors"}
        owners = np.arange(len(counts)).repeat(counts)
        fields["errors"] = {int(owners[row]): error for row, error in fields["errors"].items()}
    return Checked(**fields)


def check_moves(
    puzzles: Puzzles, moves: Any, *, rows_from: Literal[0, 1] = 1, **settings: Unpack[Settings]
) -> CheckedMoves:
    """Judges each puzzle's moves in their order, as `runner check --moves` does.

    They are a text or a list, with moves such as `r1c1=5`, `(1, 1) = 5` or `[1, 1, 5]`.
    `rows_from` is the number that they give to the first row and column.
    """
    given = plain(puzzles)
    replies = plain_moves(moves, _native.is_single(given))
    return CheckedMoves(**_native.check_moves(given, replies, rows_from, settings))


@overload
def count(
    puzzles: Puzzles, *, estimate: Literal[True], seed: int = 0, **settings: Unpack[Settings]
) -> Estimated: ...


@overload
def count(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    estimate: bool = False,
    seed: int = 0,
    **settings: Unpack[Settings],
) -> Counted: ...


def count(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    estimate: bool = False,
    seed: int = 0,
    **settings: Unpack[Settings],
) -> Counted:
    """Counts each puzzle's solutions, up to `limit`; None counts them all.

    With `estimate` there is no limit, and a count that would take long is estimated. A seed gives
    the same figure as `runner count --estimate` does.
    """
    if estimate:
        return Estimated(**_native.estimate(plain(puzzles), seed, settings))
    return Counted(**_native.count(plain(puzzles), limit, settings))


def candidates(
    puzzles: Puzzles, *, proper: bool = False, **settings: Unpack[Settings]
) -> Candidates:
    """Finds the true candidates: for each cell, the digits that it holds in some solution.

    With `proper`, it also finds each clue that would leave one solution.
    """
    return Candidates(**_native.candidates(plain(puzzles), bool(proper), settings))


def conflict(puzzles: Puzzles, **settings: Unpack[Settings]) -> Conflicts:
    """Finds, for each puzzle without a solution, a few clues and rules that cannot all hold."""
    return Conflicts(**_native.conflict(plain(puzzles), settings))


def spare(puzzles: Puzzles, **settings: Unpack[Settings]) -> Spare:
    """Finds each proper puzzle's spare clues and rules, as `runner check --minimal --rules`."""
    return Spare(**_native.spare(plain(puzzles), settings))


def rate(puzzles: Puzzles, *, deep: bool = False, **settings: Unpack[Settings]) -> Rated:
    """Labels each puzzle with its rating, level, hardest technique, solution, guesses and clues.

    With `deep`, the hardest puzzles get a number too, which can take seconds for each.
    """
    return Rated(**_native.rate(plain(puzzles), bool(deep), settings))


def explain(
    puzzles: Puzzles,
    *,
    deep: bool = False,
    techniques: Names = (),
    candidates: bool = False,
    language: str = "en",
    **settings: Unpack[Settings],
) -> Explained:
    """Gives the steps from each puzzle's clues to a solution, without any that lead nowhere.

    If `techniques` are named, it uses only those. Where they are stuck a hypothesis follows, or
    with `deep` a nested chain, which can take seconds. With `candidates`, each step carries those
    before it. `language` is en, fr, nl or ru.
    """
    wanted = step_options(techniques, candidates, language)
    wanted.update(scope="to the end", cell=None, deep=bool(deep))
    return Explained(**_native.steps(plain(puzzles), wanted, settings))


def hint(
    puzzles: Puzzles,
    *,
    all: bool = False,
    until_digit: bool = False,
    cell: str | tuple[int, int] | None = None,
    deep: bool = False,
    technique: Names = (),
    techniques: Names = (),
    candidates: bool = False,
    language: str = "en",
    **settings: Unpack[Settings],
) -> Explained:
    """Gives the simplest step from each position, as a list that is empty for a full grid.

    It may give `all` the available steps instead, those that are needed `until_digit` is placed,
    or those that settle a `cell`, such as "r4c7" or (3, 6). The other options are those of
    `explain`; as in the runner, `technique` means the same as `techniques`.
    """
    if bool(all) + bool(until_digit) + (cell is not None) > 1:
        raise ValueError("choose one of all, until_digit and cell")
    if cell is not None and not isinstance(cell, str):
        cell = f"r{cell[0] + 1}c{cell[1] + 1}"
    wanted = step_options(listed(technique) + listed(techniques), candidates, language)
    scope = "available" if all else "to a digit" if until_digit else "next"
    wanted.update(scope=scope, cell=cell, deep=bool(deep))
    return Explained(**_native.steps(plain(puzzles), wanted, settings))


def step_options(techniques: Names, candidates: bool, language: str) -> dict[str, object]:
    return {"techniques": listed(techniques), "candidates": bool(candidates), "language": language}


def canonical(puzzles: Puzzles, **settings: Unpack[Settings]) -> Canonical:
    """Gives each classic puzzle's canonical (minlex) form, which just its equivalents share.

    It needs no solution. Another shape, pencil marks or clashing clues make a puzzle `invalid`.
    """
    return Canonical(**_native.canonical(plain(puzzles), settings))


def dedupe(puzzles: Puzzles, *, against: Puzzles = (), **settings: Unpack[Settings]) -> Deduped:
    """Says of each puzzle whether an equivalent comes before it, or is among those of `against`.

    It takes the puzzles that `canonical` takes, and keeps the same ones as `runner dedupe` does.
    """
    return Deduped(**_native.dedupe(plain(puzzles), plain(against), settings))


def minimise(
    puzzles: Puzzles, *, seed: int = 0, rules: bool = False, **settings: Unpack[Settings]
) -> Minimised:
    """Takes each proper puzzle's spare clues away, in an order that the seed decides.

    With `rules`, spare rules then go too. A seed gives the same puzzles as `runner minimise` does.
    """
    return Minimised(**_native.minimise(plain(puzzles), seed, bool(rules), settings))


def shuffle(
    puzzles: Puzzles,
    *,
    solutions: Puzzles | None = None,
    copies: int = 1,
    seed: int | None = None,
    **settings: Unpack[Settings],
) -> Shuffled:
    """Makes `copies` random equivalents of each puzzle, with their solutions and permutations.

    Given the `solutions`, it solves nothing, and the status is `valid` where they are right. A
    variant is turned and relabelled as far as its rules allow. A seed gives the same copies as
    `runner shuffle` does. Even one puzzle's copies come as rows.
    """
    known = None if solutions is None else plain(solutions)
    fields = _native.shuffle(plain(puzzles), known, copies, seed_or_random(seed), settings)
    return Shuffled(**fields)


def neighbours(
    puzzles: Puzzles,
    *,
    remove: int = 1,
    add: int = 1,
    rounds: int | None = 1,
    against: Puzzles = (),
    **settings: Unpack[Settings],
) -> Neighbours:
    """Finds the proper puzzles that come of taking `remove` clues out and putting `add` in.

    It gives the same ones as `runner neighbours`: one of each class, and none that `against` has.
    The finds are searched in turn, for `rounds` in all; None goes on until none is new.
    """
    reach = remove, add, rounds
    return Neighbours(**_native.neighbours(plain(puzzles), plain(against), reach, settings))


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    level: Names = (),
    min_rating: float | None = None,
    max_rating: float | None = None,
    technique: str | None = None,
    gentle: bool = False,
    clues: int | Pair | range | None = None,
    symmetry: str = "none",
    pattern: str | ArrayLike | None = None,
    size: int | None = None,
    box: Pair | None = None,
    diagonal: bool = False,
    jigsaw: bool = False,
    twin: bool = False,
    samurai: bool = False,
    killer: bool = False,
    rule: Names = (),
    **settings: Unpack[Settings],
) -> Generated:
    """Makes puzzles with exactly one solution. A seed gives the same ones as `runner generate`.

    The options are the runner's, with its words, such as `hard`, `rotate180` and `anti-knight`.
    `clues` may be a `range`, or the fewest and the most. `box` is its rows and columns. `pattern`
    may be an array that is true or not 0 where the clues go. Options that no puzzle meets raise
    ValueError. If `timeout` passes with no new puzzle, it raises TimeoutError.
    """
    if pattern is not None and not isinstance(pattern, str):
        pattern = "".join("x" if cell else "." for cell in np.ravel(pattern))
    wanted = {
        "levels": listed(level),
        "min_rating": min_rating,
        "max_rating": max_rating,
        "technique": technique,
        "gentle": bool(gentle),
        "clues": None if clues is None else ends_of(clues),
        "symmetry": symmetry,
        "pattern": pattern,
        "size": size,
        "box": None if box is None else pair("box", box, "x"),
        "diagonal": bool(diagonal),
        "jigsaw": bool(jigsaw),
        "twin": bool(twin),
        "samurai": bool(samurai),
        "killer": bool(killer),
        "rules": listed(rule),
    }
    seed = seed_or_random(seed)
    fields = _native.generate(count, seed, wanted, settings)
    return Generated(fields["puzzles"], fields["solutions"], int(seed))


def pair(name: str, given: Pair, between: str) -> list[int]:
    parts: list[Any] = given.split(between) if isinstance(given, str) else list(given)
    if len(parts) != 2 or not all(str(part).isdecimal() for part in parts):
        raise ValueError(f"{name} must be two whole numbers, not {given!r}")
    return [int(part) for part in parts]


def ends_of(clues: int | Pair | range) -> list[int]:
    if not isinstance(clues, range):
        return pair("clues", clues, "-") if isinstance(clues, Iterable) else [clues, clues]
    if clues.step != 1:
        raise ValueError(f"a range of clues must have a step of 1, not {clues.step}")
    return [clues.start, clues.stop - 1]


def to_strings(grids: ArrayLike) -> NDArray[np.str_]:
    """Gives each grid of an array as a string, with `.` for a blank. The size is at most 9."""
    return _native.to_strings(plain(grids))
