//! A sum line, as an automaton whose states are bits: what the run has come to so far.

use crate::bits::{Cell, Mask, each, lowest};
use crate::board::{Board, Narrowed};

pub struct Runs {
    /// A loop has each of its cells once.
    pub cells: Vec<Cell>,
    /// At most 99.
    pub sum: i32,
    pub is_loop: bool,
}

impl Runs {
    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        let (whole, mut supported): (u128, Vec<Mask>) = (1 << self.sum, vec![0; self.cells.len()]);
        let mut reached = Vec::with_capacity(self.cells.len());
        // A loop's last run may go on into its first, and so it must end as it began.
        for start in (0..if self.is_loop { self.sum } else { 1 }).map(|before| 1u128 << before) {
            reached.clear();
            let end = self.cells.iter().fold(start, |states, &cell| {
                reached.push(states);
                let next = each(board.at(cell)).fold(0, |all, digit| all | states << lowest(digit));
                next & (whole - 1) | u128::from(next & whole != 0)
            });
            let mut wanted = end & start;
            for ((&cell, &states), supported) in
                self.cells.iter().zip(&reached).zip(&mut supported).rev()
            {
                let after = wanted & !1 | (wanted & 1) << self.sum;
                wanted = 0;
                for digit in each(board.at(cell)) {
                    let before = after >> lowest(digit) & states;
                    *supported |= if before == 0 { 0 } else { digit };
                    wanted |= before;
                }
            }
        }
        self.cells.iter().zip(supported).try_for_each(|(&cell, digits)| board.keep(cell, digits))
    }
}
