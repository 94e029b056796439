//! OpenSudoku's XML: each `<game data="…">` is a puzzle.

use super::{Form, Line, tokens};
use crate::read::draft::{Draft, Item};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, Options, ReadError};

pub struct Xml {
    options: Options,
    in_document: bool,
    /// The tag being read, without its `<`, and the line on which it began.
    tag: Option<(u64, String)>,
}

impl Xml {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), in_document: false, tag: None }
    }

    fn game(&self, attributes: &str) -> Result<Draft, Cause> {
        let data = attribute(attributes, "data").ok_or(Cause::GameWithoutData)?;
        if !data.starts_with("version") {
            return tokens::read_field(data, &self.options);
        }
        // A game in progress: `value|notes|editable|` for each cell, after a line with the version.
        let cells = data.rsplit([';', '\n']).next().unwrap_or(data);
        let fields: Vec<&str> = cells.trim().split('|').collect();
        let clues: String =
            fields.chunks_exact(3).map(|cell| if cell[2] == "0" { cell[0] } else { "." }).collect();
        tokens::read_field(&clues, &self.options)
    }
}

impl Form for Xml {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        let start = line.text.trim_start();
        if !self.in_document
            && !["<?xml", "<opensudoku", "<game"].iter().any(|opening| start.starts_with(opening))
        {
            return Ok(false);
        }
        self.in_document = true;
        for character in line.text.chars().chain((!line.continues).then_some('\n')) {
            let Some((number, tag)) = &mut self.tag else {
                self.tag = (character == '<').then(|| (line.number, String::new()));
                continue;
            };
            if character != '>' || is_inside_comment_or_value(tag) {
                tag.push(character);
                if tag.len() > LONGEST_LINE / 16 {
                    return Err(ReadError::new(*number, Cause::LongTag));
                }
            } else if let Some((number, tag)) = self.tag.take() {
                match tag.split_once([' ', '\t', '\n', '/']).unwrap_or((&tag, "")) {
                    ("game", attributes) => items.push(Item::entry(number, self.game(attributes))),
                    ("", closed) => self.in_document = closed.trim() != "opensudoku",
                    _ => self.in_document = true,
                }
            }
        }
        self.in_document |= line.continues;
        Ok(true)
    }

    fn is_open(&self) -> bool {
        self.in_document
    }

    fn streams(&self) -> bool {
        true
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        items.extend(self.tag.take().map(|(line, _)| Item::fault(line, Cause::OpenTag)));
    }
}

fn is_inside_comment_or_value(tag: &str) -> bool {
    if tag.starts_with("!--") {
        return !tag.ends_with("--");
    }
    let open_quote = tag.chars().fold(None, |open, character| match (open, character) {
        (None, '"' | '\'') => Some(character),
        _ => open.filter(|&quote| quote != character),
    });
    open_quote.is_some() && !tag.starts_with('!')
}

fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (name, rest) = attributes.split_once('=')?;
        let quote = rest.trim_start().chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, rest) = rest.trim_start()[1..].split_once(quote)?;
        if name.trim() == wanted {
            return Some(value);
        }
        attributes = rest;
    }
}
