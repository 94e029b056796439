//! A named value of a table. One from JSON stays text until its members are asked for, so most are never built.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::read::cells::token::number;
use crate::read::lines::{count_breaks, offset};
use crate::read::notation::answer::Fill;
use crate::read::words::names::Role;

#[derive(Clone)]
pub struct Field<'a> {
    /// A member of a list has none.
    pub name: Cow<'a, str>,
    pub role: Role,
    pub line: u64,
    pub value: Value<'a>,
    /// The [`Inspector`](super::Inspector) works it out once.
    pub content: Cell<Option<Content>>,
}

#[derive(Clone)]
pub enum Value<'a> {
    Text(Cow<'a, str>),
    /// A number, or any other value without quotes.
    Word(&'a str),
    /// A list or an object, as valid JSON.
    Json(&'a str),
    Members(Rc<[Field<'a>]>),
}

/// What grids a value holds.
#[derive(Clone, Copy, Default)]
pub struct Content {
    /// That of the emptiest.
    pub fill: Fill,
    /// Whether it is itself one grid, as a text or as lists.
    pub is_grid: bool,
    pub has_filled: bool,
    /// Whether something inside it is called a puzzle in so many words.
    pub has_records: bool,
    /// A hash of its open grids if they are all the same, and 0 if they differ.
    pub puzzle: Option<u64>,
}

impl<'a> Field<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>, line: u64, value: Value<'a>) -> Self {
        Self { name: name.into(), role: Role::Unknown, line, value, content: Cell::new(None) }
    }

    pub fn of_members(name: impl Into<Cow<'a, str>>, line: u64, members: Vec<Self>) -> Self {
        Self::new(name, line, Value::Members(members.into()))
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// A member of this field, under this field's name and role.
    pub fn with_value_of(&self, member: Self) -> Self {
        Self { name: self.name.clone(), role: self.role, content: Cell::new(None), ..member }
    }

    /// `None` for a list or a record.
    #[inline]
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            Value::Word(word) => Some(word),
            Value::Json(_) | Value::Members(_) => None,
        }
    }

    /// The members as they are written, without their roles.
    pub fn members(&self) -> Vec<Self> {
        match &self.value {
            Value::Text(_) | Value::Word(_) => Vec::new(),
            Value::Json(json) => json_members(json, self.line, false).unwrap_or_default(),
            Value::Members(members) => members.to_vec(),
        }
    }

    pub fn has_keys(&self) -> bool {
        match &self.value {
            Value::Text(_) | Value::Word(_) => false,
            Value::Json(json) => json.starts_with('{'),
            Value::Members(members) => {
                members.iter().any(|member| member.name != members[0].name)
                    || matches!(&members[..], [only] if !only.name.is_empty())
            }
        }
    }

    /// The name without a number at its end.
    pub fn stem(&self) -> &str {
        self.name.trim_end_matches(char::is_numeric)
    }

    /// Its own text, or that of its one value: `np.int64(5)`, `<row n="1">…</row>`, `{"value": 5}`.
    pub fn sole_text(&self) -> Option<Cow<'a, str>> {
        match &self.value {
            Value::Text(text) => Some(text.clone()),
            Value::Word(word) => Some((*word).into()),
            Value::Json(json) if json.starts_with('[') && json.contains(',') => None,
            _ => {
                let mut values = self
                    .members()
                    .into_iter()
                    .filter(|own| ["", "value", "text"].contains(&&*own.name));
                values.next().filter(|_| values.next().is_none())?.sole_text()
            }
        }
    }

    /// All the text in it, which is how an answer or a map is read whatever its layout.
    pub fn flattened(&self) -> Cow<'a, str> {
        if let Value::Json(json) = self.value
            && !json.contains(['"', '{'])
        {
            return json.into();
        }
        let each = |member: &Self| {
            Some(member.flattened()).filter(|text| !text.is_empty()).unwrap_or(".".into())
        };
        self.sole_text()
            .unwrap_or_else(|| Vec::from_iter(self.members().iter().map(each)).join(" ").into())
    }

    /// The value as it was written. A list or a record comes as JSON, and null as `None`.
    pub fn written(&self) -> Option<String> {
        match self.value {
            Value::Word("null") => None,
            _ => Some(self.text().map_or_else(|| self.to_json(), str::to_owned)),
        }
    }

    pub fn to_json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let joined = |each: &dyn Fn(&Self) -> String| {
            Vec::from_iter(self.members().iter().map(each)).join(",")
        };
        match self.value {
            Value::Text(ref text) => quoted(text),
            Value::Word("None") => "null".to_owned(),
            Value::Word(word @ ("True" | "False")) => word.to_lowercase(),
            Value::Word(word) if serde_json::from_str::<&RawValue>(word).is_ok() => word.to_owned(),
            Value::Word(word) => quoted(word),
            _ if self.has_keys() => {
                format!("{{{}}}", joined(&|own| format!("{}:{}", quoted(&own.name), own.to_json())))
            }
            _ => format!("[{}]", joined(&Self::to_json)),
        }
    }
}

/// Whether members have no names, or only numbers, or the same but for a number.
pub fn is_list(members: &[Field<'_>]) -> bool {
    members.iter().all(|member| member.name.is_empty() || number(&member.name).is_some())
        || members.len() > 1 && members.iter().all(|member| member.stem() == members[0].stem())
}

/// The places of names that differ only in their numbers, by those numbers. `None` if they are in order already, as
/// they are not where a program has sorted them as text: `c1`, `c10`, `c2`.
pub fn numeric_order<'n>(mut names: impl Iterator<Item = &'n str> + Clone) -> Option<Vec<usize>> {
    let letters = |name: &'n str| name.split(char::is_numeric).filter(|part| !part.is_empty());
    let numbers =
        |name: &str| Vec::from_iter(name.split(|sign: char| !sign.is_numeric()).filter_map(number));
    let first = names.clone().next().filter(|first| !first.is_empty())?;
    let keys = Vec::from_iter(names.clone().map(numbers));
    // A name such as `x2y1` has its column first.
    let is_sorted = keys.is_sorted() || keys.is_sorted_by(|a, b| a.iter().rev().le(b.iter().rev()));
    let mut order = Vec::from_iter(0..keys.len());
    order.sort_by_key(|&at| &keys[at]);
    (!is_sorted && names.all(|name| letters(name).eq(letters(first)))).then_some(order)
}

impl<'a> Value<'a> {
    /// From one valid JSON value.
    #[inline(always)]
    pub fn of_json(json: &'a str) -> Self {
        match json.as_bytes().first() {
            Some(b'"') if memchr::memchr(b'\\', json.as_bytes()).is_some() => {
                Self::Text(unescaped(json).into())
            }
            Some(b'"') => Self::Text(json[1..json.len() - 1].into()),
            Some(b'[' | b'{') => Self::Json(json),
            _ => Self::Word(json),
        }
    }
}

fn unescaped(quoted: &str) -> String {
    if let Ok(text) = serde_json::from_str(quoted) {
        return text;
    }
    // As bytes it may have half of a surrogate pair, as a text that was cut short has.
    let bytes = serde_json::from_str::<serde_bytes::ByteBuf>(quoted).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The members of a list or an object that begins on this line.
pub fn json_members(
    json: &str,
    line: u64,
    is_one_line: bool,
) -> serde_json::Result<Vec<Field<'_>>> {
    let members =
        Members { uncounted: (!is_one_line).then_some(json), line, found: Vec::with_capacity(6) };
    let mut parser = serde_json::Deserializer::from_str(json);
    let found = parser.deserialize_any(members)?;
    parser.end().map(|()| found)
}

struct Members<'a> {
    /// The text from the last member on, if it has several lines, and the line of that member.
    uncounted: Option<&'a str>,
    line: u64,
    found: Vec<Field<'a>>,
}

impl<'a> Members<'a> {
    #[inline(always)]
    fn push(&mut self, name: Cow<'a, str>, json: &'a str) {
        if let Some(text) = &mut self.uncounted {
            let before;
            (before, *text) = text.split_at(offset(json, text));
            self.line += count_breaks(before.as_bytes());
        }
        self.found.push(Field::new(name, self.line, Value::of_json(json)));
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Vec<Field<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        while let Some(value) = list.next_element::<&RawValue>()? {
            self.push("".into(), value.get());
        }
        Ok(self.found)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);
        while let Some((Key(key), value)) = object.next_entry::<Key<'a>, &RawValue>()? {
            self.push(key, value.get());
        }
        Ok(self.found)
    }
}
