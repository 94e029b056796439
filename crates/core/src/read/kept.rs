//! The columns or keys that are carried along with each puzzle, as [`Options::keep`](super::Options::keep) asks.

use super::error::excerpt;
use super::forms::names::is_same;

/// What a puzzle's record has for the names to keep.
#[derive(Default)]
pub struct Kept {
    /// One for each name, if the puzzle is in a record.
    pub values: Vec<Option<String>>,
    /// The names that the record lacks, and those that it has instead.
    pub missing: Vec<String>,
    pub others: Vec<String>,
}

/// Where a name is among others. An exact match goes before one that ignores case.
pub fn place_of<'a>(
    wanted: &str,
    mut names: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    names
        .clone()
        .position(|name| name == wanted)
        .or_else(|| names.position(|name| is_same(name, wanted)))
}

impl Kept {
    /// From a record with these `names`. `value` gives that of the nth.
    pub fn new<'a>(
        wanted: &[String],
        names: impl Iterator<Item = &'a str> + Clone,
        value: impl Fn(usize) -> Option<String>,
    ) -> Self {
        let mut kept = Self::default();
        for name in wanted {
            let place = place_of(name, names.clone());
            kept.missing.extend(place.is_none().then(|| name.clone()));
            kept.values.push(place.and_then(&value));
        }
        if !kept.missing.is_empty() {
            kept.others = names.filter(|name| !name.is_empty()).take(20).map(excerpt).collect();
        }
        kept
    }

    /// For [`Options::lists_fields`](super::Options::lists_fields).
    pub fn of_names<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self { values: names.map(|name| Some(name.to_owned())).collect(), ..Self::default() }
    }

    /// Drops the values that have lost characters, and returns whether there were any.
    pub fn drop_undecodable(&mut self) -> bool {
        let is_spoilt = |value: &mut String| value.contains(char::REPLACEMENT_CHARACTER);
        self.values.iter_mut().filter_map(|value| value.take_if(is_spoilt)).count() > 0
    }
}
