//! Where everything goes on the pages.

use crate::marks::{Align, Font, Mark, Page};
use crate::{Book, Item, grid};

const MARGIN: f32 = 48.0;
const HEADING: f32 = 34.0;
const FOOTER: f32 = 14.0;
const GUTTER: f32 = 26.0;
const CAPTION: f32 = 17.0;

pub fn pages(book: &Book) -> Vec<Page> {
    let widest = book.items.iter().map(|item| item.puzzle.shape().extent().1).max().unwrap_or(0);
    let (roomy, tight) = match widest {
        ..=9 => (4, 6),
        10..=16 => (2, 6),
        17..=25 => (1, 2),
        _ => (1, 1),
    };
    let per_page =
        book.per_page.unwrap_or(roomy.min(book.items.len().next_power_of_two())).clamp(1, 6);
    let puzzles = Vec::from_iter((1..).zip(&book.items));
    let solved =
        Vec::from_iter(puzzles.iter().copied().filter(|(_, item)| item.solution.is_some()));

    let mut pages =
        Vec::from_iter(puzzles.chunks(per_page).map(|items| page(book, items, per_page, false)));
    pages.extend(
        solved
            .chunks(tight.max(per_page))
            .map(|items| page(book, items, tight.max(per_page), true)),
    );
    let (width, height) = book.paper.size();
    for (page, number) in pages.iter_mut().zip(1..) {
        let font = Font { size: 9.0, bold: false, grey: 0.35 };
        page.push(Mark::Text {
            at: (width / 2.0, height - MARGIN + 14.0),
            text: format!("{number}"),
            font,
            align: Align::Middle,
        });
    }
    pages
}

fn page(book: &Book, items: &[(usize, &Item)], per_page: usize, solutions: bool) -> Page {
    let (width, height) = book.paper.size();
    let mut page = heading(book, solutions);
    let columns = if per_page > 2 { 2 } else { 1 };
    let rows = per_page.div_ceil(columns);
    let slot = (
        (width - 2.0 * MARGIN + GUTTER) / columns as f32,
        (height - 2.0 * MARGIN - HEADING - FOOTER + GUTTER) / rows as f32,
    );
    for (at, &(number, item)) in items.iter().enumerate() {
        let shape = item.puzzle.shape();
        let (down, across) = (shape.extent().0 as f32, shape.extent().1 as f32);
        let cell = ((slot.0 - GUTTER) / across).min((slot.1 - GUTTER - CAPTION) / down);
        let left =
            MARGIN + (at % columns) as f32 * slot.0 + (slot.0 - GUTTER - cell * across) / 2.0;
        let top = MARGIN
            + HEADING
            + (at / columns) as f32 * slot.1
            + (slot.1 - GUTTER + CAPTION - cell * down) / 2.0;

        let font = Font { size: 11.0, bold: true, grey: 0.0 };
        page.push(Mark::Text {
            at: (left, top - 7.0),
            text: number.to_string(),
            font,
            align: Align::Start,
        });
        let font = Font { size: 9.5, bold: false, grey: 0.3 };
        page.push(Mark::Text {
            at: (left + cell * across, top - 7.0),
            text: printable(&item.caption),
            font,
            align: Align::End,
        });
        let solution = item.solution.as_deref().filter(|_| solutions);
        grid::draw(&mut page, item, solution, book.candidates && !solutions, (left, top), cell);
    }
    page
}

fn heading(book: &Book, solutions: bool) -> Page {
    let (right, baseline) = (book.paper.size().0 - MARGIN, MARGIN + 8.0);
    let title = if book.title.is_empty() { "Sudoku".to_owned() } else { printable(&book.title) };
    let mut font = Font { size: 17.0, bold: true, grey: 0.0 };
    font.size *= ((right - MARGIN - 80.0) / font.width(&title)).min(1.0);
    let mut page = vec![
        Mark::Text { at: (MARGIN, baseline), text: title, font, align: Align::Start },
        Mark::Line {
            from: (MARGIN, baseline + 8.0),
            to: (right, baseline + 8.0),
            width: 0.6,
            grey: 0.0,
        },
    ];
    let font = Font { size: 13.0, bold: false, grey: 0.3 };
    page.extend(solutions.then(|| Mark::Text {
        at: (right, baseline),
        text: "Solutions".to_owned(),
        font,
        align: Align::End,
    }));
    page
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
