//! The default solver, and with it the one place that says which solver takes which shape.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Shape, Solver};
use sudoku_deduction::Deduction;
use sudoku_rules::Rules;
use sudoku_sat::{Learning, Sat};
use sudoku_simd::{Bands, Simd};

static SIMD: LazyLock<Simd> = LazyLock::new(Simd::new);
static BANDS: LazyLock<Bands> = LazyLock::new(Bands::new);

/// After how many guesses `learning` takes over from `deduction`: about what it needs just to start.
const DEDUCTION_GUESS_LIMIT: u64 = 4;
/// A count waits longer, to see whether the puzzle has many solutions rather than a hard one.
const COUNTING_GUESS_LIMIT: u64 = 150;
/// After how many dead ends `sat` takes over from `learning`. Each costs it more, but it learns more
/// from them, which tells in a long search.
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
fn turns(shape: &Shape, is_variant: bool, purpose: Purpose) -> Vec<Turn> {
    let (learning, sat): (Turn, Turn) = ((&Learning, LEARNING_GUESS_LIMIT), (&Sat, NO_LIMIT));
    match purpose {
        _ if is_variant => vec![(&Rules, NO_LIMIT)],
        Purpose::List if shape.is_classic() => {
            vec![(&*BANDS, LISTING_GUESS_LIMIT), (&*SIMD, NO_LIMIT)]
        }
        _ if shape.is_classic() => vec![(&*SIMD, NO_LIMIT)],
        Purpose::Solve => vec![(&Deduction, DEDUCTION_GUESS_LIMIT), learning, sat],
        Purpose::Count => vec![(&Deduction, COUNTING_GUESS_LIMIT), learning, sat],
        Purpose::List if shape.size() <= 16 => vec![(&Deduction, NO_LIMIT)],
        Purpose::List => vec![learning, sat],
    }
}

fn turns_on(puzzle: &Puzzle, purpose: Purpose) -> Vec<Turn> {
    turns(puzzle.shape(), puzzle.is_variant(), purpose)
}

/// The default solver: `simd` for classic puzzles, and `rules` for variants. For other shapes it is `deduction`,
/// then `learning` where that does not soon finish, and at last `sat`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fastest;

impl Fastest {
    /// The solvers that it tries on a puzzle of this kind, in order.
    pub(crate) fn solvers(shape: &Shape, is_variant: bool) -> Vec<&'static dyn Solver> {
        turns(shape, is_variant, Purpose::Solve).into_iter().map(|(solver, _)| solver).collect()
    }

    /// The solver for classic puzzles, which takes a whole batch at once.
    pub(crate) fn classic() -> &'static dyn Solver {
        Self::solvers(Shape::classic(), false)[0]
    }

    /// The solver that finishes a long search, and the guesses after which it takes over. `None` if one solver
    /// does it all.
    pub(crate) fn last_resort(puzzle: &Puzzle) -> Option<(&'static dyn Solver, u64)> {
        let turns = turns_on(puzzle, Purpose::Solve);
        turns.last_chunk().map(|&[(_, guesses), (last, _)]| (last, guesses))
    }

    /// Solutions once shown cannot be taken back, so a listing has to stay with one solver. A trial run shows
    /// whether the first would give way to the second.
    pub(crate) fn for_listing(puzzle: &Puzzle, limits: &Limits) -> &'static dyn Solver {
        let turns = turns_on(puzzle, Purpose::List);
        let [(first, guesses), (second, _)] = turns[..] else { return turns[0].0 };
        // A solver that learns gives way to a hard puzzle, and not to one with many solutions.
        let solutions = if first.learns() { 2 } else { limits.solutions };
        let trial = limits.clone().with_solutions(solutions).with_guesses(guesses);
        if first.solve(puzzle, &trial).end == End::OutOfGuesses { second } else { first }
    }

    /// The outcome, and the solver that finished the work.
    fn solve_by(puzzle: &Puzzle, limits: &Limits) -> (Outcome, &'static dyn Solver) {
        let all = turns_on(puzzle, Purpose::of(limits));
        let (mut turns, first) = (&all[..], all[0].0);
        let first_to_the_end = [(first, NO_LIMIT)];
        let (mut outcome, mut finisher) = (Outcome::default(), first);
        while let Some((&(solver, guess_limit), later)) = turns.split_first() {
            let Outcome { guesses, time, .. } = outcome;
            let own = limits.after(time).with_guesses(guess_limit.min(limits.guesses));
            (outcome, finisher) = (solver.solve(puzzle, &own), solver);
            outcome.guesses += guesses;
            outcome.time += time;
            turns = match outcome.end {
                End::OutOfGuesses if guess_limit >= limits.guesses => &[],
                // The others are slow to go from one solution to the next.
                End::OutOfGuesses if outcome.solutions > 1 => &first_to_the_end,
                End::OutOfGuesses => later,
                _ => &[],
            };
        }
        (outcome, finisher)
    }

    /// Solves a batch, and shows `note` each solver that finishes a puzzle of it.
    pub(crate) fn solve_batch_by(
        puzzles: &[Puzzle],
        limits: &Limits,
        mut note: impl FnMut(&dyn Solver),
    ) -> Vec<Outcome> {
        let classic = Self::classic();
        let mut outcomes = classic.solve_batch(puzzles, limits);
        let mut has_used_lanes = false;
        for (outcome, puzzle) in outcomes.iter_mut().zip(puzzles) {
            if outcome.end == End::Unsupported {
                let finisher;
                (*outcome, finisher) = Self::solve_by(puzzle, limits);
                note(finisher);
            } else if !std::mem::replace(&mut has_used_lanes, true) {
                note(classic);
            }
        }
        outcomes
    }
}

impl Solver for Fastest {
    fn name(&self) -> &'static str {
        "fastest"
    }

    fn knows_rules(&self) -> bool {
        true
    }

    fn lanes(&self) -> usize {
        Self::classic().lanes()
    }

    fn instruction_set(&self) -> &'static str {
        Self::classic().instruction_set()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        turns_on(puzzle, Purpose::List)[0].0.search(puzzle, search)
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        Self::solve_by(puzzle, limits).0
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        Self::solve_batch_by(puzzles, limits, |_| {})
    }
}
