//! Remembers where a technique of one digit has found nothing. It need not look at that digit again until the digit
//! has lost a candidate, and most steps touch only one or two.

use std::cell::RefCell;

use sudoku_core::Digits;
use sudoku_deduction::Board;

use crate::technique::Technique::{self, *};

#[rustfmt::skip]
const OF_ONE_DIGIT: [Technique; 12] = [
    XWing, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish,
    Skyscraper, TwoStringKite, ColourTrap, ColourWrap, EmptyRectangle, MultiColour,
];

/// For each of those techniques and each digit, the digit's candidates when it last found nothing. Their number tells
/// as much as their cells, since a position only ever loses candidates.
#[derive(Clone)]
pub struct Fruitless(RefCell<[[u16; 36]; OF_ONE_DIGIT.len()]>);

impl Default for Fruitless {
    fn default() -> Self {
        Self(RefCell::new([[0; 36]; _]))
    }
}

impl Fruitless {
    /// Has `look` look at the digits that are worth it. That returns whether it has looked to the end in vain.
    pub fn skip(&self, technique: Technique, board: &Board, look: impl FnOnce(Digits) -> bool) {
        let Some(at) = OF_ONE_DIGIT.iter().position(|&own| own == technique) else {
            look(board.digits());
            return;
        };
        let (mut counts, before) = ([0; 36], self.0.borrow()[at]);
        for (count, digit) in counts.iter_mut().zip(0..board.shape().size()) {
            let cells =
                (0..board.values().len()).map(|cell| board.candidates(cell).bits() >> digit & 1);
            *count = cells.sum::<u64>() as u16;
        }
        let has_changed =
            |&digit: &u8| counts[usize::from(digit) - 1] != before[usize::from(digit) - 1];
        if look(board.digits().filter(has_changed).collect()) {
            self.0.borrow_mut()[at] = counts;
        }
    }
}
