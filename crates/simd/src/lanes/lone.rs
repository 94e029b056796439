//! Spreads the search of one puzzle over all lanes.

use std::ops::ControlFlow;

use sudoku_core::{Puzzle, Search};

use super::forest::{Forest, LaneSharing};
use super::kernel::Kernel;

/// The order of the solutions depends on the kernel's width.
pub fn search(
    kernel: &mut impl Kernel,
    puzzle: &Puzzle,
    search: &mut Search<'_>,
) -> ControlFlow<()> {
    let mut forest = Forest::new(kernel, LaneSharing::Alone);
    let (mut flow, mut counted) = (ControlFlow::Continue(()), 0);
    let mut results = forest.start_puzzles([puzzle].into_iter(), 0, |_, solution| {
        flow = search.solution(&solution.cells());
    });
    loop {
        forest.apply_results(&results, |tree, solution| {
            tree.abandoned = search.solution(&solution.cells()).is_break()
        });
        let Some(&tree) = forest.trees().first() else { return flow };
        search.guessed(tree.guesses - std::mem::replace(&mut counted, tree.guesses));
        if tree.abandoned || tree.is_explored() {
            return flow;
        }
        search.check()?;
        results = forest.run_round(forest.idle_lanes());
    }
}
