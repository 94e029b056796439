//! The calls, with the default options.

use sudoku_core::{Grid, Puzzle};
use sudoku_generate::{Exchange, Made, Order};
use sudoku_logic::Difficulty;
use sudoku_tasks::{Answer, Conflict, Estimate, Minimised, Scope, Shuffled, TrueCandidates};

use crate::checked::Checked;
use crate::error::Error;
use crate::options::{Neighbourhood, Occurrence, Options, WithAnswers};
use crate::score::{Reply, Score};
use crate::step::Step;

/// Solves a puzzle, and proves whether its solution is the only one.
pub fn solve(puzzle: &Puzzle) -> Answer {
    Options::default().solve(puzzle)
}

/// Solves each puzzle, on every core and many at once. The answers are in the same order.
pub fn solve_all(puzzles: &[Puzzle]) -> Vec<Answer> {
    Options::default().solve_all(puzzles)
}

/// Says whether a puzzle has exactly one solution, and which rules `solution` breaks.
pub fn check(puzzle: &Puzzle, solution: &[u8]) -> Checked {
    Options::default().check(puzzle, solution)
}

/// Checks each puzzle and its solution, on every core.
pub fn check_all(pairs: &[(Puzzle, Grid)]) -> Vec<Checked> {
    Options::default().check_all(pairs)
}

/// Scores a model's reply as `runner check` does, with credit for each blank that it fills rightly.
///
/// ```
/// use sudoku_kit::{Puzzle, Reply};
///
/// let puzzle: Puzzle = ".1...43...1....2".parse()?;
/// assert!(sudoku_kit::score(&puzzle, Reply::Text("The answer is 3124243142131342.")).is_right());
/// let score = sudoku_kit::score(&puzzle, Reply::Text("<answer>3124243142134312</answer>"));
/// assert_eq!((score.is_right(), score.cells_right, score.blanks), (false, 9, 11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn score(puzzle: &Puzzle, reply: Reply<'_>) -> Score {
    Options::default().score(puzzle, reply)
}

/// Scores each reply, on every core. Put a puzzle's replies side by side, and it is not solved for each.
pub fn score_all(pairs: &[(Puzzle, Reply<'_>)]) -> Vec<Score> {
    Options::default().score_all(pairs)
}

/// Judges each move of a reply, such as `r1c1=5` or `[1, 1, 5]`, as `runner check --moves` does. Rows and columns count
/// from 1, unless the [options](Options::with_rows_from_zero) say otherwise.
///
/// ```
/// let puzzle: sudoku_kit::Puzzle = ".1...43...1....2".parse()?;
/// let score = sudoku_kit::check_moves(&puzzle, "First R2C1: 2, and then (2, 4) = 4.");
/// assert_eq!((score.moves.len(), score.first_wrong()), (2, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_moves(puzzle: &Puzzle, reply: &str) -> Score {
    Options::default().check_moves(puzzle, reply)
}

/// Judges the moves of each reply, on every core.
pub fn check_moves_all(pairs: &[(Puzzle, &str)]) -> Vec<Score> {
    Options::default().check_moves_all(pairs)
}

/// Counts a puzzle's solutions up to `limit`: see [`Answer::solutions`] and [`Answer::is_exact`]. A
/// large count is shared among the cores.
pub fn count(puzzle: &Puzzle, limit: u64) -> Answer {
    Options::default().count(puzzle, limit)
}

/// Counts each puzzle's solutions up to `limit`, on every core.
pub fn count_all(puzzles: &[Puzzle], limit: u64) -> Vec<Answer> {
    Options::default().count_all(puzzles, limit)
}

/// Finds out how hard a puzzle is.
///
/// # Errors
///
/// The puzzle does not have exactly one solution, or a limit of the [`Options`] ends the work.
pub fn rate(puzzle: &Puzzle) -> Result<Difficulty, Error> {
    Options::default().rate(puzzle)
}

/// Rates each puzzle, on every core.
pub fn rate_all(puzzles: &[Puzzle]) -> Vec<Result<Difficulty, Error>> {
    Options::default().rate_all(puzzles)
}

/// The steps from the clues to a solution, simplest first, without any that lead nowhere.
///
/// # Errors
///
/// The puzzle has no solution, or a limit of the [`Options`] ends the work.
pub fn explain(puzzle: &Puzzle) -> Result<Vec<Step>, Error> {
    Options::default().explain(puzzle)
}

/// Explains each puzzle, on every core.
pub fn explain_all(puzzles: &[Puzzle]) -> Vec<Result<Vec<Step>, Error>> {
    Options::default().explain_all(puzzles)
}

/// The simplest step from a position; `None` if the grid is full.
///
/// # Errors
///
/// The position has no solution, or a limit of the [`Options`] ends the work.
pub fn hint(position: &Puzzle) -> Result<Option<Step>, Error> {
    Options::default().hint(position)
}

/// Finds the steps of a scope for each puzzle, on every core: a hint, a whole explanation, or something between.
pub fn steps_all(puzzles: &[Puzzle], scope: Scope) -> WithAnswers<Vec<Step>> {
    Options::default().steps_all(puzzles, scope)
}

/// Makes `count` puzzles that meet `order`, on every core. A seed gives the same ones everywhere.
///
/// Few clues, a pattern and a rating above 9 are searched for. Options can be possible and yet all but
/// hopeless, as a rating of 11.9 is. Give such a call [`Options::with_timeout`].
///
/// # Errors
///
/// The options are known to be impossible, or the timeout passes with no new puzzle.
pub fn generate(order: &Order, count: usize, seed: u64) -> Result<Vec<Made>, Error> {
    Options::default().generate(order, count, seed)
}

/// The proper puzzles that an [`Exchange`] of clues makes of each classic start, on every core. It gives one
/// of each class, and none of a start's own class or of those in `against`. The finds are searched in turn, for
/// `rounds` in all; 0 counts as 1, and `u32::MAX` goes on until none is new.
///
/// ```
/// use sudoku_kit::{Exchange, Order};
///
/// let start = sudoku_kit::generate(&Order::default(), 1, 7)?.remove(0).puzzle;
/// let near = sudoku_kit::neighbours(&[start.clone()], Exchange::new(2, 1)?, 1, &[]).remove(0);
/// assert!(near.found.iter().all(|each| each.puzzle.clue_count() == start.clue_count() - 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn neighbours(
    starts: &[Puzzle],
    exchange: Exchange,
    rounds: u32,
    against: &[Puzzle],
) -> Vec<Neighbourhood> {
    Options::default().neighbours(starts, exchange, rounds, against)
}

/// The canonical (minlex) form of a classic puzzle, in numbers. Two puzzles have the same one if and only if
/// they are equivalent. It needs no solution.
///
/// # Errors
///
/// The puzzle has another shape, pencil marks, or clues that clash.
pub fn canonical(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    Options::default().canonical(puzzle)
}

/// Finds each puzzle's canonical form, on every core.
pub fn canonical_all(puzzles: &[Puzzle]) -> Vec<Result<Puzzle, Error>> {
    Options::default().canonical_all(puzzles)
}

/// Says of each puzzle whether an equivalent comes before it, or is among those of `against`. One that
/// has no [`canonical`] form gets an error, or is passed over if it is in `against`.
pub fn dedupe(puzzles: &[Puzzle], against: &[Puzzle]) -> Vec<Result<Occurrence, Error>> {
    Options::default().dedupe(puzzles, against)
}

/// Makes `count` random equivalents of each puzzle, with their solutions, on every core. A seed gives the
/// same ones everywhere. A puzzle that has no solution gets an error, as does a variant whose rules no symmetry keeps.
pub fn shuffle_all(
    puzzles: &[Puzzle],
    count: usize,
    seed: u64,
) -> Vec<Result<Vec<Shuffled>, Error>> {
    Options::default().shuffle_all(puzzles, count, seed)
}

/// Takes a puzzle's spare clues away. The seed decides the order in which they are tried.
///
/// # Errors
///
/// The puzzle does not have exactly one solution, or has pencil marks.
pub fn minimise(puzzle: &Puzzle, seed: u64) -> Result<Minimised, Error> {
    Options::default().minimise(puzzle, seed)
}

/// Minimises each puzzle, on every core and many at once.
pub fn minimise_all(puzzles: &[Puzzle], seed: u64) -> Vec<Result<Minimised, Error>> {
    Options::default().minimise_all(puzzles, seed)
}

/// The cells whose clue could go, each by itself; none if the puzzle is minimal.
///
/// # Errors
///
/// As for [`minimise`], or a limit of the [`Options`] ends the work.
pub fn spare_clues(puzzle: &Puzzle) -> Result<Vec<usize>, Error> {
    Options::default().spare_clues(puzzle)
}

/// The words of the rules that could go, each by itself, in the puzzle's order. [`Options::removing_rules`] takes
/// them away.
///
/// # Errors
///
/// As for [`spare_clues`].
pub fn spare_rules(puzzle: &Puzzle) -> Result<Vec<String>, Error> {
    Options::default().spare_rules(puzzle)
}

/// Finds each puzzle's [`spare_clues`] and [`spare_rules`], on every core.
pub fn spare_all(puzzles: &[Puzzle]) -> WithAnswers<(Vec<usize>, Vec<String>)> {
    Options::default().spare_all(puzzles)
}

/// The true candidates: for each cell, the digits that it holds in some solution. The work is shared among the
/// cores. If a limit of the [`Options`] ends it, some are left [open](TrueCandidates::open).
///
/// ```
/// let draft: sudoku_kit::Puzzle = "................ thermo=r1c1-r1c3".parse()?;
/// assert_eq!(Vec::from_iter(sudoku_kit::candidates(&draft)?.cells[0]), [1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The puzzle is invalid, or the work is cancelled.
pub fn candidates(puzzle: &Puzzle) -> Result<TrueCandidates, Error> {
    Options::default().candidates(puzzle)
}

/// Finds each puzzle's true candidates, on every core.
pub fn candidates_all(puzzles: &[Puzzle]) -> WithAnswers<TrueCandidates> {
    Options::default().candidates_all(puzzles)
}

/// About how many solutions a puzzle has, or just how many where that is quick to count. A seed gives the same
/// figure with any number of threads.
///
/// # Errors
///
/// The puzzle is invalid or conditional, or its solutions are too hard to find.
pub fn estimate(puzzle: &Puzzle, seed: u64) -> Result<Estimate, Error> {
    Options::default().estimate(puzzle, seed)
}

/// Estimates each puzzle's number of solutions, on every core.
pub fn estimate_all(puzzles: &[Puzzle], seed: u64) -> WithAnswers<Estimate> {
    Options::default().estimate_all(puzzles, seed)
}

/// A few clues and rules that cannot all hold; `None` if the puzzle has a solution.
///
/// # Errors
///
/// The puzzle is invalid for another reason than a clash, or a limit of the [`Options`] ends the solving.
pub fn conflict(puzzle: &Puzzle) -> Result<Option<Conflict>, Error> {
    Options::default().conflict(puzzle)
}

/// Finds each puzzle's conflict, on every core.
pub fn conflict_all(puzzles: &[Puzzle]) -> WithAnswers<Option<Conflict>> {
    Options::default().conflict_all(puzzles)
}
