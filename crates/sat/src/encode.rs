//! A puzzle as clauses.
//!
//! Besides a variable for each candidate, there is one for "the digit is in this *segment*", the
//! cells that a line shares with a box. Houses choose among their segments. That needs fewer
//! clauses, makes pointing and claiming mere propagation, and gives the learning better words.

use std::collections::HashMap;
use std::ops::ControlFlow;

use batsat::{Callbacks, Lit, Solver, SolverInterface, lbool};
use sudoku_core::{Digits, Shape};

use crate::crossing;

pub struct Choice {
    pub cell: usize,
    pub digit: u8,
    pub literal: Lit,
}

/// Adds the rules for the cells that have several candidates, and returns those candidates.
pub fn encode(
    shape: &Shape,
    candidates: &[Digits],
    solver: &mut Solver<impl Callbacks>,
) -> ControlFlow<(), Vec<Choice>> {
    let mut choices = Vec::new();
    let mut literals = vec![None; candidates.len() * shape.size()];
    let slot = |cell: usize, digit: u8| cell * shape.size() + usize::from(digit) - 1;
    for (cell, &digits) in
        candidates.iter().enumerate().filter(|(_, digits)| digits.single().is_none())
    {
        let options = Vec::from_iter(digits.map(|_| variable(solver)));
        for (digit, &literal) in digits.zip(&options) {
            literals[slot(cell, digit)] = Some(literal);
            choices.push(Choice { cell, digit, literal });
        }
        exactly_one(solver, &options);
    }
    let mut segments: HashMap<Vec<Lit>, Lit> = HashMap::new();
    for house in shape.houses() {
        if solver.cb().stop() {
            return ControlFlow::Break(());
        }
        for crossing in crossing::of(house.kind()) {
            let part_of = |cell| crossing(shape, cell);
            let mut cells = house.cells().to_vec();
            cells.sort_by_key(|&cell| part_of(cell));
            for digit in Digits::up_to(shape.size()) {
                let parts = cells.chunk_by(|&a, &b| part_of(a) == part_of(b));
                let parts = parts.map(|part| {
                    Vec::from_iter(part.iter().filter_map(|&cell| literals[slot(cell, digit)]))
                });
                let options = Vec::from_iter(parts.filter(|part| !part.is_empty()).map(|part| {
                    match part[..] {
                        [only] => only,
                        _ => *segments.entry(part).or_insert_with_key(|part| segment(solver, part)),
                    }
                }));
                // A digit with no option here is placed already.
                if !options.is_empty() {
                    exactly_one(solver, &options);
                }
            }
        }
    }
    ControlFlow::Continue(choices)
}

/// Trying "true" first settles far more than trying "false".
fn variable(solver: &mut impl SolverInterface) -> Lit {
    Lit::new(solver.new_var(lbool::TRUE, true), true)
}

/// A variable that is true when one of `members` is.
fn segment(solver: &mut impl SolverInterface, members: &[Lit]) -> Lit {
    let whole = variable(solver);
    exactly_one(solver, &[members, &[!whole]].concat());
    whole
}

fn exactly_one(solver: &mut impl SolverInterface, options: &[Lit]) {
    let mut clause = options.to_vec();
    solver.add_clause_reuse(&mut clause);
    for (at, &second) in options.iter().enumerate() {
        for &first in &options[..at] {
            clause.clear();
            clause.extend([!first, !second]);
            solver.add_clause_reuse(&mut clause);
        }
    }
}
