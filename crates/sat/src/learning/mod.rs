//! Clause learning that is made for Sudoku: guess, draw the consequences, and at each dead end learn a
//! *nogood*, a set of claims that cannot all be true.

mod analysis;
mod choice;
mod nogoods;
mod position;
mod rules;

use std::ops::ControlFlow;

use choice::Activity;
use nogoods::{Nogood, Nogoods};
use position::Position;
use rules::Rules;
use sudoku_core::{Puzzle, Search, Solver};

use crate::singles;

/// After this many dead ends the guesses start afresh, and again whenever the number has grown by half.
const FIRST_RESTART: u64 = 100;

/// A solver for hard grids of any shape. It learns from dead ends as [`Sat`](crate::Sat) does, but keeps
/// the candidates in bit masks rather than clauses. Its guesses are those dead ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Learning;

impl Solver for Learning {
    fn name(&self) -> &'static str {
        "learning"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let Some(options) = singles::candidates(puzzle) else { return ControlFlow::Continue(()) };
        let mut cells = Vec::from_iter(options.iter().map(|digits| digits.single().unwrap_or(0)));
        let rules = Rules::new(puzzle.shape(), &options, search)?;
        let (mut position, mut activity) = (Position::new(&rules), Activity::new(&rules));
        let (mut nogoods, mut next_restart) = (Nogoods::new(&rules), FIRST_RESTART);
        loop {
            search.check()?;
            let nogood = match propagate(&mut position, &mut nogoods) {
                Err(_) if position.level() == 0 => return ControlFlow::Continue(()),
                Err(group) => {
                    search.guessed(1);
                    activity.age();
                    analysis::learn(&position, &mut nogoods, &mut activity, group)
                }
                Ok(()) if nogoods.learnt() >= next_restart || nogoods.is_full() => {
                    next_restart = next_restart.max(nogoods.learnt() * 3 / 2);
                    position.back_to(0);
                    nogoods.make_room(&rules);
                    continue;
                }
                Ok(()) => {
                    if let Some(candidate) = activity.choose(&position) {
                        position.guess(candidate);
                        continue;
                    }
                    position.placed().for_each(|(cell, digit)| cells[cell] = digit);
                    search.solution(&cells)?;
                    if position.level() == 0 {
                        return ControlFlow::Continue(());
                    }
                    // These guesses have no other solution.
                    Nogood::new(position.guessed().rev().collect(), 0)
                }
            };
            nogoods.add(nogood, &mut position);
        }
    }
}

/// Draws all consequences, the cheapest first. Fails with a group that has no member left.
fn propagate(position: &mut Position<'_>, nogoods: &mut Nogoods) -> Result<(), u32> {
    loop {
        position.place_singles()?;
        if let Some(atom) = position.next_affirmed() {
            nogoods.propagate(atom, position);
        } else if !position.confine() {
            return Ok(());
        }
    }
}
