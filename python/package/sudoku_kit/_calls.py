"""The public calls."""

import math
import operator
import secrets
from collections.abc import Iterable
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._grids import Input, Puzzles, read
from ._results import (
    Candidates,
    Canonical,
    Checked,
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
    Step,
)

STATUSES, LEVELS, TECHNIQUES = (np.array(["", *words]) for words in _native.words())
LARGEST = 2**63 - 1


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def settings(
    threads: int | None, timeout: float | None, ignore_unread: bool, solver: str | None = None
) -> tuple[int | None, float | None, str | None, bool]:
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be a number of seconds above 0, not {timeout}")
    threads = None if threads is None else within("threads", threads, 1, 1024)
    return threads, timeout, solver, bool(ignore_unread)


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else within("seed", seed, 0, 2**64 - 1)


def result(given: Input, found: dict[str, Any]) -> tuple[Any, dict[int, str]]:
    return given.rows(STATUSES.take(found["status"])), dict(found["errors"])


def integers(given: Input, column: Any) -> Any:
    return given.rows(column.view(np.int64))


def objects(given: Input, items: Iterable[Any]) -> Any:
    return given.rows(np.fromiter(items, dtype=object))


def solved(given: Input, found: dict[str, Any]) -> tuple[Any, dict[int, str], Any, Any]:
    return *result(given, found), given.grids(found["solutions"]), integers(given, found["guesses"])


def solve(
    puzzles: Puzzles,
    *,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    solver: str | None = None,
) -> Solved:
    """Solves each puzzle, and proves whether its solution is the only one.

    `solver` is one of the runner's, such as "gpu". One that cannot start raises RuntimeError.
    """
    given = read(puzzles)
    return Solved(
        *solved(given, _native.solve(given.data, settings(threads, timeout, ignore_unread, solver)))
    )


def check(
    puzzles: Puzzles,
    answers: Puzzles,
    *,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    solver: str | None = None,
) -> Checked:
    """Says of each answer whether it solves its puzzle. One that cannot be read is wrong."""
    given = read(puzzles)
    found = _native.check(
        given.data, read(answers).data, settings(threads, timeout, ignore_unread, solver)
    )
    return Checked(*solved(given, found), given.rows(found["flags"]))


@overload
def count(
    puzzles: Puzzles,
    *,
    estimate: Literal[True],
    seed: int = 0,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Estimated: ...


@overload
def count(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    estimate: bool = False,
    seed: int = 0,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Counted: ...


def count(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    estimate: bool = False,
    seed: int = 0,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Counted:
    """Counts each puzzle's solutions, up to `limit`; None counts them all.

    With `estimate` there is no limit, and a count that would take long is estimated. A seed gives
    the same figure as `runner count --estimate` does.
    """
    given, chosen = read(puzzles), settings(threads, timeout, ignore_unread)
    if estimate:
        found = _native.estimate(given.data, within("seed", seed, 0, 2**64 - 1), chosen)
    else:
        most = LARGEST if limit is None else within("limit", limit, 1, LARGEST)
        found = _native.count(given.data, most, chosen)
    counted = *solved(given, found), integers(given, found["counts"]), given.rows(found["flags"])
    if not estimate:
        return Counted(*counted)
    figures = found["figures"].reshape(-1, 3)
    return Estimated(*counted, given.rows(figures[:, 0]), given.rows(figures[:, 1:]))


def candidates(
    puzzles: Puzzles,
    *,
    proper: bool = False,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Candidates:
    """Finds the true candidates: for each cell, the digits that it holds in some solution.

    With `proper`, it also finds each clue that would leave one solution.
    """
    given = read(puzzles)
    own_size = given.data.shape[1] if isinstance(given.data, np.ndarray) else None
    found = _native.candidates(
        given.data, own_size, bool(proper), settings(threads, timeout, ignore_unread)
    )
    size = int(found["counts"][0])
    cubes = found["flags"].reshape(-1, 3, *(given.grid_shape or (size, size)), size)
    true, unsettled, finishing = (given.rows(cubes[:, nth]) for nth in range(3))
    return Candidates(*solved(given, found), true, unsettled, finishing if proper else None)


def conflict(
    puzzles: Puzzles,
    *,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Conflicts:
    """Finds, for each puzzle without a solution, a few clues and rules that cannot all hold."""
    given = read(puzzles)
    found = _native.conflict(given.data, settings(threads, timeout, ignore_unread))
    parts, culprits, sentences = (found["lists"][first::3] for first in range(3))
    return Conflicts(
        *solved(given, found),
        conflict=objects(given, parts),
        minimal=given.rows(found["flags"]),
        culprits=objects(given, culprits),
        text=given.rows(np.array(["".join(own) for own in sentences], dtype=str)),
    )


def spare(
    puzzles: Puzzles,
    *,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Spare:
    """Finds each proper puzzle's spare clues and rules, as `runner check --minimal --rules`."""
    given = read(puzzles)
    found = _native.spare(given.data, settings(threads, timeout, ignore_unread))
    clues, rules = (objects(given, found["lists"][first::2]) for first in range(2))
    return Spare(*result(given, found), clues, rules)


def rate(
    puzzles: Puzzles,
    *,
    deep: bool = False,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Rated:
    """Labels each puzzle with its rating, level, hardest technique, solution, guesses and clues.

    With `deep`, the hardest puzzles get a number too, which can take seconds for each.
    """
    given = read(puzzles)
    found = _native.rate(given.data, bool(deep), settings(threads, timeout, ignore_unread))
    rating, ep, ed = (given.rows(found["figures"][first::3].copy()) for first in range(3))
    return Rated(
        *solved(given, found),
        rating=rating,
        ep=ep,
        ed=ed,
        level=given.rows(LEVELS.take(found["levels"])),
        technique=given.rows(TECHNIQUES.take(found["techniques"])),
        clues=integers(given, found["counts"]),
    )


def explain(
    puzzles: Puzzles,
    *,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Explained:
    """Gives the steps from each puzzle's clues to a solution, without any that lead nowhere."""
    given = read(puzzles)
    found = _native.explain(given.data, settings(threads, timeout, ignore_unread))
    steps = ([Step(*step) for step in own] for own in found["steps"])
    return Explained(*result(given, found), objects(given, steps))


def canonical(
    puzzles: Puzzles, *, ignore_unread: bool = False, threads: int | None = None
) -> Canonical:
    """Gives each classic puzzle's canonical (minlex) form, which just its equivalents share.

    It needs no solution. Another shape, pencil marks or clashing clues make a puzzle `invalid`.
    """
    given = read(puzzles)
    found = _native.canonical(given.data, settings(threads, None, ignore_unread))
    return Canonical(*result(given, found), given.grids(found["puzzles"]))


def dedupe(
    puzzles: Puzzles,
    *,
    against: Puzzles = (),
    ignore_unread: bool = False,
    threads: int | None = None,
) -> Deduped:
    """Says of each puzzle whether an equivalent comes before it, or is among those of `against`.

    It takes the puzzles that `canonical` takes, and keeps the same ones as `runner dedupe` does.
    """
    given, others = read(puzzles), read(against).data
    found, first = (
        _native.dedupe(given.data, others, settings(threads, None, ignore_unread)),
        len(others),
    )
    errors, earlier = dict(found["errors"]), found["counts"][first:].view(np.int64) - 1
    return Deduped(
        status=given.rows(STATUSES.take(found["status"][first:])),
        errors={at - first: error for at, error in errors.items() if at >= first},
        kept=given.rows(found["flags"][first:]),
        repeats=given.rows(np.where(earlier >= first, earlier - first, -1)),
        excluded=given.rows(np.where(earlier < first, earlier, -1)),
        against_errors={at: error for at, error in errors.items() if at < first},
    )


def minimise(
    puzzles: Puzzles,
    *,
    seed: int = 0,
    rules: bool = False,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Minimised:
    """Takes each proper puzzle's spare clues away, in an order that the seed decides.

    With `rules`, spare rules then go too. A seed gives the same puzzles as `runner minimise` does.
    """
    given, seed = read(puzzles), within("seed", seed, 0, 2**64 - 1)
    found = _native.minimise(
        given.data, seed, bool(rules), settings(threads, timeout, ignore_unread)
    )
    removed, rules_removed = (integers(given, found["counts"][at::2].copy()) for at in range(2))
    left, minimal = given.grids(found["puzzles"]), given.rows(found["flags"])
    return Minimised(*result(given, found), left, removed, minimal, rules_removed)


def shuffle(
    puzzles: Puzzles,
    *,
    copies: int = 1,
    seed: int | None = None,
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> Shuffled:
    """Makes `copies` random equivalents of each puzzle, with their solutions.

    A seed gives the same ones as `runner shuffle` does. Even one puzzle's copies come as rows.
    """
    given, copies = read(puzzles), within("copies", copies, 1, 100_000)
    found = _native.shuffle(
        given.data, copies, seed_or_random(seed), settings(threads, timeout, ignore_unread)
    )
    grids = given.all_grids(found["puzzles"]), given.all_grids(found["solutions"])
    return Shuffled(*result(given, found), *grids)


def neighbours(
    puzzles: Puzzles,
    *,
    remove: int = 1,
    add: int = 1,
    rounds: int | None = 1,
    against: Puzzles = (),
    ignore_unread: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    solver: str | None = None,
) -> Neighbours:
    """Finds the proper puzzles that come of taking `remove` clues out and putting `add` in.

    It gives the same ones as `runner neighbours`: one of each class, and none that `against` has.
    The finds are searched in turn, for `rounds` in all; None goes on until none is new.
    """
    given, endless = read(puzzles), 2**32 - 1
    rounds = endless if rounds is None else within("rounds", rounds, 1, endless)
    reach = within("remove", remove, 0, 3), within("add", add, 0, 2), rounds
    found = _native.neighbours(
        given.data, read(against).data, reach, settings(threads, timeout, ignore_unread, solver)
    )
    grids, counts = given.all_grids(found["puzzles"]), found["counts"].view(np.int64)
    return Neighbours(
        *result(given, found),
        puzzles=grids[0::2],
        solutions=given.all_grids(found["solutions"]),
        parents=grids[1::2],
        start=counts[0::2],
        round=counts[1::2],
    )


def clue_cells(pattern: str | ArrayLike) -> list[bool]:
    if not isinstance(pattern, str):
        return [bool(cell) for cell in np.ravel(pattern)]
    return _native.clue_cells(pattern)


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    level: str | Iterable[str] = (),
    clues: int | None = None,
    symmetry: str = "none",
    size: int = 9,
    min_rating: float | None = None,
    max_rating: float | None = None,
    pattern: str | ArrayLike | None = None,
    gentle: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    solver: str | None = None,
) -> Generated:
    """Makes puzzles with exactly one solution. A seed gives the same ones as `runner generate`.

    `level` and `symmetry` take the runner's words, such as `hard` and `rotate180`. Options that no
    puzzle meets raise ValueError. If `timeout` passes with no new puzzle, it raises TimeoutError.
    `pattern` is the runner's, or an array that is true or not 0 where the clues go.
    """
    seed, levels = seed_or_random(seed), [level] if isinstance(level, str) else list(level)
    clues = None if clues is None else within("clues", clues, 0, LARGEST)
    ratings = min_rating or 0.0, math.inf if max_rating is None else max_rating
    wanted = {
        "size": within("size", size, 4, 36),
        "clues": clues,
        "symmetry": symmetry,
        "levels": levels,
        "ratings": None if min_rating is None and max_rating is None else ratings,
        "pattern": None if pattern is None else clue_cells(pattern),
        "gentle": bool(gentle),
    }
    count = within("count", count, 0, 2**32 - 1)
    found = _native.generate(count, seed, wanted, settings(threads, timeout, False, solver))
    puzzles, solutions = (found[name].reshape(-1, size, size) for name in ("puzzles", "solutions"))
    return Generated(puzzles, solutions, seed)
