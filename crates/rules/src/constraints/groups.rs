//! Parts cells into groups whose members all differ.

use crate::bits::{Cell, CellSet};
use crate::board::Peers;

/// No group has more than `size` cells.
pub fn groups_that_differ(mut left: CellSet, size: usize, peers: &Peers) -> Vec<Vec<Cell>> {
    // The cell that sees most of the others makes for the largest group.
    let best = |among: CellSet| {
        among.cells().max_by_key(|&cell| (among & peers[usize::from(cell)]).count())
    };
    let mut groups = Vec::new();
    while !left.is_empty() {
        let (mut group, mut fitting) = (Vec::new(), left);
        while let Some(cell) = best(fitting).filter(|_| group.len() < size) {
            group.push(cell);
            fitting = fitting & peers[usize::from(cell)];
        }
        left = left - group.iter().copied().collect();
        groups.push(group);
    }
    groups
}
