//! What is to be printed, and on what.

use sudoku_language::Language;

use crate::item::Item;
use crate::paper::Paper;

/// Puzzles, numbered from 1, and how to lay them out.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// The puzzles.
    pub items: Vec<Item>,
    /// The heading of each page.
    pub title: String,
    /// The name on a bound book's title page.
    pub author: String,
    /// How many pages of a publisher's own come before it.
    pub pages_before: usize,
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
