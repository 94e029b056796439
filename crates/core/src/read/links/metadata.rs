//! What a file of f-puzzles or SudokuPad says about its puzzle: under keys of its own, under `metadata`, or
//! in cages that are valued `name: text`.

use serde_json::Value;

use super::values::{self, is_among, is_unset, members, number};
use crate::read::credits::Credits;
use crate::read::error::Cause;
use crate::read::words::names::Topic;
use crate::read::words::{Stated, wording};
use crate::{Grid, KindDetails, Rule, RuleKind, Scope};

/// The keys that are read here.
pub const KEYS: &str = "metadata ruleset rules solution title author";
/// How SudokuPad's text begins where the setter gave none.
const NO_RULES: &str = "No rules provided for this puzzle.";
/// A cage that has cells can be seen, and is metadata only under one of these names.
const NAMES: &str = "title author rules solution antiknight antiking norowcol msgcorrect msgincorrect \
    msgvalid msginvalid msgunknown";

/// The name and the text of a cage that is metadata.
pub fn of_cage(cage: &Value) -> Option<(String, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let name = name.trim().to_ascii_lowercase();
    (is_unset(&cage["cells"]) || is_among(NAMES, &name)).then(|| (name, text.trim()))
}

fn entries(json: &Value) -> impl Iterator<Item = (String, Value)> {
    let own = KEYS.split(' ').map(|key| (key.to_owned(), json[key].clone()));
    let inner = json["metadata"].as_object().into_iter().flatten();
    // The text that `--format fpuzzles` writes has this tag, and only says what the keys do.
    let cages = ["cage", "killercage", "cages"].into_iter().flat_map(|key| members(&json[key]));
    let cages = cages.filter(|cage| cage["fromConstraint"] != "rules").filter_map(of_cage);
    own.chain(inner.map(|(name, value)| (name.to_ascii_lowercase(), value.clone())))
        .chain(cages.map(|(name, text)| (name, text.into())))
        .filter(|(_, value)| !is_unset(value) && !says(value, "false"))
        .filter(|(_, value)| !value.as_str().is_some_and(|text| text.starts_with(NO_RULES)))
}

fn says(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word))
}

/// The rules that it states, with [`RuleKind::Unread`] for each entry that may be one.
pub fn rules(json: &Value, size: usize) -> Result<Vec<Rule>, Cause> {
    let mut kinds = Vec::new();
    for (name, value) in entries(json) {
        let is_flag = |kind: &&RuleKind| {
            kind.scope() == Scope::Everywhere && kind.fpuzzles_key() == Some(&name)
        };
        kinds.extend(match (name.as_str(), RuleKind::ALL.iter().find(is_flag)) {
            (_, Some(&kind)) if value == true || says(&value, "true") => Some(kind),
            ("title" | "author", _) => None,
            // It frees the rows and the columns.
            ("norowcol", _) => return Err(Cause::UnknownRule(name)),
            ("rules" | "ruleset", _) if wording::is_classic(&text(&value), Some(size)) => None,
            _ => may_be_rule(&name, &value).then_some(RuleKind::Unread),
        });
    }
    Ok(kinds.into_iter().map(Rule::everywhere).collect())
}

/// The members of a list become sentences.
fn text(value: &Value) -> String {
    let each = |member: &Value| member.as_str().map_or_else(|| member.to_string(), str::to_owned);
    Vec::from_iter(members(value).iter().map(each)).join(". ")
}

fn may_be_rule(name: &str, value: &Value) -> bool {
    let mut named = Stated::default();
    match Topic::of(name) {
        Some(Topic::Labels) => named.add_labels(&text(value)),
        Some(_) => return true,
        None if name == "metadata" && value.is_string() => named.add_labels(&text(value)),
        None => {}
    }
    // A background image can show anything.
    named.any() || name == "bgimage"
}

pub fn credits(json: &Value, cell_count: usize) -> Credits {
    let first = |names: &str| {
        entries(json).find(|(name, _)| is_among(names, name)).map(|(_, value)| values::text(&value))
    };
    let [title, author, rules] =
        ["title", "author", "rules ruleset"].map(|names| first(names).unwrap_or_default());
    Credits { title, author, rules, solution: solution(json, cell_count) }
}

/// A list of numbers, or a character for each cell. One that is not all there is only a check for the player.
fn solution(json: &Value, cell_count: usize) -> Option<Grid> {
    let digit = |found: Option<u32>| u8::try_from(found?).ok().filter(|&digit| digit > 0);
    let grid = |(_, value): (String, Value)| match value.as_str() {
        Some(text) => text.chars().map(|sign| digit(sign.to_digit(36))).collect(),
        None => members(&value)
            .iter()
            .flat_map(members)
            .map(|cell| digit(number(cell).map(u32::from)))
            .collect(),
    };
    entries(json)
        .filter(|(name, _)| name == "solution")
        .filter_map(grid)
        .find(|grid: &Grid| grid.len() == cell_count)
}
