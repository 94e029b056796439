//! Numbers, cells and flags as the JSON of variants has them.

use serde_json::Value;

use crate::Coordinates;

/// A whole number, which may be written as a text, or as `9.0` by a program that has only floats.
pub fn number(value: &Value) -> Option<u16> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as u16).filter(|&whole| f64::from(whole) == number)
}

pub fn cell_named(value: &Value) -> Option<Coordinates> {
    Coordinates::named(&value.as_str()?.to_ascii_lowercase())
}

pub fn cells(list: &Value) -> Option<Vec<Coordinates>> {
    list.as_array()?.iter().map(cell_named).collect()
}

pub fn is_unset(value: &Value) -> bool {
    value.is_null() || value == false || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

/// The members of a list, or else the value itself.
pub fn members(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Whether a word is one of a list that spaces part.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// A text, or a list of them as lines. Any other value is empty.
pub fn text(value: &Value) -> String {
    Vec::from_iter(members(value).iter().filter_map(Value::as_str)).join("\n")
}
