//! X-wing, swordfish and jellyfish: so many lines confine a digit to so many lines across them.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;
use sudoku_deduction::bits::{locked_sets, ones};

use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

/// Each fish as its digit, its base and cover lines, and which of each it takes.
pub fn each(
    board: &Board,
    size: usize,
    digits: Digits,
    found: &mut impl FnMut(u8, [&[usize]; 2], [u64; 2]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for lines in board.tables().orientations() {
        for digit in digits {
            let mut sets = [0; 36];
            sets.iter_mut().zip(lines[0]).for_each(|(set, &line)| *set = board.places(line, digit));
            locked_sets(&sets[..lines[0].len()], size, &mut |base, cover| {
                found(digit, lines, [base, cover])
            })?;
        }
    }
    ControlFlow::Continue(())
}

pub fn find(board: &Board, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    each(board, size, report.digits, &mut |digit, [bases, covers], [base, cover]| {
        let outside = ones(cover)
            .flat_map(|line| board.cells(covers[line], board.places(covers[line], digit) & !base));
        report.step(
            Effect::remove(
                [XWing, Swordfish, Jellyfish][size - 2],
                board.among(outside, Digits::only(digit)),
            ),
            |names| {
                let inside = || {
                    ones(base)
                        .flat_map(|line| board.cells(bases[line], board.places(bases[line], digit)))
                };
                let named = |lines: &[usize], chosen| {
                    ones(chosen).map(|line| names.house(lines[line])).collect()
                };
                Reason {
                    pattern: board.among(inside(), Digits::only(digit)).collect(),
                    focus: Focus::PlacesOf(names.digit(digit)),
                    argument: Argument::Fish {
                        digit: names.digit(digit),
                        bases: named(bases, base),
                        covers: named(covers, cover),
                        cells: names.cells(inside()),
                    },
                }
            },
        )
    })
}
