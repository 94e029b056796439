//! JSON and Python: nested lists of cells, strings that hold puzzles, and records of either.
//!
//! Puzzles are handed over as their brackets close, so a document of any length takes little
//! memory.

mod scanner;

use super::annotations::Annotations;
use super::grid::{Row, read_rows};
use super::{Form, Line, is_comment, names, tokens};
use crate::read::draft::{Draft, Item, Written};
use crate::read::notation::{characters, is_blank, is_cell_character, number};
use crate::read::{Options, ReadError};
use scanner::{Scanner, Token};

const DEEPEST: usize = 64;
/// More cells or rows than any puzzle has. Further ones are not kept.
const MOST_CELLS: usize = 2000;
const MOST_ROWS: usize = 100;

/// One open bracket.
#[derive(Default)]
struct Frame {
    line: u64,
    /// The key or variable that this is the value of, and that of its next value.
    name: String,
    key: Option<String>,
    cells: Vec<String>,
    rows: Vec<Row>,
    /// A record's puzzle, with the rank of its key. It waits for the solution that may follow.
    puzzle: Option<(usize, Item)>,
    solution: Option<String>,
}

pub struct Lists {
    options: Options,
    scanner: Scanner,
    /// The first frame stands for the file, and gathers rows that are lists on lines of their own.
    frames: Vec<Frame>,
    /// The last value, which a `:` or `=` would make a key.
    pending: Option<(u64, Token)>,
    in_line: bool,
}

impl Lists {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            scanner: Scanner::default(),
            frames: vec![Frame::default()],
            pending: None,
            in_line: false,
        }
    }

    fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    fn take(&mut self, line: u64, token: Token, items: &mut Vec<Item>) -> Result<(), ReadError> {
        match (self.pending.take(), &token) {
            (Some((_, Token::Word(name) | Token::Text(name))), Token::Names) => {
                self.top().key = Some(name)
            }
            // The name of a function or type, as in `np.array(`.
            (Some((_, Token::Word(word))), Token::Open)
                if number(&word).is_none() && !is_blank(&word) => {}
            (Some((line, Token::Word(word))), _) => self.value(line, word, false, items),
            (Some((line, Token::Text(text))), _) => self.value(line, text, true, items),
            _ => {}
        }
        match token {
            Token::Open if self.frames.len() > DEEPEST => {
                return Err(ReadError::new(
                    line,
                    format!("brackets nested more than {DEEPEST} deep"),
                ));
            }
            Token::Open => {
                let name = self.top().key.take().unwrap_or_default();
                self.frames.push(Frame { line, name, ..Frame::default() });
            }
            Token::Close => self.close(items),
            Token::Names => {}
            value => self.pending = Some((line, value)),
        }
        Ok(())
    }

    fn value(&mut self, line: u64, value: String, quoted: bool, items: &mut Vec<Item>) {
        let length = value.chars().count();
        let mostly_cells =
            10 * value.chars().filter(|&c| is_cell_character(c) || c == ' ').count() > 6 * length;
        let is_long = length > 38
            && (mostly_cells
                || length == 81 && !value.contains([' ', '/']) && value.contains(['.', '*']));
        match self.top().key.take() {
            Some(key) if names::is_solution(&key) => {
                self.top().solution = Some(value).filter(|value| value.len() >= 16)
            }
            Some(key) => match names::puzzle_rank(&key) {
                Some(0) if value == "null" => {
                    self.hold(0, Item::fault(line, "the puzzle is null"), items)
                }
                Some(rank)
                    if is_long
                        || (quoted && (mostly_cells && length >= 16 || value.contains('=')))
                        || (rank == 0 && length > 38) =>
                {
                    self.hold(
                        rank,
                        Item::entry(line, tokens::read_field(&value, &self.options)),
                        items,
                    );
                }
                _ if is_long && length >= 70 => self.hold(
                    usize::MAX,
                    Item::entry(line, tokens::read_field(&value, &self.options)),
                    items,
                ),
                _ => {}
            },
            None if is_long || tokens::is_scientific(&value) => {
                let item = Item::entry(line, tokens::read_field(&value, &self.options));
                self.emit(item, items);
            }
            None if quoted && length >= 4 && mostly_cells => {
                let cells = if value.trim().contains(' ') && length > 9 {
                    value.split_whitespace().collect()
                } else {
                    Vec::from_iter(characters(&value))
                };
                self.row(
                    Row {
                        line,
                        cells: cells.into_iter().map(|cell| cell.trim().to_owned()).collect(),
                    },
                    items,
                );
            }
            None if self.frames.len() > 1 && self.top().cells.len() < MOST_CELLS => {
                self.top().cells.push(value.trim().to_owned())
            }
            None => {}
        }
    }

    fn row(&mut self, row: Row, items: &mut Vec<Item>) {
        let width = row.cells.len();
        if self.top().rows.len() < MOST_ROWS {
            self.top().rows.push(row);
        }
        if let [file] = &mut self.frames[..]
            && file.rows.len() >= width
        {
            items.extend(read_rows(&std::mem::take(&mut file.rows), &self.options));
        }
    }

    /// Keeps a record's best-named puzzle. Several under names that say nothing are all puzzles.
    fn hold(&mut self, rank: usize, item: Item, items: &mut Vec<Item>) {
        match self.top().puzzle.take() {
            Some((held, kept)) if held < rank => return self.top().puzzle = Some((held, kept)),
            Some((held, earlier)) if held == rank => self.emit(earlier, items),
            _ => {}
        }
        self.top().puzzle = Some((rank, item));
    }

    fn emit(&mut self, item: Item, items: &mut Vec<Item>) {
        if !self.frames.iter().any(|frame| names::is_solution(&frame.name)) {
            items.push(item);
        }
    }

    fn close(&mut self, items: &mut Vec<Item>) {
        if self.frames.len() == 1 {
            return;
        }
        self.release(items);
        let Some(Frame { line, name, cells, rows, .. }) = self.frames.pop() else { return };
        let is_cell = |cell: &&String| {
            cell.chars().count() == 1
                || is_blank(cell)
                || number(cell).is_some_and(|value| value < 100)
        };
        let is_cells = cells.len() >= 3 && 2 * cells.iter().filter(is_cell).count() > cells.len();
        let is_whole = cells.len() > 38
            || (matches!(cells.len(), 16 | 36) && names::puzzle_rank(&name).is_some());
        let found = if rows.len() >= 3 || rows.iter().any(|row| row.cells.len() == 9) {
            read_rows(&rows, &self.options)
        } else if is_cells && is_whole {
            let draft = tokens::read(
                &Vec::from_iter(cells.iter().map(String::as_str)),
                Annotations::default(),
                &self.options,
            );
            vec![Item::entry(line, draft.map(|draft| Draft { form: Written::Record, ..draft }))]
        } else {
            if is_cells && name.is_empty() {
                self.row(Row { line, cells }, items);
            }
            return;
        };
        for item in found {
            match item {
                _ if name.is_empty() => self.emit(item, items),
                Item::Entry(_, solved) if names::is_solution(&name) && self.frames.len() > 1 => {
                    self.top().solution = solved.ok().map(|solved| {
                        solved
                            .cells
                            .clues
                            .iter()
                            .map(|&digit| solved.cells.symbols.name(digit) + " ")
                            .collect()
                    });
                }
                _ if self.frames.len() == 1 => items.extend(
                    names::is_solution(&name)
                        .then(|| Item::Text(line, name.clone()))
                        .into_iter()
                        .chain([item]),
                ),
                _ => self.hold(names::puzzle_rank(&name).unwrap_or(usize::MAX), item, items),
            }
        }
    }

    /// Hands over the innermost record's puzzle, with its solution.
    fn release(&mut self, items: &mut Vec<Item>) {
        let solution = self.top().solution.take();
        if let Some((_, mut item)) = self.top().puzzle.take() {
            if let Item::Entry(_, Ok(draft)) = &mut item {
                draft.solution = solution.map(|text| tokens::read_solution(&text, draft));
                draft.form = Written::Record;
            }
            self.emit(item, items);
        }
    }
}

impl Form for Lists {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if self.frames.len() == 1 && !self.in_line && !opens_a_list(line.text) {
            return Ok(false);
        }
        self.in_line = line.continues;
        let mut tokens = Vec::new();
        for character in line.text.chars().chain((!line.continues).then_some('\n')) {
            self.scanner
                .scan(character, &mut tokens)
                .map_err(|cause| ReadError::new(line.number, cause))?;
            tokens.drain(..).try_for_each(|token| self.take(line.number, token, items))?;
        }
        if self.frames.len() == 1 && !line.continues {
            self.take(line.number, Token::Close, items)?;
            self.release(items);
        }
        Ok(true)
    }

    fn is_open(&self) -> bool {
        self.frames.len() > 1 || self.in_line || !self.frames[0].rows.is_empty()
    }

    fn streams(&self) -> bool {
        true
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        if let Some(unclosed) = self.frames.drain(1..).next_back() {
            items.push(Item::fault(
                unclosed.line,
                "a bracket that is never closed; the file may be cut short",
            ));
        }
        let rows = std::mem::take(&mut self.frames[0].rows);
        if !rows.is_empty() {
            items.extend(read_rows(&rows, &self.options));
        }
    }
}

/// Whether a line starts a literal, unlike `[Puzzle]`, `(easy)` or `[12] 003020…`.
fn opens_a_list(text: &str) -> bool {
    let Some(at) = text.find(['[', '{', '(']).filter(|_| !is_comment(text)) else { return false };
    let (before, inside) = (text[..at].trim(), text[at + 1..].trim_start());
    let is_assigned = text.split_once('=').is_some_and(|(name, value)| {
        name.len() < 60
            && !name.contains(['.', '|', '?'])
            && value
                .trim_start()
                .trim_start_matches(|c: char| c.is_alphanumeric() || "._!".contains(c))
                .starts_with(['[', '{', '('])
    });
    let is_call = before.ends_with("array") || before.ends_with("tensor");
    let first = inside.split([',', ' ']).next().unwrap_or("");
    let has_values = inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\'', '#', ']', '}'])
        || number(first).is_some()
        || is_blank(first);
    (is_assigned && text.find('=') < Some(at + 12))
        || ((before.is_empty() || is_call) && has_values)
}
