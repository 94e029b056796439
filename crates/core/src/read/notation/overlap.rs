//! Twin and Samurai grids, told from their outline.
//!
//! Positions outside every grid are either left out of a row, or all filled with one sign.

use super::row::Row;
use crate::one_line::annotations::StatedShape;
use crate::read::cells::symbols::{Cells, decode};
use crate::read::cells::token::{is_blank_or_zero, number};
use crate::read::draft::Draft;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::shape::samurai_origins;
use crate::{Puzzle, Shape, validate};

const USUAL_BOXES: [(usize, usize); 5] = [(3, 3), (2, 3), (2, 2), (2, 4), (4, 4)];

/// `None` if the rows have no such outline. `starts_right` tells which way a twin leans if its rows leave the
/// outside out.
pub fn read(
    rows: &[Row<'_>],
    starts_right: bool,
    options: &Options,
) -> Option<Result<Draft, ReadError>> {
    let (height, width) = (rows.len(), rows.iter().map(|row| row.cells.len()).max()?);
    let cells = || rows.iter().flat_map(|row| &row.cells);
    if height.max(width) <= 9 && !cells().any(|&cell| cell == "-") {
        return None;
    }
    let highest = cells().filter_map(|cell| number(cell)).max().unwrap_or(0);
    let boxes = options.box_size.as_ref().map_or(&USUAL_BOXES[..], std::slice::from_ref);
    let mut outlines = boxes.iter().flat_map(|&box_size| {
        let size = box_size.0.saturating_mul(box_size.1);
        let fits =
            (highest.max(1)..=height.min(width)).contains(&size) && (height, width) != (size, size);
        let all = fits.then(|| origins(box_size, (height - size, width - size), starts_right));
        let stated = move |origins| StatedShape {
            size,
            box_size: Some(box_size),
            origins,
            ..StatedShape::default()
        };
        all.into_iter().flatten().map(stated)
    });
    outlines.find_map(|outline| read_as(rows, outline, highest, options))
}

/// The ways to place grids such that the last begins so far down and across.
fn origins(
    box_size: (usize, usize),
    (down, across): (usize, usize),
    starts_right: bool,
) -> Vec<Vec<(usize, usize)>> {
    if down.max(across) >= box_size.0 * box_size.1 {
        let samurai = samurai_origins(box_size.0, box_size.1).to_vec();
        return Vec::from_iter(
            Some(samurai).filter(|origins| origins.last() == Some(&(down, across))),
        );
    }
    let (falling, rising) = (vec![(0, 0), (down, across)], vec![(0, across), (down, 0)]);
    if starts_right { vec![rising, falling] } else { vec![falling, rising] }
}

fn read_as(
    rows: &[Row<'_>],
    outline: StatedShape,
    highest: usize,
    options: &Options,
) -> Option<Result<Draft, ReadError>> {
    let shape = outline.build()?.ok()?;
    let (tokens, filler) = fit(rows, &shape)?;
    let is_ragged = rows.iter().any(|row| row.cells.len() != rows[0].cells.len());
    let is_marked = is_ragged || filler.is_some_and(|filler| !tokens.contains(&filler));
    let decoded = decode(&tokens, outline.size, options.symbols.as_ref());
    // An outline that only blanks mark may be chance, so it must be a 9x9's and read without a clash.
    let is_sound = |cells: &Cells| {
        Puzzle::new(&shape, cells.clues.clone())
            .is_ok_and(|puzzle| validate::clues(&puzzle).is_empty())
    };
    let is_plausible = || {
        outline.size == 9
            && (outline.origins.len() == 5 || highest == 9 && decoded.as_ref().is_ok_and(is_sound))
    };
    (is_marked || is_plausible()).then_some(())?;
    Some(match decoded {
        Ok(cells) => Ok(Draft { shape: outline, ..Draft::square(cells, 0) }),
        Err(misread) => {
            Err(misread.cause.at(rows[misread.cell.map_or(0, |cell| shape.position(cell).0)].line))
        }
    })
}

/// The shape's cells and the sign that fills the outside, if the rows have the shape's outline.
fn fit<'a>(rows: &[Row<'a>], shape: &Shape) -> Option<(Vec<&'a str>, Option<&'a str>)> {
    let width = shape.extent().1;
    let (mut tokens, mut filler) = (Vec::new(), None);
    for (index, row) in rows.iter().enumerate() {
        let is_inside = |column: usize| shape.cell_at(index, column).is_some();
        let inside = (0..width).filter(|&column| is_inside(column)).count();
        let reach = (0..width).rfind(|&column| is_inside(column))? + 1;
        if ![inside, width, reach].contains(&row.cells.len()) {
            return None;
        }
        for (column, &cell) in row.cells.iter().enumerate() {
            if row.cells.len() == inside || is_inside(column) {
                tokens.push(cell);
            } else if !is_blank_or_zero(cell) || *filler.get_or_insert(cell) != cell {
                return None;
            }
        }
    }
    Some((tokens, filler))
}
