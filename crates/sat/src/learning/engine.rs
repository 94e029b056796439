//! The search: guess, draw the consequences, and learn a clause from each conflict.

use std::ops::ControlFlow;

use sudoku_core::{Puzzle, Search};

use super::analysis::Analysis;
use super::choice::Rates;
use super::clauses::Clauses;
use super::trail::{Conflict, Reason, Trail};
use crate::formula::{Formula, Literal};
use crate::singles;

/// After this many conflicts the guesses start afresh, and again whenever the number has grown by half.
const FIRST_RESTART: u64 = 100;

#[derive(Clone)]
pub struct Engine {
    pub formula: Formula,
    pub trail: Trail,
    pub rates: Rates,
    clauses: Clauses,
    conflicts: u64,
    restart: u64,
}

impl Engine {
    /// `None` if the singles meet a contradiction.
    pub fn new(puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<(), Option<Self>> {
        let Some(options) = singles::candidates(puzzle) else { return ControlFlow::Continue(None) };
        let formula = Formula::new(puzzle.shape(), &options, search)?;
        let (mut trail, mut clauses) =
            (Trail::new(formula.variables), Clauses::new(formula.variables));
        for group in &formula.groups {
            search.poll()?;
            clauses.add(group, 0, &mut trail);
            for (at, &second) in group.iter().enumerate() {
                group[..at].iter().for_each(|&first| trail.add_pair(!first, !second));
            }
        }
        trail.sort_pairs();
        let rates = Rates::new(&formula);
        ControlFlow::Continue(Some(Self {
            rates,
            formula,
            trail,
            clauses,
            conflicts: 0,
            restart: FIRST_RESTART,
        }))
    }

    pub fn run(&mut self, search: &mut Search<'_>) -> ControlFlow<()> {
        self.run_for(u64::MAX, search).map_continue(drop)
    }

    /// Searches for about so many more conflicts, and returns whether anything is left to search.
    pub fn run_for(&mut self, conflicts: u64, search: &mut Search<'_>) -> ControlFlow<(), bool> {
        let (mut analysis, pause) =
            (Analysis::new(self.formula.variables), self.conflicts.saturating_add(conflicts));
        let mut givens = self.formula.groups.iter().filter(|group| group.len() == 1);
        let mut state = givens.try_for_each(|group| self.trail.assert(group[0], Reason::None));
        loop {
            search.poll()?;
            state = match state.and_then(|()| self.clauses.propagate(&mut self.trail)) {
                Err(_) if self.trail.level() == 0 => return ControlFlow::Continue(false),
                Err(conflict) => {
                    self.conflicts += 1;
                    search.guessed(1);
                    self.rates.begin_conflict(&self.trail);
                    self.clauses.age();
                    let levels =
                        analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.rates);
                    self.add(&analysis.clause, levels)
                }
                Ok(()) if self.conflicts >= pause => return ControlFlow::Continue(true),
                Ok(()) if self.conflicts >= self.restart || self.clauses.is_full() => {
                    self.restart = self.restart.max(self.conflicts * 3 / 2);
                    self.back_to(0);
                    if self.clauses.is_full() {
                        self.clauses.make_room(&mut self.trail);
                    }
                    Ok(())
                }
                Ok(()) => match self.rates.choose(&self.trail) {
                    Some(literal) => {
                        self.trail.guesses.push(self.trail.literals.len());
                        self.trail.assert(literal, Reason::None)
                    }
                    None => {
                        let trail = &self.trail;
                        search.solution(
                            &self.formula.solution(|variable| trail.is_true(Literal::of(variable))),
                        )?;
                        if trail.level() == 0 {
                            return ControlFlow::Continue(false);
                        }
                        // These guesses have no other solution.
                        let another = trail.guesses.iter().rev().map(|&at| !trail.literals[at]);
                        self.add(&Vec::from_iter(another), 0)
                    }
                },
            };
        }
    }

    /// Adds a clause whose literals are all false, latest first. Goes back to where all but the first were, and makes
    /// that one true.
    fn add(&mut self, clause: &[Literal], levels: u32) -> Result<(), Conflict> {
        self.back_to(clause.get(1).map_or(0, |&second| self.trail.level_of(second)));
        let reason = self.clauses.add(clause, levels, &mut self.trail);
        self.trail.assert(clause[0], reason)
    }

    /// Takes back all but the first `level` guesses.
    pub fn back_to(&mut self, level: u32) {
        let Some(&kept) = self.trail.guesses.get(level as usize) else { return };
        self.rates.back_to(kept, &self.trail);
        self.clauses.back_to(kept);
        self.trail.back_to(level);
    }
}
