//! A killer's cage: a dashed line just inside its edge, and its sum in the corner.

use sudoku_core::{Coordinates, Rule, RuleKind};

use super::sketch::{BLACK, Sketch, middle};
use crate::marks::Pen;

const INSET: f32 = 0.08;
const SUM_SIZE: f32 = 0.22;

/// A cage that overlaps an `earlier` one is drawn further in.
pub fn draw(sketch: &mut Sketch, cage: &Rule, earlier: &[Rule]) {
    let overlaps = |other: &&Rule| {
        other.kind == RuleKind::Cage && other.cells.iter().any(|cell| cage.cells.contains(cell))
    };
    let depth = earlier.iter().filter(overlaps).count().min(3) as f32;
    let reach = 0.5 - INSET - 0.06 * depth;
    let first = cage.cells.iter().min_by_key(|cell| (cell.row, cell.column));
    let sum = cage.values.first().map(u16::to_string).unwrap_or_default();
    let sum_width = 0.64 * SUM_SIZE * sum.len() as f32;
    for cell in &cage.cells {
        let (x, y) = middle(*cell);
        let has = |right: isize, down: isize| {
            let place =
                cell.row.checked_add_signed(down).zip(cell.column.checked_add_signed(right));
            place.is_some_and(|place| cage.cells.contains(&Coordinates::from(place)))
        };
        for (right, down) in [(0, -1), (-1, 0), (0, 1), (1, 0)]
            .into_iter()
            .filter(|&(right, down)| !has(right, down))
        {
            // An edge ends at a corner of the cage, runs on into the next cell, or turns outwards.
            let end = |way: isize| {
                let (along_x, along_y) = (way * down.abs(), way * right.abs());
                let is_by_sum =
                    Some(cell) == first && way < 0 && right + down < 0 && !sum.is_empty();
                let length = match (has(along_x, along_y), has(along_x + right, along_y + down)) {
                    _ if is_by_sum => reach - if down < 0 { sum_width } else { SUM_SIZE },
                    (false, _) => reach,
                    (true, false) => 0.47,
                    (true, true) => 1.0 - reach,
                };
                (
                    x + reach * right as f32 + length * along_x as f32,
                    y + reach * down as f32 + length * along_y as f32,
                )
            };
            sketch.dashes(&[end(-1), end(1)], Pen { width: 0.016, colour: BLACK, dash: 0.06 });
        }
    }
    if let Some((x, y)) = first.copied().map(middle) {
        let is_taken = |other: &&Rule| {
            overlaps(other)
                && other.cells.iter().min_by_key(|cell| (cell.row, cell.column)) == first
        };
        let left = x - reach - 0.025 + 0.34 * earlier.iter().filter(is_taken).count() as f32;
        sketch.text((left + sum_width / 2.0, y - reach + 0.3 * SUM_SIZE), &sum, SUM_SIZE, 0.0);
    }
}
