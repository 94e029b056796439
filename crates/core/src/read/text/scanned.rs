//! A row of free text before its neighbours have shown which grid it belongs to.

use crate::read::cells::split::split;
use crate::read::notation::grid;
use crate::read::notation::row::{self, Row};
use crate::read::notation::spaces;

/// It is kept small and is not yet split into cells, since a stack may have millions.
#[derive(Clone, Copy)]
pub struct ScannedRow<'t> {
    pub text: &'t str,
    pub line: u64,
    width: u16,
    /// The blank lines before it.
    pub gap: u16,
    /// Whether it may as well be a whole 4x4 or 6x6.
    pub may_be_puzzle: bool,
}

impl<'t> ScannedRow<'t> {
    pub fn of_nine(line: u64, text: &'t str) -> Self {
        Self { text, line, width: 9, gap: 0, may_be_puzzle: false }
    }

    pub fn new(line: u64, text: &'t str) -> Self {
        Self { width: split(text).len().min(999) as u16, ..Self::of_nine(line, text) }
    }

    pub fn of_small_puzzle(line: u64, text: &'t str) -> Self {
        Self { may_be_puzzle: true, ..Self::new(line, row::in_brackets(text).unwrap_or(text)) }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn shows_blanks(&self) -> bool {
        self.text.contains(['.', '0'])
    }

    /// Whether it is a spreadsheet's row with nothing in it, or a line of spaces.
    pub fn is_empty(&self) -> bool {
        self.text.trim_start_matches([',', ';', '\t', ' ', '"']).is_empty()
    }

    /// Whether it could as well be a number, a size or a word.
    pub fn is_caption(&self) -> bool {
        row::as_number(self.text).is_some() || row::is_wordy(self.text) || row::is_size(self.text)
    }
}

pub fn split_rows<'t>(rows: &[ScannedRow<'t>]) -> Vec<Row<'t>> {
    let cells = spaces::split_rows(&Vec::from_iter(rows.iter().map(|row| row.text)));
    cells.into_iter().zip(rows).map(|(cells, row)| Row { line: row.line, cells }).collect()
}

/// The side of the grid that these rows begin.
pub fn side_of(rows: &[ScannedRow<'_>]) -> usize {
    if rows.iter().take(9).all(|row| row.width == 9) {
        return 9;
    }
    let mut first = split_rows(&rows[..rows.len().min(36)]);
    grid::drop_labels(&mut first);
    grid::usual_width(&first)
}
