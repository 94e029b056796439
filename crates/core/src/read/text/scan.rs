//! Says what each line of free text is, and hands it to what reads such lines.

use super::alike;
use super::entries::{Entries, Form, Found};
use super::plain::{self, Paragraph};
use super::remarks::{caption_words, foreign, is_comment};
use super::rows::Rows;
use super::scanned::ScannedRow;
use super::setters;
use super::variables::{Variables, start_of_list};
use crate::read::cells::split::{DELIMITERS, plain_row, whole_plain_list};
use crate::read::error::{Cause, ReadError};
use crate::read::lines::{LONGEST_LINE, Lines, offset};
use crate::read::links::iss;
use crate::read::notation::row::{self, Kind};
use crate::read::notation::{flat, line};
use crate::read::options::Options;
use crate::read::output::Output;
use crate::read::words::Stated;

struct Scanner<'t, 'a, 'o> {
    lines: Lines<'t>,
    is_last: bool,
    /// The rows, or the variables, since the last line of another kind.
    rows: Rows<'t>,
    variables: Variables<'t>,
    /// Room for the grids of a plain paragraph.
    grids: Vec<(u64, [u8; 81])>,
    entries: Entries<'t, 'a, 'o>,
    options: &'o Options,
}

/// Returns the line at which the parsing must go on, and the one after the text.
pub fn scan(
    text: &str,
    first_line: u64,
    is_last: bool,
    out: &mut Output<'_>,
) -> Result<(u64, u64), ReadError> {
    let mut scanner = Scanner {
        lines: Lines::new(text, first_line),
        is_last,
        rows: Rows::default(),
        variables: Variables::default(),
        grids: Vec::new(),
        options: &out.layout.options,
        entries: Entries::new(out, first_line),
    };
    let scanned = scanner.all_lines();
    let end = scanner.lines.number;
    if is_last || scanned.is_err() {
        scanner.flush()?;
        scanner.entries.finish();
        return scanned.map(|()| (end, end));
    }
    scanner.rows.flush(false, &mut scanner.entries);
    Ok((scanner.entries.roll_back(), end))
}

/// Whether a line is no part of any puzzle, so that a table or a document may yet follow it.
pub fn is_title(line: &str, options: &Options) -> bool {
    let is_words = || match row::classify(line, 0) {
        Kind::Row(cells, _) => {
            ScannedRow::new(0, cells).is_caption() || cells.trim_matches(DELIMITERS).is_empty()
        }
        kind => kind != Kind::Undecodable,
    };
    is_comment(line) && line::without_id(line).len() == line.len()
        || !iss::begins(line)
            && line::read(line, &mut Stated::default(), options).is_none()
            && start_of_list(line).is_none()
            && is_words()
}

impl<'t> Scanner<'t, '_, '_> {
    fn all_lines(&mut self) -> Result<(), ReadError> {
        let layout = self.entries.output().layout;
        let may_skip_labels = layout.takes_classic() && !layout.has_answers_on_lines;
        while let (start, Some((number, line))) = (self.lines.clone(), self.lines.next()) {
            if plain_row(line).is_some() {
                if !(layout.takes_classic() && self.take_plain_grids(start)?) {
                    self.row(ScannedRow::of_nine(number, line))?;
                }
            } else if line.is_empty() {
                self.blank();
            } else if let Some(clues) = whole_plain_list(line).filter(|_| layout.takes_classic()) {
                self.flush()?;
                let form = if line.starts_with('[') { Form::Grid } else { Form::Line };
                self.entries.classic(number, form, clues, true);
            } else if may_skip_labels
                && let Some(clues) = plain::labelled_line(line::without_id(line))
            {
                self.flush()?;
                self.entries.classic(number, Form::Line, clues, true);
            } else if row::is_border(line) {
                self.rows.border();
            } else if iss::begins(line) {
                self.flush()?;
                setters::read_iss((number, line), &mut self.lines, &mut self.entries);
            } else if self.takes_rules(number, line)? {
            } else if plain::is_title(line) {
                self.flush()?;
                self.entries.text(number, line);
            } else {
                self.other_line(number, row::unwrap(line), start.rest)?;
            }
        }
        Ok(())
    }

    /// Returns whether the line begins the rules of the grid above it, which have then been read.
    fn takes_rules(&mut self, number: u64, line: &'t str) -> Result<bool, ReadError> {
        let may_follow_grid = self.rows.width() > 0 || self.entries.gap_after_grid().is_some();
        if !(may_follow_grid && setters::states_rules(line)) {
            return Ok(false);
        }
        self.flush()?;
        Ok(setters::read_rules((number, line), &mut self.lines, &mut self.entries))
    }

    /// Returns whether the paragraph that begins with these lines has been dealt with.
    fn take_plain_grids(&mut self, start: Lines<'t>) -> Result<bool, ReadError> {
        if !self.rows.may_begin_grids() {
            return Ok(false);
        }
        match plain::paragraph(start, self.is_last, self.rows.may_begin_bands(), &mut self.grids) {
            Paragraph::Other => return Ok(false),
            Paragraph::Unfinished => self.lines.by_ref().for_each(drop),
            Paragraph::Grids(after) => {
                self.flush()?;
                for (place, &(line, clues)) in self.grids.iter().enumerate() {
                    self.entries.classic(line, Form::Grid, clues, place == 0);
                }
                self.lines = after;
            }
        }
        Ok(true)
    }

    /// `rest` is the text from this line on, since a list may go on over more.
    fn other_line(&mut self, number: u64, text: &'t str, rest: &'t str) -> Result<(), ReadError> {
        let is_comment = is_comment(text);
        if is_comment && line::without_id(text).len() == text.len() {
            return caption_words(text).map_or(Ok(()), |words| self.captioned_grid(number, words));
        } else if let Some((before, list)) = start_of_list(line::without_id(text)) {
            self.rows.flush(true, &mut self.entries);
            self.lines = Lines::new(&rest[offset(list, rest)..], number);
            return self.variables.read(before, &mut self.lines, self.is_last, &mut self.entries);
        } else if text.len() > LONGEST_LINE {
            return Err(Cause::LongLine.at(number));
        }
        let mut stated = Stated::default();
        let found = line::read(text, &mut stated, self.options);
        let is_read = found.as_ref().is_some_and(|found| found.draft.is_ok());
        let refusal = match text {
            _ if is_read || is_comment => None,
            "\"\"" => Some(Cause::EmptyValue),
            _ => foreign(text).map(Cause::Foreign),
        };
        match (found, refusal) {
            (_, Some(cause)) => {
                self.flush()?;
                self.entries.puzzle(Found::fault(number, Form::Line, cause));
            }
            (Some(found), _) if found.may_be_row => {
                self.row(ScannedRow::of_small_puzzle(number, text))?
            }
            (Some(found), _) => {
                self.flush()?;
                let before = self.entries.extent();
                self.entries.line(number, found, &stated, true);
                if self.entries.has_added_one_puzzle(before)
                    && let Some(last) = alike::take(text, &mut self.lines, self.entries.output())
                {
                    self.entries.restart_at_last(last);
                }
            }
            // A number sign with no puzzle after it begins a comment after all.
            (None, _) if is_comment => {}
            (None, _) => self.row_or_text(number, text)?,
        }
        Ok(())
    }

    fn row_or_text(&mut self, number: u64, mut text: &'t str) -> Result<(), ReadError> {
        if let Some((heading, row)) = row::split_heading(text) {
            self.flush()?;
            self.entries.text(number, heading);
            text = row;
        }
        match row::classify(text, self.rows.width()) {
            Kind::Row(cells, note) => {
                self.row(ScannedRow::new(number, cells))?;
                self.rows.note(number, note);
            }
            Kind::Border => self.rows.border(),
            Kind::Blank => self.blank(),
            Kind::Undecodable => {
                self.rows.drop_unfinished();
                return Err(Cause::Undecodable.at(number));
            }
            Kind::Text => {
                self.flush()?;
                self.entries.text(number, text);
            }
        }
        Ok(())
    }

    #[inline]
    fn row(&mut self, row: ScannedRow<'t>) -> Result<(), ReadError> {
        self.variables.flush(&mut self.entries)?;
        self.rows.push(row, &mut self.entries)
    }

    fn blank(&mut self) {
        if !self.rows.blank() {
            self.entries.blank();
        }
    }

    /// Reads what has been waiting for a line of another kind.
    #[inline]
    fn flush(&mut self) -> Result<(), ReadError> {
        self.rows.flush(true, &mut self.entries);
        self.variables.flush(&mut self.entries)
    }

    /// Reads the drawing under a caption. The caption's words state the shape, so only the cells are needed.
    fn captioned_grid(&mut self, number: u64, words: &str) -> Result<(), ReadError> {
        let mut stated = Stated::default();
        stated.add_words(words.split(' '));
        if !stated.known.any() {
            return Ok(());
        }
        self.flush()?;
        let (mut cells, is_drawing) =
            (Vec::new(), |line: &str| !line.trim().is_empty() && !is_comment(line));
        while let Some((_, line)) = self.lines.clone().next().filter(|(_, line)| is_drawing(line)) {
            cells.extend(line.split([' ', '|', '+', '=']).filter(|cell| !cell.is_empty()));
            self.lines.next();
        }
        let draft = flat::read(&cells, &stated, self.options)
            .and_then(|draft| draft.with(&stated, self.options));
        let found = Found::new(number + 1, Form::Grid, draft.map_err(|cause| cause.at(number + 1)));
        let is_whole = !self.lines.rest.is_empty();
        self.entries.puzzle(Found { restart: is_whole.then_some(number), ..found });
        Ok(())
    }
}
