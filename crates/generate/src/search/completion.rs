//! Finds every way to make a *base*, a puzzle that lacks some clues, proper by adding up to two clues.
//!
//! Each round takes a few tries from every base, and hands them to the solver as one batch. A try that has a
//! solution rules out others, since a clue that two solutions share leaves both. Two solutions differ in an
//! unavoidable set, so these are just the clues that miss it. What is found does not depend on the solver.

use std::collections::HashSet;

use sudoku_core::{End, Limits, Outcome, Puzzle, Solver};
use sudoku_simd::Position;

use super::cells::{
    Cells, Clues, Places, Proper, after, digits_in, each_cell, filled, places_of, puzzle_of,
};

/// A round fills the solver's lanes this many times. More would keep them fuller, but be tried before the
/// solutions that rule them out are seen.
const FILLS_PER_ROUND: usize = 8;
const MOST_TRIES_PER_ROUND: usize = 1 << 17;

/// A base, and what is left to try on it.
pub struct Completion {
    clues: Clues,
    /// Whether it is still to be tried as it is, since no clue is to be added.
    is_a_try: bool,
    branches: Vec<Branch>,
    /// Whose turn it is to give tries.
    turn: usize,
    solutions: HashSet<Clues>,
    found: Vec<Proper>,
}

/// The tries that have all but their last clue in common.
struct Branch {
    /// The cell and the digit of the first of two clues.
    first: Option<(usize, u8)>,
    untried: Places,
    /// The last clues that lie in a solution seen so far.
    seen: Places,
}

/// Each base's proper puzzles, in order.
pub fn complete(
    mut bases: Vec<Completion>,
    solver: &dyn Solver,
    limits: &Limits,
) -> Result<Vec<Vec<Proper>>, End> {
    let limits = limits.clone().with_solutions(2);
    let (mut open, mut tries, mut ends) = (Vec::from_iter(&mut bases), Vec::new(), Vec::new());
    while !open.is_empty() {
        let share =
            (FILLS_PER_ROUND * solver.lanes()).min(MOST_TRIES_PER_ROUND).div_ceil(open.len());
        tries.clear();
        ends.clear();
        open.retain_mut(|base| {
            let has_more = base.take_tries(share, &mut tries);
            ends.extend(has_more.then_some(tries.len()));
            has_more
        });
        let (outcomes, mut start) = (solver.solve_batch(&tries, &limits), 0);
        for (base, &end) in open.iter_mut().zip(&ends) {
            (start..end).try_for_each(|at| base.learn(&tries[at], &outcomes[at]))?;
            start = end;
        }
    }
    Ok(bases.into_iter().map(Completion::finish).collect())
}

impl Completion {
    /// Sets out to add `count` clues, at most two, in the blanks among `cells`.
    pub fn new(clues: Clues, cells: Cells, count: usize) -> Self {
        let (blanks, mut branches) = (cells & !filled(&clues), Vec::new());
        let branch = |first, position: Position, cells: Cells| Branch {
            first,
            untried: position.places().map(|places| places & cells),
            seen: [0; 9],
        };
        match Position::new(&puzzle_of(clues)) {
            Some(position) if count == 2 => {
                let places = position.places();
                for cell in each_cell(blanks) {
                    let later = after(cell, blanks);
                    branches.extend(digits_in(places, cell).filter_map(|digit| {
                        Some(branch(Some((cell, digit)), position.with(cell, digit)?, later))
                    }));
                }
            }
            Some(position) if count == 1 => branches.push(branch(None, position, blanks)),
            _ => {}
        }
        Self {
            clues,
            is_a_try: count == 0,
            branches,
            turn: 0,
            solutions: HashSet::new(),
            found: Vec::new(),
        }
    }

    /// Adds about `wanted` tries, and says whether there were any. It takes a cell's digits together, since
    /// none of those can rule out another.
    fn take_tries(&mut self, wanted: usize, tries: &mut Vec<Puzzle>) -> bool {
        let before = tries.len();
        tries.extend(std::mem::take(&mut self.is_a_try).then(|| puzzle_of(self.clues)));
        while tries.len() < before + wanted && !self.branches.is_empty() {
            self.turn = (self.turn + 1) % self.branches.len();
            let (branch, mut clues) = (&mut self.branches[self.turn], self.clues);
            let Some(cell) =
                each_cell(branch.untried.iter().fold(0, |all, places| all | places)).next()
            else {
                self.branches.swap_remove(self.turn);
                continue;
            };
            branch.first.inspect(|&(cell, digit)| clues[cell] = digit);
            for digit in digits_in(branch.untried, cell) {
                clues[cell] = digit;
                tries.push(puzzle_of(clues));
            }
            branch.untried.iter_mut().for_each(|places| *places &= !(1 << cell));
        }
        tries.len() > before
    }

    fn learn(&mut self, tried: &Puzzle, outcome: &Outcome) -> Result<(), End> {
        if !matches!(outcome.end, End::Exhausted | End::Enough) {
            return Err(outcome.end);
        }
        let Some(&solution) = outcome.solution.as_ref().and_then(|grid| grid.first_chunk()) else {
            return Ok(());
        };
        if let Some(&clues) = tried.clues().first_chunk().filter(|_| outcome.is_unique()) {
            self.found.push(Proper { clues, solution });
        }
        if self.solutions.insert(solution) {
            self.rule_out(&solution);
        }
        Ok(())
    }

    fn rule_out(&mut self, solution: &Clues) {
        let grid = places_of(solution);
        let is_in =
            |branch: &&mut Branch| branch.first.is_none_or(|(cell, digit)| solution[cell] == digit);
        for branch in self.branches.iter_mut().filter(is_in) {
            for ((untried, seen), places) in
                branch.untried.iter_mut().zip(&mut branch.seen).zip(grid)
            {
                *untried &= !(places & *seen);
                *seen |= places;
            }
        }
    }

    fn finish(mut self) -> Vec<Proper> {
        self.found.sort_unstable();
        self.found
    }
}
