//! Draws one grid of any shape.

use sudoku_core::{HouseKind, Shape};

use crate::item::Item;
use crate::marks::{Align, Font, Mark, Page, Point};

/// Half the height of a digit, as a share of the size.
const HALF_HEIGHT: f32 = 0.36;

/// Clues are bold and black; the other digits are lighter.
pub fn draw(
    page: &mut Page,
    Item { puzzle, givens, .. }: &Item,
    solution: Option<&[u8]>,
    candidates: bool,
    corner: Point,
    side: f32,
) {
    let shape = puzzle.shape();
    let point =
        |row: usize, column: usize| (corner.0 + side * column as f32, corner.1 + side * row as f32);
    let is_wide = puzzle.symbols().characters().is_none() && shape.size() > 9;
    let mut digits = Vec::new();
    let mut write = |digit: u8, (x, y): Point, font: Font| {
        digits.push(Mark::Text {
            at: (x, y + HALF_HEIGHT * font.size),
            text: puzzle.symbols().name(digit),
            font,
            align: Align::Middle,
        });
    };
    for (cell, &clue) in puzzle.clues().iter().enumerate() {
        let (row, column) = shape.position(cell);
        let (left, top) = point(row, column);
        if shape
            .houses_of(cell)
            .iter()
            .any(|&house| shape.houses()[house].kind() == HouseKind::Diagonal)
        {
            page.push(Mark::Square { corner: (left, top), side, grey: 0.89 });
        }
        let (middle, size) =
            ((left + side / 2.0, top + side / 2.0), side * if is_wide { 0.48 } else { 0.64 });
        let is_given = givens.as_ref().is_none_or(|givens| givens.get(cell) == Some(&clue));
        match solution.and_then(|cells| cells.get(cell)).or((clue != 0).then_some(&clue)) {
            _ if clue != 0 && is_given => write(clue, middle, Font { size, bold: true, grey: 0.0 }),
            Some(&digit) => write(digit, middle, Font { size, bold: false, grey: 0.42 }),
            None if candidates => {
                let pitch = pitch(shape.size(), side);
                let font = Font {
                    size: pitch * if is_wide { 0.62 } else { 0.85 },
                    bold: false,
                    grey: 0.35,
                };
                for digit in puzzle.candidates(cell) {
                    let (x, y) = offset(shape.size(), digit, side);
                    write(digit, (left + x, top + y), font);
                }
            }
            None => {}
        }
    }
    let thick = (side * 0.065).clamp(1.3, 2.4);
    for (is_wall, width, grey) in [(false, 0.4, 0.45), (true, thick, 0.0)] {
        page.extend(edges(shape, is_wall).into_iter().map(|(from, to)| Mark::Line {
            from: point(from.0, from.1),
            to: point(to.0, to.1),
            width,
            grey,
        }));
    }
    page.extend(digits);
}

/// How far apart the candidates of a cell stand.
pub fn pitch(digits: usize, side: f32) -> f32 {
    0.9 * side / across(digits) as f32
}

/// The middle of a candidate, from the corner of its cell.
pub fn offset(digits: usize, digit: u8, side: f32) -> Point {
    let place = usize::from(digit - 1);
    let along = |step: usize| 0.05 * side + pitch(digits, side) * (step as f32 + 0.5);
    (along(place % across(digits)), along(place / across(digits)))
}

fn across(digits: usize) -> usize {
    (digits - 1).isqrt() + 1
}

type Corner = (usize, usize);

/// The longest straight runs of the walls round boxes, or of the lines inside them.
fn edges(shape: &Shape, walls: bool) -> Vec<(Corner, Corner)> {
    let (height, width) = shape.extent();
    let mut runs: Vec<(Corner, Corner)> = Vec::new();
    for (lines, length, is_turned) in [(height, width, false), (width, height, true)] {
        let corner = |line, step| if is_turned { (step, line) } else { (line, step) };
        let region =
            |(row, column): Corner| shape.cell_at(row, column).map(|cell| shape.houses_of(cell)[0]);
        for (line, step) in (0..=lines).flat_map(|line| (0..length).map(move |step| (line, step))) {
            let (before, after) = (
                line.checked_sub(1).and_then(|line| region(corner(line, step))),
                region(corner(line, step)),
            );
            if before.or(after).is_some() && (before != after) == walls {
                match runs.last_mut().filter(|run| step > 0 && run.1 == corner(line, step)) {
                    Some(run) => run.1 = corner(line, step + 1),
                    None => runs.push((corner(line, step), corner(line, step + 1))),
                }
            }
        }
    }
    runs
}
