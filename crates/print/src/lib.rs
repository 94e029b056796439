//! Sheets of puzzles, as PDF or SVG, and pictures of single positions.
//!
//! ```
//! use sudoku_print::{Book, Item};
//!
//! let puzzle = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
//! let mut book = Book::default();
//! book.title = "Sunday".to_owned();
//! book.items.push(Item::new(puzzle.parse()?));
//! assert!(book.to_pdf().starts_with(b"%PDF") && book.to_svg().contains(">Sunday<"));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod embed;
mod figure;
mod font;
mod grid;
mod item;
mod layout;
mod marks;
mod pdf;
mod svg;

pub use figure::{Sign, Spot, figure};
pub use item::Item;
pub use svg::escape;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// Puzzles, numbered from 1, and how to lay them out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Book {
    /// The puzzles.
    pub items: Vec<Item>,
    /// The heading of each page.
    pub title: String,
    /// The paper.
    pub paper: Paper,
    /// How many puzzles go on a page: 1, 2, 4 or 6. `None` goes by how large they are.
    pub per_page: Option<usize>,
    /// Whether blank cells show their candidates.
    pub candidates: bool,
}

impl Book {
    /// The book as a PDF, with the part of its font that it uses. See [`is_in_pdf_fonts`].
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf::write(&self.title, self.paper.size(), &layout::pages(self))
    }

    /// The book as one SVG, each page below the one before.
    pub fn to_svg(&self) -> String {
        svg::write(&self.title, self.paper.size(), &layout::pages(self))
    }
}

/// Whether a PDF can show this character. Any other comes out as an empty box.
pub fn is_in_pdf_fonts(character: char) -> bool {
    font::TYPEFACES.iter().all(|typeface| typeface.glyph(character) != 0)
}

impl Paper {
    /// The width and height in points.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}
