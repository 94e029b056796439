//! What makes one grid the answer to another.

use super::numbers;
use crate::grid::blanks;
use crate::one_line::plain_cells;
use crate::read::cells::split::{split, whole_plain_list};
use crate::read::cells::symbols;
use crate::read::cells::token::{is_blank_or_zero, is_scientific, number};
use crate::read::error::{Cause, excerpt};
use crate::{Grid, Symbols};

/// What there is of a grid, from least to most like a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fill {
    #[default]
    Nothing,
    /// Something that is meant as a grid, and cannot be read.
    Damaged,
    Filled,
    NearlyFilled,
    Open,
}

impl Fill {
    #[inline]
    pub fn of(cells: &[u8]) -> Self {
        match blanks(cells) {
            0 => Self::Filled,
            blanks if 8 * blanks <= cells.len() => Self::NearlyFilled,
            _ => Self::Open,
        }
    }
}

/// Whether cells are somebody's answer to these clues: far fuller, or the same with more filled in.
pub fn is_answer(clues: &[u8], cells: &[u8]) -> bool {
    let is_far_fuller =
        3 * cells.len().abs_diff(clues.len()) <= clues.len() && 4 * blanks(cells) <= blanks(clues);
    let keeps_clues = || clues.iter().zip(cells).all(|(&clue, &own)| clue == 0 || clue == own);
    is_far_fuller || cells.len() == clues.len() && blanks(cells) < blanks(clues) && keeps_clues()
}

/// The same for two texts whose symbols are not known.
pub fn is_answer_text(puzzle: &str, text: &str) -> bool {
    is_answer(&rough_cells(&split(puzzle)), &rough_cells(&split(text)))
}

/// Values that are 0 for a blank, and equal for equal tokens.
pub fn rough_cells(tokens: &[&str]) -> Vec<u8> {
    let value = |token: &&str| match number(token) {
        _ if is_blank_or_zero(token) => 0,
        Some(value) => value.min(255) as u8,
        None => token.bytes().last().unwrap_or(0),
    };
    tokens.iter().map(value).collect()
}

/// Reads text that is nothing but an answer, in the symbols of its puzzle.
pub fn decode(text: &str, size: usize, symbols: &Symbols) -> Result<Grid, Cause> {
    let plain = plain_cells(text.as_bytes()).or_else(|| whole_plain_list(text)).map(Grid::from);
    let plain = plain.or_else(|| Some(numbers::whole(text).filter(|grid| grid.1 == size)?.0));
    if let Some(cells) = plain.filter(|_| symbols.characters().is_none()) {
        return Ok(cells);
    } else if is_scientific(text) {
        return Err(Cause::SolutionAsNumber(excerpt(text)));
    }
    let cells = symbols::decode(&split(text), size, Some(symbols));
    cells.map(|cells| cells.clues).map_err(|misread| Cause::InSolution(misread.cause.into()))
}
