//! The quick way through JSON Lines whose records are flat and have the same keys, by way of `serde_json`.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::simple::Simple;
use crate::read::Options;
use crate::read::draft::Item;
use crate::read::forms::names::Role;
use crate::read::forms::skim::Skimmer;

/// A record with one of these keys may be a chat's message, a saved game or a notebook.
const SPECIAL_KEYS: [&str; 4] = ["role", "from", "format", "nbformat"];

/// A reader of lines like this one, of which the table has made these `items`.
pub fn skimmer(line: &str, items: &[Item], options: &Options) -> Option<Skimmer> {
    let (mut keys, mut values) = (Vec::new(), Vec::new());
    each_field(line.as_bytes(), |key, value| {
        keys.push(key.to_owned());
        values.push(value.unwrap_or_default().to_vec());
        (!SPECIAL_KEYS.contains(&key)).then_some(())
    })?;
    let roles = keys.iter().map(|key| Role::of(key, options)).collect();
    let table = Simple::new(
        &keys,
        roles,
        &Vec::from_iter(values.iter().map(Vec::as_slice)),
        items,
        options,
    )?;
    Some(Arc::new(move |line| {
        let mut row = table.row();
        each_field(line, |key, value| (keys.get(row.column)? == key).then(|| row.push(value))?)?;
        row.finish()
    }))
}

/// Shows `visit` each key and the text of its value. `None` if that says so, or if the line is no flat record.
#[inline]
fn each_field(line: &[u8], visit: impl FnMut(&str, Option<&[u8]>) -> Option<()>) -> Option<()> {
    let mut parser = serde_json::Deserializer::from_str(str::from_utf8(line).ok()?);
    parser.deserialize_map(Fields(visit)).and_then(|()| parser.end()).ok()
}

struct Fields<F>(F);

impl<'a, F: FnMut(&str, Option<&[u8]>) -> Option<()>> Visitor<'a> for Fields<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a flat record")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut record: A) -> Result<(), A::Error> {
        while let Some((key, value)) = record.next_entry::<&str, &RawValue>()? {
            let is_taken = match value.get() {
                "null" => (self.0)(key, None),
                written => text_of(written).and_then(|text| (self.0)(key, Some(text.as_bytes()))),
            };
            is_taken.ok_or_else(|| A::Error::custom("not a simple field"))?;
        }
        Ok(())
    }
}

#[inline]
fn text_of(written: &str) -> Option<Cow<'_, str>> {
    match written.as_bytes().first()? {
        b'"' if written.contains('\\') => {
            serde_json::from_str::<String>(written).ok().map(Cow::from)
        }
        b'"' => written.get(1..written.len() - 1).map(Cow::from),
        b'[' | b'{' => None,
        // A long number may be a grid that has lost its quotes.
        _ => (written.len() < 30).then_some(written.into()),
    }
}
