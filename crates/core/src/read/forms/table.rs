//! CSV and TSV with a header that names the puzzle's column.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::line::{cell_share, is_solved_grid, is_whole_grid};
use super::skim::{self, Field, Skimmed, blanks};
use super::{Form, Line, is_comment, names, tokens};
use crate::one_line::plain_cells;
use crate::read::draft::{Draft, Item, Written};
use crate::read::lines::LONGEST_LINE;
use crate::read::notation::number;
use crate::read::{Cause, Options, ReadError};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

struct Columns {
    delimiter: char,
    count: usize,
    puzzle: usize,
    /// Whether each cell has a column, from `puzzle` on.
    is_spread: bool,
    solution: Option<usize>,
    /// Whether a row has shown the header to be one, rather than the title of a grid.
    confirmed: bool,
}

impl Columns {
    /// Holds the header against a row. Returns `false` if the row is not of this table.
    fn accept(&mut self, row: &str) -> bool {
        let fields = || row.split(self.delimiter);
        let is_puzzle = |field: &str| is_whole_grid(field) && field.contains(['.', '0']);
        let is_in_place = |field: &str| field.len() >= 16 && cell_share(field) > 0.5;
        // A quoted field may hold the delimiter, which would throw the counting off.
        if !row.contains('"')
            && !fields()
                .nth(self.puzzle)
                .is_some_and(|field| is_in_place(field) && !is_solved_grid(field))
            && let Some(column) = fields().position(is_puzzle)
        {
            if fields().count() != self.count {
                return false;
            }
            // A name such as `puzzle` may also head a column of numbers or titles.
            if !self.confirmed && Some(column) != self.solution {
                self.puzzle = column;
            }
        }
        self.confirmed = true;
        true
    }
}

pub struct Table {
    options: Options,
    columns: Option<Columns>,
    /// A record whose quoted field goes on in the next line, and where it began.
    unfinished: Option<(u64, String)>,
}

impl Table {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), columns: None, unfinished: None }
    }

    /// A `#` may also head a column, or begin a name.
    fn is_row_after_all(&self, text: &str) -> bool {
        let is_row = |columns: &Columns| {
            columns.puzzle > 0 && text.split(columns.delimiter).skip(1).any(is_whole_grid)
        };
        text.starts_with("#,")
            || (text.starts_with('#') && !text.starts_with("# ") && self.columns.iter().any(is_row))
    }

    fn record(&self, columns: &Columns, text: &str) -> Result<Draft, Cause> {
        let unquoted;
        let fields: Vec<&str> = if text.contains('"') {
            unquoted = split_quoted(text, columns.delimiter);
            unquoted.iter().map(String::as_str).collect()
        } else {
            text.split(columns.delimiter).collect()
        };
        let field = |column: usize| {
            fields.get(column).map(|field| unwrap_text(field)).filter(|field| !field.is_empty())
        };
        if columns.is_spread {
            let spare = columns.count - 81 - columns.puzzle;
            let cells = fields.get(columns.puzzle..fields.len().saturating_sub(spare));
            return tokens::read(cells.unwrap_or(&fields), Default::default(), &self.options);
        }
        let puzzle = field(columns.puzzle).ok_or(Cause::EmptyColumn)?;
        let mut draft = tokens::read_field(puzzle, &self.options)?;
        let unnamed = || {
            let others = (0..fields.len()).filter(|&column| column != columns.puzzle);
            others.filter_map(field).find(|text| is_solved_grid(text))
        };
        // The column may hold a count, or `NULL`.
        let is_grid = |text: &&str| text.len() >= 16 || tokens::is_scientific(text);
        let solution = columns.solution.and_then(field).filter(is_grid).or_else(unnamed);
        if fields.len() != columns.count
            && columns.solution.is_some()
            && solution.is_none()
            && draft.is_filled()
        {
            return Err(Cause::MissingField { found: fields.len(), expected: columns.count });
        }
        draft.solution = solution.map(|text| tokens::read_solution(text, &draft));
        Ok(draft)
    }
}

impl Form for Table {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let joined;
        let has_puzzle = |text: &str| text.split(DELIMITERS).any(is_whole_grid);
        if let Some((start, _)) =
            self.unfinished.take_if(|(_, text)| has_puzzle(text) && has_puzzle(line.text))
        {
            items.push(Item::fault(start, Cause::OpenQuote));
        }
        let (number, text) = match self.unfinished.take() {
            Some((start, mut text)) => {
                text.extend(["\n", line.text]);
                joined = text;
                (start, joined.as_str())
            }
            None if is_comment(line.text) && !self.is_row_after_all(line.text) => return Ok(false),
            None => {
                if let Some(columns) = header(line.text).or_else(|| header_of_cells(line.text)) {
                    self.columns = Some(columns);
                    return Ok(true);
                }
                let Some(columns) = &mut self.columns else {
                    return Ok(line.text.len() == 5 && line.text.starts_with("sep="));
                };
                let longest = line
                    .text
                    .split(columns.delimiter)
                    .map(|field| field.trim().len())
                    .max()
                    .unwrap_or(0);
                let is_rule = !line.text.contains(|c: char| c.is_alphanumeric() || c == '.');
                if is_rule && (columns.confirmed || columns.delimiter == '|') {
                    return Ok(true);
                }
                if (!line.text.contains(columns.delimiter)
                    && !ends_inside_quotes(line.text, columns.delimiter))
                    || (longest < 8 && !columns.confirmed && !line.text.contains('"'))
                {
                    if !(columns.confirmed
                        || line.text.trim().is_empty()
                        || is_whole_grid(line.text))
                    {
                        self.columns = None;
                    }
                    return Ok(false);
                }
                if !columns.accept(line.text) {
                    return Ok(false);
                }
                (line.number, line.text)
            }
        };
        let Some(columns) = &self.columns else { return Ok(false) };
        if ends_inside_quotes(text, columns.delimiter) {
            if text.len() > LONGEST_LINE {
                return Err(ReadError::new(number, Cause::OpenField(text.lines().count())));
            }
            self.unfinished = Some((number, text.to_owned()));
        } else {
            items.push(Item::entry(number, self.record(columns, text)));
        }
        Ok(true)
    }

    fn takes_fields(&self) -> bool {
        self.columns.is_some()
    }

    fn skim(&mut self, line: &[u8]) -> Option<Skimmed> {
        let columns = self.columns.as_ref().filter(|found| found.confirmed && !found.is_spread)?;
        let (mut column, mut clues, mut solution) = (0, None, None);
        skim::fields(
            line,
            |byte| byte == columns.delimiter as u8,
            |field| {
                match field {
                    Field::Grid(cells) if column == columns.puzzle => clues = Some(*cells),
                    Field::Grid(cells) if Some(column) == columns.solution => {
                        solution = Some(*cells)
                    }
                    Field::Other(text) if text.len() < 81 && Some(column) != columns.solution => {}
                    _ => return None,
                }
                column += 1;
                Some(())
            },
        )?;
        Some(Skimmed {
            clues: clues.filter(|clues| blanks(clues) > 0)?,
            solution,
            form: Written::Record,
        })
        .filter(|_| column > 1)
    }

    fn is_open(&self) -> bool {
        self.unfinished.is_some()
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        if let Some((line, text)) = self.unfinished.take() {
            items.push(Item::fault(line, Cause::OpenField(text.lines().count())));
        }
    }
}

fn header(text: &str) -> Option<Columns> {
    let holds_puzzle = |text: &str| {
        text.split(DELIMITERS)
            .any(|field| field.len() > 60 || plain_cells(field.as_bytes()).is_some())
    };
    if holds_puzzle(text)
        || text.bytes().filter(u8::is_ascii_digit).count() > 8
        || text.contains("..")
    {
        return None;
    }
    DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)).find_map(|delimiter| {
        let titles = split_quoted(text, delimiter);
        let ranked = titles
            .iter()
            .enumerate()
            .filter_map(|(column, title)| Some((names::puzzle_rank(title)?, column)));
        let (_, puzzle) = ranked.min()?;
        let solution = titles.iter().position(|title| names::is_solution(title));
        let count = titles.len();
        Some(Columns { delimiter, count, puzzle, is_spread: false, solution, confirmed: false })
    })
}

/// A header with a column for each cell, such as `id,c0,c1,…,c80` or `r1c1,…,r9c9`.
fn header_of_cells(text: &str) -> Option<Columns> {
    let delimiter = DELIMITERS.into_iter().find(|&each| text.matches(each).count() >= 80)?;
    let titles = split_quoted(text, delimiter);
    // A data frame numbers its columns.
    let is_numbered = titles.ends_with(&Vec::from_iter((0..81).map(|cell| cell.to_string())));
    let names_a_cell = |title: &String| {
        (is_numbered && number(title).is_some())
            || title.starts_with(char::is_alphabetic)
                && title.ends_with(|last: char| last.is_ascii_digit())
    };
    let puzzle = titles.iter().position(names_a_cell)?;
    (titles[puzzle..].iter().take_while(|title| names_a_cell(title)).count() == 81).then_some(
        Columns {
            delimiter,
            count: titles.len(),
            puzzle,
            is_spread: true,
            solution: None,
            confirmed: true,
        },
    )
}

fn split_quoted(text: &str, delimiter: char) -> Vec<String> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut input, mut output, mut length) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let mut fields = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => fields
                .push(String::from_utf8_lossy(&output[..std::mem::take(&mut length)]).into_owned()),
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

/// A quote opens a field only at its start; `5" tall` opens none.
fn ends_inside_quotes(text: &str, delimiter: char) -> bool {
    if !text.contains('"') {
        return false;
    }
    let (mut inside, mut may_open) = (false, true);
    for character in text.chars() {
        (inside, may_open) = match character {
            '"' if inside => (false, true),
            '"' if may_open => (true, false),
            _ => (inside, character == delimiter),
        };
    }
    inside
}

/// Strips what people put round digits to keep a spreadsheet from reading a number: `="003…"`.
fn unwrap_text(field: &str) -> &str {
    field.trim().trim_start_matches('=').trim_matches(['"', '\'', '`'])
}
