//! A puzzle over several lines. This form also takes every line that no other claims.
//!
//! Rows are gathered into paragraphs, which blank lines part. Only when something else comes, or
//! the input pauses, are the paragraphs cut into grids: a row's meaning depends on its neighbours.

mod assemble;
mod cut;
mod overlap;
mod row;
mod spaces;
mod stack;
mod wrapping;

use std::collections::VecDeque;

pub use assemble::{Row, read_rows};
use cut::Paragraph;
use row::{Kind, RawRow};
use stack::Stack;
pub use wrapping::bracketed_row;

use super::{Form, Line, is_comment};
use crate::read::draft::{Item, Written};
use crate::read::{Cause, Options, ReadError};

/// Grids are cut from the front once this many rows wait.
const MOST_ROWS: usize = 4000;
/// No grid has more rows than this, or is spread over more paragraphs.
const TALLEST: usize = 100;

#[derive(Default)]
pub struct Grids {
    options: Options,
    paragraphs: VecDeque<Paragraph>,
    /// The beginning of the first paragraph, if that is too long to wait whole.
    stack: Option<Stack>,
    /// Rows since the last cut.
    rows: usize,
    /// Blank lines since the last row, and between the rows of the last paragraph.
    gap: usize,
    pitch: usize,
    after_border: bool,
}

impl Grids {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), ..Self::default() }
    }

    fn push(&mut self, row: RawRow, items: &mut Vec<Item>) {
        let gap = std::mem::take(&mut self.gap);
        // Rows that all have a blank line after them are one paragraph.
        let is_lone =
            |each: &Paragraph| matches!(&each.rows[..], [only] if only.width() == row.width());
        let last_two =
            Vec::from_iter(self.paragraphs.iter().rev().take(2).filter(|each| is_lone(each)));
        if matches!(last_two[..], [last, _] if last.gap == gap)
            && let Some(mut last) = self.paragraphs.pop_back()
        {
            self.paragraphs
                .back_mut()
                .into_iter()
                .for_each(|before| before.rows.append(&mut last.rows));
            self.pitch = gap;
        }
        match self.paragraphs.back_mut() {
            Some(paragraph) if gap == 0 || gap == self.pitch => paragraph.rows.push(row),
            _ => {
                self.end_stack(items);
                self.paragraphs.push_back(Paragraph { gap, rows: vec![row] });
                self.pitch = 0;
            }
        }
        self.rows += 1;
        if self.rows >= MOST_ROWS {
            let is_stack = self.stack.is_some()
                || self.paragraphs.back().is_some_and(|last| last.rows.len() > TALLEST);
            cut::cut_front(
                &mut self.paragraphs,
                if is_stack { 1 } else { TALLEST },
                &self.options,
                items,
            );
            self.rows = 0;
            if is_stack {
                self.extend_stack(items);
            }
        }
    }

    /// Moves the rows of the only paragraph to the stack.
    fn extend_stack(&mut self, items: &mut Vec<Item>) {
        let Some(mut rows) = self.paragraphs.front_mut().map(|only| std::mem::take(&mut only.rows))
        else {
            return;
        };
        cut::drop_captions(&mut rows, self.stack.as_ref(), items);
        spaces::fill_in(&mut rows);
        cut::stack_up(rows, &mut self.stack, &self.options, items);
    }

    fn end_stack(&mut self, items: &mut Vec<Item>) {
        if self.stack.is_some() {
            self.extend_stack(items);
            self.paragraphs.clear();
        }
        self.stack.take().into_iter().for_each(|stack| stack.finish(&self.options, items));
    }

    /// Whether an editor has cut the tabs off a sheet's rows, which makes its empty rows blank lines.
    fn has_trimmed_tabs(&self) -> bool {
        let rows = || self.paragraphs.iter().rev().flat_map(|each| each.rows.iter().rev()).take(9);
        let is_short = |row: &&RawRow| row.text.matches('\t').count() < 8;
        rows().all(|row| {
            row.text.contains('\t')
                && !row.text.ends_with('\t')
                && !row.text.contains(['.', '0', '-'])
        }) && rows().any(|row| row.text.contains("\t\t") && row.width() == 9)
            && rows().filter(is_short).count() >= 2
    }
}

impl Form for Grids {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let mut text = &*line.text;
        if let Some((heading, row)) = wrapping::split_heading(text) {
            self.finish(items);
            items.push(Item::Text(line.number, heading.to_owned()));
            text = row;
        }
        let text = wrapping::remove(text);
        let kind = if is_comment(&text) { Kind::Comment } else { row::classify(&text) };
        let after_border = std::mem::replace(&mut self.after_border, kind == Kind::Border);
        match kind {
            Kind::Row => self.push(RawRow::new(line.number, &text), items),
            // Two borders in a row are the foot of one grid and the head of the next.
            Kind::Border => self.gap += usize::from(after_border),
            Kind::Blank if self.paragraphs.is_empty() => items.push(Item::Blank),
            Kind::Blank => self.gap += 1,
            Kind::Comment => {}
            Kind::Undecodable => {
                self.paragraphs.pop_back_if(|last| self.gap == 0 && last.rows.len() < 9);
                return Err(ReadError::new(line.number, Cause::Undecodable));
            }
            Kind::Text => {
                self.finish(items);
                items.push(Item::Text(
                    line.number,
                    text.trim().trim_end_matches([',', ';']).chars().take(80).collect(),
                ));
            }
        }
        if text.contains('\t') && self.has_trimmed_tabs() {
            self.paragraphs.clear();
            return Err(ReadError::new(line.number, Cause::TrimmedTabs));
        }
        Ok(true)
    }

    fn is_open(&self) -> bool {
        !self.paragraphs.is_empty()
    }

    fn pause(&mut self, items: &mut Vec<Item>) {
        let mut cut = Vec::new();
        cut::cut_front(&mut self.paragraphs.clone(), 0, &self.options, &mut cut);
        // A last grid that does not read may yet get its other rows, and a stack may yet prove uneven.
        let is_whole = matches!(cut.last(), Some(Item::Entry(_, Ok(_), _) | Item::Map(_, Ok(_))));
        let grids =
            cut.iter().filter_map(Item::draft).filter(|draft| draft.form == Written::Grid).count();
        if is_whole && self.stack.is_none() && grids <= self.paragraphs.len() {
            items.append(&mut cut);
            self.paragraphs.clear();
        }
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.end_stack(items);
        cut::cut_front(&mut self.paragraphs, 0, &self.options, items);
        if std::mem::take(&mut self.gap) > 0 {
            items.push(Item::Blank);
        }
        self.rows = 0;
    }
}
