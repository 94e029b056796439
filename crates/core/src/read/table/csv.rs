//! CSV and TSV. Every row is a record.

use std::borrow::Cow;

use super::csv_row::{Quoted, Splitter, split_unescaped};
use super::field::{Field, Value, numeric_order};
use super::record::Table;
use crate::guard::unguard;
use crate::one_line::plain_cells;
use crate::read::cells::tidy::tidy;
use crate::read::cells::token::{has_cells, is_truncated_puzzle};
use crate::read::error::{Cause, ReadError};
use crate::read::layout::Header;
use crate::read::lines::{Chunk, Extent, LONGEST_LINE, Lines, decoded, is_filler};
use crate::read::notation::answer::is_answer_text;
use crate::read::output::Output;
use crate::read::plain_lines;
use crate::read::words::names::{Role, place_of};

/// How the runner's own header begins. Its fields are [guarded](crate::guard).
const OWN_TITLES: [&str; 3] = ["index", "source", "line"];

/// Parses every row but one whose quoted field is still open.
pub fn parse(chunk: Chunk<'_>, header: &Header, out: &mut Output<'_>) -> Result<Extent, ReadError> {
    let plain = if has_plain_lines(header, out) {
        plain_lines::take(chunk, Some(header.delimiter), out)
    } else {
        Extent::default()
    };
    Ok(plain + parse_rows(chunk.after(plain), header, out)?)
}

/// Whether the table has a column of puzzles, then one of their solutions, and nothing else to find out.
fn has_plain_lines(header: &Header, out: &Output<'_>) -> bool {
    let (layout, options) = (out.layout, &out.layout.options);
    let roles = Vec::from_iter(header.titles.iter().take(3).map(|title| layout.role(title)));
    matches!(roles[..], [Role::Puzzle(0), Role::Answer(_)])
        && out.survey.is_none()
        && options.answers.is_none()
        && options.keep.is_empty()
        && !options.lists_fields
}

fn parse_rows(
    chunk: Chunk<'_>,
    header: &Header,
    out: &mut Output<'_>,
) -> Result<Extent, ReadError> {
    let text = decoded(chunk.whole_lines());
    let mut table = Table::new(out, matches!(text, Cow::Owned(_)));
    let (columns, mut splitter) = (Columns::new(header, &table), Splitter::new(header.delimiter));
    let (mut lines, mut row) = (Lines::new(&text, chunk.first_line), Vec::new());
    while let (start, Some((number, line))) = (lines.clone(), lines.next()) {
        row.clear();
        if line.len() > LONGEST_LINE {
            return Err(Cause::LongLine.at(number));
        } else if is_filler(line) || header.delimiter == b'|' && is_markdown_rule(line) {
            continue;
        } else if !split_unescaped(line, header.delimiter, &mut row) {
            match splitter.read(start, 2 * header.titles.len().max(8)) {
                Quoted::Whole(after) if !joins_rows(line, &lines, &after, header.delimiter) => {
                    (row, lines) = (splitter.fields(), after)
                }
                Quoted::TooLong => return Err(Cause::LongQuote.at(number)),
                Quoted::Open(end) if !chunk.is_last => return Ok(chunk.extent(number, end)),
                // The lines that a stray quote would swallow are rows of their own.
                Quoted::Whole(_) | Quoted::Open(_) | Quoted::Stray => {
                    table.out.refuse(Cause::OpenQuote.at(number));
                    continue;
                }
            }
        }
        columns.read(number, &mut row, &mut table)?;
    }
    if chunk.has_long_last_line() {
        Err(Cause::LongLine.at(lines.number))
    } else {
        Ok(chunk.extent(lines.number, lines.number))
    }
}

/// Whether two stray quotes have made one row of several: its `first` line and the last of its `others` have as many
/// fields, and each its own puzzle in the same column.
fn joins_rows(first: &str, others: &Lines<'_>, after: &Lines<'_>, delimiter: u8) -> bool {
    let others = Lines::new(&others.rest[..others.rest.len() - after.rest.len()], 0);
    let Some((_, last)) = others.last() else { return false };
    let [first, last] = [first, last].map(|line| line.split(char::from(delimiter)));
    let are_puzzles = |(own, other): (&str, &str)| {
        own.len() == other.len()
            && own != other
            && [own, other]
                .iter()
                .all(|field| field.len() >= 16 && !field.contains('"') && has_cells(field))
            && !is_answer_text(own, other)
    };
    first.clone().count() == last.clone().count() && first.zip(last).any(are_puzzles)
}

fn is_markdown_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|sign| "|-+: ".contains(sign))
}

/// Makes a record of each row.
struct Columns<'h> {
    header: &'h Header,
    roles: Vec<Role>,
    is_guarded: bool,
    /// The column of the puzzles, if a row may need no more than its grids read.
    plain_puzzle: Option<usize>,
    /// The places of the cells among their columns, if those have been moved.
    order: Option<Vec<usize>>,
}

impl<'h> Columns<'h> {
    fn new(header: &'h Header, table: &Table<'_, '_>) -> Self {
        let role = |(column, title): (usize, &String)| match table.inspector.role(title) {
            // A data frame's index has no title.
            Role::Unknown if title.is_empty() && column == 0 => Role::Note,
            role => role,
        };
        let is_guarded = header.titles.iter().take(3).eq(OWN_TITLES);
        let order = numeric_order(header.titles[header.cells.clone()].iter().map(String::as_str));
        let (roles, options) =
            (Vec::from_iter(header.titles.iter().enumerate().map(role)), &table.out.layout.options);
        let has_titles = header.titles.iter().skip(1).all(|title| !title.is_empty());
        let is_plain = has_titles
            && header.cells.is_empty()
            && options.keep.is_empty()
            && !options.lists_fields;
        let plain_puzzle = roles.iter().position(|&role| is_plain && role == Role::Puzzle(0));
        Self { header, roles, is_guarded, plain_puzzle, order }
    }

    #[inline]
    fn read(
        &self,
        line: u64,
        row: &mut Vec<Cow<'_, str>>,
        table: &mut Table<'_, '_>,
    ) -> Result<(), ReadError> {
        let Header { titles, cells, .. } = self.header;
        if let Some(at) = self.plain_puzzle.filter(|_| row.len() == titles.len()) {
            let field = |column: usize| {
                Field::new("", line, Value::Text(Cow::Borrowed(&row[column])))
                    .with_role(self.roles[column])
            };
            let others = (0..row.len()).filter(|&column| column != at).map(field);
            if let Some((clues, solution)) = table.plain_grids(&field(at), others) {
                table.out.batch.push_classic(line, clues, solution);
                return Ok(());
            }
        }
        // Files that were joined repeat their header, and a spreadsheet leaves bare commas for a blank line.
        if row.iter().eq(titles)
            || row.len() > 1 && row.iter().all(|field| field.trim_start().is_empty())
        {
            return Ok(());
        }
        let mut fields = Vec::with_capacity(titles.len().max(row.len()) + 1 - cells.len());
        if !cells.is_empty() {
            // A row that is too long or too short has the fault among its cells.
            let end = (row.len() + cells.end).saturating_sub(titles.len()).max(cells.start);
            let own = cells.start.min(row.len())..end.min(row.len());
            let grid = match self.order.as_ref().filter(|order| order.len() == own.len()) {
                Some(order) => joined(
                    line,
                    &Vec::from_iter(order.iter().map(|at| row[own.start + at].clone())),
                ),
                None => joined(line, &row[own.clone()]),
            };
            fields.push(Field::new("puzzle", line, grid).with_role(Role::Puzzle(0)));
            row.drain(own);
        } else if let Err(cause) = self.realign(row, &table.out.layout.options.keep) {
            table.out.refuse(cause.at(line));
            return Ok(());
        }
        row.resize(row.len().max(titles.len() - cells.len()), Cow::Borrowed(""));
        let columns = (0..cells.start).chain(cells.end..);
        for (mut text, column) in row.drain(..).zip(columns) {
            if self.is_guarded && text.contains(['\'', '\\']) {
                text = unguard(&text).into_owned().into();
            }
            let title = titles.get(column).map_or("", String::as_str);
            let role = self.roles.get(column).copied().unwrap_or_default();
            fields.push(Field::new(title, line, Value::Text(text)).with_role(role));
        }
        table.read_record(&Field::new("", line, Value::Word("")), fields, &[])
    }

    /// Puts the puzzle back in its column, if a delimiter too many or too few has moved it. The columns on the side of
    /// it where that happened cannot be told apart, which matters if one is to be kept or holds a rule.
    #[inline]
    fn realign(&self, row: &mut Vec<Cow<'_, str>>, keep: &[String]) -> Result<(), Cause> {
        let (found, expected) = (row.len(), self.roles.len());
        if expected == 0
            || found >= expected && row[expected..].iter().all(|field| field.is_empty())
        {
            return Ok(());
        }
        let is_kept = |column: usize| {
            place_of(&self.header.titles[column], keep.iter().map(String::as_str)).is_some()
        };
        let matters =
            |column: usize| matches!(self.roles[column], Role::Rule(_)) || is_kept(column);
        let puzzle = (0..expected)
            .filter(|&column| self.roles[column].is_puzzle())
            .min_by_key(|&column| self.roles[column]);
        let unclear = Err(Cause::FieldCount { found, expected });
        let Some(puzzle) = puzzle else {
            return if found > expected && (0..expected).any(matters) { unclear } else { Ok(()) };
        };
        let blanks = |field: &str| {
            plain_cells(tidy(field).trim().as_bytes()).map(|cells| cells.contains(&0))
        };
        let own = row.get(puzzle).map_or("", |field| field);
        let open = Vec::from_iter((0..found).filter(|&column| blanks(&row[column]) == Some(true)));
        let lacks_answer = self.roles.iter().skip(found).any(|role| role.is_answer());
        let at = match open[..] {
            [moved] if !is_truncated_puzzle(own) => moved,
            [] if blanks(own) == Some(false) && lacks_answer => {
                return Err(Cause::SolutionWithoutPuzzle);
            }
            _ => puzzle,
        };
        let has_extra_after = found.saturating_sub(at) > expected - puzzle;
        if at != puzzle && (0..puzzle).any(matters)
            || has_extra_after && (puzzle + 1..expected).any(matters)
        {
            return unclear;
        } else if at != puzzle {
            row.splice(at.min(puzzle)..at, (at..puzzle).map(|_| Cow::Borrowed("")));
        }
        Ok(())
    }
}

/// Cells that have a column each, as one line if each is one sign, and otherwise as a list.
fn joined<'a>(line: u64, cells: &[Cow<'a, str>]) -> Value<'a> {
    // A data frame makes floats of a column that has blanks.
    let sign = |cell: &Cow<'_, str>| match cell.as_bytes() {
        [] | b" " => Some(b'.'),
        &[sign] | &[sign, b'.', b'0'] => Some(sign),
        _ => None,
    };
    match cells.iter().map(sign).collect::<Option<_>>().map(String::from_utf8) {
        Some(Ok(signs)) => Value::Text(signs.into()),
        _ => Value::Members(
            cells.iter().map(|cell| Field::new("", line, Value::Text(cell.clone()))).collect(),
        ),
    }
}
