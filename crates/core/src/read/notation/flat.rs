//! Reads a whole puzzle from a flat list of tokens, telling its size from how many there are.

use crate::one_line::annotations::StatedShape;
use crate::one_line::{digits_without_repeats, shows_side};
use crate::read::cells::marks;
use crate::read::cells::symbols::{Cells, decode};
use crate::read::cells::token::{are_cells, is_blank_or_zero, number};
use crate::read::draft::Draft;
use crate::read::error::Cause;
use crate::read::options::Options;
use crate::read::words::Stated;
use crate::shape::samurai_origins;
use crate::{Grid, Shape, ShapeError};

const SAMURAI_CELLS: usize = 369;
const TWIN_CELLS: usize = 153;

/// What is `stated` may settle the size and the symbols. It is not added to the draft.
pub fn read(tokens: &[&str], stated: &Stated, options: &Options) -> Result<Draft, Cause> {
    let stated_size = stated_size(stated, options);
    let is_marks = tokens.len() == 729 && tokens.iter().all(|token| token.len() == 1);
    if is_marks && stated_size.is_none_or(|size| size == 9) {
        return Ok(Draft::square(Cells::of_marks(marks::of_places(tokens)?), 9));
    }
    let inside = samurai_in_a_square(tokens).filter(|_| stated_size.is_none());
    let tokens = inside.as_deref().unwrap_or(tokens);
    let read = || {
        let shape = shape_of(tokens, stated_size, stated)?;
        let symbols = stated.known.symbols.as_ref().or(options.symbols.as_ref());
        let cells = decode(tokens, shape.size, symbols).map_err(|misread| match misread.cell {
            Some(cell) => Cause::InCell(cell + 1, misread.cause.into()),
            None => misread.cause,
        })?;
        Ok(Draft { shape, ..Draft::square(cells, 0) })
    };
    read().map_err(|cause| match cause {
        _ if tokens.contains(&"\u{fffd}") => Cause::Undecodable,
        Cause::CellCount { .. } | Cause::UnstatedSize { .. } | Cause::InCell(..)
            if !are_cells(tokens) =>
        {
            Cause::not_understood(tokens)
        }
        cause => cause,
    })
}

fn stated_size(Stated { known, .. }: &Stated, options: &Options) -> Option<usize> {
    let box_size = known.shape.box_size.or(options.box_size);
    let alphabet = known.symbols.as_ref().or(options.symbols.as_ref());
    box_size
        .map(|(rows, columns)| rows.saturating_mul(columns))
        .or(known.shape.regions.as_ref().map(|labels| labels.len().isqrt()))
        .or(alphabet.and_then(|symbols| symbols.characters()).map(<[char]>::len))
}

/// The side, and the corners of any overlapping grids.
fn shape_of(
    tokens: &[&str],
    stated_size: Option<usize>,
    stated: &Stated,
) -> Result<StatedShape, Cause> {
    let (count, mut origins) = (tokens.len(), stated.known.shape.origins.clone());
    if count == SAMURAI_CELLS && origins.is_empty() {
        origins = samurai_origins(3, 3).to_vec();
    }
    let size = if origins.is_empty() { count.isqrt() } else { stated_size.unwrap_or(9) };
    let is_side = (4..=36).contains(&size);
    let is_square = is_side && size * size == count && stated_size.is_none_or(|own| own == size);
    if origins.is_empty() && !is_square {
        let expected =
            stated_size.map_or_else(|| nearest_count(tokens), |own| own.saturating_mul(own));
        return Err(match (count, expected) {
            (TWIN_CELLS, 81) => Cause::TwinWithoutGrids(count),
            _ => Cause::CellCount { found: count, expected },
        });
    } else if !is_side {
        return Err(Cause::Shape(ShapeError::Size(size)));
    }
    // A line that had been cut short would have lost its rules too.
    let is_whole = || stated.any() || could_be_whole(tokens, size);
    if stated_size.is_none() && size != 9 && !(Shape::default_box(size).is_some() && is_whole()) {
        return Err(Cause::UnstatedSize { size });
    }
    Ok(StatedShape { size, origins, ..StatedShape::default() })
}

/// The cells of a Samurai whose gaps are filled up with blanks to 21 by 21.
fn samurai_in_a_square<'a>(tokens: &[&'a str]) -> Option<Vec<&'a str>> {
    if tokens.len() != 21 * 21 || tokens.iter().any(|token| is_beyond_nine(token)) {
        return None;
    }
    let is_inside = |at: &usize| {
        samurai_origins(3, 3).iter().any(|&(top, left)| {
            (top..top + 9).contains(&(at / 21)) && (left..left + 9).contains(&(at % 21))
        })
    };
    let (inside, outside): (Vec<usize>, Vec<usize>) = (0..tokens.len()).partition(is_inside);
    let is_samurai = outside.iter().all(|&at| is_blank_or_zero(tokens[at]));
    is_samurai.then(|| inside.iter().map(|&at| tokens[at]).collect())
}

fn is_beyond_nine(token: &str) -> bool {
    !matches!(number(token), Some(0..=9)) && !is_blank_or_zero(token)
}

/// The count of cells that a damaged line most likely had.
fn nearest_count(tokens: &[&str]) -> usize {
    let is_large = tokens.iter().filter(|token| is_beyond_nine(token)).count() > 4;
    let counts: &[usize] = if is_large { &[81, 144, 256, 625, 1296] } else { &[81, 729] };
    counts.iter().copied().min_by_key(|count| count.abs_diff(tokens.len())).unwrap_or(81)
}

/// Whether cells read well as a grid of this side, rather than as a 9x9 that was cut short or ran on.
fn could_be_whole(tokens: &[&str], size: usize) -> bool {
    if tokens.iter().any(|token| is_beyond_nine(token)) {
        return true;
    }
    let clues = Grid::from_iter(tokens.iter().map(|token| number(token).unwrap_or(0) as u8));
    let zero_is_tenth = size == 10 && tokens.contains(&"0") && tokens.contains(&".");
    digits_without_repeats(&clues, size)
        .is_some_and(|digits| digits.is_empty() || shows_side(digits, size) || zero_is_tenth)
}
