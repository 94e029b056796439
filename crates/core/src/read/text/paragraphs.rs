//! Decides where each grid begins and ends among rows, so that a damaged one borrows none from the next.
//!
//! Rows with no blank line between them are a *paragraph*. One may be a grid, a band of one, or a [`stack`] of
//! them, and may have captions above it.

use std::borrow::Cow;

use super::entries::{Entries, Form, Found};
use super::scanned::{ScannedRow, side_of, split_rows};
use super::stack::{self, Part};
use crate::Shape;
use crate::read::cells::split::{SEPARATORS, split};
use crate::read::cells::token::{is_blank_or_zero, number};
use crate::read::draft::Draft;
use crate::read::error::{Cause, ReadError, excerpt};
use crate::read::notation::grid::{self, Drawn};
use crate::read::notation::{line, overlap, row};
use crate::read::words::Stated;

/// The first paragraph of some rows. Rows that all have the same gap before them are one too.
pub fn paragraph<'r, 't>(rows: &'r [ScannedRow<'t>]) -> &'r [ScannedRow<'t>] {
    let pitch = match rows {
        [first, second, third, ..]
            if second.gap == third.gap && first.width() == second.width() =>
        {
            second.gap
        }
        _ => 0,
    };
    let later = rows.iter().skip(1).take_while(|row| row.gap == 0 || row.gap == pitch).count();
    &rows[..rows.len().min(1 + later)]
}

pub fn add_caption<'t>(caption: &ScannedRow<'t>, entries: &mut Entries<'t, '_, '_>) {
    match row::as_number(caption.text) {
        Some(value) => entries.number(caption.line, value, caption.text),
        // The grid below shows its size anyway.
        None if row::is_size(caption.text) => {}
        None => entries.text(caption.line, caption.text),
    }
}

pub struct Cutter<'c, 't, 'a, 'o> {
    pub notes: &'c [(u64, &'t str)],
    pub entries: &'c mut Entries<'t, 'a, 'o>,
}

impl<'t> Cutter<'_, 't, '_, '_> {
    /// Reads a paragraph, with any of the `following` rows that belong to its grid. Returns how many rows it took.
    pub fn read(&mut self, rows: &[ScannedRow<'t>], following: &[ScannedRow<'t>]) -> usize {
        let start = Some(rows[0].line);
        if let Some((rows, draft)) = triples(rows) {
            self.add(rows, Drawn::Puzzle(draft), start);
        } else if has_caption(rows) {
            add_caption(&rows[0], self.entries);
            return 1;
        } else if are_small_puzzles(rows) {
            rows.iter().for_each(|row| self.read_small_puzzle(row, Some(row.line) == start));
        } else {
            return rows.len() + self.read_grids(rows, following);
        }
        rows.len()
    }

    fn read_small_puzzle(&mut self, row: &ScannedRow<'t>, may_restart: bool) {
        let (mut stated, options) = (Stated::default(), self.entries.options());
        match line::read(row.text, &mut stated, options) {
            Some(found) => self.entries.line(row.line, found, &stated, may_restart),
            None => {
                let draft =
                    line::read_run(row.text, &stated, options).map_err(|cause| cause.at(row.line));
                self.entries
                    .puzzle(Found { restart: None, ..Found::new(row.line, Form::Line, draft) });
            }
        }
    }

    /// Returns how many of the `following` rows it has taken.
    fn read_grids(&mut self, paragraph: &[ScannedRow<'t>], following: &[ScannedRow<'t>]) -> usize {
        let (mut rows, mut start) =
            (without_labels(without_rules(paragraph)), Some(paragraph[0].line));
        if let Some((taken, draft)) = self.overlapping(&rows, following) {
            self.add(&rows, Drawn::Puzzle(draft), start);
            return taken;
        }
        let (taken, options) = (other_bands(&rows, following), self.entries.options());
        if taken > 0 {
            rows.to_mut().extend(&following[..taken]);
        }
        for Part { rows, fault } in stack::cut(&rows, self.entries.output()) {
            let drawn = match fault {
                Some(cause) => Drawn::Puzzle(Err(cause.at(rows[0].line))),
                None => grid::read(split_rows(rows), options),
            };
            self.add(rows, drawn, start.take());
        }
        taken
    }

    /// A twin or a Samurai that begins with these rows, and how many of the `following` it takes.
    fn overlapping(
        &self,
        first: &[ScannedRow<'t>],
        following: &[ScannedRow<'t>],
    ) -> Option<(usize, Result<Draft, ReadError>)> {
        let indent = |row: &ScannedRow<'_>| row.text.len() - row.text.trim_start().len();
        let mut rows = Some(first).filter(|first| (3..100).contains(&first.len()))?.to_vec();
        loop {
            let (taken, starts_right) =
                (rows.len() - first.len(), indent(&rows[0]) > indent(&rows[rows.len() - 1]));
            let may_fit = first.len() > 9
                || rows.iter().any(|row| row.width() > 9 || taken == 0 && row.text.contains('-'));
            if may_fit
                && let Some(draft) =
                    overlap::read(&split_rows(&rows), starts_right, self.entries.options())
            {
                return Some((taken, draft));
            }
            // A Samurai has seven bands of three rows.
            let band = Some(paragraph(&following[taken..])).filter(|band| band.len() == 3);
            rows.extend(band.filter(|_| first.len() == 3 && rows.len() < 21)?);
        }
    }

    fn add(&mut self, rows: &[ScannedRow<'t>], drawn: Drawn, restart: Option<u64>) {
        let (first, last, options) =
            (rows[0].line, rows[rows.len() - 1].line, self.entries.options());
        let mut draft = match drawn {
            Drawn::Map(labels) => return self.entries.map(first, labels),
            Drawn::Puzzle(draft) => draft,
        };
        let later = &self.notes[self.notes.partition_point(|(line, _)| *line < first)..];
        for (line, words) in later.iter().take_while(|(line, _)| *line <= last) {
            let mut stated = Stated::default();
            stated.add_words(words.split(SEPARATORS));
            draft = draft
                .and_then(|draft| draft.with(&stated, options).map_err(|cause| cause.at(*line)));
        }
        self.entries.puzzle(Found { restart, ..Found::new(first, Form::Grid, draft) });
    }
}

/// Whether the first row is a number or a word that the grid below does not need.
fn has_caption(rows: &[ScannedRow<'_>]) -> bool {
    let Some((first, below)) = rows.split_first().filter(|(first, _)| first.is_caption()) else {
        return false;
    };
    let side = side_of(below);
    let is_row = first.width() == side && rows.len() <= side && !row::is_wordy(first.text);
    let is_unlike = row::is_wordy(first.text)
        && below.iter().any(ScannedRow::shows_blanks)
        && !below.iter().any(|row| row.text.contains(char::is_alphabetic));
    below.is_empty() || is_unlike || is_one_too_many(rows.len(), side) && !is_row
}

/// Whether so many rows are whole bands or grids of this side, and one more.
fn is_one_too_many(rows: usize, side: usize) -> bool {
    let band = Shape::default_box(side).map_or(side, |(rows, _)| rows).max(2);
    rows % band == 1 || (rows - 1).is_multiple_of(side.max(1))
}

/// Whether each row is a whole 4x4 or 6x6, rather than a row of a 16x16 or a 36x36. The rows of a nearly empty
/// grid could be either.
fn are_small_puzzles(rows: &[ScannedRow<'_>]) -> bool {
    let most =
        |test: fn(&&ScannedRow<'_>) -> bool| 2 * rows.iter().filter(test).count() > rows.len();
    most(|row| row.may_be_puzzle)
        && (rows.len() < 4 || !most(|row| split(row.text).into_iter().all(is_blank_or_zero)))
}

/// Drops the lines of dashes or spaces, where the grid's blanks are other signs.
fn without_rules<'r, 't>(rows: &'r [ScannedRow<'t>]) -> Cow<'r, [ScannedRow<'t>]> {
    const DASHES: [char; 3] = ['-', '_', '*'];
    let is_rule = |row: &ScannedRow<'_>| {
        row.text.chars().all(|sign| DASHES.contains(&sign) || " |".contains(sign))
    };
    let has_other_blanks = || {
        rows.iter().any(ScannedRow::shows_blanks)
            && rows.iter().all(|row| is_rule(row) || !row.text.contains(DASHES))
    };
    if rows.iter().any(is_rule) && (rows.len() == 1 || has_other_blanks()) {
        return rows.iter().filter(|row| !is_rule(row)).copied().collect();
    }
    rows.into()
}

/// Drops the columns' labels above and below a grid.
fn without_labels<'r, 't>(mut rows: Cow<'r, [ScannedRow<'t>]>) -> Cow<'r, [ScannedRow<'t>]> {
    let is_header = |row: Option<&ScannedRow<'_>>| row.is_some_and(|row| row::is_header(row.text));
    let (has_header, count) = (is_header(rows.first()), rows.len());
    if count > 4
        && is_header(rows.last())
        && count == side_of(&rows[1..count - 1]) + 1 + usize::from(has_header)
    {
        rows.to_mut().pop();
    }
    let has_corner = || split(rows[0].text).first() == Some(&"");
    if has_header
        && (rows.len() == 1 || has_corner() || is_one_too_many(rows.len(), side_of(&rows[1..])))
    {
        rows.to_mut().remove(0);
    }
    rows
}

/// How many of the `following` rows are the grid's other bands, which blank lines part from the `first`.
fn other_bands(first: &[ScannedRow<'_>], following: &[ScannedRow<'_>]) -> usize {
    let (side, second) = (side_of(first), paragraph(following));
    let Some(gap) = second.first().map(|row| row.gap).filter(|_| !first.is_empty()) else {
        return 0;
    };
    let has_one_stray_blank = gap == 1 && first.len() + second.len() == side;
    if has_one_stray_blank && first.iter().chain(second).all(|row| row.width() == side) {
        return second.len();
    } else if 2 * first.len() > side {
        return 0;
    }
    let is_even = second.len() == first.len() && side.is_multiple_of(first.len());
    let band =
        if is_even { first.len() } else { Shape::default_box(side).map_or(1, |(rows, _)| rows) };
    let mut taken = 0;
    for _ in 1..side.min(36) / band {
        let next = paragraph(&following[taken..]);
        if next.is_empty()
            || next[0].gap > gap
            || next.len() > band + 1
            || side_of(next).abs_diff(side) > 2
        {
            break;
        }
        taken += next.len();
    }
    taken
}

/// A classic puzzle as a row, a column and a digit on each line, perhaps after how many there are. Rows and columns
/// count from 1, unless one of them is 0.
fn triples<'r, 't>(
    rows: &'r [ScannedRow<'t>],
) -> Option<(&'r [ScannedRow<'t>], Result<Draft, ReadError>)> {
    let rows =
        rows.split_first().filter(|(first, _)| first.width() < 3).map_or(rows, |(_, rest)| rest);
    let numbers = |row: &ScannedRow<'_>| {
        let cells = Some(row).filter(|row| row.width() == 3).map(|row| split(row.text))?;
        Some([number(cells[0])?, number(cells[1])?, number(cells[2])?])
    };
    let all: Vec<[usize; 3]> =
        rows.iter().map(numbers).collect::<Option<_>>().filter(|_| rows.len() >= 4)?;
    let (first, mut clues) =
        (usize::from(all.iter().all(|&[row, column, _]| row.min(column) > 0)), [0; 81]);
    for ([row, column, digit], own) in all.into_iter().zip(rows) {
        let (row, column) = (row - first, column - first);
        if row.max(column) >= 9 || digit > 9 || clues[9 * row + column] != 0 {
            return Some((rows, Err(Cause::BadTriple(excerpt(own.text)).at(own.line))));
        }
        clues[9 * row + column] = digit as u8;
    }
    Some((rows, Ok(Draft::classic(clues))))
}
