//! Draws one grid of any shape.

use sudoku_core::{HouseKind, Puzzle, RuleKind, Shape};

use crate::item::Item;
use crate::marks::{Align, Font, HALF_HEIGHT, Mark, Page, Point, THINNEST};
use crate::variant;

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
            page.push(Mark::Square { corner: (left, top), side, colour: [226; 3] });
        }
        let (middle, size) = ((left + side / 2.0, top + side / 2.0), side * digit_size(puzzle));
        let is_given = givens.as_ref().is_none_or(|givens| givens.get(cell) == Some(&clue));
        match solution.and_then(|cells| cells.get(cell)).or((clue != 0).then_some(&clue)) {
            _ if clue != 0 && is_given => write(clue, middle, Font { size, bold: true, grey: 0.0 }),
            Some(&digit) => write(digit, middle, Font { size, bold: false, grey: 0.42 }),
            None if candidates => {
                let pitch = pitch(puzzle, side);
                let font = Font {
                    size: pitch * if is_wide(puzzle) { 0.62 } else { 0.85 },
                    bold: false,
                    grey: 0.35,
                };
                for digit in puzzle.candidates(cell) {
                    let (x, y) = offset(puzzle, digit, side);
                    write(digit, (left + x, top + y), font);
                }
            }
            None => {}
        }
    }
    let [under, over] = variant::draw(puzzle, corner, side);
    page.extend(under);
    let thick = (side * 0.065).clamp(2.2 * THINNEST, 2.8);
    for (is_wall, width) in [(false, THINNEST), (true, thick)] {
        page.extend(edges(shape, is_wall).into_iter().map(|(from, to)| Mark::Line {
            from: point(from.0, from.1),
            to: point(to.0, to.1),
            width,
        }));
    }
    page.extend(over.into_iter().chain(digits));
}

/// Whether some digits take two figures.
fn is_wide(puzzle: &Puzzle) -> bool {
    puzzle.symbols().characters().is_none() && puzzle.shape().size() > 9
}

/// The size of a cell's digit, as a share of its side.
pub fn digit_size(puzzle: &Puzzle) -> f32 {
    if is_wide(puzzle) { 0.48 } else { 0.64 }
}

/// The room above a cell's candidates and that below them, as shares of its side. A cage needs more.
fn insets(puzzle: &Puzzle) -> [f32; 2] {
    if puzzle.rules().iter().any(|rule| rule.kind == RuleKind::Cage) {
        [0.25, 0.1]
    } else {
        [0.05; 2]
    }
}

/// How far apart the candidates of a cell stand.
pub fn pitch(puzzle: &Puzzle, side: f32) -> f32 {
    let [above, below] = insets(puzzle);
    (1.0 - (above + below)) * side / across(puzzle.shape().size()) as f32
}

/// The middle of a candidate, from the corner of its cell.
pub fn offset(puzzle: &Puzzle, digit: u8, side: f32) -> Point {
    let (place, [above, below]) = (usize::from(digit - 1), insets(puzzle));
    let along = |inset: f32, step: usize| inset * side + pitch(puzzle, side) * (step as f32 + 0.5);
    let across = across(puzzle.shape().size());
    (along(above.midpoint(below), place % across), along(above, place / across))
}

fn across(digits: usize) -> usize {
    (digits - 1).isqrt() + 1
}

type Corner = (usize, usize);

/// The longest straight runs of the walls round boxes, or of the lines inside them.
fn edges(shape: &Shape, walls: bool) -> Vec<(Corner, Corner)> {
    let ((height, width), has_regions) = (shape.extent(), !shape.is_latin_square());
    let mut runs: Vec<(Corner, Corner)> = Vec::new();
    for (lines, length, is_turned) in [(height, width, false), (width, height, true)] {
        let corner = |line, step| if is_turned { (step, line) } else { (line, step) };
        let region = |(row, column): Corner| {
            shape.cell_at(row, column).map(|cell| has_regions.then(|| shape.region_of(cell)))
        };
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
