//! The four patterns that a stalled branch tries before any chain, each in Explainer's order.

use sudoku_deduction::bits::ones;

use super::cover::{BOXES, COLUMNS, Constraint, Position, ROWS, in_house, members, slots};
use super::hit::{Hits, as_it_is};

/// Three places in a row, and three places a third apart.
const RUN: u16 = 0o7;
const COMB: u16 = 0o111;
const HOUSES: [usize; 3] = [BOXES, COLUMNS, ROWS];

/// In the order in which they are tried.
pub const PATTERNS: [fn(&Position, &mut Hits); 4] =
    [intersections, hidden_pairs, naked_pairs, x_wings];

fn intersections(position: &Position, hits: &mut Hits) {
    // Each kind of base, the slot of its cover, and the shape of the shared places in both.
    let kinds =
        [(BOXES, 3, COMB, RUN), (BOXES, 2, RUN, RUN), (COLUMNS, 1, RUN, COMB), (ROWS, 1, RUN, RUN)];
    // The one of a shape's three positions that has the lowest of `places`.
    let around = |shape: u16, places: u16| {
        let place = places.trailing_zeros();
        shape << if shape == RUN { place - place % 3 } else { place % 3 }
    };
    for (first, cover, here, there) in kinds {
        for digit in 0..9 {
            for house in first..first + 9 {
                let base = in_house(house, digit);
                let places = position.places(base);
                if FITS[usize::from(places) % 512] & here == here
                    && let Some(id) = position.left(base).next()
                {
                    let cover = slots(id)[cover];
                    let beyond = position.places(cover.constraint) & !around(there, cover.bit);
                    if beyond != 0 {
                        let premise = (base, !around(here, places));
                        hits.push(Default::default(), members(cover.constraint, beyond), [premise]);
                    }
                }
            }
        }
    }
}

/// For each set of two or three places, the shape that holds it.
static FITS: [u16; 512] = {
    let (mut fits, mut at) = ([0; 512], 0);
    while at < 3 * 512 {
        let (places, third) = (at / 3, at % 3);
        if (places as u16).count_ones() > 1 {
            fits[places] |= if places as u16 & !(RUN << (3 * third)) == 0 { RUN } else { 0 };
            fits[places] |= if places as u16 & !(COMB << third) == 0 { COMB } else { 0 };
        }
        at += 1;
    }
    fits
};

fn hidden_pairs(position: &Position, hits: &mut Hits) {
    for house in houses() {
        twins(
            position,
            |digit| in_house(house, digit),
            |digits, places| {
                if blanks(position, house) > 4 {
                    let others = |id| members(id / 9, position.places(id / 9) & !digits);
                    let premises =
                        ones(digits.into()).map(|digit| (in_house(house, digit), !places));
                    let removals = members(in_house(house, 0), places).flat_map(others);
                    hits.push(Default::default(), removals, premises);
                }
            },
        );
    }
}

fn naked_pairs(position: &Position, hits: &mut Hits) {
    for house in houses() {
        let mut cells = members(in_house(house, 0), 0o777).map(|id| id / 9);
        let cells: [Constraint; 9] = std::array::from_fn(|_| cells.next().unwrap_or(0));
        twins(
            position,
            |place| cells[place],
            |places, digits| {
                if blanks(position, house) >= 4 {
                    let others = ones((0o777 & !places).into()).map(|place| cells[place]);
                    let removals =
                        others.flat_map(|cell| members(cell, position.places(cell) & digits));
                    let premises =
                        ones(places.into()).map(|place| as_it_is(position, cells[place]));
                    hits.push(Default::default(), removals, premises);
                }
            },
        );
    }
}

fn x_wings(position: &Position, hits: &mut Hits) {
    for (bases, covers) in [(COLUMNS, ROWS), (ROWS, COLUMNS)] {
        let mut found = Vec::new();
        for digit in 0..9 {
            let base = |line| in_house(bases + line, digit);
            let is_open = || (0..9).filter(|&line| position.places(base(line)) != 0).count() >= 4;
            twins(position, base, |lines, places| {
                found.extend(is_open().then_some((lines, digit, places)));
            });
        }
        found.sort_unstable();
        for (lines, digit, places) in found {
            let covers = ones(places.into()).map(|line| in_house(covers + line, digit));
            let removals = covers.flat_map(|cover| members(cover, position.places(cover) & !lines));
            let premises = ones(lines.into()).map(|line| (in_house(bases + line, digit), !places));
            hits.push(Default::default(), removals, premises);
        }
    }
}

fn houses() -> impl Iterator<Item = usize> {
    HOUSES.into_iter().flat_map(|first| first..first + 9)
}

/// A branch places nothing, so a cell that it has settled still counts.
fn blanks(position: &Position, house: usize) -> usize {
    (0..9).filter(|&digit| position.places(in_house(house, digit)) != 0).count()
}

/// Each two of nine constraints that have the same two places: which they are, and those places.
#[inline]
fn twins(position: &Position, nth: impl Fn(usize) -> Constraint, mut found: impl FnMut(u16, u16)) {
    let places: [u16; 9] = std::array::from_fn(|index| position.places(nth(index)));
    let is_pair = |places: u16| (places & places.wrapping_sub(1)).is_power_of_two();
    let pairs = (0..9).fold(0, |pairs, index| pairs | u64::from(is_pair(places[index])) << index);
    for second in ones(pairs).skip(1) {
        for first in ones(pairs & ((1 << second) - 1)).filter(|&i| places[i] == places[second]) {
            found(1 << first | 1 << second, places[first]);
        }
    }
}
