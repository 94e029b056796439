//! What is to be printed, and on what.

use sudoku_language::Language;

use crate::item::Item;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// 6 by 9 inches.
    SixByNine,
}

/// Puzzles, numbered from 1, and how to lay them out.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// The puzzles.
    pub items: Vec<Item>,
    /// The heading of each page.
    pub title: String,
    /// The paper.
    pub paper: Paper,
    /// How many puzzles go on a page: 1, 2, 4 or 6. `None` gives each the room that it needs.
    pub per_page: Option<usize>,
    /// Whether blank cells show their candidates.
    pub candidates: bool,
    /// Whether it has a title page, contents, and a chapter for each level or shape.
    pub is_bound: bool,
    /// How many millimetres are added to the inner margin.
    pub gutter: f32,
    /// The language of its headings and rules.
    pub language: Language,
}

impl Paper {
    /// The width and height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.53, 595.28),
            Self::SixByNine => (432.0, 648.0),
        }
    }

    pub(crate) fn is_small(self) -> bool {
        matches!(self, Self::A5 | Self::SixByNine)
    }
}
