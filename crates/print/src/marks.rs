//! What can stand on a page. Lengths are in points, from the top left corner.

pub type Point = (f32, f32);
/// From 0 for black to 1 for white.
pub type Grey = f32;
pub type Page = Vec<Mark>;

pub enum Mark {
    Line {
        from: Point,
        to: Point,
        width: f32,
        grey: Grey,
    },
    Square {
        corner: Point,
        side: f32,
        grey: Grey,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        font: Font,
        align: Align,
    },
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

/// Helvetica's widths from the space to the tilde, in thousandths of the size.
#[rustfmt::skip]
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

impl Font {
    /// Exact for digits and for regular ASCII, and near enough for the rest.
    pub fn width(self, text: &str) -> f32 {
        let each = |character: char| {
            let regular = WIDTHS
                .get((character as usize).wrapping_sub(32))
                .copied()
                .unwrap_or(if character < '\u{2e80}' { 620 } else { 1000 });
            f32::from(regular) * if self.bold && !character.is_ascii_digit() { 1.06 } else { 1.0 }
        };
        text.chars().map(each).sum::<f32>() * self.size / 1000.0
    }
}
