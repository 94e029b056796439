//! The figures that rules are drawn with. Lengths are in cells, from the corner of the grid.

use sudoku_core::Coordinates;

use crate::marks::{Align, Colour, Font, Grey, HALF_HEIGHT, Mark, Page, Pen, Point, THINNEST};

pub const BLACK: Colour = [0; 3];
pub const GREY: Colour = [135; 3];
pub const WHITE: Colour = [255; 3];

pub fn middle(cell: Coordinates) -> Point {
    (cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// The point at a share of the way.
pub fn mix(from: Point, to: Point, share: f32) -> Point {
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

pub struct Sketch {
    corner: Point,
    side: f32,
    pub marks: Page,
}

impl Sketch {
    pub fn new(corner: Point, side: f32) -> Self {
        Self { corner, side, marks: Vec::new() }
    }

    fn placed(&self, (x, y): Point) -> Point {
        (self.corner.0 + self.side * x, self.corner.1 + self.side * y)
    }

    pub fn dashes(&mut self, points: &[Point], Pen { width, colour, dash }: Pen) {
        let width = (width * self.side).max(THINNEST);
        // Round ends would close any smaller gaps.
        let dash = if dash > 0.0 { (dash * self.side).max(2.5 * width) } else { 0.0 };
        let pen = Pen { width, colour, dash };
        self.marks
            .push(Mark::Stroke { points: points.iter().map(|&at| self.placed(at)).collect(), pen });
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.dashes(points, Pen { width, colour, dash: 0.0 });
    }

    pub fn ring(&mut self, at: Point, diameter: f32, rim: Colour, inside: Colour) {
        self.line(&[at], diameter, rim);
        let rim_width = (0.02 + diameter / 40.0).max(THINNEST / self.side);
        self.line(&[at], diameter - 2.0 * rim_width, inside);
    }

    pub fn square(&mut self, (x, y): Point, side: f32, colour: Colour) {
        let corner = self.placed((x - side / 2.0, y - side / 2.0));
        self.marks.push(Mark::Square { corner, side: side * self.side, colour });
    }

    pub fn frame(&mut self, (x, y): Point, side: f32, colour: Colour) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)];
        self.line(&corners.map(|(right, down)| (x + side * right, y + side * down)), 0.035, colour);
    }

    pub fn diamond(&mut self, (x, y): Point, colour: Colour) {
        self.line(&[(x, y)], 0.64, WHITE);
        let corners = [(x, y - 0.45), (x + 0.45, y), (x, y + 0.45), (x - 0.45, y), (x, y - 0.45)];
        self.line(&corners, 0.05, colour);
    }

    /// Draws the head of an arrow that ends at `to`.
    pub fn head(&mut self, from: Point, to: Point, length: f32, colour: Colour) {
        let angle = (from.1 - to.1).atan2(from.0 - to.0);
        let barb = |turn: f32| {
            (to.0 + length * (angle + turn).cos(), to.1 + length * (angle + turn).sin())
        };
        self.line(&[barb(0.7), to, barb(-0.7)], length / 4.0, colour);
    }

    /// Puts a line's number, if it has one, in the corner of a cell.
    pub fn corner_number(&mut self, (x, y): Point, numbers: &[String]) {
        numbers.iter().for_each(|number| self.text((x + 0.34, y - 0.34), number, 0.22, 0.0));
    }

    /// Centred on a point.
    pub fn text(&mut self, (x, y): Point, text: &str, size: f32, grey: Grey) {
        let (at, font) = (
            self.placed((x, y + HALF_HEIGHT * size)),
            Font { size: size * self.side, bold: false, grey },
        );
        self.marks.extend((!text.is_empty()).then(|| Mark::Text {
            at,
            text: text.into(),
            font,
            align: Align::Middle,
        }));
    }
}
