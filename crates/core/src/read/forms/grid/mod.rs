//! A puzzle over several lines. This form also takes every line that no other claims.
//!
//! Rows are gathered into paragraphs, which blank lines part. Only when something else comes, or
//! the input pauses, are the paragraphs cut into grids: a row's meaning depends on its neighbours.

mod assemble;
mod cut;
mod overlap;
mod row;
mod spaces;
mod wrapping;

pub use assemble::{Row, read_rows};

use super::{Form, Line, is_comment};
use crate::read::draft::Item;
use crate::read::{Options, ReadError};
use cut::Paragraph;
use row::{Kind, RawRow};

/// Grids are cut from the front once this many rows wait.
const MOST_ROWS: usize = 4000;

pub struct Grids {
    options: Options,
    paragraphs: Vec<Paragraph>,
    rows: usize,
    /// Blank lines since the last row, and whether a border was the last line.
    gap: usize,
    after_border: bool,
}

impl Grids {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            paragraphs: Vec::new(),
            rows: 0,
            gap: 0,
            after_border: false,
        }
    }

    fn push(&mut self, row: RawRow, items: &mut Vec<Item>) {
        match self.paragraphs.last_mut() {
            Some(paragraph) if self.gap == 0 => paragraph.rows.push(row),
            _ => self.paragraphs.push(Paragraph { gap: self.gap, rows: vec![row] }),
        }
        (self.rows, self.gap) = (self.rows + 1, 0);
        if self.rows >= MOST_ROWS {
            self.paragraphs =
                cut::cut_front(std::mem::take(&mut self.paragraphs), &self.options, items);
            self.rows = self.paragraphs.iter().map(|paragraph| paragraph.rows.len()).sum();
        }
    }
}

impl Form for Grids {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let text = wrapping::remove(line.text);
        let kind = if is_comment(&text) { Kind::Comment } else { row::classify(&text) };
        let after_border = std::mem::replace(&mut self.after_border, kind == Kind::Border);
        match kind {
            Kind::Row => self.push(RawRow::new(line.number, &text), items),
            // Two borders in a row are the foot of one grid and the head of the next.
            Kind::Border => self.gap += usize::from(after_border),
            Kind::Blank if self.paragraphs.is_empty() => items.push(Item::Blank),
            Kind::Blank => self.gap += 1,
            Kind::Comment => {}
            Kind::Text => {
                self.finish(items);
                items.push(Item::Text(
                    line.number,
                    text.trim().trim_end_matches([',', ';']).chars().take(80).collect(),
                ));
            }
        }
        Ok(true)
    }

    fn is_open(&self) -> bool {
        !self.paragraphs.is_empty()
    }

    fn pause(&mut self, items: &mut Vec<Item>) {
        let mut cut = Vec::new();
        cut::cut_all(self.paragraphs.clone(), &self.options, &mut cut);
        // A last grid that does not read may yet get its other rows.
        let is_whole = matches!(cut.last(), Some(Item::Entry(_, Ok(_)) | Item::Map(_, Ok(_))));
        if is_whole {
            items.append(&mut cut);
            (self.rows, self.paragraphs) = (0, Vec::new());
        }
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        cut::cut_all(std::mem::take(&mut self.paragraphs), &self.options, items);
        if std::mem::take(&mut self.gap) > 0 {
            items.push(Item::Blank);
        }
        self.rows = 0;
    }
}
