//! Sheets of puzzles, as PDF or SVG, and the pictures of web pages.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! ```
//! use sudoku_print::{Book, Item};
//!
//! let puzzle = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
//! let mut book = Book::default();
//! book.title = "Sunday".to_owned();
//! book.items.push(Item::new(puzzle.parse()?));
//! let document = book.document();
//! assert!(document.to_pdf().starts_with(b"%PDF") && document.to_svg().contains(">Sunday<"));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod book;
mod chapters;
mod document;
mod embed;
mod figure;
mod fitting;
mod font;
mod grid;
mod item;
mod layout;
mod marks;
mod paper;
mod pdf;
mod room;
mod step;
mod svg;
mod variant;

pub use book::Book;
pub use chapters::usual_rules;
pub use document::Document;
pub use figure::{Backdrop, position_figure, sheet_figure};
pub use item::Item;
pub use paper::Paper;
pub use step::{Reveal, step_figure};
pub use svg::{escape, hex_colour};
pub use variant::{rule_colour, rule_sentences};

impl Book {
    /// All its pages.
    pub fn document(&self) -> Document<'_> {
        self.with_pages(self.paper, layout::pages(self))
    }

    /// One grid alone, on a page of its own size, for a publisher to place.
    pub fn cutout(&self, item: &Item, solution: Option<&[u8]>) -> Document<'_> {
        let (paper, page) = layout::cutout(item, solution, self.candidates);
        self.with_pages(paper, vec![page])
    }

    fn with_pages(&self, paper: Paper, pages: Vec<marks::Page>) -> Document<'_> {
        Document { title: &self.title, author: &self.author, paper, pages }
    }
}

impl Document<'_> {
    /// As a PDF, with the part of its font that it uses. See [`is_in_pdf_fonts`].
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf::write(self)
    }

    /// As one SVG, each page below the one before.
    pub fn to_svg(&self) -> String {
        svg::write(self)
    }
}

/// Whether a PDF can show this character. Any other comes out as an empty box.
pub fn is_in_pdf_fonts(character: char) -> bool {
    font::TYPEFACES.iter().all(|typeface| typeface.glyph(character) != 0)
}
