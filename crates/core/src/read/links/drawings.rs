//! Tells whether an f-puzzles file shows something that may be a rule, and that its keys do not state.

use std::collections::HashSet;

use serde_json::Value;

use super::metadata;
use super::values::{is_among, is_unset, members};
use crate::{KindDetails, RuleKind, Scope};

/// The keys that hold drawings.
pub const KEYS: &str = "line rectangle circle text cage";
/// The key that lists, in the one-line notation, the rules that f-puzzles lacks. Their drawings are tagged with it.
pub const FURTHER_RULES: &str = "furtherrules";
/// Older scripts tag their drawings of lines with these, and name no rule.
const LINE_TAGS: [&str; 3] = ["isLLConstraint", "isNewConstraint", "fromRangskSolver"];

/// Whether a cage only lights the fog or holds metadata, and so is neither a drawing nor a killer's.
pub fn is_no_cage(cage: &Value) -> bool {
    let text = cage["value"].as_str().unwrap_or_default().trim().to_ascii_lowercase();
    is_among("fow foglight", &text) || metadata::of_cage(cage).is_some()
}

pub fn may_be_rules(json: &Value) -> bool {
    let stated = Vec::from_iter(RuleKind::ALL.iter().filter_map(|&kind| Stated::new(kind, json)));
    let is_unexplained = |key: &str, drawing: &Value| {
        let is_harmless = is_unset(drawing) || key == "cage" && is_no_cage(drawing);
        let is_listed =
            drawing["fromConstraint"] == FURTHER_RULES && !is_unset(&json[FURTHER_RULES]);
        !is_harmless && !is_listed && !is_copy(drawing, &stated)
    };
    let mut cells = members(&json["grid"]).iter().flat_map(members);
    KEYS.split(' ').any(|key| members(&json[key]).iter().any(|each| is_unexplained(key, each)))
        || cells.any(is_shaded)
}

/// The setter's colours. A `highlight` is the player's.
fn is_shaded(cell: &Value) -> bool {
    let is_white = |colour: &Value| {
        let name = colour.as_str().unwrap_or_default().to_ascii_lowercase();
        is_unset(colour) || colour == 0 || is_among("#fff #ffffff #ffffffff #ffffff00", &name)
    };
    !["c", "cArray"].iter().flat_map(|key| members(&cell[key])).all(is_white)
}

/// The cells that a file's rules of one kind have between them.
struct Stated {
    kind: RuleKind,
    cells: HashSet<String>,
}

impl Stated {
    fn new(kind: RuleKind, json: &Value) -> Option<Self> {
        let cells = members(json.get(kind.fpuzzles_key()?)?).iter().flat_map(cells_of).collect();
        Some(Self { kind, cells })
    }

    /// Whether a drawing's tag names this kind, as `Region Sum Line`, `region-sum` or `Dutch Whispers` do.
    fn is_tagged_on(&self, drawing: &Value) -> bool {
        let letters = |name: &str| name.replace([' ', '-'], "").to_ascii_lowercase();
        let Some(tag) = drawing["fromConstraint"].as_str().map(letters) else {
            let has_tag = LINE_TAGS.iter().any(|tag| drawing[tag] == true);
            return has_tag && self.kind.scope() == Scope::Line;
        };
        let name =
            ["german", "dutch"].iter().fold(&*tag, |name, start| name.trim_start_matches(start));
        name == letters(self.kind.name()) || Some(name) == self.kind.fpuzzles_key()
    }
}

/// The scripts that add rules also draw them, for sites that lack those. Another program may then drop the rule.
fn is_copy(drawing: &Value, stated: &[Stated]) -> bool {
    let shown = Vec::from_iter(stated.iter().filter(|rules| rules.is_tagged_on(drawing)));
    !shown.is_empty()
        && cells_of(drawing).all(|cell| shown.iter().any(|rules| rules.cells.contains(&cell)))
}

/// The cells of a rule or a drawing, by name, since an outside clue's lies off the grid.
fn cells_of(item: &Value) -> impl Iterator<Item = String> {
    let lists = ["cell", "cells", "lines"].into_iter().flat_map(|key| members(&item[key]));
    lists.flat_map(members).filter_map(Value::as_str).map(str::to_ascii_uppercase)
}
