//! A bracketed list in free text, whatever surrounds it: Python, Prolog, MiniZinc, C or a sentence.

use super::document::{Bracket, Document, Token};
use super::fields::{is_run_of_cells, is_whole_grid};
use super::grid::bracketed_row;
use super::{Form, Line, is_comment};
use crate::read::draft::Item;
use crate::read::lines::LONGEST_LINE;
use crate::read::notation::{is_blank, number, whole_float};
use crate::read::{Cause, Options, ReadError};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

#[derive(Default)]
pub struct Literal {
    document: Document,
    /// The value being read, and the quote that opened it.
    value: String,
    quote: Option<char>,
    /// The last value, which a `:` or `=` would make a name.
    pending: Option<Token>,
    /// How many values the statements before this one have left in the document.
    earlier: usize,
    is_escaped: bool,
    in_comment: bool,
    ends_in_comma: bool,
    /// Whether more of an overlong line is to come.
    in_line: bool,
    /// Whether the last line began a record and left it open, as one that is cut short does.
    is_broken_off: bool,
}

impl Literal {
    pub fn new(options: &Options) -> Self {
        Self { document: Document::new(options), ..Self::default() }
    }

    /// Takes one character, `\n` at the end of a line, and appends the tokens that it completes.
    fn scan(&mut self, character: char, tokens: &mut Vec<Token>) {
        match (self.quote, std::mem::take(&mut self.is_escaped), character) {
            _ if self.in_comment => self.in_comment = character != '\n',
            (Some(_), true, 'n' | 'r' | 't') => self.value.push('\n'),
            (Some(_), false, '\\') => self.is_escaped = true,
            // A string ends with its line, so that a lost quote spoils no more than that.
            (Some(quote), false, _)
                if character == '\n'
                    || character == quote
                    || !quote.is_ascii() && QUOTES[2..].contains(&character) =>
            {
                self.quote = None;
                tokens.extend(self.pending.replace(Token::Text(std::mem::take(&mut self.value))));
            }
            (None, ..)
                if character.is_whitespace()
                    || "[](){},;|:=#%/".contains(character)
                    || QUOTES.contains(&character) =>
            {
                self.delimit(character, tokens)
            }
            _ => self.value.push(character),
        }
    }

    fn delimit(&mut self, character: char, tokens: &mut Vec<Token>) {
        let word = std::mem::take(&mut self.value);
        // MATLAB continues a line with three dots, and a word before a bracket is a function or a type.
        let is_call = OPENING.contains(&character) && !is_cell(&word);
        if !is_call && !matches!(word.as_str(), "" | "..." | "…") {
            tokens.extend(self.pending.replace(Token::Word(word)));
        }
        match (character, self.pending.take_if(|_| !matches!(character, ' ' | '\t'))) {
            (':' | '=', Some(Token::Word(name) | Token::Text(name))) => {
                tokens.push(Token::Name(name))
            }
            (_, value) => tokens.extend(value),
        }
        tokens.extend(OPENING.contains(&character).then_some(Token::Open(Bracket::List)));
        tokens.extend(CLOSING.contains(&character).then_some(Token::Close));
        self.quote = QUOTES.contains(&character).then_some(character);
        self.in_comment = "#%/".contains(character);
    }
}

fn is_cell(word: &str) -> bool {
    is_blank(word) || number(word).is_some() || whole_float(word).is_some()
}

/// Where a list of values begins on a line, unlike `[Puzzle]`, `(easy)` or `[12] 003020…`.
fn start_of_list(text: &str) -> Option<usize> {
    let opens = |&(at, bracket): &(usize, &str)| {
        let inside = text[at..]
            .trim_start_matches(|c: char| OPENING.contains(&c) || c.is_whitespace() || c == '|');
        let (members, before) = (inside.split(CLOSING).next().unwrap_or(""), text[..at].trim_end());
        let mut words =
            members.split([',', ';', ' ', '\t', '\u{a0}', '[']).filter(|word| !word.is_empty());
        let is_value =
            before.is_empty() || before.ends_with(['=', ':', ']', '!']) || before.len() == at;
        let is_record = bracket == "{" && members.contains(':') && members.contains(QUOTES);
        inside.starts_with(QUOTES)
            || is_record
            || inside.starts_with("np.")
            || is_value && (inside.is_empty() || is_comment(inside))
            || words.next().is_some_and(is_cell)
                && (members.contains(QUOTES)
                    || words.take(3).filter(|word| is_cell(word)).count() == 3)
    };
    let at = text.match_indices(OPENING).take(100).find(opens)?.0;
    let follows_puzzle = text[..at].split([' ', ',', ';', '\t']).any(is_run_of_cells);
    (!is_comment(text) && !follows_puzzle && bracketed_row(text).is_none()).then_some(at)
}

impl Form for Literal {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let begins_record = line.raw.starts_with('{') || line.raw.starts_with("[[");
        // No list goes on with a bare puzzle and no comma, so its bracket was a stray one.
        let has_comma = line.raw.trim_end().ends_with(',');
        let is_bare = line.raw.split([' ', ',', ';', '\t']).next().is_some_and(is_whole_grid)
            && !line.raw.contains(QUOTES)
            && !line.raw.contains(CLOSING)
            && !self.in_line;
        let follows_comma = std::mem::replace(&mut self.ends_in_comma, has_comma);
        if std::mem::take(&mut self.is_broken_off) && begins_record
            || is_bare && !has_comma && !follows_comma
        {
            self.finish(items);
        }
        let (mut text, mut tokens, was_open) = (line.raw, Vec::new(), self.is_in_brackets());
        if !was_open {
            self.earlier = self.document.statements();
            let is_gap = self.earlier > 0 && (text.trim().is_empty() || text.starts_with("# "));
            let Some(at) = start_of_list(text) else { return Ok(is_gap) };
            // The name in `board: list[list[int]] = [` or `int grid[9][9] = {`.
            let named = text[..at]
                .rsplit_once('=')
                .map_or(&text[..at], |(named, _)| named)
                .split([':', '[', '('])
                .next();
            tokens.extend(
                named
                    .and_then(|named| named.split_whitespace().last())
                    .map(|name| Token::Name(name.into())),
            );
            text = &text[at..];
        }
        text.chars()
            .chain((!line.continues).then_some('\n'))
            .for_each(|character| self.scan(character, &mut tokens));
        tokens.extend(self.pending.take_if(|_| !line.continues));
        let taken = tokens.into_iter().try_for_each(|token| self.document.take(line.number, token));
        let checked = if self.value.len() > LONGEST_LINE { Err(Cause::LongValue) } else { taken };
        checked.map_err(|cause| ReadError::new(line.number, cause))?;
        self.in_line = line.continues;
        if !self.is_in_brackets() {
            let ended = self.document.end_statement(self.earlier, items);
            ended.map_err(|cause| ReadError::new(line.number, cause))?;
        }
        self.is_broken_off = !was_open
            && begins_record
            && self.document.is_open()
            && !line.continues
            && !text.trim_end().ends_with(['[', '{', '(', ',', ':']);
        Ok(true)
    }

    fn is_open(&self) -> bool {
        self.is_in_brackets() || self.document.statements() > 0
    }

    fn is_in_brackets(&self) -> bool {
        self.document.is_open() || self.in_line
    }

    fn pause(&mut self, items: &mut Vec<Item>) {
        if !self.is_in_brackets() {
            self.document.end_statements(items);
        }
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.document.finish(items);
    }
}
