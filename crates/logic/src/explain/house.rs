//! The subsets of a single row, column or box, apart from any grid.
//!
//! ```
//! use sudoku_core::Digits;
//! use sudoku_logic::house;
//!
//! let cells = [&[1, 2][..], &[1, 2], &[1, 2, 3]].map(|digits| Digits::from_iter(digits.iter().copied()));
//! let steps = house::steps(&cells).expect("it can be filled");
//! assert_eq!(steps[0].after[2], Digits::only(3));
//! ```

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::bits::{locked_sets, ones, unions};

/// Some cells, counted from 0, and some digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    /// The cells.
    pub cells: Vec<usize>,
    /// The digits.
    pub digits: Digits,
}

/// One use of a subset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// These cells can hold only these digits.
    pub naked: Subset,
    /// So the digits of the other cells that were still tied to them fit only there.
    pub hidden: Subset,
    /// The candidates that are then left.
    pub after: Vec<Digits>,
}

/// Why some candidates admit no filling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// These cells have fewer digits between them.
    OfDigits(Subset),
    /// These digits have fewer cells between them.
    OfCells(Subset),
}

/// The subsets that remove something, smallest first, until nothing more can go. The cells must have no more
/// digits between them than they are cells, and the time grows twofold with each cell.
///
/// # Errors
///
/// The cells cannot all be filled.
pub fn steps(cells: &[Digits]) -> Result<Vec<Step>, Shortage> {
    shortage(cells).map_or(Ok(()), Err)?;
    // A subset parts the cells into two blocks that have no digit in common.
    let (mut cells, mut steps, mut blocks) = (cells.to_vec(), Vec::new(), vec![every(cells.len())]);
    while let Some(block) = blocks.pop() {
        let Some((naked, digits)) = smallest_subset(&cells, block) else { continue };
        let (before, rest) = (cells.clone(), block & !naked);
        ones(rest).for_each(|cell| cells[cell] -= Digits::from_bits(digits));
        if cells != before {
            let hidden = subset(rest, ones(rest).fold(0, |all, cell| all | cells[cell].bits()));
            steps.push(Step { naked: subset(naked, digits), hidden, after: cells.clone() });
        }
        blocks.extend([rest, naked]);
    }
    Ok(steps)
}

/// Whether the `chosen` cells make a naked or a hidden subset that removes something.
pub fn is_useful(cells: &[Digits], chosen: &[usize]) -> bool {
    let digits_of = |is_chosen: bool| {
        let side = (0..cells.len()).filter(|cell| chosen.contains(cell) == is_chosen);
        (side.clone().fold(Digits::NONE, |all, cell| all | cells[cell]), side.count())
    };
    let sides = [digits_of(true), digits_of(false)];
    sides.iter().any(|&(digits, count)| digits.len() == count)
        && !(sides[0].0 & sides[1].0).is_empty()
}

/// The naked subset of a block that is smallest, or whose hidden complement is: its cells and its digits.
fn smallest_subset(cells: &[Digits], block: u64) -> Option<(u64, u64)> {
    let sets =
        Vec::from_iter((0..).zip(cells).map(|(cell, digits)| digits.bits() * (block >> cell & 1)));
    let open = block.count_ones() as usize;
    let mut sizes = Vec::from_iter(1..open);
    sizes.sort_by_key(|&size| size.min(open - size));
    sizes.into_iter().find_map(|size| {
        let mut found = ones(block)
            .find(|&cell| sets[cell].is_power_of_two())
            .map(|cell| (1 << cell, sets[cell]));
        if found.is_none() {
            let _ = locked_sets(&sets, size, &mut |cells, digits| {
                found = Some((cells, digits));
                ControlFlow::Break(())
            });
        }
        found
    })
}

/// By Hall's theorem there is a filling unless some cells have too few digits. This names the smallest such
/// group, of cells or of digits.
fn shortage(cells: &[Digits]) -> Option<Shortage> {
    let by_cell = Vec::from_iter(cells.iter().map(|digits| digits.bits()));
    let digits = by_cell.iter().fold(0, |all, set| all | set);
    let places = |digit: usize| {
        (0..).zip(&by_cell).fold(0, |all, (cell, set)| all | (set >> digit & 1) << cell)
    };
    let by_digit = Vec::from_iter((0..64).map(places));
    (1..=cells.len()).find_map(|size| {
        let crowded = |sets: &[u64], eligible| {
            unions(sets, eligible, size..=size, size - 1).into_iter().next()
        };
        let of_digits = crowded(&by_cell, every(cells.len()))
            .map(|(cells, digits)| Shortage::OfDigits(subset(cells, digits)));
        of_digits.or_else(|| {
            crowded(&by_digit, digits)
                .map(|(digits, cells)| Shortage::OfCells(subset(cells, digits)))
        })
    })
}

fn every(cells: usize) -> u64 {
    Digits::up_to(cells).bits()
}

fn subset(cells: u64, digits: u64) -> Subset {
    Subset { cells: ones(cells).collect(), digits: Digits::from_bits(digits) }
}
