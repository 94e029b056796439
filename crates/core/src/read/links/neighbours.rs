//! Rules on pairs and runs of cells, as the setters' formats state them.

use crate::{Body, Coordinates, Rule, RuleKind, cells_a_move_apart};

pub type Edge = [Coordinates; 2];

/// Each two cells that share an edge, in reading order.
pub fn edges(size: usize) -> impl Iterator<Item = Edge> {
    let pairs = cells_a_move_apart(&[[0, 1], [1, 0]], size).into_iter();
    pairs.map(move |pair| pair.map(|cell| (cell / size, cell % size).into()))
}

/// Whether a rule is on an edge.
pub fn is_on(rule: &Rule, edge: &Edge) -> bool {
    edge.iter().all(|cell| rule.cells.contains(cell))
}

/// A relation on each of some edges.
pub fn relations(
    edges: impl IntoIterator<Item = Edge>,
    size: usize,
    holds: impl Fn(usize, usize) -> bool,
) -> Vec<Rule> {
    let pairs = Body::pairs(size, holds);
    edges.into_iter().map(|edge| Rule::general(RuleKind::Relation, pairs.clone(), &edge)).collect()
}

/// Any `count` cells in a row are of different classes. A digit that has no class may not be on the line.
pub fn classes_in_turn(
    line: &[Coordinates],
    count: usize,
    size: usize,
    class_of: impl Fn(usize) -> Option<usize>,
) -> Vec<Rule> {
    let pairs = Body::pairs(size, |a, b| class_of(a).zip(class_of(b)).is_some_and(|(a, b)| a != b));
    let runs = line.windows(count.min(line.len()).max(2)).filter(|_| count > 1);
    runs.map(|run| Rule::general(RuleKind::AllPairs, pairs.clone(), run)).collect()
}
