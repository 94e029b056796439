//! Spreads the search of one puzzle over all lanes.

use std::ops::ControlFlow;

use fearless_simd::Level;
use sudoku_core::Search;

use super::forest::{Forest, LaneSharing};

pub fn search(level: Level, clues: &[u8; 81], search: &mut Search<'_>) -> ControlFlow<()> {
    let mut forest = Forest::new(level, LaneSharing::Alone);
    let flow = explore(&mut forest, clues, search);
    forest.recycle();
    flow
}

fn explore(forest: &mut Forest, clues: &[u8; 81], search: &mut Search<'_>) -> ControlFlow<()> {
    let (mut flow, mut counted) = (ControlFlow::Continue(()), 0);
    let mut results =
        forest.start_puzzles([clues].into_iter(), 0, |_, cells| flow = search.solution(&cells));
    loop {
        forest.apply_results(&results, |tree, cells| {
            tree.abandoned = search.solution(&cells).is_break()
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
