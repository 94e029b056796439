//! XML, by way of `quick-xml`. In OpenSudoku's, each `<game data="…">` is a puzzle. In any other, an element is a
//! record of its attributes and its children.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::field::{Field, Value};
use super::literal::DEEPEST;
use super::record::Table;
use crate::read::error::{Cause, ReadError};
use crate::read::lines::{Chunk, Extent, count_breaks, decoded};
use crate::read::notation::answer::Fill;
use crate::read::output::Output;
use crate::read::words::names::{self, Role, Topic};
use crate::read::words::vocabulary::WordList;

/// Whether a line begins a document. A web page is no XML, and may hold puzzles as free text.
pub fn begins(line: &str) -> bool {
    static HTML: WordList = WordList::new(
        "html head body div p pre code table tbody tr td span center br ul ol li font b i",
    );
    let Some((tag, after)) = line.strip_prefix('<').and_then(|rest| rest.split_once('>')) else {
        return ["<?xml", "<opensudoku", "<game"].iter().any(|tag| line.starts_with(tag));
    };
    let name = tag.split(' ').next().unwrap_or("").to_lowercase();
    let is_root = name.starts_with(char::is_alphabetic)
        && name.chars().all(|sign| sign.is_alphanumeric() || "_-:".contains(sign))
        && after.trim().chars().next().is_none_or(|next| next == '<')
        && !(HTML.has(&name) || names::is_answer(&name));
    is_root
        || ["?xml", "opensudoku", "game", "sudoku", "puzzle", "grid"]
            .iter()
            .any(|start| name.starts_with(start))
}

/// Parses a document once all of it is there.
pub fn parse(chunk: Chunk<'_>, out: &mut Output<'_>) -> Result<Extent, ReadError> {
    if !chunk.is_last {
        return Ok(Extent::default());
    }
    let text = decoded(chunk.bytes);
    let table = Table::new(out, matches!(text, Cow::Owned(_)));
    // A space that a web page made unbreakable would not part two attributes.
    let text = if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { text };
    let mut document = Document { table, open: Vec::new(), has_games: false };
    let (mut reader, mut line, mut done) =
        (quick_xml::Reader::from_str(&text), chunk.first_line, 0);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    loop {
        match reader.read_event() {
            Ok(Event::Eof) if document.open.is_empty() => {
                return Ok(Extent { bytes: chunk.bytes.len(), lines: line - chunk.first_line });
            }
            Ok(Event::Eof) | Err(_) => return document.salvage().and(Err(Cause::OpenTag.at(line))),
            Ok(event) => document.take(event, line)?,
        }
        let end = reader.buffer_position() as usize;
        line += count_breaks(&text.as_bytes()[std::mem::replace(&mut done, end)..end]);
    }
}

/// An element whose end has not come.
struct Open {
    name: String,
    line: u64,
    text: String,
    children: Vec<Field<'static>>,
}

struct Document<'t, 'o> {
    table: Table<'t, 'o>,
    open: Vec<Open>,
    has_games: bool,
}

impl Document<'_, '_> {
    fn take(&mut self, event: Event<'_>, line: u64) -> Result<(), ReadError> {
        let text = match event {
            Event::Start(tag) => return self.open(&tag, line),
            Event::Empty(tag) => return self.open(&tag, line).and_then(|()| self.close()),
            Event::End(_) => return self.close(),
            Event::Text(text) => text.to_string(),
            Event::CData(text) => text.to_string(),
            Event::GeneralRef(name) => {
                unescape(&format!("&{};", &*name)).unwrap_or_default().into_owned()
            }
            _ => return Ok(()),
        };
        if let Some(open) = self.open.last_mut() {
            open.text += if open.text.is_empty() { text.trim_start() } else { &text };
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart<'_>, line: u64) -> Result<(), ReadError> {
        let mut attributes = tag.html_attributes();
        let children = Vec::from_iter(attributes.with_checks(false).flatten().map(|attribute| {
            let value = unescape(&attribute.value).unwrap_or(attribute.value.clone()).into_owned();
            Field::new(attribute.key.0.to_owned(), line, Value::Text(value.into()))
        }));
        let name = tag.name().0;
        let is_data = |own: &&Field<'_>| own.name == "data" || own.name == "cells_data";
        let data = children.iter().find(is_data).and_then(Field::text);
        self.has_games |= name == "opensudoku" || name == "game" && data.is_some();
        if self.has_games && name == "game" {
            match data.ok_or(Cause::GameWithoutData).and_then(clues_of_game) {
                Ok(clues) => self.game(Field::new("", line, Value::Text(clues)), &children)?,
                Err(cause) => self.table.out.refuse(cause.at(line)),
            }
        }
        self.open.push(Open { name: name.to_owned(), line, text: String::new(), children });
        if self.open.len() > DEEPEST { Err(Cause::DeepNesting(DEEPEST).at(line)) } else { Ok(()) }
    }

    /// Of a game's attributes, and of what stands above it, all that has no known name is the state of the app,
    /// unless it is a record in JSON.
    fn game(&mut self, puzzle: Field<'_>, attributes: &[Field<'static>]) -> Result<(), ReadError> {
        let with_role = |field: &Field<'static>| self.table.inspector.with_role(field.clone());
        let above = self.open.iter().flat_map(|open| open.children.iter().take(100)).map(with_role);
        let is_record = |own: &Field<'_>| own.text().is_some_and(|text| text.starts_with('{'));
        let own = attributes
            .iter()
            .map(with_role)
            .filter(|own| own.role != Role::Unknown || is_record(own));
        let context =
            Vec::from_iter(own.chain(above.filter(|field| matches!(field.role, Role::Rule(_)))));
        self.table.read(&puzzle.with_role(Role::Puzzle(0)), &context, true)
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let Some(open) = self.open.pop() else { return Ok(()) };
        let role = self.table.inspector.role(&open.name);
        if self.has_games && (open.name == "game" || !matches!(role, Role::Rule(_))) {
            return Ok(());
        }
        let element = open.into_field(role);
        match self.open.last_mut() {
            Some(parent) => parent.children.push(element),
            None => self.table.read(&element, &[], false)?,
        }
        Ok(())
    }

    /// Reads the whole records of the outermost element that has several puzzles.
    fn salvage(&mut self) -> Result<(), ReadError> {
        let has_puzzle =
            |child: &&Field<'_>| self.table.inspector.content(child).fill == Fill::Open;
        let list =
            self.open.iter().position(|open| open.children.iter().any(|child| has_puzzle(&child)));
        self.open.truncate(list.map_or(0, |outermost| outermost + 1));
        (0..self.open.len()).try_for_each(|_| self.close())
    }
}

impl Open {
    /// An element is its text, or its one list, or a record. Children of one name make a list wherever they stand.
    fn into_field(self, role: Role) -> Field<'static> {
        let Self { name, line, text, children } = self;
        // `<antiknight/>` may be a flag, where `<cages/>` is an empty list.
        let is_flag = matches!(role, Role::Rule(Topic::Flag(_))) && !name.ends_with('s');
        let text = Value::Text(if text.is_empty() && is_flag {
            "?".into()
        } else {
            text.trim_end().to_owned().into()
        });
        if children.is_empty() {
            return Field::new(name, line, text).with_role(role);
        }
        let (mut groups, mut places) = (Vec::<Vec<Field<'_>>>::new(), HashMap::new());
        for child in children {
            let place = *places.entry(child.name.clone()).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(child);
        }
        let own_text = Some(Field::new(
            if role.is_puzzle() { name.clone() } else { "text".into() },
            line,
            text,
        ));
        let own_text =
            own_text.filter(|own| own.text().is_some_and(|text| !matches!(text, "" | "?")));
        let as_field = |mut group: Vec<Field<'static>>| match group.len() {
            1 => group.swap_remove(0),
            _ => Field::of_members(group[0].name.clone(), group[0].line, group),
        };
        let members = match groups.len() {
            1 if own_text.is_none() => groups.swap_remove(0),
            _ => groups.into_iter().map(as_field).chain(own_text).collect(),
        };
        Field::of_members(name, line, members).with_role(role)
    }
}

/// A game in progress gives `value|notes|editable|` for each cell, after a line with the version. Version 2 may
/// double a bar, and from version 4 there are more kinds of notes.
fn clues_of_game(data: &str) -> Result<Cow<'_, str>, Cause> {
    let Some(versioned) = data.strip_prefix("version:") else { return Ok(data.into()) };
    let cells = versioned.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit());
    let fields = Vec::from_iter(cells.split('|').map(str::trim).filter(|field| !field.is_empty()));
    let (each @ 3..=5, 0) = (fields.len() / 81, fields.len() % 81) else {
        return Err(Cause::UnknownGameData);
    };
    Ok(fields.chunks(each).map(|cell| if cell[each - 1] == "0" { cell[0] } else { "." }).collect())
}
