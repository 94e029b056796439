//! Holds a grid against the clues and the houses, with a yes or a no. Nothing here branches on a digit.

use crate::Shape;

#[inline(always)]
pub fn keeps_clues(clues: &[u8], cells: &[u8]) -> bool {
    clues.iter().zip(cells).fold(true, |kept, (&clue, &cell)| kept & ((clue == 0) | (clue == cell)))
}

/// A bit for each value. Those that no grid has share the highest.
#[inline(always)]
fn bit(value: u8) -> u64 {
    1 << value.min(63)
}

/// Whether each house has every digit.
pub fn fills(shape: &Shape, cells: &[u8]) -> bool {
    let values = |house: &[usize]| house.iter().fold(0, |seen, &cell| seen | bit(cells[cell]));
    shape.houses().iter().all(|house| values(house.cells()) == (2 << shape.size()) - 2)
}

/// [`fills`] for the classic shape, whose houses the compiler can lay out.
pub fn fills_classic(cells: &[u8; 81]) -> bool {
    const ALL: u16 = 0b11_1111_1110;
    const BITS: [u16; 256] = {
        let (mut bits, mut digit) = ([0; 256], 1);
        while digit <= 9 {
            (bits[digit], digit) = (1 << digit, digit + 1);
        }
        bits
    };
    let (mut columns, mut common) = ([0; 9], ALL);
    for band in cells.as_chunks::<27>().0 {
        let mut in_band = [0; 9];
        for row in band.as_chunks::<9>().0 {
            let bits = row.map(|cell| BITS[usize::from(cell)]);
            common &= bits.iter().fold(0, |seen, bit| seen | bit);
            in_band = std::array::from_fn(|column| in_band[column] | bits[column]);
        }
        in_band.as_chunks().0.iter().for_each(|[a, b, c]| common &= a | b | c);
        columns = std::array::from_fn(|column| columns[column] | in_band[column]);
    }
    columns.iter().fold(common, |common, column| common & column) == ALL
}

/// Whether any house has a digit twice, or two values that are too high to tell apart.
pub fn has_repeat(shape: &Shape, cells: &[u8]) -> bool {
    shape.houses().iter().any(|house| {
        let add = |(once, twice), &cell: &usize| {
            (once | bit(cells[cell]), twice | once & bit(cells[cell]))
        };
        house.cells().iter().fold((0, 0), add).1 > 1
    })
}
