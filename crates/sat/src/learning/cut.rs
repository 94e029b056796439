//! Finds where to cut a hard puzzle, so that several threads can search it.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use sudoku_core::{Digits, End, Limits, Puzzle, Search, Shape, Solver};

use super::engine::Engine;
use crate::formula::Literal;
use crate::singles;

type Placement = (usize, u8);

/// See [`Learning::cut`](super::Learning::cut).
pub fn pieces(puzzle: &Puzzle, limits: &Limits) -> Option<Vec<(usize, Puzzle)>> {
    let scout = Scout(OnceLock::new());
    let is_hard = scout.solve(puzzle, limits).end == End::OutOfGuesses;
    let placements = scout.0.into_inner().flatten().filter(|_| is_hard)?;
    let piece = |(cell, digit): Placement| {
        let mut clues = puzzle.clues().clone();
        clues[cell] = digit;
        let piece = puzzle.with_clues(clues).ok()?;
        Some((singles::candidates(&piece)?.iter().map(|digits| digits.len() - 1).sum(), piece))
    };
    Some(placements.into_iter().filter_map(piece).collect())
}

/// Finds some placements, of which each solution has exactly one.
struct Scout(OnceLock<Option<Vec<Placement>>>);

impl Solver for Scout {
    fn name(&self) -> &'static str {
        "scout"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let Some(mut engine) = Engine::new(puzzle, search)? else {
            return ControlFlow::Continue(());
        };
        let flow = engine.run(search);
        engine.back_to(0);
        let placements = |group: Vec<usize>| {
            group.iter().map(|&variable| engine.formula.candidates[variable]).collect()
        };
        self.0.get_or_init(|| most_contested(&engine, puzzle.shape()).map(placements));
        flow
    }
}

/// The candidates of the cell, or of the digit in a house, that have had most to do with conflicts for each piece
/// that they would make.
pub fn most_contested(
    Engine { formula, trail, rates, .. }: &Engine,
    shape: &Shape,
) -> Option<Vec<usize>> {
    let mut of_cell = vec![Vec::new(); shape.cell_count()];
    for (variable, &(cell, _)) in formula.candidates.iter().enumerate() {
        of_cell[cell].extend((!trail.is_false(Literal::of(variable))).then_some(variable));
    }
    let mut groups = of_cell.clone();
    for house in shape.houses() {
        let all = house.cells().iter().flat_map(|&cell| &of_cell[cell]).copied();
        let of_digit =
            |digit| all.clone().filter(|&own| formula.candidates[own].1 == digit).collect();
        groups.extend(Digits::up_to(shape.size()).map(of_digit));
    }
    groups.into_iter().filter(|group| group.len() > 1).max_by_key(|group| {
        let total: usize = group.iter().map(|&variable| rates.total(variable) as usize).sum();
        total * 64 / (group.len() * (group.len() - 1))
    })
}
