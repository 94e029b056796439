//! Unique rectangles and loops. If an even ring of cells held just two digits, the two could be
//! swapped all round it. A proper puzzle has one solution, so some cell of the ring holds another.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;
use sudoku_deduction::bits::{locked_sets, ones};

use super::{places_of, shared_houses};
use crate::reason::{Argument, Consequence, Focus, Names};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

const LONGEST: usize = 18;

struct Ring {
    cells: Vec<usize>,
    pair: Digits,
}

/// The four ways to use a ring, in the order of their usual numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RingType {
    OneCell,
    OneDigit,
    NakedSet { house: usize, places: u64, digits: u64 },
    HiddenSet { house: usize, digits: u64 },
    LockedDigit { house: usize, digit: u8 },
}

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let mut rings = Vec::new();
    let mut walk = Walk {
        board,
        path: Vec::new(),
        parities: vec![0; board.houses().len()],
        rings: &mut rings,
    };
    for start in board.blank_cells().filter(|&cell| board.candidates(cell).len() == 2) {
        walk.extend(start, board.candidates(start), 0, Digits::NONE);
    }
    let mut found = Vec::new();
    rings
        .iter()
        .for_each(|ring| uses(board, ring, &mut |way, effect| found.push((ring, way, effect))));
    found.sort_by_key(|(_, way, effect)| {
        (
            effect.rating,
            [RingType::OneCell, RingType::OneDigit]
                .iter()
                .position(|early| early == way)
                .unwrap_or(2),
            matches!(way, RingType::LockedDigit { .. }),
        )
    });
    found.into_iter().try_for_each(|(ring, way, effect)| {
        report.step(effect, |names| reason(board, ring, way, names))
    })
}

/// A search for rings in which every house that is touched has one odd and one even cell.
struct Walk<'a> {
    board: &'a Board,
    path: Vec<usize>,
    /// For each house, bit 0 if it has an even cell of the path and bit 1 if an odd one.
    parities: Vec<u8>,
    rings: &'a mut Vec<Ring>,
}

impl Walk<'_> {
    /// `loose` counts the path's cells that have other candidates than the pair, and `extras`
    /// gathers those.
    fn extend(&mut self, cell: usize, pair: Digits, loose: usize, extras: Digits) {
        let (board, parity) = (self.board, 1 << (self.path.len() % 2));
        let (houses, more) = (board.shape().houses_of(cell), board.candidates(cell) - pair);
        let (loose, extras) = (loose + usize::from(!more.is_empty()), extras | more);
        // Each ring is found from the first of its cells that has just the pair.
        let is_repeat = more.is_empty() && self.path.first().is_some_and(|&start| cell < start);
        if is_repeat
            || (loose > 2 && extras.len() > 1)
            || houses.iter().any(|&house| self.parities[house] & parity != 0)
            || self.path.contains(&cell)
        {
            return;
        }
        self.path.push(cell);
        houses.iter().for_each(|&house| self.parities[house] |= parity);
        let is_closed = self
            .path
            .iter()
            .flat_map(|&cell| board.shape().houses_of(cell))
            .all(|&house| self.parities[house] == 3);
        let is_same = |ring: &Ring| {
            ring.cells.len() == self.path.len()
                && self.path.iter().all(|cell| ring.cells.contains(cell))
        };
        if is_closed && loose > 0 && !self.rings.iter().any(is_same) {
            self.rings.push(Ring { cells: self.path.clone(), pair });
        }
        for &house in houses {
            if self.parities[house] != 3 && self.path.len() < LONGEST {
                let places =
                    pair.fold(u64::MAX, |places, digit| places & board.places(house, digit));
                board.cells(house, places).for_each(|next| self.extend(next, pair, loose, extras));
            }
        }
        houses.iter().for_each(|&house| self.parities[house] &= !parity);
        self.path.pop();
    }
}

impl Ring {
    /// Its cells that have other candidates, and those candidates.
    fn loose(&self, board: &Board) -> (Vec<usize>, Digits) {
        let cells = Vec::from_iter(
            self.cells.iter().copied().filter(|&cell| board.candidates(cell) != self.pair),
        );
        let extras =
            cells.iter().fold(Digits::NONE, |all, &cell| all | board.candidates(cell)) - self.pair;
        (cells, extras)
    }
}

fn uses(board: &Board, ring: &Ring, found: &mut dyn FnMut(RingType, Effect)) {
    let (technique, tenths) = match ring.cells.len() {
        4 => (UniqueRectangle, 45),
        length => (UniqueLoop, [46, 47].get(length / 2 - 3).copied().unwrap_or(50)),
    };
    let mut remove = |way, harder: usize, removed: &mut dyn Iterator<Item = _>| {
        found(way, Effect::remove(technique, removed).rated(tenths + harder))
    };
    let (pair, (loose, extras)) = (ring.pair, ring.loose(board));
    if let [only] = loose[..] {
        return remove(RingType::OneCell, 0, &mut board.among([only], pair));
    }
    if let Some(extra) = extras.single() {
        remove(RingType::OneDigit, 0, &mut board.seen_by_all(&loose, extra));
    }
    for house in shared_houses(board, &loose).filter(|_| loose.len() == 2) {
        let both = places_of(board, house, &loose);
        for digit in pair.filter(|&digit| board.places(house, digit) == both) {
            remove(
                RingType::LockedDigit { house, digit },
                0,
                &mut board.among(loose.iter().copied(), pair - Digits::only(digit)),
            );
        }
        let blanks = board.blanks_in(house);
        for size in (2..=blanks / 2).filter(|_| extras.len() > 1) {
            naked_sets_with(board, house, &loose, extras, size, &mut |places, digits| {
                let rest = board.cells(house, !(places | both) & board.digits().bits());
                remove(
                    RingType::NakedSet { house, places, digits },
                    size - 1,
                    &mut board.among(rest, Digits::from_bits(digits)),
                );
            });
            if 2 * size < blanks {
                hidden_sets_with(
                    board,
                    house,
                    both,
                    (pair, extras),
                    size,
                    &mut |places, digits| {
                        let others = board.digits() - Digits::from_bits(digits);
                        remove(
                            RingType::HiddenSet { house, digits },
                            size - 2,
                            &mut board.among(board.cells(house, places), others),
                        );
                    },
                );
            }
        }
    }
}

/// Naked sets of `size` in which `merged` counts as one cell that holds `extras`: the other cells'
/// places, and the digits.
pub fn naked_sets_with(
    board: &Board,
    house: usize,
    merged: &[usize],
    extras: Digits,
    size: usize,
    found: &mut dyn FnMut(u64, u64),
) {
    let mut sets = Vec::from_iter(
        board.shape().houses()[house]
            .cells()
            .iter()
            .map(|&cell| if merged.contains(&cell) { 0 } else { board.candidates(cell).bits() }),
    );
    let stand_in = 1 << sets.len();
    sets.push(extras.bits());
    let _ = locked_sets(&sets, size, &mut |places, digits| {
        if places & stand_in != 0 {
            found(places ^ stand_in, digits);
        }
        ControlFlow::Continue(())
    });
}

/// Sets of `size` digits, the pair among them, that have only `size - 1` places outside `both`.
fn hidden_sets_with(
    board: &Board,
    house: usize,
    both: u64,
    (pair, extras): (Digits, Digits),
    size: usize,
    found: &mut dyn FnMut(u64, u64),
) {
    let stand_in = both & both.wrapping_neg();
    let merged = |(digit, &places): (u8, &u64)| match () {
        () if extras.contains(digit) => 0,
        () if pair.contains(digit) => places & !both | stand_in,
        () => places,
    };
    let _ = locked_sets(
        &Vec::from_iter((1..).zip(board.places_in(house)).map(merged)),
        size,
        &mut |digits, places| {
            if digits & pair.bits() == pair.bits() {
                found(places ^ stand_in, digits);
            }
            ControlFlow::Continue(())
        },
    );
}

fn reason(board: &Board, ring: &Ring, way: RingType, names: Names<'_>) -> Reason {
    let (loose, extras) = ring.loose(board);
    let subset = |house, places, digits| {
        let digits = names.digits(Digits::from_bits(digits));
        (names.house(house), names.cells(board.cells(house, places)), digits)
    };
    let consequence = match way {
        RingType::OneCell => Consequence::OneCell,
        RingType::OneDigit => Consequence::OneDigit,
        RingType::NakedSet { house, places, digits } => {
            let (house, cells, digits) = subset(house, places, digits);
            Consequence::NakedSubset { house, cells, digits }
        }
        RingType::HiddenSet { house, digits } => {
            let places = ones(digits).fold(0, |all, digit| all | board.places_in(house)[digit])
                & !places_of(board, house, &loose);
            let (house, cells, digits) = subset(house, places, digits);
            Consequence::HiddenSubset { house, cells, digits }
        }
        RingType::LockedDigit { house, digit } => {
            Consequence::LockedDigit { house: names.house(house), digit: names.digit(digit) }
        }
    };
    Reason {
        pattern: board.among(ring.cells.iter().copied(), ring.pair).collect(),
        focus: Focus::CellsWithBoth(names.digits(ring.pair)),
        argument: Argument::UniqueRing {
            ring: names.cells(ring.cells.iter().copied()),
            pair: names.digits(ring.pair),
            loose: names.cells(loose),
            extras: names.digits(extras),
            consequence,
        },
    }
}
