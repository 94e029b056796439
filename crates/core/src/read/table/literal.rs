//! A bracketed list or dictionary as a program has it: Python, Prolog, MiniZinc, C or the like.

use super::field::{Field, Value};
use crate::one_line::plain_cells;
use crate::read::cells::split::{SEPARATORS, plain_list};
use crate::read::cells::token::{is_blank, number};
use crate::read::error::{Cause, ReadError};
use crate::read::lines::{Lines, count_breaks};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];
pub const DEEPEST: usize = 64;

/// Reads the list that `lines` begins with, and says whether it is closed. If it is not, it has only its complete
/// members, and `lines` is left at the start of a line or at its end.
pub fn read<'a>(lines: &mut Lines<'a>) -> Result<(Value<'a>, bool), ReadError> {
    let record_line = begins_record(lines.rest).then_some(lines.number);
    Parser { lines, record_line, last_sign: '[' }.list(1)
}

fn begins_record(line: &str) -> bool {
    line.starts_with('{') || line.starts_with("[[")
}

struct Parser<'l, 'a> {
    lines: &'l mut Lines<'a>,
    /// The first line, if it looks like one of several records that each have a line.
    record_line: Option<u64>,
    /// The first character of the last token.
    last_sign: char,
}

impl<'a> Parser<'_, 'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.lines.rest) = self.lines.rest.split_at(length);
        taken
    }

    fn list(&mut self, depth: usize) -> Result<(Value<'a>, bool), ReadError> {
        if depth > DEEPEST {
            return Err(Cause::DeepNesting(DEEPEST).at(self.lines.number));
        } else if let Some((cells, length)) = plain_list(self.lines.rest) {
            self.lines.number += count_breaks(self.take(length).as_bytes());
            return Ok((
                Value::Text(cells.iter().map(|cell| char::from(b'0' + cell)).collect()),
                true,
            ));
        }
        if self.lines.rest.starts_with("{}") {
            return Ok((Value::Json(self.take(2)), true));
        }
        self.take(1);
        self.last_sign = '[';
        let (mut members, mut name) = (Vec::<Field<'a>>::new(), None);
        let is_closed = loop {
            let (Some(sign), line) = (self.lines.rest.chars().next(), self.lines.number) else {
                break false;
            };
            let value = match sign {
                // A comment goes to the end of its line.
                '\n' | '\r' | '#' | '%' | '/' if self.next_line() => continue,
                '\n' | '\r' | '#' | '%' | '/' => break false,
                '[' | '{' | '(' => match self.list(depth + 1)? {
                    (inner, true) => Some(inner),
                    (_, false) => break false,
                },
                '"' | '\'' => Some(self.string(sign)),
                ':' | '=' | ',' | ';' | '|' | ']' | '}' | ')' => {
                    self.take(1);
                    None
                }
                // The list may be inside a string.
                '\\' if self.lines.rest.starts_with("\\n") => {
                    self.take(2);
                    continue;
                }
                _ if sign.is_whitespace() => {
                    self.take(sign.len_utf8());
                    continue;
                }
                _ => self.word(),
            };
            self.last_sign = if OPENING.contains(&sign) { ']' } else { sign };
            match value {
                Some(value) => {
                    members.push(Field::new(name.take().unwrap_or_default(), line, value))
                }
                None if CLOSING.contains(&sign) => break true,
                None if matches!(sign, ':' | '=') => {
                    name = members
                        .pop_if(|last| last.text().is_some())
                        .and_then(|key| key.sole_text());
                }
                None => {}
            }
        };
        Ok((Value::Members(members.into()), is_closed))
    }

    /// Goes to the next line, and returns whether that can be a part of the list.
    fn next_line(&mut self) -> bool {
        let is_first = self.record_line == Some(self.lines.number);
        self.lines.next();
        let next = self.lines.clone().next().map_or("", |(_, line)| line);
        // No list goes on with a bare puzzle and no comma, so its bracket was a stray one.
        let first_word = next.split(SEPARATORS).next().unwrap_or("");
        let is_bare_puzzle = plain_cells(first_word.as_bytes()).is_some()
            && !next.contains(['"', '\'', ']', '}', ')'])
            && !next.trim_end().ends_with(',');
        let is_cut_short = is_first && begins_record(next) && !"[:".contains(self.last_sign);
        self.last_sign == ',' || !(is_bare_puzzle || is_cut_short)
    }

    /// A string ends with its line, so that a lost quote spoils no more than that.
    fn string(&mut self, quote: char) -> Value<'a> {
        self.take(1);
        let mut is_escaped = false;
        let ends = |sign: char| {
            let is_end = matches!(sign, '\n' | '\r') || sign == quote && !is_escaped;
            is_escaped = sign == '\\' && !is_escaped;
            is_end
        };
        let text = self.take(self.lines.rest.find(ends).unwrap_or(self.lines.rest.len()));
        self.take(self.lines.rest.starts_with(quote).into());
        let unescaped =
            || text.replace("\\n", "\n").replace("\\r", "").replace("\\t", "\t").replace('\\', "");
        Value::Text(if text.contains('\\') { unescaped().into() } else { text.into() })
    }

    /// `None` for the name of a function or a type, and for the three dots with which MATLAB continues a line.
    fn word(&mut self) -> Option<Value<'a>> {
        let ends = |sign: char| sign.is_whitespace() || "[](){},;|:=#%/\"'".contains(sign);
        let word = self.take(self.lines.rest.find(ends).unwrap_or(self.lines.rest.len()));
        let is_call =
            self.lines.rest.starts_with(OPENING) && !is_blank(word) && number(word).is_none();
        (!is_call && word != "...").then_some(Value::Word(word))
    }
}
