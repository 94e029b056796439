//! The default solver, and with it the one place that says which solver takes which shape.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Solver};
use sudoku_deduction::Deduction;
use sudoku_rules::Rules;
use sudoku_sat::Learning;
use sudoku_simd::{Bands, Simd};

static SIMD: LazyLock<Simd> = LazyLock::new(Simd::new);
static BANDS: LazyLock<Bands> = LazyLock::new(Bands::new);

/// After how many guesses `simd` gives up a puzzle that is not classic: about what `learning` costs on a hard one.
const SIMD_GUESS_LIMIT: u64 = 20_000;
/// It gives up sooner in overlapping grids and in variants above 9x9. It does not learn, and there it would repeat
/// the mistakes of one part for each guess in another.
const SHORT_GUESS_LIMIT: u64 = 200;
/// Pencil marks alone can make a classic puzzle far harder than clues can, and `rules` then needs far fewer guesses.
const MARKS_GUESS_LIMIT: u64 = 1000;
/// A search is fruitful if it takes fewer guesses than this for each solution.
const GUESSES_FOR_A_SOLUTION: u64 = 75;
/// After how many guesses `learning` takes over from `deduction`: about what it needs just to start.
const DEDUCTION_GUESS_LIMIT: u64 = 4;
/// A count waits longer, to see whether the puzzle has many solutions rather than a hard one.
const COUNTING_GUESS_LIMIT: u64 = 150;
/// After how many dead ends a count looks whether `learning` has found several solutions, and so should give way.
const LEARNING_GUESS_LIMIT: u64 = 3000;
/// After how many guesses a listing is long enough to fill the lanes of `simd`.
const LISTING_GUESS_LIMIT: u64 = 1000;
const NO_LIMIT: u64 = u64::MAX;

/// What a search is for.
#[derive(Clone, Copy)]
enum Purpose {
    Solve,
    Count,
    List,
}

impl Purpose {
    fn of(limits: &Limits) -> Self {
        if limits.solutions > 2 { Self::Count } else { Self::Solve }
    }
}

/// A solver, and the number of guesses after which it gives way to the next.
type Turn = (&'static dyn Solver, u64);

/// The policy: which solvers take a puzzle, and in what order. There is always at least one.
fn turns(puzzle: &Puzzle, purpose: Purpose, limits: &Limits) -> Vec<Turn> {
    let (learning, trial): (Turn, Turn) =
        ((&Learning, NO_LIMIT), (&Learning, LEARNING_GUESS_LIMIT));
    let (simd, rules): (Turn, Turn) =
        ((&*SIMD, simd_guess_limit(puzzle, limits)), (&Rules, NO_LIMIT));
    match (purpose, SIMD.takes(puzzle)) {
        (Purpose::List, _) if puzzle.is_classic() => vec![(&*BANDS, LISTING_GUESS_LIMIT)],
        _ if puzzle.is_classic() && puzzle.marks().is_some() => vec![simd, rules],
        _ if puzzle.is_classic() => vec![simd],
        (Purpose::List, _) if puzzle.is_variant() => vec![rules],
        (Purpose::List, true) => vec![(&Deduction, NO_LIMIT)],
        (_, true) if puzzle.is_variant() => vec![simd, rules],
        (_, false) if puzzle.is_variant() => vec![rules],
        (Purpose::Solve, true) => vec![simd, learning],
        (Purpose::Solve, false) => vec![(&Deduction, DEDUCTION_GUESS_LIMIT), learning],
        (Purpose::Count, true) => vec![simd, trial, learning],
        (Purpose::Count, false) => vec![(&Deduction, COUNTING_GUESS_LIMIT), trial, learning],
        (Purpose::List, false) => vec![learning],
    }
}

/// Under a caller's limit, most guesses are left to the solvers that make more of each.
fn simd_guess_limit(puzzle: &Puzzle, limits: &Limits) -> u64 {
    let (shape, most) = (puzzle.shape(), limits.guesses / 4);
    match shape.origins().len() > 1 || puzzle.is_variant() && shape.size() > 9 {
        _ if puzzle.is_classic() && puzzle.marks().is_some() => MARKS_GUESS_LIMIT.min(most),
        _ if puzzle.is_classic() => NO_LIMIT,
        true => SHORT_GUESS_LIMIT.min(most),
        false => SIMD_GUESS_LIMIT.min(most),
    }
}

/// Whether a turn ran out of so many guesses because the puzzle has many solutions, and not because it is hard.
fn is_fruitful(outcome: &Outcome, guesses: u64) -> bool {
    outcome.solutions >= (guesses / GUESSES_FOR_A_SOLUTION).max(2)
}

/// The default solver. It starts with `simd` wherever that takes the puzzle, and otherwise with `deduction`. A search
/// that does not soon finish goes on to `learning`, or for a variant or a classic puzzle with pencil marks to `rules`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fastest;

impl Fastest {
    /// The solvers that it tries on a puzzle, in order.
    pub(crate) fn solvers(puzzle: &Puzzle) -> Vec<&'static dyn Solver> {
        turns(puzzle, Purpose::Solve, &Limits::default())
            .into_iter()
            .map(|(solver, _)| solver)
            .collect()
    }

    /// The solver that takes a whole batch at once.
    pub(crate) fn for_batches() -> &'static dyn Solver {
        &*SIMD
    }

    /// The solver that finishes a long search, if that one learns.
    pub(crate) fn last_resort(puzzle: &Puzzle) -> Option<&'static dyn Solver> {
        Self::solvers(puzzle).pop().filter(|last| last.learns())
    }

    /// Solutions once shown cannot be taken back, so a listing has to stay with one solver. A trial run shows
    /// whether `simd` suits it.
    pub(crate) fn for_listing(puzzle: &Puzzle, limits: &Limits) -> &'static dyn Solver {
        let (usual, guesses) = turns(puzzle, Purpose::List, limits)[0];
        let suits_lanes = if puzzle.is_classic() {
            usual.solve(puzzle, &limits.clone().with_guesses(guesses)).end == End::OutOfGuesses
        } else {
            let guesses = simd_guess_limit(puzzle, limits).min(LISTING_GUESS_LIMIT);
            let trial = SIMD.solve(puzzle, &within(limits, guesses));
            trial.end == End::OutOfGuesses && is_fruitful(&trial, guesses)
        };
        if suits_lanes { &*SIMD } else { usual }
    }

    /// Goes on from the outcome of the first of `all` turns. Returns the solver that finished the work.
    fn finish(
        puzzle: &Puzzle,
        limits: &Limits,
        all: &[Turn],
        outcome: &mut Outcome,
    ) -> &'static dyn Solver {
        let (mut turn, mut later) = (all[0], all[1..].iter().copied());
        while outcome.end == End::OutOfGuesses && turn.1 < limits.guesses {
            // The first solver is the quickest to go from one solution to the next.
            turn = later
                .next()
                .filter(|_| !is_fruitful(outcome, turn.1))
                .unwrap_or((all[0].0, NO_LIMIT));
            let Outcome { guesses, time, .. } = *outcome;
            *outcome = turn.0.solve(puzzle, &within(&limits.after(time), turn.1));
            outcome.guesses += guesses;
            outcome.time += time;
        }
        turn.0
    }

    /// The outcome, and the solver that finished the work.
    fn solve_by(puzzle: &Puzzle, limits: &Limits) -> (Outcome, &'static dyn Solver) {
        let turns = turns(puzzle, Purpose::of(limits), limits);
        let mut outcome = turns[0].0.solve(puzzle, &within(limits, turns[0].1));
        let finisher = Self::finish(puzzle, limits, &turns, &mut outcome);
        (outcome, finisher)
    }

    /// Solves a batch, and shows `note` each solver that finishes a puzzle of it.
    pub(crate) fn solve_batch_by(
        puzzles: &[Puzzle],
        limits: &Limits,
        mut note: impl FnMut(&dyn Solver),
    ) -> Vec<Outcome> {
        let mut outcomes = SIMD
            .solve_batch_within(puzzles, |puzzle| within(limits, simd_guess_limit(puzzle, limits)));
        let mut has_used_lanes = false;
        for (outcome, puzzle) in outcomes.iter_mut().zip(puzzles) {
            if outcome.end == End::Unsupported {
                let finisher;
                (*outcome, finisher) = Self::solve_by(puzzle, limits);
                note(finisher);
            } else if outcome.end == End::OutOfGuesses {
                note(Self::finish(
                    puzzle,
                    limits,
                    &turns(puzzle, Purpose::of(limits), limits),
                    outcome,
                ));
            } else if !std::mem::replace(&mut has_used_lanes, true) {
                note(&*SIMD);
            }
        }
        outcomes
    }
}

/// The limits for a turn of so many guesses.
fn within(limits: &Limits, guesses: u64) -> Limits {
    limits.clone().with_guesses(guesses.min(limits.guesses))
}

impl Solver for Fastest {
    fn name(&self) -> &'static str {
        "fastest"
    }

    fn knows_rules(&self) -> bool {
        true
    }

    fn lanes(&self) -> usize {
        SIMD.lanes()
    }

    fn instruction_set(&self) -> &'static str {
        SIMD.instruction_set()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        turns(puzzle, Purpose::List, &Limits::default())[0].0.search(puzzle, search)
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        Self::solve_by(puzzle, limits).0
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        Self::solve_batch_by(puzzles, limits, |_| {})
    }
}
