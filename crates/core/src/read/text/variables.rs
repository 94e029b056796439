//! Bracketed lists in free text. Those that a program names one after another are the fields of one record, as in
//! `puzzles = […]` and `solutions = […]`.

use super::entries::{Entries, Form, Found};
use super::remarks::is_comment;
use crate::read::cells::token::{has_cells, is_blank, number};
use crate::read::error::{Cause, ReadError, excerpt};
use crate::read::lines::{Lines, offset};
use crate::read::notation::answer::Fill;
use crate::read::notation::grid::Drawn;
use crate::read::notation::row;
use crate::read::notation::runs::Parts;
use crate::read::output::MOST_FIELDS;
use crate::read::table::literal::{self, CLOSING, OPENING};
use crate::read::table::{Field, Inspector, Table, Value};
use crate::read::words::Stated;
use crate::read::words::names::{Role, Topic};

/// What stands before a list of values on a line, and the text from its bracket on. Such as `[Puzzle]`, `(easy)`
/// or `[12] 003020…` is none.
pub fn start_of_list(text: &str) -> Option<(&str, &str)> {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let is_cell = |word: &str| is_blank(word) || number(word).is_some();
    let opens = |&(at, bracket): &(usize, &str)| {
        let inside = text[at..]
            .trim_start_matches(|sign: char| OPENING.contains(&sign) || " \t|".contains(sign));
        let (members, before) = (inside.split(CLOSING).next().unwrap_or(""), text[..at].trim_end());
        let mut words = members.split([',', ';', ' ', '\t', '[']).filter(|word| !word.is_empty());
        let is_value =
            before.is_empty() || before.ends_with(['=', ':', ']', '!']) || before.len() == at;
        let has_text = members.contains(['"', '\'']);
        inside.starts_with(['"', '\''])
            || inside.starts_with("np.")
            || bracket == "{" && has_text && members.contains(':')
            || is_value && (inside.is_empty() || is_comment(inside))
            || words.next().is_some_and(is_cell)
                && (has_text || words.take(3).filter(|word| is_cell(word)).count() == 3)
    };
    let (before, list) = text.split_at(text.match_indices(OPENING).take(100).find(opens)?.0);
    let is_after_puzzle = before.contains('^') || !Parts::with_long_runs(before).runs.is_empty();
    (!is_after_puzzle && row::in_brackets(text).is_none()).then_some((before, list))
}

/// The lists that wait for the end of their record.
#[derive(Default)]
pub struct Variables<'t> {
    fields: Vec<Field<'t>>,
    /// The line from which a new parser would find them.
    restart: Option<u64>,
}

impl<'t> Variables<'t> {
    /// Reads the list that `lines` begins with, and any others on its last line.
    pub fn read(
        &mut self,
        mut before: &'t str,
        lines: &mut Lines<'t>,
        is_last: bool,
        entries: &mut Entries<'t, '_, '_>,
    ) -> Result<(), ReadError> {
        let inspector = Inspector::new(entries.output().layout);
        let mut restart = Some(lines.number);
        loop {
            let line = lines.number;
            let (value, is_closed) = literal::read(lines)?;
            let field = inspector.with_role(Field::new(variable_name(before), line, value));
            if !is_closed {
                let is_broken_off = is_last || !lines.rest.is_empty();
                return if is_broken_off { self.read_unclosed(field, entries) } else { Ok(()) };
            }
            // The rest of a line that has many lists is not searched to its end for each.
            let near = &lines.rest[..lines.rest.floor_char_boundary(4096)];
            let after = near.split(['\n', '\r', '#']).next().unwrap_or("");
            let next = start_of_list(after);
            let words = [
                Some(before).filter(|words| !words.contains('=')),
                next.is_none().then_some(after),
            ];
            let answer = next.is_none().then(|| answer_in(after)).flatten();
            self.add(field, words.into_iter().flatten(), answer, restart.take(), entries)?;
            let Some((between, list)) = next else {
                if has_cells(after) {
                    entries.output().warn(Cause::SecondGrid.at(lines.number));
                }
                lines.next();
                return Ok(());
            };
            (before, lines.rest) = (between, &lines.rest[offset(list, lines.rest)..]);
        }
    }

    fn add(
        &mut self,
        field: Field<'t>,
        words: impl Iterator<Item = &'t str>,
        answer: Option<&'t str>,
        restart: Option<u64>,
        entries: &mut Entries<'t, '_, '_>,
    ) -> Result<(), ReadError> {
        let (is_named, line) = (!field.name.is_empty(), field.line);
        if !is_named || self.is_ended_by(&field, entries) {
            self.flush(entries)?;
        }
        self.restart = if self.fields.is_empty() { restart } else { self.restart };
        self.fields.push(field);
        self.fields.extend(answer.map(|text| {
            Field::new("answer", line, Value::Text(text.into())).with_role(Role::Answer(1))
        }));
        for words in words.map(|words| words.trim_matches([' ', ',', ';', '(', ')', '.'])) {
            let mut stated = Stated::default();
            stated.add_field("", Topic::Words, words);
            let field = Field::new("", line, Value::Text(words.into()));
            self.fields.extend(stated.any().then(|| field.with_role(Role::Rule(Topic::Words))));
        }
        if is_named { Ok(()) } else { self.flush(entries) }
    }

    /// Whether a variable has puzzles of its own, after others that have some.
    fn is_ended_by(&self, field: &Field<'t>, entries: &mut Entries<'t, '_, '_>) -> bool {
        let inspector = Inspector::new(entries.output().layout);
        let content = inspector.content(field);
        let may_be_answer = entries.options().scores
            && !field.role.is_puzzle()
            && (content.fill < Fill::Open || content.has_filled);
        let is_context =
            matches!(field.role, Role::Answer(_) | Role::Rule(_)) && !content.has_records;
        let has_puzzle = self.fields.iter().any(|own| inspector.content(own).fill == Fill::Open);
        self.fields.len() >= MOST_FIELDS
            || has_puzzle && content.fill > Fill::Nothing && !may_be_answer && !is_context
    }

    /// Reads the record.
    #[inline]
    pub fn flush(&mut self, entries: &mut Entries<'t, '_, '_>) -> Result<(), ReadError> {
        if self.fields.is_empty() { Ok(()) } else { self.read_record(entries) }
    }

    fn read_record(&mut self, entries: &mut Entries<'t, '_, '_>) -> Result<(), ReadError> {
        let (fields, inspector) =
            (std::mem::take(&mut self.fields), Inspector::new(entries.output().layout));
        let has_puzzles = |field: &Field<'_>| {
            let is_wanted = entries.options().column.is_none() || field.role.is_puzzle();
            inspector.may_hold_puzzles(field) && (is_wanted || inspector.content(field).has_records)
        };
        let is_bare_grid = matches!(&fields[..], [only] if only.name.is_empty() && inspector.content(only).is_grid);
        if !is_bare_grid && fields.iter().any(has_puzzles) {
            return entries
                .records(self.restart, |out| Table::new(out, false).read_variables(fields));
        }
        // Lists with no puzzle among them may still answer one that was drawn before them, or be its map.
        let restart = self.restart.filter(|_| is_bare_grid);
        for field in fields {
            entries.name_of_list(&field.name, field.role);
            let is_grid = inspector.content(&field).is_grid
                && (is_bare_grid || !inspector.may_hold_puzzles(&field));
            match is_grid.then(|| inspector.grid(&field, &mut Stated::default())).flatten() {
                Some(Drawn::Map(labels)) => entries.map(field.line, labels),
                Some(Drawn::Puzzle(draft)) => {
                    entries.puzzle(Found { restart, ..Found::new(field.line, Form::Grid, draft) })
                }
                None if field.role.is_answer() => {
                    entries.output().warn(Cause::UnpairedAnswers(field.name.into()).at(field.line))
                }
                None => entries
                    .output()
                    .warn(Cause::SkippedText(excerpt(&field.to_json())).at(field.line)),
            }
        }
        Ok(())
    }

    /// The puzzles before the place where a list breaks off are still read.
    fn read_unclosed(
        &mut self,
        field: Field<'t>,
        entries: &mut Entries<'t, '_, '_>,
    ) -> Result<(), ReadError> {
        self.flush(entries)?;
        let (line, content) = (field.line, Inspector::new(entries.output().layout).content(&field));
        if content.fill > Fill::Damaged && !content.is_grid && !field.has_keys() {
            entries.records(None, |out| Table::new(out, false).read_variables(vec![field]))?;
        }
        entries
            .puzzle(Found { restart: None, ..Found::fault(line, Form::Grid, Cause::OpenBracket) });
        Ok(())
    }
}

/// A filled grid after a list, as in a test or in a row with no header.
fn answer_in(text: &str) -> Option<&str> {
    let small = row::in_brackets(text).filter(|cells| cells.len() > 30);
    small.into_iter().chain(Parts::with_long_runs(text).runs).find(|cells| !has_cells(cells))
}

/// The name in `board: list[list[int]] = [` or `int grid[9][9] = {`.
fn variable_name(before: &str) -> &str {
    let named = before.rsplit_once('=').map_or(before, |(named, _)| named);
    let name =
        named.split([':', '[', '(']).next().and_then(|named| named.split_whitespace().last());
    name.filter(|name| name.contains(char::is_alphabetic)).unwrap_or("")
}
