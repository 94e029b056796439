//! Cells whose digits, each times a factor, have a given sum.

use std::ops::Range;

use super::combinations::{self, combinations};
use super::groups::groups_that_differ;
use crate::bits::{Cell, Mask, between, each, highest, is_single, lowest, only};
use crate::board::{Board, Dead, Narrowed, Peers};

pub struct Sum {
    /// The cells of a group stand together.
    pub cells: Vec<Cell>,
    groups: Vec<Group>,
    total: i32,
    size: usize,
}

/// Cells that have the same factor and are known to differ, which narrows what they can add up to.
struct Group {
    places: Range<usize>,
    factor: i32,
}

impl Sum {
    /// A cell may come in several terms.
    pub fn new(terms: &[(Cell, i32)], total: i32, size: usize, peers: &Peers) -> Self {
        let factor_of =
            |cell| terms.iter().filter(|term| term.0 == cell).map(|term| term.1).sum::<i32>();
        let mut factors = Vec::from_iter(terms.iter().map(|term| (factor_of(term.0), term.0)));
        factors.sort_unstable();
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for alike in factors.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike[0].0 != 0) {
            for group in groups_that_differ(alike.iter().map(|term| term.1).collect(), size, peers)
            {
                groups.push(Group {
                    places: cells.len()..cells.len() + group.len(),
                    factor: alike[0].0,
                });
                cells.extend(group);
            }
        }
        Self { cells, groups, total, size }
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// Whether it has so many cells and groups that, unless a rule states it, it costs more than it saves.
    pub fn is_loose(&self) -> bool {
        self.cells.len() + self.groups.len() > 10
    }

    /// By how many standard deviations the total lies from that of random digits.
    pub fn extremity(&self) -> f32 {
        let (size, mut mean, mut variance) = (self.size as f32, 0.0, 0.01);
        for Group { places, factor } in &self.groups {
            let (count, factor) = (places.len() as f32, *factor as f32);
            mean += factor * count * (size + 1.0) / 2.0;
            variance += factor * factor * count * (size - count) * (size + 1.0) / 12.0;
        }
        (self.total as f32 - mean).abs() / f32::sqrt(variance)
    }

    /// Its equation, and the least and the most of the terms that are added, and of those that are taken away.
    pub fn sides(&self, board: &Board<'_>) -> (Vec<(Cell, i32)>, i32, [[i32; 2]; 2]) {
        let (mut terms, mut sides) = (Vec::new(), [[0; 2]; 2]);
        for Group { places, factor } in &self.groups {
            let cells = &self.cells[places.clone()];
            let ((least, most), side) =
                (bounds(board, cells), &mut sides[usize::from(*factor < 0)]);
            *side = [side[0] + least * factor.abs(), side[1] + most * factor.abs()];
            terms.extend(cells.iter().map(|&cell| (cell, *factor)));
        }
        terms.sort_unstable();
        (terms, self.total, sides)
    }

    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        let (mut open, mut open_count, mut rest) = ([(0, 0); 4], 0, self.total);
        for group in &self.groups {
            for &cell in &self.cells[group.places.clone()] {
                if is_single(board.at(cell)) {
                    rest -= group.factor * lowest(board.at(cell));
                } else {
                    (open[open_count % 4], open_count) = ((cell, group.factor), open_count + 1);
                }
            }
        }
        match open_count {
            0 => (rest == 0).then_some(()).ok_or(Dead),
            1 => board.keep(open[0].0, digit_for(rest, open[0].1)),
            2 | 3 if self.groups.len() > 1 || open_count == 2 => {
                few(board, &open[..open_count], rest)
            }
            _ => self.by_bounds(board),
        }
    }

    /// Leaves each group the sums that the least and the most of the others allow.
    fn by_bounds(&self, board: &mut Board<'_>) -> Narrowed {
        let (mut room_above, mut room_below, mut known) = (self.total, -self.total, [(0, 0); 16]);
        for (at, Group { places, factor }) in self.groups.iter().enumerate() {
            let (least, most) = bounds(board, &self.cells[places.clone()]);
            known[at % 16] = (least, most);
            room_above -= (factor * least).min(factor * most);
            room_below += (factor * least).max(factor * most);
        }
        if room_above < 0 || room_below < 0 {
            return Err(Dead);
        }
        let was = (self.groups.len() > 16).then(|| board.clone());
        for (at, Group { places, factor }) in self.groups.iter().enumerate() {
            let cells = &self.cells[places.clone()];
            let (least, most) = was.as_ref().map_or(known[at % 16], |was| bounds(was, cells));
            let (rise, fall) =
                if *factor > 0 { (room_above, room_below) } else { (room_below, room_above) };
            let (rise, fall) = if factor.abs() == 1 {
                (rise, fall)
            } else {
                (rise / factor.abs(), fall / factor.abs())
            };
            let sums = least.max(most - fall)..=most.min(least + rise);
            match cells {
                _ if rise.min(fall) >= (most - least).min(self.size as i32 - 1) => {}
                &[cell] => board.keep(cell, between(*sums.start(), *sums.end()))?,
                _ => {
                    let sets = sums.flat_map(|sum| combinations(self.size, cells.len(), sum));
                    combinations::narrow(board, cells, 0, sets.copied())?;
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn digit_for(product: i32, factor: i32) -> Mask {
    match factor {
        1 | -1 => only(product * factor),
        _ if product % factor == 0 => only(product / factor),
        _ => 0,
    }
}

/// Bounds on the sum of cells that differ: each takes the first digit from its own lowest on that is still free.
#[inline]
fn bounds(board: &Board<'_>, cells: &[Cell]) -> (i32, i32) {
    let (mut least, mut most, mut taken_low, mut taken_high) = (0, 0, 0u32, 0u32);
    let take = |taken: &mut u32, from: i32| {
        let free = from + (!*taken >> from).trailing_zeros() as i32;
        *taken |= 1 << (free & 31);
        free
    };
    for digits in cells.iter().map(|&cell| board.at(cell)) {
        least += take(&mut taken_low, lowest(digits) - 1) + 1;
        most += 16 - take(&mut taken_high, 16 - highest(digits));
    }
    (least, most)
}

/// Tries every way to fill two or three cells.
fn few(board: &mut Board<'_>, open: &[(Cell, i32)], total: i32) -> Narrowed {
    let [(a, a_factor), (b, b_factor), (c, c_factor)] = match *open {
        [a, b, c] => [a, b, c],
        // A cell of one digit that counts for nothing stands in for the third.
        _ => [(open[0].0, 0), open[0], open[1]],
    };
    let apart =
        |one: Cell, other| if board.peers[usize::from(one)].contains(other) { !0 } else { 0 };
    let (firsts, a_b, a_c) =
        if a_factor == 0 { (1, 0, 0) } else { (board.at(a), apart(a, b), apart(a, c)) };
    let (b_c, mut supported) = (apart(b, c), [0; 3]);
    for first in each(firsts) {
        let (rest, thirds, mut found) =
            (total - a_factor * lowest(first), board.at(c) & !(first & a_c), 0);
        for second in each(board.at(b) & !(first & a_b)) {
            let third =
                digit_for(rest - b_factor * lowest(second), c_factor) & thirds & !(second & b_c);
            supported[1] |= if third == 0 { 0 } else { second };
            found |= third;
        }
        supported[0] |= if found == 0 { 0 } else { first };
        supported[2] |= found;
    }
    if a_factor != 0 {
        board.keep(a, supported[0])?;
    }
    board.keep(b, supported[1]).and(board.keep(c, supported[2]))
}
