//! XML, parsed by `quick-xml`. In OpenSudoku's, each `<game data="…">` is a puzzle. Any other is
//! read as a document of records is.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::read::draft::{Draft, Item};
use crate::read::forms::document::{Bracket, Document, Token};
use crate::read::forms::rules::Rules;
use crate::read::forms::{Form, Line, names, tokens};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, Options, ReadError};

/// A web page is no XML, and may hold puzzles as free text.
pub fn begins(line: &str) -> bool {
    const HTML: &str =
        "html head body div p pre code table tbody tr td span center br ul ol li font b i";
    let Some((tag, after)) = line.strip_prefix('<').and_then(|rest| rest.split_once('>')) else {
        return ["<?xml", "<opensudoku", "<game"].iter().any(|tag| line.starts_with(tag));
    };
    let name = tag.split(' ').next().unwrap_or("").to_lowercase();
    let is_root = name.starts_with(char::is_alphabetic)
        && name.chars().all(|sign| sign.is_alphanumeric() || "_-:".contains(sign))
        && !HTML.split(' ').any(|known| known == name)
        && after.trim().chars().next().is_none_or(|next| next == '<')
        && !names::is_solution(&name);
    is_root && name != "ksudoku"
        || ["?xml", "opensudoku", "game", "sudoku", "puzzle", "grid"]
            .iter()
            .any(|start| name.starts_with(start))
}

#[derive(Default)]
pub struct Xml {
    options: Options,
    document: Document,
    /// What is not parsed yet, because its end has not come; its first line; its length when last tried.
    rest: String,
    line: u64,
    tried: usize,
    /// The open elements, and the text of the innermost.
    depth: usize,
    text: String,
    has_games: bool,
}

impl Xml {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), document: Document::new(options), ..Self::default() }
    }

    fn parse(&mut self, items: &mut Vec<Item>) -> Result<(), Cause> {
        let rest = std::mem::take(&mut self.rest);
        let (mut reader, mut done) = (quick_xml::Reader::from_str(&rest), 0);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        // An error is markup that is not closed, or not yet.
        while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
            match event {
                Event::Start(element) => self.open(&element, items)?,
                Event::Empty(element) => {
                    self.open(&element, items).and_then(|()| self.close(items))?
                }
                Event::End(_) => self.close(items)?,
                Event::Text(text) if self.text.is_empty() => self.text += text.trim_start(),
                Event::Text(text) => self.text += &text,
                Event::CData(text) => self.text += &text,
                Event::GeneralRef(name) => {
                    self.text += &unescape(&format!("&{};", &*name)).unwrap_or_default()
                }
                _ => {}
            }
            let end = reader.buffer_position() as usize;
            self.line += rest.as_bytes()[std::mem::replace(&mut done, end)..end]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count() as u64;
        }
        self.rest = rest.get(done..).unwrap_or("").to_owned();
        self.tried = self.rest.len();
        if self.tried.max(self.text.len()) > LONGEST_LINE { Err(Cause::LongValue) } else { Ok(()) }
    }

    fn open(&mut self, element: &BytesStart<'_>, items: &mut Vec<Item>) -> Result<(), Cause> {
        let attributes = Vec::from_iter(
            element.html_attributes().with_checks(false).flatten().map(|attribute| {
                (
                    attribute.key.0.to_owned(),
                    unescape(&attribute.value).unwrap_or(attribute.value.clone()).into_owned(),
                )
            }),
        );
        let (name, data) = (
            element.name().0,
            attributes.iter().find(|(name, _)| name == "data" || name == "cells_data"),
        );
        self.has_games |= name == "opensudoku" || (name == "game" && data.is_some());
        self.depth += 1;
        if self.has_games && name == "game" {
            let draft =
                data.ok_or(Cause::GameWithoutData).and_then(|(_, data)| game(data, &self.options));
            items.push(Item::entry(self.line, draft));
        }
        let members = attributes
            .into_iter()
            .flat_map(|(name, value)| [Token::Name(name), Token::Text(value)]);
        self.pass(
            [Token::Name(name.to_owned()), Token::Open(Bracket::Element)]
                .into_iter()
                .chain(members),
        )
    }

    fn close(&mut self, items: &mut Vec<Item>) -> Result<(), Cause> {
        self.depth = self.depth.saturating_sub(1);
        self.pass([Token::Close])?;
        if self.depth == 0 && !self.has_games { self.document.end_record(items) } else { Ok(()) }
    }

    /// Passes the text so far and then `tokens` to the document.
    fn pass(&mut self, tokens: impl IntoIterator<Item = Token>) -> Result<(), Cause> {
        let text = Some(std::mem::take(&mut self.text)).filter(|text| !text.trim().is_empty());
        let mut tokens =
            text.map(Token::Text).into_iter().chain(tokens).filter(|_| !self.has_games);
        tokens.try_for_each(|token| self.document.take(self.line, token))
    }
}

/// A game in progress gives `value|notes|editable|` for each cell, after a line with the version.
/// Version 2 may double a bar, and from version 4 there are more kinds of notes.
fn game(data: &str, options: &Options) -> Result<Draft, Cause> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return tokens::read_field(data, &mut Rules::default(), options);
    };
    let cells = versioned.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let fields = Vec::from_iter(cells.split('|').map(str::trim).filter(|field| !field.is_empty()));
    let editable = match (fields.len() / 81, fields.len() % 81) {
        (each @ 3..=5, 0) => each - 1,
        _ => return Err(Cause::UnknownGameData),
    };
    let clues =
        fields.chunks(editable + 1).map(|cell| if cell[editable] == "0" { cell[0] } else { "." });
    tokens::read_field(&String::from_iter(clues), &mut Rules::default(), options)
}

impl Form for Xml {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if self.rest.is_empty() {
            self.line = line.number;
        }
        // A space that a web page made unbreakable would not part two attributes.
        self.rest
            .extend([&*line.raw.replace('\u{a0}', " "), if line.continues { "" } else { "\n" }]);
        // Trying again only after it has doubled keeps a long comment from taking quadratic time.
        if self.rest.len() >= 2 * self.tried || self.tried < 1000 {
            self.parse(items).map_err(|cause| ReadError::new(self.line, cause))?;
        }
        Ok(true)
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        let parsed = self.parse(items);
        if parsed.is_err() || self.depth > 0 || !self.rest.trim().is_empty() {
            let parsed = parsed.and(self.document.salvage(items));
            items.push(Item::fault(self.line, parsed.err().unwrap_or(Cause::OpenTag)));
        }
    }
}
