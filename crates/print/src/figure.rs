//! One grid, with any signs on it, as a picture for a web page.
//!
//! Each kind of sign has a shape of its own, so that none depends on its colour.

use sudoku_core::Puzzle;

use crate::item::Item;
use crate::marks::{Align, Font, HALF_HEIGHT, Mark, Point};
use crate::{grid, svg, variant};

const SIDE: f32 = 54.0;
/// The room for the headings of rows and columns.
const MARGIN: f32 = 24.0;
const PLACED: &str = r##"fill="#c9f2cf" stroke="#0b6b22" stroke-width="2.2""##;

/// A cell, and a digit from 1.
pub type Spot = (usize, u8);

/// Something that a figure points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A cell to look at, which is shaded.
    Focus(usize),
    /// A cell whose digit blocks others, which gets a large ring.
    Blocker(usize),
    /// The letter that the words give a cell's set, in the place of a candidate that it lacks.
    Letter(Spot, char),
    /// A candidate of the pattern, which gets a ring.
    Pattern(Spot),
    /// A candidate that is placed, which gets a square.
    Placed(Spot),
    /// The same where no candidates are shown: the digit at full size, in a square.
    Written(Spot),
    /// A candidate that is removed, which is struck out.
    Removed(Spot),
    /// A solid arrow.
    StrongLink(Spot, Spot),
    /// A dashed arrow.
    WeakLink(Spot, Spot),
}

/// What is to be drawn.
pub struct Figure<'a> {
    pub item: &'a Item,
    pub has_candidates: bool,
    /// Whether the rows and columns are named.
    pub has_headings: bool,
    pub signs: Vec<Sign>,
}

impl<'a> Figure<'a> {
    pub fn of(item: &'a Item) -> Self {
        Self { item, has_candidates: false, has_headings: true, signs: Vec::new() }
    }

    /// An `svg` element that scales to any width.
    pub fn to_svg(&self) -> String {
        let (puzzle, mut marks) = (&self.item.puzzle, Vec::new());
        let corner = (margin(puzzle), margin(puzzle));
        grid::draw(&mut marks, self.item, None, self.has_candidates, corner, SIDE);
        // The grid's lines and its digits come last, so that nothing hides them.
        let under = marks.iter().take_while(|mark| !matches!(mark, Mark::Line { .. })).count();
        let headings = if self.has_headings { headings(puzzle) } else { Vec::new() };
        let under = Vec::from_iter(marks.splice(..under, headings));
        let mut signs = self.signs.clone();
        signs.sort_by_key(|sign| match sign {
            Sign::Focus(_) => 0,
            Sign::StrongLink(..) | Sign::WeakLink(..) => 1,
            _ => 2,
        });
        let [width, height] = size(puzzle);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
             font-family=\"Helvetica, Arial, sans-serif\"><title>{}</title>\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>{}{}<g stroke-linecap=\"square\">{}</g></svg>",
            svg::escape(&self.item.caption),
            svg::elements(&under),
            String::from_iter(signs.into_iter().map(|sign| element(puzzle, sign))),
            svg::elements(&marks),
        )
    }
}

/// A position, with its rows and columns named.
pub fn position_figure(position: &Item) -> String {
    Figure::of(position).to_svg()
}

/// A puzzle as it goes on paper, with any pencil marks that it came with.
pub fn sheet_figure(item: &Item) -> String {
    let has_candidates = item.puzzle.marks().is_some();
    Figure { has_candidates, has_headings: false, ..Figure::of(item) }.to_svg()
}

/// A puzzle's lines and rules without its digits, for a page that writes those over it. It is laid out as
/// the puzzle's other figures are.
pub struct Backdrop {
    /// The picture.
    pub svg: String,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
    /// The room above the first row, and before the first column.
    pub margin: f32,
    /// The side of a cell.
    pub side: f32,
}

impl Backdrop {
    /// Draws a puzzle's backdrop.
    pub fn new(puzzle: &Puzzle) -> Self {
        let blank = puzzle.with_clues(vec![0; puzzle.clues().len()].as_slice());
        let svg = position_figure(&Item::new(blank.expect("blanks fit any puzzle")));
        let [width, height] = size(puzzle);
        Self { svg, width, height, margin: margin(puzzle), side: SIDE }
    }
}

fn margin(puzzle: &Puzzle) -> f32 {
    MARGIN + variant::border(puzzle) * SIDE
}

fn size(puzzle: &Puzzle) -> [f32; 2] {
    let (rows, columns) = puzzle.shape().extent();
    [columns, rows].map(|cells| 2.0 * margin(puzzle) + SIDE * cells as f32 - MARGIN / 2.0)
}

fn headings(puzzle: &Puzzle) -> Vec<Mark> {
    let (rows, columns) = puzzle.shape().extent();
    let font = Font { size: 13.0, bold: false, grey: 0.35 };
    let middle = |line: usize| margin(puzzle) + SIDE * (line as f32 + 0.5);
    let text = |at, text| Mark::Text { at, text, font, align: Align::Middle };
    let above =
        (0..columns).map(|column| text((middle(column), MARGIN - 7.0), format!("c{}", column + 1)));
    above
        .chain(
            (0..rows)
                .map(|row| text((MARGIN / 2.0 - 1.0, middle(row) + 4.5), format!("r{}", row + 1))),
        )
        .collect()
}

fn element(puzzle: &Puzzle, sign: Sign) -> String {
    let margin = margin(puzzle);
    let corner = |cell| {
        let (row, column) = puzzle.shape().position(cell);
        (margin + SIDE * column as f32, margin + SIDE * row as f32)
    };
    let middle = |(cell, digit): Spot| {
        let (corner, offset) = (corner(cell), grid::offset(puzzle, digit, SIDE));
        (corner.0 + offset.0, corner.1 + offset.1)
    };
    let radius = grid::pitch(puzzle, SIDE) * 0.48;
    let square = |(x, y): Point, side: f32, style: &str| {
        format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}" {style}/>"#)
    };
    let ring = |(x, y): Point, radius: f32| {
        format!(
            r##"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="#d6e8ff" stroke="#1558b0"/>"##
        )
    };
    match sign {
        Sign::Focus(cell) => square(corner(cell), SIDE, r##"fill="#ffe066" fill-opacity=".3""##),
        Sign::Blocker(cell) => {
            ring((corner(cell).0 + SIDE / 2.0, corner(cell).1 + SIDE / 2.0), 0.42 * SIDE)
        }
        Sign::Letter(spot, name) => {
            let ((x, y), font) = (middle(spot), Font { size: 1.7 * radius, bold: true, grey: 1.0 });
            let at = (x, y + HALF_HEIGHT * font.size);
            let letter = Mark::Text { at, text: name.into(), font, align: Align::Middle };
            square((x - radius, y - radius), 2.0 * radius, r##"fill="#7a2fb0""##)
                + &svg::elements(&[letter])
        }
        Sign::Pattern(spot) => ring(middle(spot), radius),
        Sign::Placed(spot) => {
            square((middle(spot).0 - radius, middle(spot).1 - radius), 2.0 * radius, PLACED)
        }
        Sign::Written((cell, digit)) => {
            let ((x, y), size) = (corner(cell), SIDE * grid::digit_size(puzzle));
            let digit = Mark::Text {
                at: (x + SIDE / 2.0, y + SIDE / 2.0 + HALF_HEIGHT * size),
                text: puzzle.symbols().name(digit),
                font: Font { size, bold: true, grey: 0.0 },
                align: Align::Middle,
            };
            square((x + 0.1 * SIDE, y + 0.1 * SIDE), 0.8 * SIDE, PLACED) + &svg::elements(&[digit])
        }
        Sign::Removed(spot) => {
            let ((x, y), arm) = (middle(spot), 0.85 * radius);
            let (left, top, span) = (x - arm, y - arm, 2.0 * arm);
            format!(
                r##"<path d="M{left:.1} {top:.1}l{span:.1} {span:.1}m0 -{span:.1}l-{span:.1} {span:.1}" stroke="#f0373d" stroke-width="1.5"/>"##
            )
        }
        Sign::StrongLink(from, to) => {
            arrow(middle(from), middle(to), radius, r#"stroke-width="1.9""#)
        }
        Sign::WeakLink(from, to) => {
            arrow(middle(from), middle(to), radius, r#"stroke-width="1.2" stroke-dasharray="4 3""#)
        }
    }
}

/// From rim to rim. It bends, to keep off the digits in between and to show between neighbours.
fn arrow(from: Point, to: Point, radius: f32, style: &str) -> String {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy).max(1.0);
    let bend = (radius * 2.6).max(0.1 * length) / length;
    let control = (from.0 + dx / 2.0 + dy * bend, from.1 + dy / 2.0 - dx * bend);
    // A point so far from an end towards the control point, and so far to the side.
    let off = |end: Point, along: f32, aside: f32| {
        let (x, y) = (control.0 - end.0, control.1 - end.1);
        let (x, y) = (x / x.hypot(y).max(1.0), y / x.hypot(y).max(1.0));
        format!("{:.1} {:.1}", end.0 + along * x - aside * y, end.1 + along * y + aside * x)
    };
    let (start, tip, head) = (off(from, radius, 0.0), off(to, radius, 0.0), 0.8 * radius);
    let [neck, left, right] = [0.0, -0.45, 0.45].map(|aside| off(to, radius + head, aside * head));
    format!(
        r##"<path d="M{start}Q{:.1} {:.1} {neck}" fill="none" stroke="#1558b0" {style}/><path d="M{tip}L{left} {right}z" fill="#1558b0"/>"##,
        control.0, control.1
    )
}
