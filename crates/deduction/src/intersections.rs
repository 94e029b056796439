//! Pointing and claiming: all of a digit's places in one house lie in a second house too, so the rest
//! of the second cannot hold it.

use std::ops::ControlFlow;

use crate::bits::at_most;
use crate::board::{Board, Candidate};
use crate::tables::Crossing;

/// A digit that a house confines to the cells which it shares with another.
#[derive(Clone, Copy)]
pub struct Intersection {
    /// The digit.
    pub digit: u8,
    /// The other house, and the shared cells.
    pub crossing: Crossing,
}

impl Intersection {
    /// The digit's candidates in the rest of the other house.
    pub fn eliminations(self, board: &Board) -> impl Iterator<Item = Candidate> {
        let Self { digit, crossing: Crossing { other, there, .. } } = self;
        let beyond = board.places(other, digit) & !there;
        board.cells(other, beyond).map(move |cell| Candidate { cell, digit })
    }
}

/// Shows `found` each intersection from `house` that eliminates something.
#[inline]
pub fn find(
    board: &Board,
    house: usize,
    mut found: impl FnMut(Intersection) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for (digit, &places) in (1..).zip(board.places_in(house)) {
        if at_most(places, 1) {
            continue;
        }
        for &crossing in &board.tables().crossings[house] {
            let is_confined = places & !crossing.here == 0;
            if is_confined && board.places(crossing.other, digit) & !crossing.there != 0 {
                found(Intersection { digit, crossing })?;
            }
        }
    }
    ControlFlow::Continue(())
}
