//! The way that a search has taken, which says what it has finished. Constraint solvers call that *nogoods*.

use crate::bits::{Cell, Mask};
use crate::board::{Board, Dead, Narrowed};

/// One cell, or all those of a cage, keep to some digits.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    cell: Cell,
    /// If it is empty, the claim is about `cell`.
    cage: &'a [Cell],
    pub digits: Mask,
}

impl<'a> Claim<'a> {
    pub fn digit(cell: Cell, digit: Mask) -> Self {
        Self { cell, cage: &[], digits: digit }
    }

    pub fn set(cage: &'a [Cell], digits: Mask) -> Self {
        Self { cell: 0, cage, digits }
    }

    pub fn cells(&self) -> &[Cell] {
        if self.cage.is_empty() { std::slice::from_ref(&self.cell) } else { self.cage }
    }

    /// Takes a cell's digit away. A cage's set cannot be taken away, and only fails once it is all that is left.
    #[inline]
    pub fn rule_out(&self, board: &mut Board<'_>) -> Narrowed {
        match self.cage {
            [] => board.keep(self.cell, !self.digits),
            _ if self.holds(board) => Err(Dead),
            _ => Ok(()),
        }
    }

    fn holds(&self, board: &Board<'_>) -> bool {
        self.cells().iter().all(|&cell| board.at(cell) & !self.digits == 0)
    }
}

/// The claims in their order, each with whether it has been searched to its end. The others are still guesses.
#[derive(Clone, Default)]
pub struct Branch<'a>(Vec<(Claim<'a>, bool)>);

impl<'a> Branch<'a> {
    /// Notes a guess, and returns its place.
    pub fn enter(&mut self, claim: Claim<'a>) -> usize {
        self.0.push((claim, false));
        self.0.len() - 1
    }

    /// Notes that the guess at a place is finished, which covers all that came after it.
    pub fn leave(&mut self, place: usize) {
        self.0.truncate(place + 1);
        self.0[place].1 = true;
    }

    /// Rules out each finished claim, as far as the guesses before it hold on the board.
    #[inline]
    pub fn rule_out(&self, board: &mut Board<'_>) -> Narrowed {
        for (claim, is_finished) in &self.0 {
            if *is_finished {
                claim.rule_out(board)?;
            } else if !claim.holds(board) {
                break;
            }
        }
        Ok(())
    }
}
