//! XY-, XYZ- and W-wings: whichever way a choice goes, one of a few cells holds the same digit.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;

use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

/// A pivot of `size` candidates that sees two cells of two: an XY-wing, or an XYZ-wing.
pub fn with_pivot(board: &Board, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    let digits = |cell: usize| board.candidates(cell);
    for pivot in board.blank_cells().filter(|&cell| digits(cell).len() == size) {
        let is_wing = |&cell: &usize| {
            (digits(cell) & digits(pivot)).len() == size - 1 && digits(cell).len() == 2
        };
        let wings = Vec::from_iter(board.shape().peers(pivot).iter().copied().filter(is_wing));
        for (a, b) in wings
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| wings[at + 1..].iter().map(move |&b| (a, b)))
        {
            let Some(common) = (digits(a) & digits(b)).single() else { continue };
            if digits(a) | digits(b) != digits(pivot) | Digits::only(common)
                || digits(pivot).contains(common) != (size == 3)
            {
                continue;
            }
            let holders = &[a, b, pivot][..size];
            report.step(
                Effect::remove([XyWing, XyzWing][size - 2], board.seen_by_all(holders, common)),
                |names| {
                    let case = |wing| {
                        (names.cell(wing), names.digits(digits(wing) - Digits::only(common)))
                    };
                    Reason {
                        pattern: board.among([pivot, a, b], board.digits()).collect(),
                        focus: Focus::CellAndPeers(names.cell(pivot)),
                        argument: Argument::Wing {
                            pivot: names.cell(pivot),
                            digits: names.digits(digits(pivot)),
                            wings: [a, b].map(case),
                            common: names.digit(common),
                            holders: names.cells(holders.iter().copied()),
                        },
                    }
                },
            )?;
        }
    }
    ControlFlow::Continue(())
}

/// Two cells with the same two digits, which a house stops from both holding one of them.
pub fn w_wing(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let pairs =
        Vec::from_iter(board.blank_cells().filter(|&cell| board.candidates(cell).len() == 2));
    let sees = |a, b| board.tables().sees(a, b);
    for (a, b) in
        pairs.iter().enumerate().flat_map(|(at, &a)| pairs[at + 1..].iter().map(move |&b| (a, b)))
    {
        let digits = board.candidates(a);
        if digits != board.candidates(b) || sees(a, b) {
            continue;
        }
        for (link, other) in
            digits.flat_map(|link| (digits - Digits::only(link)).map(move |other| (link, other)))
        {
            let bridges =
                board.houses().filter_map(|house| Some((house, board.conjugates(house, link)?)));
            let mut bridges = bridges.flat_map(|(house, [x, y])| [(house, x, y), (house, y, x)]);
            let Some((house, x, y)) = bridges.find(|&(_, x, y)| sees(x, a) && sees(y, b)) else {
                continue;
            };
            report.step(Effect::remove(WWing, board.seen_by_all(&[a, b], other)), |names| {
                Reason {
                    pattern: board
                        .among([a, b], digits)
                        .chain(board.among([x, y], Digits::only(link)))
                        .collect(),
                    focus: Focus::CellsWithJust(names.digits(digits)),
                    argument: Argument::WWing {
                        cells: [a, b].map(|cell| names.cell(cell)),
                        digits: names.digits(digits),
                        house: names.house(house),
                        bridge: [x, y].map(|cell| names.cell(cell)),
                        link: names.digit(link),
                        other: names.digit(other),
                    },
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}
