//! What can stand on a page. Lengths are in points, from the top left corner.

use crate::font::TYPEFACES;

/// Half the height of a digit, as a share of the size.
pub const HALF_HEIGHT: f32 = 0.36;

/// Printers ask for lines of at least this width.
pub const THINNEST: f32 = 0.75;

pub type Point = (f32, f32);
/// From 0 for black to 1 for white.
pub type Grey = f32;
pub type Page = Vec<Mark>;

pub enum Mark {
    /// It is black, since a press makes a thin grey line out of dots.
    Line {
        from: Point,
        to: Point,
        width: f32,
    },
    Square {
        corner: Point,
        side: f32,
        colour: Colour,
    },
    /// A line with round ends and corners. That of one point is a disc.
    Stroke {
        points: Vec<Point>,
        pen: Pen,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        font: Font,
        align: Align,
    },
}

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// How long its dashes are; 0 for none.
    pub dash: f32,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    pub grey: Grey,
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Mark {
    pub fn shift(&mut self, by: Point) {
        let shift = |point: &mut Point| *point = (point.0 + by.0, point.1 + by.1);
        match self {
            Self::Line { from, to, .. } => [from, to].into_iter().for_each(shift),
            Self::Stroke { points, .. } => points.iter_mut().for_each(shift),
            Self::Square { corner: point, .. } | Self::Text { at: point, .. } => shift(point),
        }
    }
}

impl Font {
    pub fn width(self, text: &str) -> f32 {
        let typeface = &TYPEFACES[usize::from(self.bold)];
        text.chars().map(|character| typeface.advance(typeface.glyph(character))).sum::<f32>()
            * self.size
            / 1000.0
    }
}
