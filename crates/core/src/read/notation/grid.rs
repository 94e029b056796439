//! Reads the rows of one grid: drops their labels, sees that they make a square, and decodes the cells.

use std::cmp::Reverse;

use super::overlap;
use super::row::{Row, is_sequence};
use crate::read::cells::regions;
use crate::read::cells::split::plain_clues;
use crate::read::cells::symbols::decode;
use crate::read::cells::token::{are_cells, has_repeat};
use crate::read::draft::Draft;
use crate::read::error::{Cause, ReadError};
use crate::read::options::Options;

/// What some rows turn out to be.
pub enum Drawn {
    Puzzle(Result<Draft, ReadError>),
    /// A jigsaw's label for each cell.
    Map(Result<Vec<char>, Cause>),
}

/// The clues of nine [plain rows](crate::read::cells::split::plain_row), if they are no map and do not count from zero.
#[inline]
pub fn plain_grid(cells: &[u8; 81]) -> Option<[u8; 81]> {
    let zeros = cells.iter().map(|&cell| u8::from(cell == b'0')).sum::<u8>();
    let clues = plain_clues(cells).filter(|_| !(1..=10).contains(&zeros))?;
    // A digit that comes twice in the first row carries into another's bit.
    let bits = || clues[..9].iter().map(|&clue| 1u16 << clue & !1);
    (bits().sum::<u16>() == bits().fold(0, |all, bit| all | bit)).then_some(clues)
}

/// There must be at least one row.
pub fn read(mut rows: Vec<Row<'_>>, options: &Options) -> Drawn {
    if let Some(draft) = overlap::read(&rows, false, options) {
        return Drawn::Puzzle(draft);
    }
    drop_labels(&mut rows);
    let (size, cells) =
        (usual_width(&rows), Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied()));
    let not_understood =
        || Drawn::Puzzle(Err(Cause::not_understood(&rows[0].cells).at(rows[0].line)));
    let squared = check_square(&rows, size);
    if size > 36 || squared.is_err() && !is_near_miss(&rows, size) {
        return not_understood();
    } else if regions::is_map(&cells, size) {
        let labels = squared.map(|()| cells.concat().chars().collect());
        return Drawn::Map(labels.map_err(|error| Cause::InMap(error.cause.into())));
    }
    let decoded = squared.and_then(|()| {
        decode(&cells, size, options.symbols.as_ref()).map_err(|misread| match misread.cell {
            Some(cell) => {
                Cause::InCell(cell % size + 1, misread.cause.into()).at(rows[cell / size].line)
            }
            None => misread.cause.at(rows[0].line),
        })
    });
    match decoded {
        Ok(cells) if cells.marks.is_none() && is_other_table(&rows) => not_understood(),
        Err(_) if !are_cells(&cells) => not_understood(),
        decoded => Drawn::Puzzle(decoded.map(|cells| Draft::square(cells, size))),
    }
}

/// The commonest number of cells in a row, and of two equally common the nearer to 9.
pub fn usual_width(rows: &[Row<'_>]) -> usize {
    let widths = || rows.iter().take(99).map(|row| row.cells.len());
    let merit = |&width: &usize| {
        (widths().filter(|&other| other == width).count(), Reverse(width.abs_diff(9)))
    };
    widths().max_by_key(merit).unwrap_or(0)
}

/// Drops labels at either end of the rows, and a spreadsheet's empty columns round a grid.
pub fn drop_labels(rows: &mut [Row<'_>]) {
    while rows.len() >= 3 {
        let width = usual_width(rows);
        if matches!(width, 0..=4 | 6 | 8 | 9 | 16 | 25 | 36) || rows.len() == width {
            return;
        }
        let is_spare = |&column: &usize| {
            let cells =
                rows.iter().take(width - 1).map(|row| row.cells.get(column).copied().unwrap_or(""));
            let (downwards, upwards) = (Vec::from_iter(cells.clone()), Vec::from_iter(cells.rev()));
            is_sequence(&downwards)
                || is_sequence(&upwards)
                || width <= 13 && downwards.concat().is_empty()
        };
        let Some(column) = [width - 1, 0].into_iter().find(is_spare) else { return };
        for row in rows.iter_mut().filter(|row| column < row.cells.len()) {
            row.cells.remove(column);
        }
    }
}

fn check_square(rows: &[Row<'_>], size: usize) -> Result<(), ReadError> {
    // Nine rows are a 9x9, even if most of them have lost a cell.
    let expected = if rows.len() == 9 && size.abs_diff(9) <= 2 || size < 4 { 9 } else { size };
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) => Err(Cause::RowLength { found: row.cells.len(), expected }.at(row.line)),
        None if rows.len() != size => {
            Err(Cause::RowCount { found: rows.len(), expected: size }.at(rows[0].line))
        }
        None => Ok(()),
    }
}

/// Whether rows are nearly a square, so that a count of cells or rows would help.
fn is_near_miss(rows: &[Row<'_>], size: usize) -> bool {
    let even = rows.iter().filter(|row| row.cells.len().abs_diff(size) <= 1).count();
    (size == 9 || size >= 4 && rows.len().abs_diff(size) <= 1) && 4 * even >= 3 * rows.len()
}

/// Other tables of digits have a repeat in most rows, which is no clash worth naming.
fn is_other_table(rows: &[Row<'_>]) -> bool {
    has_repeat(&rows[0].cells)
        && 3 * rows.iter().filter(|row| has_repeat(&row.cells)).count() > 2 * rows.len()
}

/// What is wrong with a row that stands by itself.
pub fn objection_to_lone(cells: &[&str]) -> Cause {
    let blanks = cells.iter().filter(|cell| matches!(**cell, "." | "0")).count();
    match cells.len() {
        9 if are_cells(cells) => Cause::LoneRow,
        found @ 12.. if are_cells(cells) && blanks > found / 4 => {
            Cause::CellCount { found, expected: 81 }
        }
        _ => Cause::not_understood(cells),
    }
}
