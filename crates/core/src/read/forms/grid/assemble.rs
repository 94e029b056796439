//! Reads the rows of one grid.

use super::overlap;
use super::row::is_sequence;
use crate::read::draft::{Draft, Item, Written};
use crate::read::forms::tokens;
use crate::read::notation::{self, is_blank_or_zero, is_region_map};
use crate::read::{Cause, Options, ReadError};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn has_repeat(&self) -> bool {
        let is_repeated = |(at, cell): (usize, &String)| {
            !is_blank_or_zero(cell) && self.cells[..at].contains(cell)
        };
        self.cells.iter().enumerate().any(is_repeated)
    }
}

/// The commonest number of cells in a row, and of two equally common the nearer to 9.
pub fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(|row| row.cells.len());
    widths()
        .max_by_key(|&width| {
            (widths().filter(|&other| other == width).count(), std::cmp::Reverse(width.abs_diff(9)))
        })
        .unwrap_or(0)
}

/// Drops labels at either end of the rows, and a spreadsheet's empty columns round a 9x9.
pub fn without_labels(mut rows: Vec<Row>) -> Vec<Row> {
    let is_wide =
        |rows: &[Row]| rows.len() >= 3 && matches!(usual_width(rows), 10..=13) && rows.len() <= 9;
    let is_spare = |cells: Vec<Option<&String>>| {
        let cells: Vec<&str> =
            cells.into_iter().map(|cell| cell.map_or("", String::as_str)).collect();
        let upwards = Vec::from_iter(cells.iter().rev().copied());
        is_sequence(&cells) || is_sequence(&upwards) || cells.iter().all(|cell| cell.is_empty())
    };
    while is_wide(&rows)
        && is_spare(rows.iter().map(|row| row.cells.get(usual_width(&rows) - 1)).collect())
    {
        let width = usual_width(&rows);
        rows.iter_mut()
            .filter(|row| row.cells.len() >= width)
            .for_each(|row| drop(row.cells.remove(width - 1)));
    }
    while is_wide(&rows) && is_spare(rows.iter().map(|row| row.cells.first()).collect()) {
        rows.iter_mut()
            .filter(|row| !row.cells.is_empty())
            .for_each(|row| drop(row.cells.remove(0)));
    }
    rows
}

/// One entry, or a jigsaw's map; or several entries, if the rows are each a whole small puzzle gone
/// wrong.
pub fn read_rows(rows: &[Row], options: &Options) -> Vec<Item> {
    let Some(first) = rows.first().map(|row| row.line) else { return Vec::new() };
    if let Some(item) = overlap::read(rows, false, options) {
        return vec![item];
    }
    let rows = without_labels(rows.to_vec());
    let size = usual_width(&rows);
    let cells: Vec<Vec<&str>> =
        rows.iter().map(|row| row.cells.iter().map(String::as_str).collect()).collect();
    let riddle = || vec![Item::fault(first, tokens::not_understood(&cells[0]))];
    if rows.len() < 3 || size > 36 {
        let each = |(row, cells): (&Row, &Vec<&str>)| {
            let cause = match cells.len() {
                9 if tokens::are_cells(cells) => Cause::LoneRow,
                found @ 12..
                    if tokens::are_cells(cells)
                        && cells.concat().matches(['.', '0']).count() > found / 4 =>
                {
                    Cause::CellCount { found, expected: 81 }
                }
                _ => tokens::not_understood(cells),
            };
            Item::fault(row.line, cause)
        };
        return rows.iter().zip(&cells).map(each).collect();
    }
    let squared = check_square(&rows, size);
    // A count of cells or rows helps only with a near miss.
    let even = rows.iter().filter(|row| row.cells.len().abs_diff(size) <= 1).count();
    let is_near = size == 9 || rows.len().abs_diff(size) <= 1 && size >= 4;
    if squared.is_err() && !(is_near && 4 * even >= 3 * rows.len()) {
        return riddle();
    }
    if is_region_map(&Vec::from_iter(cells.iter().map(Vec::as_slice))) {
        let labels = squared.map(|()| cells.concat().concat().chars().collect());
        return vec![Item::Map(
            first,
            labels.map_err(|error| Cause::InMap(error.cause().clone().into())),
        )];
    }
    if squared.is_err() && !tokens::are_cells(&cells.concat()) {
        return riddle();
    }
    let draft = squared.and_then(|()| {
        let decoded = notation::decode(&cells.concat(), size, options.symbols.as_ref()).map_err(
            |misread| match misread.cell {
                Some(cell) => ReadError::new(
                    rows[cell / size].line,
                    Cause::InCell(cell % size + 1, misread.cause.into()),
                ),
                None => ReadError::new(first, misread.cause),
            },
        )?;
        Ok(Box::new(Draft::square(decoded, size, Written::Grid)))
    });
    // Other tables of digits have a repeat in most rows, which is no clash worth naming.
    let is_other_table = || {
        rows[0].has_repeat()
            && 3 * rows.iter().filter(|row| row.has_repeat()).count() > 2 * rows.len()
    };
    if draft.as_ref().map_or_else(
        |_| !tokens::are_cells(&cells.concat()),
        |draft| draft.cells.marks.is_none() && is_other_table(),
    ) {
        return riddle();
    }
    vec![Item::Entry(first, draft, Default::default())]
}

fn check_square(rows: &[Row], size: usize) -> Result<(), ReadError> {
    // Nine rows are a 9x9, even if most of them have lost a cell.
    let expected = if rows.len() == 9 && size.abs_diff(9) <= 2 || size < 4 { 9 } else { size };
    if let Some(ragged) = rows.iter().find(|row| row.cells.len() != expected) {
        return Err(ReadError::new(
            ragged.line,
            Cause::RowLength { found: ragged.cells.len(), expected },
        ));
    }
    if rows.len() != size {
        return Err(ReadError::new(
            rows[0].line,
            Cause::RowCount { found: rows.len(), expected: size },
        ));
    }
    Ok(())
}
