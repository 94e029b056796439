//! Where everything goes on the pages.

use sudoku_language::phrase;

use crate::book::Book;
use crate::chapters::{self, Chapter};
use crate::fitting::{LEADING, filling, fitted, shortened, wrapped};
use crate::grid;
use crate::item::Item;
use crate::marks::{Align, Font, Mark, Page, Point, THINNEST};
use crate::paper::{POINTS_PER_MILLIMETRE, Paper};
use crate::room::{self, PuzzleRow};
use crate::variant;

const HEADING: f32 = 34.0;
const FOOTER: f32 = 14.0;
const BETWEEN: f32 = 26.0;
const CAPTION: f32 = 17.0;
const TITLE: Font = Font { size: 40.0, bold: true, grey: 0.0 };
const AUTHOR: Font = Font { size: 20.0, bold: false, grey: 0.0 };
const RUNNING_HEAD: Font = Font { size: 13.0, bold: true, grey: 0.0 };
const RULES: Font = Font { size: 9.0, bold: false, grey: 0.2 };
const CONTENTS: Font = Font { size: 11.0, bold: false, grey: 0.0 };
const CONTENTS_LINE: f32 = 22.0;

/// The printed part of a page. Marks are laid out from its top left corner, and then moved to their place.
struct Layout<'a> {
    book: &'a Book,
    width: f32,
    height: f32,
}

pub fn pages(book: &Book) -> Vec<Page> {
    let Paper { width, height } = book.paper;
    let margin = if book.paper.is_small() { 36.0 } else { 48.0 };
    let gutter = (book.gutter * POINTS_PER_MILLIMETRE).max(0.0).min(width / 4.0);
    let layout =
        Layout { book, width: width - 2.0 * margin - gutter, height: height - 2.0 * margin };
    let mut pages = if book.is_bound { layout.bound() } else { layout.loose() };
    for (page, number) in pages.iter_mut().zip(book.pages_before + 1..) {
        let font = Font { size: 9.0, bold: false, grey: 0.35 };
        let folio = text(
            (layout.width / 2.0, layout.height + 14.0),
            &number.to_string(),
            font,
            Align::Middle,
        );
        let is_title_page = book.is_bound && number <= (book.pages_before + 1) | 1;
        page.extend((!is_title_page && !page.is_empty()).then_some(folio));
        // An odd page is on the right, and so is bound at its left.
        let left = margin + if number % 2 == 1 { gutter } else { 0.0 };
        page.iter_mut().for_each(|mark| mark.shift((left, margin)));
    }
    pages
}

/// A grid without a caption, and the paper that just holds it.
pub fn cutout(item: &Item, solution: Option<&[u8]>, has_candidates: bool) -> (Paper, Page) {
    const SIDE: f32 = 36.0;
    let (rows, columns) = item.puzzle.shape().extent();
    // The outer lines are half outside the grid.
    let margin = 2.0 + SIDE * variant::border(&item.puzzle);
    let [width, height] = [columns, rows].map(|cells| SIDE * cells as f32 + 2.0 * margin);
    let mut page = Page::new();
    grid::draw(&mut page, item, solution, has_candidates, (margin, margin), SIDE);
    (Paper { width, height }, page)
}

impl Layout<'_> {
    fn loose(&self) -> Vec<Page> {
        let items = Vec::from_iter((1..).zip(&self.book.items));
        let mut pages = self.section(&items, "", "", false);
        pages.extend(self.solutions(&items));
        pages
    }

    fn bound(&self) -> Vec<Page> {
        let (chapters, language) =
            (chapters::of(&self.book.items, self.book.language), self.book.language);
        let section = |Chapter { title, rules, items }: &Chapter<'_>| {
            (title.clone(), self.section(items, title, rules, false))
        };
        let mut sections = Vec::from_iter(chapters.iter().map(section));
        let solutions = self
            .solutions(&Vec::from_iter(chapters.iter().flat_map(|chapter| chapter.items.clone())));
        sections.extend((!solutions.is_empty()).then(|| (language.words("solutions"), solutions)));

        // The title page and each section start on the right, after a blank page if need be.
        let end_on_the_left = |pages: &mut Vec<Page>| {
            pages.extend(((self.book.pages_before + pages.len()) % 2 == 1).then(Page::new));
        };
        let mut pages = Vec::new();
        end_on_the_left(&mut pages);
        pages.push(self.title_page());
        let lines_per_page = ((self.height - HEADING - FOOTER) / CONTENTS_LINE) as usize;
        let mut number =
            self.book.pages_before + pages.len() + sections.len().div_ceil(lines_per_page) + 1;
        for entries in sections.chunks(lines_per_page) {
            let mut page = self.heading(&language.words("contents"), "");
            for (line, (title, section)) in (1..).zip(entries) {
                number |= 1;
                let y = HEADING + CONTENTS_LINE * line as f32 - 6.0;
                page.push(text(
                    (0.0, y),
                    title,
                    fitted(CONTENTS, title, self.width - 40.0),
                    Align::Start,
                ));
                page.push(text((self.width, y), &number.to_string(), CONTENTS, Align::End));
                page.push(Mark::Line {
                    from: (0.0, y + 6.0),
                    to: (self.width, y + 6.0),
                    width: THINNEST,
                });
                number += section.len();
            }
            pages.push(page);
        }
        for (_, section) in sections {
            end_on_the_left(&mut pages);
            pages.extend(section);
        }
        pages
    }

    fn title_page(&self) -> Page {
        let (x, y) = (self.width / 2.0, 0.36 * self.height);
        let size = self.book.language.say(&phrase!("book-size", count = self.book.items.len()));
        let (font, lines) = filling(TITLE, &self.book.title, (self.width, y));
        let line = |(above, line): (usize, &String)| {
            text((x, y - LEADING * font.size * above as f32), line, font, Align::Middle)
        };
        let mut page = Vec::from_iter(lines.iter().rev().enumerate().map(line).rev());
        page.extend([
            Mark::Line { from: (0.5 * x, y + 22.0), to: (1.5 * x, y + 22.0), width: 1.0 },
            text((x, y + 52.0), &size, Font { size: 16.0, bold: false, grey: 0.3 }, Align::Middle),
        ]);
        let (font, lines) = filling(AUTHOR, &self.book.author, (self.width, 0.2 * self.height));
        for (line, below) in lines.iter().filter(|line| !line.is_empty()).zip(0u8..) {
            let y = 0.75 * self.height + LEADING * font.size * f32::from(below);
            page.push(text((x, y), line, font, Align::Middle));
        }
        page
    }

    fn solutions(&self, items: &[(usize, &Item)]) -> Vec<Page> {
        let solved =
            Vec::from_iter(items.iter().copied().filter(|(_, item)| item.solution.is_some()));
        self.section(&solved, &self.book.language.words("solutions"), "", true)
    }

    /// A bound book opens a section with its `name` and `rules`. Elsewhere the name stands beside the title.
    fn section(
        &self,
        items: &[(usize, &Item)],
        name: &str,
        rules: &str,
        are_solutions: bool,
    ) -> Vec<Page> {
        let page = |(index, shelves): (usize, Vec<PuzzleRow<'_>>)| {
            let (mut page, top) = if index == 0 && self.book.is_bound {
                self.opening(name, rules)
            } else {
                (self.heading(&self.book.title, name), HEADING)
            };
            shelves.iter().for_each(|shelf| self.shelf(&mut page, shelf, top, are_solutions));
            page
        };
        room::pages(self.book, items, are_solutions).into_iter().enumerate().map(page).collect()
    }

    /// The head of a section's first page, and where the room below it starts.
    fn opening(&self, name: &str, rules: &str) -> (Page, f32) {
        let (mut page, mut top) = (self.heading(name, ""), HEADING);
        for line in wrapped(RULES, rules, self.width).iter().filter(|line| !line.is_empty()) {
            page.push(text((0.0, top), line, fitted(RULES, line, self.width), Align::Start));
            top += LEADING * RULES.size;
        }
        (page, top)
    }

    fn shelf(&self, page: &mut Page, shelf: &PuzzleRow<'_>, top: f32, are_solutions: bool) {
        let between =
            if shelf.columns > 2 || self.book.paper.is_small() { BETWEEN / 2.0 } else { BETWEEN };
        let height = self.height - top - FOOTER + between;
        let slot = ((self.width + between) / shelf.columns as f32, height * shelf.height);
        for (at, &(number, item)) in shelf.items.iter().enumerate() {
            let rules = if are_solutions {
                Vec::new()
            } else {
                variant::rule_sentences(&item.puzzle, self.book.language)
            };
            let (font, lines) = filling(RULES, &rules.join(" "), (slot.0 - between, slot.1 / 4.0));
            let below = if rules.is_empty() {
                0.0
            } else {
                LEADING * font.size * (lines.len() as f32 + 0.4)
            };
            let ((down, across), border) =
                (item.puzzle.shape().extent(), variant::border(&item.puzzle));
            let (down, across) = (down as f32 + 2.0 * border, across as f32 + 2.0 * border);
            let side = ((slot.0 - between) / across)
                .min((slot.1 - between - CAPTION - below) / down)
                .max(1.0);
            let (wide, high) = (side * across, side * down);
            let x = at as f32 * slot.0 + (slot.0 - between - wide) / 2.0;
            let y = top + height * shelf.top + (slot.1 - between + CAPTION - high - below) / 2.0;
            page.extend(self.caption(number, item, (x, y - 7.0), wide, are_solutions));
            for (line, nth) in lines.iter().filter(|line| !line.is_empty()).zip(1u8..) {
                let baseline = y + high + LEADING * font.size * (f32::from(nth) + 0.2);
                page.push(text((x + wide / 2.0, baseline), line, font, Align::Middle));
            }
            let (x, y) = (x + side * border, y + side * border);
            let solution = item.solution.as_deref().filter(|_| are_solutions);
            grid::draw(page, item, solution, self.book.candidates && !are_solutions, (x, y), side);
        }
    }

    /// The number, a Wordoku's letters, of which its clues may lack one, and the level.
    fn caption(
        &self,
        number: usize,
        item: &Item,
        (x, y): Point,
        width: f32,
        is_solution: bool,
    ) -> Page {
        let level = item.level_name(self.book.language).filter(|_| item.caption.is_empty());
        let aside = level.unwrap_or_else(|| item.caption.clone());
        let (number, bold) = (number.to_string(), Font { size: 11.0, bold: true, grey: 0.0 });
        let font = Font { size: 9.5, bold: false, grey: 0.3 };
        let mut marks = vec![
            text((x, y), &number, bold, Align::Start),
            text((x + width, y), &aside, font, Align::End),
        ];
        if item.is_wordoku() && !is_solution {
            let (letters, indent) = (item.symbols(), bold.width(&number) + 8.0);
            let room = (width - indent - font.width(&aside) - 8.0).max(width / 4.0);
            let font = fitted(Font { grey: 0.0, ..font }, &letters, room);
            marks.push(text((x + indent, y), &letters, font, Align::Start));
        }
        marks
    }

    fn heading(&self, title: &str, aside: &str) -> Page {
        let small = fitted(Font { size: 13.0, bold: false, grey: 0.3 }, aside, self.width / 2.0);
        let room = self.width - small.width(aside) - 12.0;
        // A book has its whole title in front, so the head of a page may cut it short.
        let (title, large) = if self.book.is_bound && !aside.is_empty() {
            (shortened(RUNNING_HEAD, title, room), RUNNING_HEAD)
        } else {
            (title.to_owned(), fitted(Font { size: 17.0, bold: true, grey: 0.0 }, title, room))
        };
        let rule = Mark::Line { from: (0.0, 16.0), to: (self.width, 16.0), width: THINNEST };
        let aside = (!aside.is_empty()).then(|| text((self.width, 8.0), aside, small, Align::End));
        [text((0.0, 8.0), &title, large, Align::Start), rule].into_iter().chain(aside).collect()
    }
}

fn text(at: Point, words: &str, font: Font, align: Align) -> Mark {
    Mark::Text { at, text: words.replace(char::is_control, " "), font, align }
}
