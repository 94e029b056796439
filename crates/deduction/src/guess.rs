//! Where to guess when nothing can be deduced.

use crate::bits::at_most;
use crate::board::Board;

/// A blank cell with the fewest candidates. Of those with two, the one whose peers share the
/// most with it, where a guess goes furthest.
pub fn tightest_cell(board: &Board) -> Option<usize> {
    let is_pair = |cell: usize| at_most(board.candidates(cell).bits(), 2);
    let reach = |&cell: &usize| {
        let shares = |peer: usize| !(board.candidates(peer) & board.candidates(cell)).is_empty();
        board
            .shape()
            .peers(cell)
            .iter()
            .map(|&peer| usize::from(shares(peer)) << usize::from(is_pair(peer)))
            .sum::<usize>()
    };
    let pair = board.blank_cells().filter(|&cell| is_pair(cell)).max_by_key(reach);
    pair.or_else(|| board.blank_cells().min_by_key(|&cell| board.candidates(cell).len()))
}
