//! Finds the moves in a reply, such as `r1c1=5`, `(1, 1) = 5`, `[1, 1, 5]` or `put 5 in row 1, column 1`.

use crate::Puzzle;
use crate::read::cells::symbols::digit;
use crate::read::cells::tidy::tidy;

const ROW: &[&str] = &["r", "row"];
const COLUMN: &[&str] = &["c", "col", "column"];
const DIGIT: &[&str] = &["digit", "value", "val", "number", "num", "d", "v", "n"];
/// Between a cell and a digit, these say that the one holds the other.
const LINKS: &[&str] = &[
    "=",
    ":",
    "→",
    "←",
    "rightarrow",
    "is",
    "be",
    "equals",
    "gets",
    "becomes",
    "to",
    "with",
    "place",
    "put",
];
/// These may stand there too, and say nothing by themselves.
const FILLERS: &[&str] =
    &[")", "}", ",", "|", "must", "should", "has", "can", "only", "a", "an", "the"];
const PLACING: &[&str] = &["place", "placing", "put", "write", "enter", "fill", "insert", "set"];
const BEFORE_CELL: &[&str] = &["in", "at", "into", "to", "the", "cell", "position", "square", "("];
/// Three numbers after one of these are candidates.
const CANDIDATES: &[&str] = &[
    "candidates",
    "options",
    "possibilities",
    "possible",
    "missing",
    "needs",
    "digits",
    "numbers",
    "triple",
];
/// The rest of the sentence is no move.
const SUPPOSING: &[&str] = &["if", "suppose", "assume", "assuming", "whether"];
/// The last is what is left of `can't`.
const DENYING: &[&str] = &["not", "cannot", "never", "t"];

/// A digit for a cell, as a reply gives it. Neither has to be in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenMove {
    /// The row, from 0.
    pub row: i32,
    /// The column, from 0.
    pub column: i32,
    /// The digit, from 1.
    pub digit: u8,
}

/// The moves of a reply in their order, where it numbers its rows and columns from 1 unless `from_zero`.
///
/// Candidates, eliminations and what is only supposed are no moves. Nor is anything before the end of a model's
/// `<think>`, or before its last `<answer>`.
///
/// ```
/// use sudoku_core::{Puzzle, read::find_moves};
///
/// let puzzle: Puzzle = ".1.2.4.........3".parse()?;
/// let found = find_moves("r1c1 is not 4, so R1C1: 3. Then (1, 3) = 4.", &puzzle, false);
/// assert_eq!(Vec::from_iter(found.iter().map(|each| (each.column, each.digit))), [(0, 3), (2, 4)]);
/// # Ok::<(), sudoku_core::read::ReadError>(())
/// ```
pub fn find_moves(reply: &str, puzzle: &Puzzle, from_zero: bool) -> Vec<GivenMove> {
    let text =
        tidy(reply).to_lowercase().replace("\\n", "\n").replace("->", "→").replace("=>", "→");
    let after_last = |text, tag| str::rsplit_once(text, tag).map_or(text, |(_, rest)| rest);
    let tokens = tokens(after_last(after_last(&text, "</think>"), "<answer>"));
    let (mut moves, mut at, first) = (Vec::new(), 0, i32::from(!from_zero));
    while at < tokens.len() {
        let mut scanner = Scanner { before: &tokens[..at], rest: &tokens[at..], puzzle };
        let found = scanner.next_move();
        moves.extend(found.map(|([row, column], digit)| GivenMove {
            row: row - first,
            column: column - first,
            digit,
        }));
        at = (tokens.len() - scanner.rest.len()).max(at + 1);
    }
    moves
}

/// Words, numbers, line breaks and single signs, without quotes and what only styles the text.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let run =
            |is_part: fn(char) -> bool| text.find(|sign| !is_part(sign)).unwrap_or(text.len());
        let length = match first {
            '0'..='9' => run(|sign| sign.is_ascii_digit()),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            _ => first.len_utf8(),
        };
        if !" \t\r\"'`*_$\\".contains(first) {
            tokens.push(&text[..length]);
        }
        text = &text[length..];
    }
    tokens
}

/// A row and a column as they are written.
type Cell = [i32; 2];

/// Reads on from one token. A method that finds nothing may leave it anywhere, unless it is an [`attempt`](Self::attempt).
#[derive(Clone, Copy)]
struct Scanner<'a> {
    before: &'a [&'a str],
    rest: &'a [&'a str],
    puzzle: &'a Puzzle,
}

impl<'a> Scanner<'a> {
    /// The move that begins here. If there is none, it passes over what must not be taken for one.
    fn next_move(&mut self) -> Option<(Cell, u8)> {
        if self.take(SUPPOSING).is_some() {
            let ends_sentence = |token: &&str| [".", "\n", "?", "}"].contains(token);
            self.rest =
                &self.rest[self.rest.iter().position(ends_sentence).unwrap_or(self.rest.len())..];
            return None;
        } else if let Some(cell) = self.attempt(Self::cell) {
            return Some((cell, self.digit_of_cell()?));
        }
        [Self::triple, Self::record, Self::digit_first]
            .into_iter()
            .find_map(|form| self.attempt(form))
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        read(&mut trial).inspect(|_| *self = trial)
    }

    fn take(&mut self, wanted: &[&str]) -> Option<&'a str> {
        self.attempt(|own| {
            own.rest.split_off_first().copied().filter(|token| wanted.contains(token))
        })
    }

    fn is_before(&self, wanted: &[&str]) -> bool {
        wanted.contains(self.rest.first().unwrap_or(&"\n"))
    }

    fn number(&mut self) -> Option<i32> {
        self.rest.split_off_first()?.parse::<u8>().ok().map(i32::from)
    }

    /// One of the puzzle's symbols, or a number, which may be too high.
    fn digit(&mut self) -> Option<u8> {
        let (token, symbols) = (self.rest.split_off_first()?, self.puzzle.symbols());
        let symbol = digit(token, self.puzzle.shape().size(), symbols).filter(|&digit| digit > 0);
        symbol.or_else(|| token.parse().ok())
    }

    /// `row 1` or `row: 1`.
    fn named(&mut self, names: &[&str]) -> Option<i32> {
        self.attempt(|own| {
            own.take(names)?;
            own.take(&[":", "="]);
            own.number()
        })
    }

    /// `r1c1`, `row 1, column 1`, `(1, 1)` or `[1][1]`.
    fn cell(&mut self) -> Option<Cell> {
        if let Some(row) = self.named(ROW) {
            self.take(&[",", "and"]);
            return Some([row, self.named(COLUMN)?]);
        }
        self.take(&["(", "["])?;
        let row = self.number()?;
        self.take(&[","]).or_else(|| self.take(&["]"]).and_then(|_| self.take(&["["])))?;
        let column = self.number()?;
        self.take(&[")", "]"]).map(|_| [row, column])
    }

    /// What follows a cell in `r1c1=5`, `r1c1 must be 5` or a table's `| r1c1 | 5 |`.
    fn digit_of_cell(&mut self) -> Option<u8> {
        let (start, mut is_linked) = (self.rest, false);
        // A letter may be a word as well as a symbol.
        let is_last_symbol = |mut own: Self| own.digit().is_some() && own.digit().is_none();
        while !is_last_symbol(*self) {
            match self.take(LINKS).or_else(|| self.take(DIGIT)) {
                Some(_) => is_linked = true,
                None if self.take(FILLERS).is_some() => {}
                None => break,
            }
        }
        let between = &start[..start.len() - self.rest.len()];
        if is_linked && self.take(&["(", "["]).is_some() {
            // Its candidates must not be taken for a triple.
            return None;
        }
        let is_certain = between.contains(&"can") == between.contains(&"only");
        self.attempt(|own| {
            let digit = own.digit()?;
            let is_stated = is_linked
                || own.is_before(&["\n", ")", "]", ";", "|"])
                || between.is_empty() && own.is_before(&[",", "."]);
            (is_stated && is_certain && !own.offers_another_digit()).then_some(digit)
        })
    }

    /// Whether the digit just read is the first of `1 or 2`, `1/2` or `1, 2`.
    fn offers_another_digit(mut self) -> bool {
        let begins_move = |mut own: Self| {
            // In `2. r1c2=3`, it is the next move's number.
            own.attempt(|own| own.number().and(own.take(&[".", ")", ":"])));
            own.attempt(Self::cell).is_some() || own.digit_first().is_some()
        };
        self.take(&["or", "/", ","]).is_some() && !begins_move(self) && self.digit().is_some()
    }

    /// `[1, 1, 5]`, `(1, 1, 5)`, or three numbers on a line of their own.
    fn triple(&mut self) -> Option<(Cell, u8)> {
        let is_bracketed = self.take(&["(", "["]).is_some();
        (is_bracketed || self.before.last().is_none_or(|&last| last == "\n")).then_some(())?;
        let row = self.number()?;
        self.take(&[","]);
        let column = self.number()?;
        self.take(&[","]);
        let digit = self.digit()?;
        let word_before =
            self.before.iter().rfind(|token| ![":", "=", "is", "are"].contains(token));
        let is_move = self.is_before(if is_bracketed { &[")", "]"] } else { &["\n"] })
            && word_before.is_none_or(|word| !CANDIDATES.contains(word));
        is_move.then_some(([row, column], digit))
    }

    /// `{"row": 1, "column": 1, "digit": 5}`, with its keys in any order and among others.
    fn record(&mut self) -> Option<(Cell, u8)> {
        self.take(&["{"])?;
        let (inside, after) =
            self.rest.split_at(self.rest.iter().position(|&token| token == "{" || token == "}")?);
        // A key that comes twice shows that the braces hold many moves.
        let only = |names: &[&str]| {
            let is_key = |&at: &usize| names.contains(&inside[at - 1]) && inside[at] == ":";
            let mut colons = (1..inside.len()).filter(is_key);
            let rest = &inside[colons.next().filter(|_| colons.next().is_none())? + 1..];
            Some(Self { rest, ..*self })
        };
        let found = ([only(ROW)?.number()?, only(COLUMN)?.number()?], only(DIGIT)?.digit()?);
        self.rest = after;
        Some(found)
    }

    /// `place 5 in r1c1` or `5 goes in r1c1`.
    fn digit_first(&mut self) -> Option<(Cell, u8)> {
        let is_placed = self.take(PLACING).is_some();
        let after_article = |own: &mut Self| {
            own.take(&["a", "an", "the"]);
            own.take(&["digit", "number", "value"]);
            own.digit()
        };
        let digit = self.attempt(after_article).or_else(|| self.digit())?;
        self.take(&["must", "should"]);
        (self.take(&["goes", "go", "belongs", "@"]).is_some() || is_placed).then_some(())?;
        let cell = loop {
            match self.attempt(Self::cell) {
                Some(cell) => break cell,
                None => self.take(BEFORE_CELL)?,
            };
        };
        self.before.last().is_none_or(|word| !DENYING.contains(word)).then_some((cell, digit))
    }
}
