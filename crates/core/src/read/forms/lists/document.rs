//! Finds the puzzles among a document's tokens.
//!
//! They are handed over as their brackets close, so a document of any length takes little memory.

use super::scanner::Token;
use super::value::{Value, is_row_of_candidates};
use crate::one_line::annotations::Annotations;
use crate::read::draft::{Draft, Item, Written};
use crate::read::forms::grid::{Row, read_rows};
use crate::read::forms::line::{is_solved_grid, is_truncated_puzzle};
use crate::read::forms::{names, tokens};
use crate::read::notation::{is_blank, number};
use crate::read::{Cause, Options, ReadError};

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
    /// A filled grid whose name says nothing: the solution of a puzzle beside it, or else a
    /// puzzle.
    filled: Option<(u64, String)>,
    /// What stood in the puzzle's place, if it was no puzzle, and the rank of its key.
    remains: Option<(usize, Item)>,
    /// How many entries had been handed over when it opened.
    entries_before: u64,
    /// Whether it is a list of puzzles, so that what stands between them is a damaged one.
    lists_puzzles: bool,
    /// A filled grid after its first puzzle: that one's solution, unless more puzzles follow.
    second: Option<Item>,
    /// Its first few values, as they may be a row of candidates.
    values: Vec<String>,
    /// Whether nothing has come since its bracket.
    is_empty: bool,
}

pub struct Document {
    options: Options,
    /// The first frame stands for the file, and gathers rows that are lists on lines of their own.
    frames: Vec<Frame>,
    /// The last value, which a `:` or `=` would make a key.
    pending: Option<(u64, Token)>,
    entries: u64,
    has_warned: bool,
}

impl Document {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            frames: vec![Frame::default()],
            pending: None,
            entries: 0,
            has_warned: false,
        }
    }

    fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    pub fn take(
        &mut self,
        line: u64,
        token: Token,
        items: &mut Vec<Item>,
    ) -> Result<(), ReadError> {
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
        self.top().is_empty &= matches!(token, Token::Close);
        match token {
            Token::Open if self.frames.len() > DEEPEST => {
                return Err(ReadError::new(line, Cause::DeepNesting(DEEPEST)));
            }
            Token::Open => {
                let name = self.top().key.take().unwrap_or_default();
                self.frames.push(Frame {
                    line,
                    name,
                    entries_before: self.entries,
                    is_empty: true,
                    ..Frame::default()
                });
            }
            Token::Close => self.close(items),
            Token::Names => {}
            value => self.pending = Some((line, value)),
        }
        Ok(())
    }

    fn value(&mut self, line: u64, value: String, quoted: bool, items: &mut Vec<Item>) {
        let value = Value::new(line, value, quoted);
        match self.top().key.take() {
            Some(key) => self.named_value(&key, value, items),
            None => self.listed_value(value, items),
        }
    }

    fn read(&self, value: &Value) -> Item {
        Item::entry(value.line, tokens::read_field(&value.text, &self.options))
    }

    fn named_value(&mut self, key: &str, value: Value, items: &mut Vec<Item>) {
        let Value { length, is_long, mostly_cells, quoted, .. } = value;
        match names::puzzle_rank(key) {
            _ if names::is_solution(key) => {
                self.top().solution =
                    (length >= 16).then_some(value.text).or(self.top().solution.take());
            }
            Some(rank)
                if is_long
                    || (quoted && (mostly_cells && length >= 16 || value.text.contains('=')))
                    || (rank == 0 && length > 38) =>
            {
                self.hold(rank, self.read(&value), items);
            }
            Some(rank) => self.top().remains = Some((rank, value.as_remains())),
            None if is_long && length >= 70 => self.hold_unnamed(value, items),
            None => {}
        }
    }

    fn listed_value(&mut self, value: Value, items: &mut Vec<Item>) {
        let is_inner = self.frames.len() > 2 && self.top().name.is_empty();
        if self.top().values.len() <= 9 {
            self.top().values.push(value.text.clone());
        }
        if value.is_long && is_inner {
            self.hold_unnamed(value, items);
        } else if value.is_long || tokens::is_scientific(&value.text) {
            self.emit_listed(self.read(&value), items);
        } else if self.top().lists_puzzles && value.is_remains() {
            self.emit_listed(value.as_remains(), items);
        } else if let Some(row) = value.as_row() {
            self.row(row, items);
        } else if self.frames.len() > 1 && self.top().cells.len() < MOST_CELLS {
            self.top().cells.push(value.text.trim().to_owned());
        }
    }

    fn hold_unnamed(&mut self, value: Value, items: &mut Vec<Item>) {
        if !is_solved_grid(&value.text) {
            return self.hold(usize::MAX, self.read(&value), items);
        }
        if self.top().filled.is_some() {
            self.release(items);
        }
        self.top().filled = Some((value.line, value.text));
    }

    /// Hands over a puzzle of a list, after the truncated remains of any before it.
    fn emit_listed(&mut self, item: Item, items: &mut Vec<Item>) {
        let is_second = self.top().lists_puzzles
            && self.top().name.is_empty()
            && self.entries == self.top().entries_before + 1;
        if let Some(second) = self.top().second.take() {
            self.emit(second, items);
        } else if is_second && matches!(&item, Item::Entry(_, Ok(draft)) if draft.is_filled()) {
            return self.top().second = Some(item);
        }
        self.top().lists_puzzles = self.frames.len() > 1;
        for Row { line, cells } in std::mem::take(&mut self.top().rows) {
            if is_truncated_puzzle(&cells.concat()) {
                self.emit(
                    Item::fault(line, Cause::CellCount { found: cells.len(), expected: 81 }),
                    items,
                );
            }
        }
        self.emit(item, items);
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
        match self.top().puzzle {
            Some((held, _)) if held < rank => return,
            Some((held, _)) if held == rank => self.release(items),
            _ => {}
        }
        self.top().puzzle = Some((rank, item));
    }

    fn emit(&mut self, item: Item, items: &mut Vec<Item>) {
        if !self.frames.iter().any(|frame| names::is_solution(&frame.name)) {
            self.entries += 1;
            items.push(item);
        } else if let Item::Entry(line, _) = item
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let cause = Cause::NestedSolutions;
            items.push(Item::Warning(ReadError::new(line, cause)));
        }
    }

    fn close(&mut self, items: &mut Vec<Item>) {
        if self.frames.len() == 1 {
            return;
        }
        self.release(items);
        match (self.top().second.take(), items.last_mut()) {
            (Some(Item::Entry(_, Ok(solved))), Some(Item::Entry(_, Ok(first))))
                if !first.is_filled() =>
            {
                first.solution = Some(Ok(solved.cells.clues));
            }
            (second, _) => second.into_iter().for_each(|item| self.emit(item, items)),
        }
        let Some(frame) = self.frames.pop() else { return };
        let Frame { line, name, cells, rows, values, entries_before, .. } = frame;
        if values.len() == 9 && name.is_empty() && is_row_of_candidates(&values) {
            return self.row(Row { line, cells: values }, items);
        }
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
            let remains = || Item::fault(line, Cause::ListWithoutPuzzle);
            match names::puzzle_rank(&name) {
                _ if is_cells && name.is_empty() => self.row(Row { line, cells }, items),
                _ if self.entries > entries_before => {}
                Some(rank) => self.top().remains = Some((rank, remains())),
                None if self.top().lists_puzzles && frame.is_empty => self.emit(remains(), items),
                None => {}
            }
            return;
        };
        for item in found {
            match item {
                _ if name.is_empty() => self.emit_listed(item, items),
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
        let (entries, frame) = (self.entries, self.top());
        let (solution, mut filled) = (frame.solution.take(), frame.filled.take());
        let is_missed = |rank| {
            entries == frame.entries_before && (rank == 0 || solution.is_some() || filled.is_some())
        };
        let remains = frame.remains.take().filter(|&(rank, _)| is_missed(rank));
        let puzzle =
            frame.puzzle.take().or(remains).map(|(_, item)| item).or_else(|| {
                filled.take().map(|(line, text)| self.read(&Value::new(line, text, true)))
            });
        let Some(mut item) = puzzle else { return };
        if let Item::Entry(_, Ok(draft)) = &mut item {
            let solution = solution.or(filled.map(|(_, text)| text));
            draft.solution = solution.map(|text| tokens::read_solution(&text, draft));
            draft.form = Written::Record;
        }
        self.emit(item, items);
    }

    /// A line has ended outside all brackets.
    pub fn end_statement(&mut self, line: u64, items: &mut Vec<Item>) -> Result<(), ReadError> {
        self.take(line, Token::Close, items).map(|()| self.release(items))
    }

    pub fn is_in_brackets(&self) -> bool {
        self.frames.len() > 1
    }

    /// Whether rows that stood on lines of their own wait for the rest of their grid.
    pub fn has_loose_rows(&self) -> bool {
        !self.frames[0].rows.is_empty()
    }

    pub fn finish(&mut self, items: &mut Vec<Item>) {
        self.pending = None;
        items.extend(self.frames.iter_mut().filter_map(|frame| frame.second.take()));
        if let Some(unclosed) = self.frames.drain(1..).next_back() {
            items.push(Item::fault(unclosed.line, Cause::OpenBracket));
        }
        let rows = std::mem::take(&mut self.frames[0].rows);
        if !rows.is_empty() {
            items.extend(read_rows(&rows, &self.options));
        }
    }
}
