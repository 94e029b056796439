//! Numbers, cells and flags as the JSON of variants has them.

use serde_json::Value;

use crate::Coordinates;

/// A whole number, which may be written as a text.
pub fn number(value: &Value) -> Option<u16> {
    value
        .as_u64()
        .map_or_else(|| value.as_str()?.trim().parse().ok(), |number| number.try_into().ok())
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
