//! JSON and JSON Lines, by way of `serde_json`.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::disguises::message;
use super::field::{Field, Value, json_members};
use super::json_repair::{closed, is_deeper_than, without_odd_numbers};
use super::literal::DEEPEST;
use super::record::Table;
use super::rows::is_label;
use crate::read::cells::split::plain_list;
use crate::read::error::{Cause, ReadError};
use crate::read::layout::Container;
use crate::read::lines::{Chunk, Extent, Lines, count_breaks, decoded, is_filler};
use crate::read::notation::answer::Fill;
use crate::read::output::Output;

/// How much of a longer value must be valid for it to count as JSON.
const CONVINCING_BYTES: usize = 1 << 16;

/// What kind of JSON a text is, going by its first value. Python's lists and dictionaries begin as JSON does, and
/// lists of bare cells are the same in every language, so both are left to free text unless JSON `is_asked_for`.
pub fn container(text: &str, is_asked_for: bool) -> Option<Container> {
    let text = &text[..text.floor_char_boundary(1 << 20)];
    let json = without_odd_numbers(text.as_bytes(), true);
    let (length, is_whole) = match first_value(&json) {
        Ok(length) => (length, true),
        Err(error) if error.is_eof() => (text.len(), false),
        Err(error) => (place_of(&error, &json), false),
    };
    let value = &text[..text.floor_char_boundary(length)];
    let has_text = || {
        value.starts_with('{')
            || value.split('"').skip(1).step_by(2).any(|own| own.len() > 9)
            || value.contains("\":")
    };
    let is_json = length > CONVINCING_BYTES || (is_whole || length == text.len()) && has_text();
    let has_own_line = !value.trim_end().contains(['\n', '\r']) && length < text.len();
    // A grid or a chat is a list too, but only as a whole.
    let is_long_list = || length > CONVINCING_BYTES && !is_whole && has_many_members(&json);
    (is_json || is_asked_for).then(|| match text.starts_with('[') {
        true if is_long_list() => Container::JsonList,
        _ if has_own_line && (is_whole || length < CONVINCING_BYTES) => Container::JsonLines,
        _ => Container::Json,
    })
}

fn has_many_members(list: &[u8]) -> bool {
    let start = closed(list).unwrap_or_default();
    let start = decoded(&start);
    json_members(&start, 1, true).is_ok_and(|members| {
        members.len() > 8 && members.iter().take(3).all(|own| message(own).is_none())
    })
}

/// The length of the value that some bytes begin with.
fn first_value(json: &[u8]) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_slice(json).into_iter::<IgnoredAny>();
    values.next().transpose().map(|_| values.byte_offset())
}

/// The offset at which parsing failed.
fn place_of(error: &serde_json::Error, json: &[u8]) -> usize {
    let line_start = memchr::memchr_iter(b'\n', json)
        .take(error.line().saturating_sub(1))
        .last()
        .map_or(0, |at| at + 1);
    json.len().min(line_start + error.column().saturating_sub(1))
}

fn cause_of(error: &serde_json::Error) -> Cause {
    let message = error.to_string();
    if error.is_eof() {
        Cause::OpenBracket
    } else {
        Cause::BadJson(message.split(" at line ").next().unwrap_or("").to_owned())
    }
}

/// Parses JSON Lines, where a fault spoils only its line.
pub fn parse_lines(chunk: Chunk<'_>, out: &mut Output<'_>) -> Result<Extent, ReadError> {
    let text = decoded(chunk.whole_lines());
    let mut table = Table::new(out, matches!(text, Cow::Owned(_)));
    let mut lines = Lines::new(&text, chunk.first_line);
    for (number, line) in lines.by_ref().map(|(number, line)| (number, line.trim())) {
        if is_filler(line) || line.starts_with('{') && table.read_object(line, number, false)? {
            continue;
        }
        let json = without_odd_numbers(line.trim_start_matches('\u{feff}').as_bytes(), false);
        let json = decoded(&json);
        let values = Deserializer::from_str(&json).into_iter::<&serde_json::value::RawValue>();
        match values.collect::<Result<Vec<_>, _>>() {
            Ok(values) => {
                values.iter().try_for_each(|value| table.read_json(value.get(), number, false))?
            }
            Err(error) => table.out.refuse(cause_of(&error).at(number)),
        }
    }
    Ok(chunk.extent(lines.number, lines.number))
}

/// Parses values that follow one another, up to the last that has begun. With `is_list`, they are the members of a
/// list whose opening bracket came before.
pub fn parse_values(
    chunk: Chunk<'_>,
    is_list: bool,
    out: &mut Output<'_>,
) -> Result<Extent, ReadError> {
    let text = str::from_utf8(chunk.bytes);
    let mut table = Table::new(out, text.is_err_and(|error| error.error_len().is_some()));
    // Most documents are one object, whose end need not be looked for.
    if let Ok(text) = text
        && chunk.is_last
        && !is_list
        && text.starts_with('{')
        && table.read_object(text.trim_end(), chunk.first_line, false)?
    {
        return Ok(Extent { bytes: text.len(), lines: 0 });
    }
    let json = without_odd_numbers(chunk.bytes, true);
    let line_at = |from: Extent, at: usize| Extent {
        bytes: at,
        lines: from.lines + count_breaks(&json[from.bytes..at]),
    };
    let (mut start, (mut next, mut is_closed)) = (Extent::default(), skip_gap(&json, 0, is_list));
    while next < json.len() {
        start = line_at(start, next);
        let line = chunk.first_line + start.lines;
        let length = match first_value(&json[next..]) {
            Ok(length) => length,
            Err(error) => {
                let end = if error.is_eof() {
                    json.len()
                } else {
                    next + place_of(&error, &json[next..])
                };
                // A word that the chunk cuts in two is an error as well.
                if !chunk.is_last && json.len() - end < 16 {
                    return Ok(start);
                }
                table.salvage(&chunk.bytes[next..end], line)?;
                let place = if error.is_eof() { start } else { line_at(start, end) };
                return Err(cause_of(&error).at(chunk.first_line + place.lines));
            }
        };
        let has_bracket;
        (next, has_bracket) = skip_gap(&json, next + length, is_list);
        if next == json.len() && !chunk.is_last {
            return Ok(start);
        }
        let value = &chunk.bytes[start.bytes..start.bytes + length];
        let value =
            if let Cow::Owned(_) = json { without_odd_numbers(value, false) } else { value.into() };
        table.read_json(&decoded(&value), line, is_list)?;
        is_closed = has_bracket || is_closed;
    }
    match chunk.is_last {
        true if is_list && !is_closed => Err(Cause::OpenBracket.at(chunk.first_line + start.lines)),
        true => Ok(line_at(start, json.len())),
        false => Ok(start),
    }
}

/// Where the next value begins, and whether a list's closing bracket comes before it.
fn skip_gap(json: &[u8], from: usize, is_list: bool) -> (usize, bool) {
    let is_gap = |byte: &&u8| {
        byte.is_ascii_whitespace()
            || matches!(byte, b'`' | b'\x1a')
            || is_list && matches!(byte, b',' | b']')
    };
    let length = json[from..].iter().take_while(is_gap).count();
    (from + length, json[from..from + length].contains(&b']'))
}

impl Table<'_, '_> {
    /// Reads one valid value.
    fn read_json(&mut self, json: &str, line: u64, is_member: bool) -> Result<(), ReadError> {
        let field = Field::new("", line, Value::of_json(json));
        if json.starts_with('{') && self.read_object(json, line, is_member)?
            || is_member && is_label(&field)
        {
            return Ok(());
        }
        check_depth(json, line)?;
        self.read(&field, &[], is_member)
    }

    /// Reads an object, and returns whether it was valid. Parsing its members is the check, which saves a pass.
    #[inline]
    fn read_object(&mut self, json: &str, line: u64, is_member: bool) -> Result<bool, ReadError> {
        let bytes = json.as_bytes();
        let is_flat_line = memchr::memchr3(b'\n', b'\r', b'[', bytes).is_none();
        let may_shorten = !is_flat_line
            && self.out.layout.options.keep.is_empty()
            && memchr::memchr2(b'\n', b'\r', bytes).is_none();
        let shortened = may_shorten.then(|| with_grids_as_text(json)).flatten();
        let json = shortened.as_deref().unwrap_or(json);
        let Ok(mut members) = json_members(json, line, is_flat_line || may_shorten) else {
            return Ok(false);
        };
        members.iter_mut().for_each(|member| member.role = self.inspector.role(&member.name));
        if self.take_plain_record(&members, &[]).is_some() {
            return Ok(true);
        }
        check_depth(json, line)?;
        let object = Field::new("", line, Value::Json(json));
        self.read_members(&object, self.inspector.with_roles(&object, members), &[], is_member)
            .map(|()| true)
    }

    /// Reads the puzzles that come before the place where a value breaks off.
    fn salvage(&mut self, start: &[u8], line: u64) -> Result<(), ReadError> {
        let mended = closed(&without_odd_numbers(start, false)).unwrap_or_default();
        let json = decoded(&mended);
        check_depth(&json, line)?;
        let field = Field::new("", line, Value::Json(&json));
        let content = self.inspector.content(&field);
        if content.fill > Fill::Damaged && !content.is_grid {
            self.read(&field, &[], false)
        } else {
            Ok(())
        }
    }
}

/// An object with a text of 81 digits for each key's plain list, which saves the parser most of its work. `None` if
/// it has no such list.
fn with_grids_as_text(json: &str) -> Option<String> {
    let (mut shortened, mut copied) = (Vec::with_capacity(json.len()), 0);
    for at in memchr::memchr_iter(b'[', json.as_bytes()) {
        let is_value = || {
            json[..at]
                .trim_end()
                .strip_suffix("\":")
                .is_some_and(|key| key.ends_with(char::is_alphanumeric))
        };
        if let Some((cells, length)) =
            (at >= copied && is_value()).then(|| plain_list(&json[at..])).flatten()
            && Fill::of(&cells) != Fill::NearlyFilled
        {
            shortened.extend(
                [&json.as_bytes()[copied..at], b"\"", &cells.map(|cell| b'0' + cell), b"\""]
                    .concat(),
            );
            copied = at + length;
        }
    }
    shortened.extend(&json.as_bytes()[copied..]);
    String::from_utf8(shortened).ok().filter(|_| copied > 0)
}

fn check_depth(json: &str, line: u64) -> Result<(), ReadError> {
    if is_deeper_than(DEEPEST, json.as_bytes()) {
        Err(Cause::DeepNesting(DEEPEST).at(line))
    } else {
        Ok(())
    }
}
