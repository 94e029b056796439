//! The candidates of as many positions as a vector has lanes, and the logic that removes them.

use fearless_simd::prelude::*;

use super::tables::{Cell, Tables};

/// A set of digits in each lane, with the lowest bit for the digit 1.
pub type Digits<S> = <S as Simd>::u16s;

#[derive(Clone, Copy)]
pub struct Candidates<S: Simd> {
    pub may: Digits<S>,
    /// The same where that was one digit when the cell was last in a sweep, and otherwise none.
    pub placed: Digits<S>,
}

pub struct Board<'a, S: Simd> {
    pub cells: &'a mut [Candidates<S>],
    /// It is not zero in the lanes that have met a contradiction.
    pub broken: Digits<S>,
    /// It is not zero in the lanes that have lost a candidate.
    pub changed: Digits<S>,
}

/// The same word in each lane.
#[inline(always)]
pub fn splat<S: Simd>(simd: S, word: u16) -> Digits<S> {
    Digits::<S>::splat(simd, word)
}

/// Each set without its lowest digit.
#[inline(always)]
pub fn rest<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits & (digits - 1)
}

impl<S: Simd> Candidates<S> {
    #[inline(always)]
    pub fn new(simd: S, may: Digits<S>) -> Self {
        Self { may, placed: rest::<S>(may).simd_eq(0).select(may, splat(simd, 0)) }
    }
}

impl<S: Simd> Board<'_, S> {
    /// Naked and hidden singles. It goes house by house, so that each sees what the one before it has found.
    #[inline(always)]
    pub fn sweep(&mut self, simd: S, tables: &Tables) {
        let (none, all) = (splat(simd, 0), u16::MAX >> (16 - tables.size));
        let (cells, mut broken, mut changed) = (&mut *self.cells, self.broken, self.changed);
        for house in tables.houses.chunks_exact(tables.size) {
            let (mut taken, mut once, mut twice) = (none, none, none);
            for &cell in house {
                let Candidates { may, placed } = cells[usize::from(cell)];
                broken |= taken & placed;
                taken |= placed;
                twice |= once & may;
                once |= may;
            }
            broken |= once ^ all;
            for &cell in house {
                let cell = &mut cells[usize::from(cell)];
                let left = cell.may & (cell.placed | !taken);
                let hidden = left & !twice;
                let left = hidden.simd_eq(0).select(left, hidden);
                broken |= hidden & rest::<S>(left);
                changed |= cell.may ^ left;
                *cell = Candidates::new(simd, left);
            }
        }
        (self.broken, self.changed) = (broken, changed);
    }

    /// Takes each placed digit from the cells that must differ from it by a rule.
    #[inline(always)]
    pub fn keep_apart(&mut self, tables: &Tables) {
        for pair in &tables.pairs {
            let [first, second] = [usize::from(pair[0]), usize::from(pair[1])];
            self.keep(first, !self.cells[second].placed);
            self.keep(second, !self.cells[first].placed);
        }
    }

    /// Pointing and claiming. Where two houses overlap, the rest of each holds the same digits.
    #[inline(always)]
    pub fn cross(&mut self, simd: S, tables: &Tables) {
        let mut cells: &[Cell] = &tables.crossings;
        for &count in &tables.rests {
            let both;
            (both, cells) = cells.split_at(2 * usize::from(count));
            let (first, second) = both.split_at(count.into());
            let [mut in_first, mut in_second] = [splat(simd, 0); 2];
            for (&first, &second) in first.iter().zip(second) {
                in_first |= self.cells[usize::from(first)].may;
                in_second |= self.cells[usize::from(second)].may;
            }
            self.changed |= in_first ^ in_second;
            for (&first, &second) in first.iter().zip(second) {
                self.cells[usize::from(first)].may &= in_second;
                self.cells[usize::from(second)].may &= in_first;
            }
        }
    }

    #[inline(always)]
    fn keep(&mut self, cell: usize, digits: Digits<S>) {
        self.changed |= self.cells[cell].may & !digits;
        self.cells[cell].may &= digits;
    }
}
