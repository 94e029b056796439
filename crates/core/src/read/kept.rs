//! The columns or keys that are carried along with each puzzle, as [`Options::keep`](super::Options::keep) asks.

use super::Cause;
use super::error::excerpt;
use super::forms::names::is_same;

/// What the records round a puzzle have for the names to keep.
#[derive(Default)]
pub struct Kept {
    /// One for each name, once any record has been looked at.
    values: Vec<Option<String>>,
    /// The places of the names that no record has had, and the names that they had instead.
    missing: Vec<usize>,
    others: Vec<String>,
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
    pub fn whole(values: Vec<Option<String>>) -> Self {
        Self { values, ..Self::default() }
    }

    /// Takes what is still missing from a record with these `names`. `value` gives that of the nth.
    pub fn fill(
        &mut self,
        wanted: &[String],
        names: &[&str],
        value: impl Fn(usize) -> Option<String>,
    ) {
        if self.values.is_empty() {
            (self.values, self.missing) = (vec![None; wanted.len()], (0..wanted.len()).collect());
        }
        self.missing.retain(|&at| {
            place_of(&wanted[at], names.iter().copied())
                .map(|nth| self.values[at] = value(nth))
                .is_none()
        });
        if !self.missing.is_empty() {
            self.others.extend(names.iter().take(20).map(|name| excerpt(name)));
        }
    }

    /// The complaint about the first name that is missing.
    pub fn lack(&self, wanted: &[String]) -> Option<Cause> {
        let at = if self.values.is_empty() { 0 } else { *self.missing.first()? };
        let name = wanted.get(at)?.clone();
        Some(match self.others.clone() {
            titles if titles.is_empty() => Cause::NoSuchColumn { name, titles },
            keys => Cause::NoKeyToKeep { name, keys },
        })
    }

    /// Drops the values that have lost characters, and returns whether there were any.
    pub fn drop_undecodable(&mut self) -> bool {
        let is_spoilt = |value: &mut String| value.contains(char::REPLACEMENT_CHARACTER);
        self.values.iter_mut().filter_map(|value| value.take_if(is_spoilt)).count() > 0
    }

    pub fn into_values(mut self, count: usize) -> Vec<Option<String>> {
        self.values.resize(count, None);
        self.values
    }
}
