//! Clause learning that is made for Sudoku: guess, draw the consequences, and at each dead end learn a
//! *nogood*, a set of claims that cannot all be true.

mod analysis;
mod choice;
mod groups;
mod nogoods;
mod position;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use choice::Activity;
use groups::GroupTables;
use nogoods::{Nogood, Nogoods};
use position::Position;
use sudoku_core::{End, Limits, Puzzle, Search, Solver};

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

    fn learns(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        explore(puzzle, search, |_, _| {})
    }
}

impl Learning {
    /// Cuts a hard puzzle where that helps most: into puzzles that between them have each of its solutions once, each
    /// with its number of open candidates. It searches within `limits`, and goes by what had most to do with the dead
    /// ends. `None` if that search comes to its end.
    pub fn cut(puzzle: &Puzzle, limits: &Limits) -> Option<Vec<(usize, Puzzle)>> {
        let scout = Scout(OnceLock::new());
        let is_hard = scout.solve(puzzle, limits).end == End::OutOfGuesses;
        let placements =
            scout.0.into_inner().filter(|placements| is_hard && !placements.is_empty())?;
        let piece = |(cell, digit): (usize, u8)| {
            let mut clues = puzzle.clues().clone();
            clues[cell] = digit;
            let piece = puzzle.with_clues(clues).ok()?;
            Some((singles::candidates(&piece)?.iter().map(|digits| digits.len() - 1).sum(), piece))
        };
        Some(placements.into_iter().filter_map(piece).collect())
    }
}

/// Finds some placements, of which each solution has exactly one.
struct Scout(OnceLock<Vec<(usize, u8)>>);

impl Solver for Scout {
    fn name(&self) -> &'static str {
        "scout"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        explore(puzzle, search, |position, activity| {
            position.back_to(0);
            let tables = position.tables;
            let members =
                activity.most_contested(position).into_iter().flat_map(|part| tables.each(part));
            self.0
                .get_or_init(|| members.map(|member| tables.candidates[member as usize]).collect());
        })
    }
}

/// Searches, and shows `review` how things then stand.
fn explore(
    puzzle: &Puzzle,
    search: &mut Search<'_>,
    review: impl FnOnce(&mut Position<'_>, &Activity),
) -> ControlFlow<()> {
    let Some(options) = singles::candidates(puzzle) else { return ControlFlow::Continue(()) };
    let cells = Vec::from_iter(options.iter().map(|digits| digits.single().unwrap_or(0)));
    let tables = GroupTables::new(puzzle.shape(), &options, search)?;
    let (mut position, mut activity) = (Position::new(&tables), Activity::new(&tables));
    let flow = guess_and_learn(cells, &mut position, &mut activity, search);
    review(&mut position, &activity);
    flow
}

fn guess_and_learn(
    mut cells: Vec<u8>,
    position: &mut Position<'_>,
    activity: &mut Activity,
    search: &mut Search<'_>,
) -> ControlFlow<()> {
    let tables = position.tables;
    let (mut nogoods, mut next_restart) = (Nogoods::new(tables), FIRST_RESTART);
    loop {
        search.check()?;
        let nogood = match propagate(position, &mut nogoods) {
            Err(_) if position.level() == 0 => return ControlFlow::Continue(()),
            Err(group) => {
                search.guessed(1);
                activity.age();
                analysis::learn(position, &mut nogoods, activity, group)
            }
            Ok(()) if nogoods.learnt() >= next_restart || nogoods.is_full() => {
                next_restart = next_restart.max(nogoods.learnt() * 3 / 2);
                position.back_to(0);
                nogoods.make_room(tables);
                continue;
            }
            Ok(()) => {
                if let Some(candidate) = activity.choose(position) {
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
        nogoods.add(nogood, position);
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
