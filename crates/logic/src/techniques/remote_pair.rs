//! A row of cells that hold the same two digits, each seeing the next. They take the two in turn, so the
//! ends of a row of even length take both.

use std::ops::ControlFlow;

use sudoku_deduction::Board;

use crate::reason::{Argument, Focus};
use crate::technique::Technique::RemotePair;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let starts = board.blank_cells().filter(|&cell| board.candidates(cell).len() == 2);
    let mut rows = Vec::from_iter(starts.flat_map(|start| shortest_rows(board, start)));
    rows.retain(|row| row.len() >= 4 && row.len() % 2 == 0 && row.first() < row.last());
    rows.sort_by_key(Vec::len);
    rows.into_iter().try_for_each(|row| {
        let (pair, ends) = (board.candidates(row[0]), [row[0], row[row.len() - 1]]);
        let removed = pair.flat_map(|digit| board.seen_by_all(&ends, digit));
        report.step(Effect::remove(RemotePair, removed), |names| Reason {
            pattern: board.among(row.iter().copied(), pair).collect(),
            focus: Focus::CellsWithJust(names.digits(pair)),
            argument: Argument::RemotePair {
                cells: names.cells(row.iter().copied()),
                digits: names.digits(pair),
            },
        })
    })
}

/// One to each cell of the same pair that `start` leads to.
fn shortest_rows(board: &Board, start: usize) -> Vec<Vec<usize>> {
    let (mut rows, mut next) = (vec![vec![start]], 0);
    while let Some(row) = rows.get(next).cloned() {
        for &peer in board.shape().peers(row[row.len() - 1]) {
            if board.candidates(peer) == board.candidates(start)
                && rows.iter().all(|known| known.last() != Some(&peer))
            {
                rows.push([&row[..], &[peer]].concat());
            }
        }
        next += 1;
    }
    rows
}
