//! Twin and Samurai grids, told from their outline.
//!
//! Positions outside every grid are either left out of a row, or all filled with one sign.

use super::Row;
use super::row::RawRow;
use crate::one_line::annotations::StatedShape;
use crate::read::draft::{Draft, Item, Written};
use crate::read::notation::{self, is_blank_or_zero, number};
use crate::read::{Options, ReadError};
use crate::shape::samurai_origins;
use crate::{Puzzle, Shape, validate};

/// A Samurai has seven bands.
const MOST_PARAGRAPHS: usize = 7;

/// Overlapping grids that begin with `first`, and how many of the `following` paragraphs they take.
pub fn find<'a>(
    first: &[RawRow],
    following: impl Iterator<Item = &'a [RawRow]>,
    options: &Options,
) -> Option<(usize, Item)> {
    let indent = |row: &RawRow| row.text.len() - row.text.trim_start().len();
    let mut following = following.take(if first.len() == 3 { MOST_PARAGRAPHS - 1 } else { 0 });
    let mut rows: Vec<&RawRow> = first.iter().take(100).collect();
    for taken in 0.. {
        let is_wide = rows.iter().any(|row| row.width() > 9);
        if taken == 0 || is_wide {
            let plain: Vec<Row> = rows.iter().map(|raw| raw.row.clone()).collect();
            if let Some(item) =
                read(&plain, indent(rows[0]) > indent(rows[rows.len() - 1]), options)
            {
                return Some((taken, item));
            }
        }
        rows.extend(following.next()?.iter().take(100));
    }
    None
}

/// `starts_right` tells which way a twin leans if its rows leave the outside out.
pub fn read(rows: &[Row], starts_right: bool, options: &Options) -> Option<Item> {
    let (height, width) = (rows.len(), rows.iter().map(|row| row.cells.len()).max()?);
    let is_ragged = rows.iter().any(|row| row.cells.len() != width);
    let cells = || rows.iter().flat_map(|row| &row.cells);
    if height.max(width) <= 9 && !cells().any(|cell| cell == "-") {
        return None;
    }
    let highest = cells().filter_map(|cell| number(cell)).max().unwrap_or(0);
    let boxes = options
        .box_size
        .map_or_else(|| vec![(3, 3), (2, 3), (2, 2), (2, 4), (4, 4)], |given| vec![given]);
    for box_size in boxes {
        let size = box_size.0.saturating_mul(box_size.1);
        if size < highest || size > height.min(width) || (height, width) == (size, size) {
            continue;
        }
        let (down, across) = (height - size, width - size);
        let mut outlines = vec![vec![(0, 0), (down, across)], vec![(0, across), (down, 0)]];
        if starts_right {
            outlines.reverse();
        }
        if down >= size || across >= size {
            let samurai = samurai_origins(box_size.0, box_size.1);
            if samurai.last() != Some(&(down, across)) {
                continue;
            }
            outlines = vec![samurai.to_vec()];
        }
        for origins in outlines {
            let Ok(shape) = Shape::overlapping(box_size.0, box_size.1, &origins) else { continue };
            let Some((tokens, filler)) = fit(rows, &shape) else { continue };
            let is_marked = is_ragged || filler.is_some_and(|filler| !tokens.contains(&filler));
            let decoded = notation::decode(&tokens, size, options.symbols.as_ref());
            // An outline that only blanks mark may be chance, so it must be a 9x9's and read
            // without a clash.
            let is_sound = |cells: &notation::Cells| {
                Puzzle::new(&shape, cells.clues.clone())
                    .is_ok_and(|puzzle| validate::clues(&puzzle).is_empty())
            };
            let is_plausible = size == 9
                && (origins.len() == 5 || highest == 9 && decoded.as_ref().is_ok_and(is_sound));
            if is_marked || is_plausible {
                let stated = StatedShape {
                    size,
                    box_size: Some(box_size),
                    origins,
                    ..StatedShape::default()
                };
                let line_of =
                    |cell: Option<usize>| rows[cell.map_or(0, |cell| shape.position(cell).0)].line;
                let cells =
                    decoded.map_err(|misread| ReadError::new(line_of(misread.cell), misread.cause));
                let draft = cells.map(|cells| {
                    Box::new(Draft {
                        cells,
                        shape: stated,
                        rules: Vec::new(),
                        answers: Vec::new(),
                        own_solution: None,
                        form: Written::Grid,
                    })
                });
                return Some(Item::Entry(rows[0].line, draft, Default::default()));
            }
        }
    }
    None
}

/// The shape's cells and the sign that fills the outside, if the rows have the shape's outline.
fn fit<'a>(rows: &'a [Row], shape: &Shape) -> Option<(Vec<&'a str>, Option<&'a str>)> {
    let width = shape.extent().1;
    let (mut tokens, mut filler) = (Vec::new(), None);
    for (index, row) in rows.iter().enumerate() {
        let is_inside = |column: usize| shape.cell_at(index, column).is_some();
        let inside = (0..width).filter(|&column| is_inside(column)).count();
        let reach = (0..width).rfind(|&column| is_inside(column))? + 1;
        if row.cells.len() != inside && row.cells.len() != width && row.cells.len() != reach {
            return None;
        }
        for (column, cell) in row.cells.iter().enumerate() {
            if row.cells.len() == inside || is_inside(column) {
                tokens.push(cell.as_str());
            } else if !is_blank_or_zero(cell) || *filler.get_or_insert(cell.as_str()) != cell {
                return None;
            }
        }
    }
    Some((tokens, filler))
}
