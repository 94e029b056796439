//! Aligned pair and triple exclusion: list the ways to fill two or three cells, strike out those
//! that would leave a common peer with nothing, and see what never remains.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;
use sudoku_deduction::bits::at_most;

use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    let count = Vec::from_iter((0..board.values().len()).map(|cell| board.candidates(cell).len()));
    let small = Vec::from_iter((0..count.len()).filter(|&cell| (2..=size).contains(&count[cell])));
    // Each base has its small peers as a list, and as a word in which two bases must share two bits.
    let base = |cell: usize| {
        let (mut near, mut word) =
            (Vec::with_capacity(16), if small.len() > 64 { u64::MAX } else { 0 });
        for (at, &peer) in
            small.iter().enumerate().filter(|&(_, &peer)| board.tables().sees(cell, peer))
        {
            near.push(peer);
            word |= 1 << (at % 64);
        }
        (near.len() >= 2).then_some((cell, near, word))
    };
    let bases =
        Vec::from_iter(board.blank_cells().filter(|&cell| count[cell] >= 2).filter_map(base));
    let (mut common, mut narrowed) = (Vec::new(), Vec::new());
    let narrow = |peers: &[usize], cell: usize, into: &mut Vec<usize>| {
        into.clear();
        into.extend(peers.iter().filter(|&&peer| board.tables().sees(peer, cell)));
        into.len() >= 2
    };
    for (at, (second, near_second, second_word)) in bases.iter().enumerate() {
        if (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        for (first, near_first, first_word) in &bases[..at] {
            if at_most(first_word & second_word, 1) || !narrow(near_first, *second, &mut common) {
                continue;
            }
            // A third cell could take only one more of a peer's digits.
            let offered = board.candidates(*first) | board.candidates(*second);
            common.retain(|&peer| at_most((board.candidates(peer) - offered).bits(), size - 2));
            if common.len() < 2 {
                continue;
            }
            if size == 2 {
                exclude(board, &[*first, *second], &common, report)?;
                continue;
            }
            for &third in near_first
                .iter()
                .chain(near_second.iter().filter(|peer| !near_first.contains(peer)))
            {
                if third != *first && third != *second && narrow(&common, third, &mut narrowed) {
                    exclude(board, &[*first, *second, third], &narrowed, report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn exclude(
    board: &Board,
    cells: &[usize],
    peers: &[usize],
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let offered = cells.iter().fold(Digits::NONE, |all, &cell| all | board.candidates(cell));
    let at_risk =
        || peers.iter().copied().filter(|&peer| (board.candidates(peer) - offered).is_empty());
    // What a single peer excludes, a simpler technique finds.
    if at_risk().nth(1).is_none() {
        return ControlFlow::Continue(());
    }
    // What is left to cell `next` once the cells before it hold `held`.
    let options = |next: usize, held: &[u8]| {
        let taken =
            cells.iter().zip(held).filter(|&(&cell, _)| board.tables().sees(cell, cells[next]));
        board.candidates(cells[next]) - taken.map(|(_, &digit)| digit).collect()
    };
    let mut possible = [Digits::NONE; 3];
    // Returns whether every candidate has now turned out possible.
    let mut try_filling = |held: &[u8]| {
        let used: Digits = held.iter().copied().collect();
        if at_risk().all(|peer| !(board.candidates(peer) - used).is_empty()) {
            possible
                .iter_mut()
                .zip(held)
                .for_each(|(digits, &digit)| *digits |= Digits::only(digit));
        }
        cells.iter().zip(possible).all(|(&cell, digits)| digits == board.candidates(cell))
    };
    let mut with_first = |a| {
        options(1, &[a]).any(|b| {
            if cells.len() == 2 {
                try_filling(&[a, b])
            } else {
                options(2, &[a, b]).any(|c| try_filling(&[a, b, c]))
            }
        })
    };
    if options(0, &[]).any(&mut with_first) {
        return ControlFlow::Continue(());
    }
    let removed = cells
        .iter()
        .zip(possible)
        .flat_map(|(&cell, possible)| board.among([cell], board.digits() - possible));
    report.step(Effect::remove([AlignedPair, AlignedTriple][cells.len() - 2], removed), |names| {
        let named = |cell, digits| (names.cell(cell), names.digits(digits));
        Reason {
            pattern: board.among(cells.iter().copied().chain(at_risk()), board.digits()).collect(),
            focus: Focus::Cells(names.cells(cells.iter().copied())),
            argument: Argument::Aligned {
                peers: at_risk().map(|peer| named(peer, board.candidates(peer))).collect(),
                left: cells
                    .iter()
                    .zip(possible)
                    .map(|(&cell, digits)| named(cell, digits))
                    .collect(),
            },
        }
    })
}
