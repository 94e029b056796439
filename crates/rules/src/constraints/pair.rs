//! A relation between two cells.

use crate::bits::{Cell, Mask, each};
use crate::board::{Board, Narrowed};

/// For each digit of one cell, those that the other may have.
pub type Relation = [Mask; 16];

/// The same relation, from the other cell.
pub fn reversed(relation: &Relation) -> Relation {
    let mut reversed = [0; 16];
    for (own, &others) in relation.iter().enumerate() {
        each(others).for_each(|other| reversed[other.trailing_zeros() as usize] |= 1 << own);
    }
    reversed
}

pub fn narrow(board: &mut Board<'_>, [first, second]: [Cell; 2], relation: &Relation) -> Narrowed {
    let are_peers = board.peers[usize::from(first)].contains(second);
    let (mut own, mut other) = (0, 0);
    for digit in each(board.at(first)) {
        let partners = relation[digit.trailing_zeros() as usize]
            & board.at(second)
            & !if are_peers { digit } else { 0 };
        own |= if partners == 0 { 0 } else { digit };
        other |= partners;
    }
    board.keep(first, own).and(board.keep(second, other))
}
