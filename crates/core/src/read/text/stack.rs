//! Grids with no blank line between them.
//!
//! Where a row is missing there is no telling whose it was, and every grid after it would be cut wrongly. So a
//! stack is cut only once its end has been seen.

use super::scanned::{ScannedRow, side_of};
use crate::read::cells::split::split;
use crate::read::cells::token::{are_cells, has_repeat};
use crate::read::error::Cause;
use crate::read::notation::grid::objection_to_lone;
use crate::read::output::Output;

/// The rows of one grid, and why they cannot be read if that is known already.
pub struct Part<'r, 't> {
    pub rows: &'r [ScannedRow<'t>],
    pub fault: Option<Cause>,
}

/// How many of a spreadsheet's empty rows stand before the grids, and between them.
#[derive(Clone, Copy)]
struct Spacing {
    lead: usize,
    gap: usize,
}

/// Cuts rows into grids.
pub fn cut<'r, 't>(
    rows: &'r [ScannedRow<'t>],
    out: &mut Output<'_>,
) -> Box<dyn Iterator<Item = Part<'r, 't>> + 'r> {
    let (side, is_empty) =
        (side_of(rows).max(1), Vec::from_iter(rows.iter().map(ScannedRow::is_empty)));
    let Some(last) = is_empty.iter().rposition(|&is_empty| !is_empty) else {
        return Box::new(std::iter::empty());
    };
    let spacings = spacings(&is_empty, last, side);
    let Some(&Spacing { lead, gap }) = spacings.first() else {
        return Box::new(cut_uneven(rows, side).into_iter());
    };
    if spacings.iter().any(|other| other.lead != lead) {
        out.warn(Cause::UnclearStart.at(rows[lead].line));
    }
    Box::new(
        (lead..=last)
            .step_by(side + gap)
            .map(move |start| Part { rows: &rows[start..start + side], fault: None }),
    )
}

/// The spacings under which every row that is not empty, up to the `last`, lies in a whole grid.
fn spacings(is_empty: &[bool], last: usize, side: usize) -> Vec<Spacing> {
    // Empty rows at a steady distance part the grids, even if the count would suit another cut.
    let pairs = |gap: &usize| {
        let later = is_empty.get(side + gap..).unwrap_or_default();
        is_empty.iter().zip(later).map(|(a, b)| usize::from(a & b)).sum::<usize>()
    };
    let steady = (0..4).max_by_key(pairs).filter(|gap| pairs(gap) > 1 + is_empty.len() / side / 2);
    let fits = |&Spacing { lead, gap }: &Spacing| {
        let (before, grids) = is_empty.split_at(lead);
        !before.contains(&false)
            && lead + (last - lead) / (side + gap) * (side + gap) + side <= is_empty.len()
            && steady.is_none_or(|steady| gap == steady)
            && grids.chunks(side + gap).all(|grid| grid.iter().skip(side).all(|&is_empty| is_empty))
    };
    let all = (0..=last.min(3)).flat_map(|lead| (0..4).map(move |gap| Spacing { lead, gap }));
    all.filter(|spacing| side >= 4 && fits(spacing)).collect()
}

/// Rows that make no whole number of grids get about as many faults as there were grids.
fn cut_uneven<'r, 't>(rows: &'r [ScannedRow<'t>], side: usize) -> Vec<Part<'r, 't>> {
    let grids = (rows.len() + side / 2) / side;
    let is_odd = |row: &&ScannedRow<'_>| {
        let cells = split(row.text);
        cells.len() != side || has_repeat(&cells) || !are_cells(&cells)
    };
    let refused = |rows, cause| Part { rows, fault: Some(cause) };
    if rows.len() < 3 {
        rows.chunks(1).map(|row| refused(row, objection_to_lone(&split(row[0].text)))).collect()
    } else if grids <= 1 {
        vec![Part { rows, fault: None }]
    } else if side < 4 || 3 * rows.iter().take(36).filter(is_odd).count() > rows.len().min(36) {
        vec![refused(rows, Cause::not_understood(&split(rows[0].text)))]
    } else {
        let cause = Cause::UnevenStack { rows: rows.len(), size: side };
        rows.chunks(side).take(grids).map(|rows| refused(rows, cause.clone())).collect()
    }
}
