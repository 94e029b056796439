//! How much of a page each puzzle gets, and which share one.

use crate::book::Book;
use crate::item::Item;

/// A page is so many units high, which any number of rows divides.
const HEIGHT: usize = 12;

/// Puzzles side by side, each with its number.
pub struct PuzzleRow<'a> {
    pub items: &'a [(usize, &'a Item)],
    /// How many would fit.
    pub columns: usize,
    /// Where it starts and how high it is, as shares of the page.
    pub top: f32,
    pub height: f32,
}

/// The shelves of each page. The puzzles keep their order.
pub fn pages<'a>(
    book: &Book,
    items: &'a [(usize, &'a Item)],
    are_solutions: bool,
) -> Vec<Vec<PuzzleRow<'a>>> {
    let room = |&(_, item): &(usize, &Item)| match per_page(book, item, are_solutions) {
        12 => (3, 4),
        many @ 3.. => (2, many.div_ceil(2)),
        few => (1, few),
    };
    let (mut pages, mut used) = (Vec::<Vec<PuzzleRow<'a>>>::new(), HEIGHT);
    for alike in items.chunk_by(|a, b| room(a) == room(b)) {
        let (columns, rows) = room(&alike[0]);
        let is_landscape = book.paper.width > book.paper.height;
        let (columns, rows) = if is_landscape { (rows, columns) } else { (columns, rows) };
        for items in alike.chunks(columns) {
            if used + HEIGHT / rows > HEIGHT {
                pages.push(Vec::new());
                used = 0;
            }
            let shelf = PuzzleRow {
                items,
                columns,
                top: used as f32 / HEIGHT as f32,
                height: 1.0 / rows as f32,
            };
            pages.last_mut().expect("a page has been begun").push(shelf);
            used += HEIGHT / rows;
        }
    }
    pages
}

/// How many of its like go on a page.
fn per_page(book: &Book, item: &Item, is_solution: bool) -> usize {
    // A variant has small print, and sentences below it.
    let width = item.puzzle.shape().extent().1.max(if item.puzzle.is_variant() && !is_solution {
        10
    } else {
        0
    });
    let (roomy, tight) = match (width, book.paper.is_small()) {
        (..=9, false) => (4, if book.is_bound { 12 } else { 6 }),
        (10..=16, false) | (..=9, true) => (2, 6),
        (17..=25, false) | (10..=16, true) => (1, 2),
        _ => (1, 1),
    };
    let asked =
        book.per_page.unwrap_or(roomy.min(book.items.len().next_power_of_two())).clamp(1, 6);
    if is_solution { tight.max(asked) } else { asked }
}
