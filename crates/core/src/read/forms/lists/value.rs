//! A string, number or word of a document, and what it might be.

use crate::read::Cause;
use crate::read::draft::Item;
use crate::read::error::excerpt;
use crate::read::forms::grid::Row;
use crate::read::forms::line::is_truncated_puzzle;
use crate::read::forms::tokens;
use crate::read::notation::{characters, is_cell_character};

pub struct Value {
    pub line: u64,
    pub text: String,
    pub quoted: bool,
    pub length: usize,
    pub mostly_cells: bool,
    /// Whether it is a whole puzzle, or most of one.
    pub is_long: bool,
}

impl Value {
    pub fn new(line: u64, text: String, quoted: bool) -> Self {
        let length = text.chars().count();
        let is_cell = |&character: &char| is_cell_character(character) || "O ".contains(character);
        let mostly_cells = 10 * text.chars().filter(is_cell).count() > 6 * length;
        let is_wordoku = length == 81 && !text.contains([' ', '/']) && text.contains(['.', '*']);
        let is_long = length > 38 && (mostly_cells || is_wordoku);
        Self { line, text, quoted, length, mostly_cells, is_long }
    }

    /// Whether it is what is left of a puzzle, given that it stands in a list of them.
    pub fn is_remains(&self) -> bool {
        matches!(self.text.as_str(), "" | "null" | "None") || is_truncated_puzzle(&self.text)
    }

    pub fn as_remains(&self) -> Item {
        let cause = match self.text.as_str() {
            "" => Cause::EmptyValue,
            text if tokens::is_scientific(text) => Cause::PuzzleAsNumber(excerpt(text)),
            text if is_truncated_puzzle(text) => {
                Cause::CellCount { found: self.length, expected: 81 }
            }
            text => Cause::InPlaceOfPuzzle(excerpt(text)),
        };
        Item::fault(self.line, cause)
    }

    /// Its cells, if it is a string that holds one row.
    pub fn as_row(&self) -> Option<Row> {
        let cells = if self.text.trim().contains(' ') && self.length > 9 {
            self.text.split_whitespace().collect()
        } else {
            Vec::from_iter(characters(&self.text))
        };
        let cells = cells.into_iter().map(|cell| cell.trim().to_owned());
        (self.quoted && self.length >= 4 && self.mostly_cells)
            .then(|| Row { line: self.line, cells: cells.collect() })
    }
}

/// Whether values are lists of candidates such as `2369`, rather than the rows of a solved grid.
pub fn is_row_of_candidates(values: &[String]) -> bool {
    let is_list = |value: &String| {
        !value.is_empty()
            && value.as_bytes().is_sorted_by(|a, b| a < b)
            && value.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    };
    values.iter().all(is_list)
}
