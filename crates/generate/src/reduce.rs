//! Takes clues away, from many grids at once: each round tries one removal in each of them, and
//! hands all those puzzles to the solver as one batch.

use rand::Rng;
use rand::seq::SliceRandom;
use sudoku_core::{Digits, End, Grid, Limits, Puzzle, Solver};

use crate::made::Made;

/// Fewer classic puzzles are quicker one by one, since a round costs the same however few lanes it uses.
const FEWEST_IN_A_BATCH: usize = 24;

pub struct Reduction<'a> {
    attempt: u64,
    solved: Puzzle,
    clues: Grid,
    /// The clues of each house.
    given: Vec<Digits>,
    /// The groups of cells still to try, the next one last.
    untried: Vec<&'a [usize]>,
    /// How many more clues may go.
    spare: usize,
    is_minimal: bool,
}

pub fn all(mut reductions: Vec<Reduction<'_>>, solver: &dyn Solver, limits: &Limits) -> Vec<Made> {
    // Where a proof would take more guesses than this, the clue stays.
    let guesses = reductions.first().map_or(0, |first| match first.solved.shape().size() {
        _ if first.solved.is_classic() => u64::MAX,
        _ if first.solved.is_variant() => 200_000,
        ..=12 => 20_000,
        13..=16 => 300,
        _ => 4,
    });
    let limits = limits.clone().with_solutions(2).with_guesses(guesses.min(limits.guesses));
    let (mut open, mut trials) = (Vec::from_iter(&mut reductions), Vec::new());
    while !open.is_empty() {
        trials.clear();
        open.retain_mut(|reduction| {
            reduction.next_trial().map(|trial| trials.push(trial)).is_some()
        });
        let outcomes = if trials.len() < FEWEST_IN_A_BATCH && trials.iter().all(Puzzle::is_classic)
        {
            trials.iter().map(|trial| solver.solve(trial, &limits)).collect()
        } else {
            solver.solve_batch(&trials, &limits)
        };
        for (reduction, outcome) in open.iter_mut().zip(outcomes) {
            reduction.is_minimal &= matches!(outcome.end, End::Exhausted | End::Enough);
            reduction.settle(outcome.is_unique());
        }
        if limits.cancel.is_cancelled() {
            return Vec::new();
        }
    }
    reductions.into_iter().filter_map(Reduction::finish).collect()
}

impl<'a> Reduction<'a> {
    pub fn new(
        attempt: u64,
        solved: Puzzle,
        orbits: &'a [Vec<usize>],
        wanted: Option<usize>,
        rng: &mut impl Rng,
    ) -> Self {
        let mut untried = Vec::from_iter(orbits.iter().map(Vec::as_slice));
        untried.shuffle(rng);
        let (clues, shape) = (solved.clues().clone(), solved.shape());
        let (given, spare) = (
            vec![Digits::up_to(shape.size()); shape.houses().len()],
            clues.len() - wanted.unwrap_or(0),
        );
        Self { attempt, solved, clues, given, untried, spare, is_minimal: true }
    }

    /// Starts from a proper puzzle's own clues. `cells` are the groups that go together.
    pub fn of(
        puzzle: &Puzzle,
        solved: Puzzle,
        cells: &'a [Vec<usize>],
        rng: &mut impl Rng,
    ) -> Self {
        let mut reduction = Self::new(0, solved, cells, None, rng);
        let (clues, blanks): (_, Vec<_>) =
            reduction.untried.iter().partition(|cell| puzzle.clues()[cell[0]] != 0);
        blanks.into_iter().for_each(|cell| reduction.toggle(cell));
        Self { untried: clues, ..reduction }
    }

    /// Removes groups until one needs the solver's word, and returns the puzzle without that one.
    fn next_trial(&mut self) -> Option<Puzzle> {
        loop {
            let orbit = *self.untried.last()?;
            if orbit.len() > self.spare {
                self.is_minimal = false;
                self.untried.pop();
                continue;
            }
            self.toggle(orbit);
            if !orbit.iter().all(|&cell| self.is_a_single(cell)) {
                return self.solved.with_clues(self.clues.clone()).ok();
            }
            self.settle(true);
        }
    }

    /// Keeps the last removal, or takes it back.
    fn settle(&mut self, is_unique: bool) {
        match self.untried.pop() {
            Some(orbit) if is_unique => self.spare -= orbit.len(),
            Some(orbit) => self.toggle(orbit),
            None => {}
        }
    }

    fn toggle(&mut self, orbit: &[usize]) {
        for &cell in orbit {
            let digit = self.solved.clues()[cell];
            self.clues[cell] ^= digit;
            for &house in self.solved.shape().houses_of(cell) {
                self.given[house] =
                    Digits::from_bits(self.given[house].bits() ^ Digits::only(digit).bits());
            }
        }
    }

    /// Whether the clues that remain fix this cell at a glance, which spares half of all trials.
    fn is_a_single(&self, cell: usize) -> bool {
        let (shape, digit, clues) = (self.solved.shape(), self.solved.clues()[cell], &*self.clues);
        let seen = |cell| {
            shape.houses_of(cell).iter().fold(Digits::NONE, |seen, &house| seen | self.given[house])
        };
        let is_only_place = |&house: &usize| {
            shape.houses()[house]
                .cells()
                .iter()
                .all(|&other| other == cell || clues[other] != 0 || seen(other).contains(digit))
        };
        (Digits::up_to(shape.size()) - seen(cell)).single().is_some()
            || shape.houses_of(cell).iter().any(is_only_place)
    }

    fn finish(self) -> Option<Made> {
        let (puzzle, solution) =
            (self.solved.with_clues(self.clues).ok()?, self.solved.clues().clone());
        Some(Made { attempt: self.attempt, puzzle, solution, is_minimal: self.is_minimal })
    }
}
