//! The JSON of f-puzzles, with the rules that its users' scripts add.
#![deny(clippy::wildcard_enum_match_arm)]

use serde_json::Value;

use super::drawings::{self, FURTHER_RULES};
use super::metadata;
use super::parts::{Parts, Variant, usual_boxes};
use super::values::{cell_named, cells, is_among, is_unset, members, number};
use crate::read::error::{Cause, excerpt};
use crate::read::words::names::Role;
use crate::rules::seen_from;
use crate::{Coordinates, Digits, ExhaustiveKind, Grid, KindDetails, Rule, RuleKind, Scope};

const COSMETIC: &str = "size grid fogofwar foglight triggereffect disabledlogic \
    truecandidatesoptions highlightConflicts successMessage";
const IN_CELLS: &str = "value given givenPencilMarks region parity c cArray centerPencilMarks cornerPencilMarks highlight";

/// Whether a key holds a rule, a drawing or nothing of note, rather than a field such as an id or an answer.
pub fn is_own(key: &str, is_nested: bool) -> bool {
    let role = Role::of(key, &Default::default());
    let is_rule = RuleKind::ALL.iter().any(|kind| kind.fpuzzles_key() == Some(key));
    let is_note = role == Role::Note && !is_nested;
    is_rule || key == "size" || !(role.is_answer() || is_note)
}

pub fn is_its_json(json: &Value) -> bool {
    json["grid"][0][0].is_object() && !json["size"].is_null()
}

pub fn read(json: &Value, ignores_rules: bool) -> Result<Variant, Cause> {
    let size =
        number(&json["size"]).map(usize::from).ok_or_else(|| Cause::BadRule("size".into()))?;
    let rows = json["grid"].as_array().filter(|rows| rows.len() == size);
    let rows = rows.and_then(|rows| {
        rows.iter()
            .map(|row| row.as_array().filter(|row| row.len() == size))
            .collect::<Option<Vec<_>>>()
    });
    let grid =
        Vec::from_iter(rows.ok_or_else(|| Cause::BadRule("grid".into()))?.into_iter().flatten());
    let region = |(cell, usual): (&&Value, _)| cell.get("region").map_or(usual, number);
    let regions = grid.iter().zip(usual_boxes(size)).map(region).collect();
    let rules =
        rules_of_cells(&grid, size).and_then(|own| Ok([own, rules_of_keys(json, size)?].concat()));
    let digit = |value: &Value| {
        number(value)
            .and_then(|digit| u8::try_from(digit).ok())
            .ok_or_else(|| Cause::BadRule("grid".into()))
    };
    let is_given = |cell: &Value| cell["given"] == true && !is_unset(&cell["value"]);
    let clues: Grid = grid
        .iter()
        .map(|cell| if is_given(cell) { digit(&cell["value"]) } else { Ok(0) })
        .collect::<Result<_, _>>()?;
    let marks =
        |cell: &&Value| match cell["givenPencilMarks"].as_array().filter(|marks| !marks.is_empty())
        {
            Some(marks) => marks.iter().map(digit).collect(),
            None => Ok(Digits::up_to(size)),
        };
    let marks: Vec<Digits> = grid.iter().map(marks).collect::<Result<_, _>>()?;
    let credits = metadata::credits(json, size * size);
    Parts { size, clues, marks, regions, rules, credits }.finish(ignores_rules)
}

fn rules_of_cells(grid: &[&Value], size: usize) -> Result<Vec<Rule>, Cause> {
    let fields = grid.iter().filter_map(|cell| cell.as_object()).flatten();
    if let Some((key, _)) =
        fields.filter(|(_, value)| !is_unset(value)).find(|(key, _)| !is_among(IN_CELLS, key))
    {
        return Err(Cause::UnknownRule(excerpt(key)));
    }
    let parity = |(cell, fields): (usize, &&Value)| {
        let kind = [("Odd", RuleKind::Odd), ("Even", RuleKind::Even)]
            .into_iter()
            .find(|&(name, _)| fields["parity"] == name)?;
        Some(Rule::new(kind.1, None, [(cell / size, cell % size).into()]))
    };
    Ok(grid.iter().enumerate().filter_map(parity).collect())
}

fn rules_of_keys(json: &Value, size: usize) -> Result<Vec<Rule>, Cause> {
    let mut rules = Vec::new();
    for (key, value) in json.as_object().into_iter().flatten() {
        let is_no_rule =
            [COSMETIC, drawings::KEYS, metadata::KEYS].iter().any(|keys| is_among(keys, key));
        if !is_no_rule && !is_unset(value) && is_own(key, value.is_array() || value.is_object()) {
            rules.extend(rules_of(key, value, size)?);
        }
    }
    rules.extend(metadata::rules(json, size)?);
    rules.extend(drawings::may_be_rules(json).then(|| Rule::everywhere(RuleKind::Unread)));
    Ok(rules)
}

/// The rules under one key.
pub fn rules_of(key: &str, value: &Value, size: usize) -> Result<Vec<Rule>, Cause> {
    let (unknown, bad) =
        (|name: &str| Cause::UnknownRule(excerpt(name)), || Cause::BadRule(excerpt(key)));
    let kind = RuleKind::ALL.iter().copied().find(|kind| kind.fpuzzles_key() == Some(key));
    if let Some(kind) = kind.filter(|kind| kind.scope() == Scope::Everywhere) {
        return (value == true).then(|| vec![Rule::everywhere(kind)]).ok_or_else(bad);
    } else if key == FURTHER_RULES {
        let rule = |word: &Value| word.as_str()?.parse().ok();
        return members(value).iter().map(rule).collect::<Option<_>>().ok_or_else(bad);
    } else if kind.is_none() && key != "negative" {
        return Err(unknown(key));
    }
    let mut rules = Vec::new();
    for item in value.as_array().ok_or_else(bad)? {
        match (kind, item.as_str()) {
            (Some(kind), _) => rules.extend(rules_of_item(kind, item, size).ok_or_else(bad)?),
            (None, Some("ratio")) => rules.push(Rule::everywhere(RuleKind::AllRatios)),
            (None, Some("xv")) => rules.push(Rule::everywhere(RuleKind::AllXv)),
            (None, Some("foglight")) => {}
            (None, name) => return Err(unknown(&format!("negative {}", name.unwrap_or_default()))),
        }
    }
    // One word for all the marks of a kind.
    if let Some(kind) = kind.filter(|kind| kind.scope() == Scope::Each && !rules.is_empty()) {
        return Ok(vec![Rule::new(kind, None, rules.into_iter().flat_map(|rule| rule.cells))]);
    }
    Ok(rules)
}

/// `None` if the item makes no sense. One that lacks the value that it needs says nothing.
fn rules_of_item(kind: RuleKind, item: &Value, size: usize) -> Option<Vec<Rule>> {
    use ExhaustiveKind::*;
    let value = &item["value"];
    let optional = || if is_unset(value) { Some(None) } else { number(value).map(Some) };
    let own = || cells(&item["cells"]);
    let lines = || item["lines"].as_array()?.iter().map(cells).collect::<Option<Vec<_>>>();
    let one = |value, cells: Vec<Coordinates>| Some(vec![Rule::new(kind, value, cells)]);
    let each_line = |value| {
        let rules = lines()?.into_iter().map(|line| Rule::new(kind, value, line));
        Some(rules.filter(|rule| rule.cells.len() > 1).collect())
    };
    match kind.exhaustive() {
        X | V | Sandwich | XSum | Skyscraper | LittleKiller if is_unset(value) => Some(Vec::new()),
        Sandwich | XSum | Skyscraper | LittleKiller if value == "?" => Some(Vec::new()),
        X | V => {
            let named = RuleKind::named(&value.as_str()?.to_ascii_lowercase());
            Some(vec![Rule::new(
                named.filter(|kind| matches!(kind.exhaustive(), X | V))?,
                None,
                own()?,
            )])
        }
        Sandwich | XSum | Skyscraper | LittleKiller => one(optional()?, seen(item, size)?),
        Difference | Ratio => one(optional()?, own()?),
        Cage if drawings::is_no_cage(item) => Some(Vec::new()),
        Cage => match optional() {
            Some(sum) => one(sum.filter(|&sum| sum > 0), own()?),
            // A value that is no number, such as `<10`, is a rule in words.
            None => Some(vec![Rule::new(kind, None, own()?), Rule::everywhere(RuleKind::Unread)]),
        },
        Extra => one(None, own()?),
        Quadruple => {
            let values = item["values"].as_array().into_iter().flatten().map(number);
            Some(vec![Rule::new(kind, None, own()?).with_values(values.collect::<Option<_>>()?)])
        }
        Clone => {
            let (first, second) = (own()?, cells(&item["cloneCells"])?);
            one(None, (first.len() == second.len()).then(|| [first, second].concat())?)
        }
        Arrow => {
            // Each line gets a copy, and four cells are already too many.
            let bulb = Vec::from_iter(own()?.into_iter().take(4));
            let length = (bulb.len() != 1).then_some(bulb.len() as u16);
            let lines = lines()?.into_iter().filter(|line| line.len() > 1);
            Some(lines.map(|line| Rule::new(kind, length, [&bulb, &line[1..]].concat())).collect())
        }
        Odd | Even | Minimum | Maximum | RowIndex | ColumnIndex | BoxIndex => {
            one(None, item.get("cell").map_or_else(own, |cell| Some(vec![cell_named(cell)?]))?)
        }
        Whisper => each_line(optional()?),
        Thermo | SlowThermo | Palindrome | Between | Lockout | Renban | Nabner | RegionSum
        | Entropic | Modular | Zipper | DoubleArrow => each_line(None),
        AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal
        | NonConsecutive | AllRatios | AllXv | Unread | GreaterThan | CountingCircles | SumLine
        | NumberedRoom | Sum | Relation | AllPairs | Regex | Automaton | Either | Rare(_) => None,
    }
}

/// The cells that an outside clue looks at.
fn seen(item: &Value, size: usize) -> Option<Vec<Coordinates>> {
    let name = item["cell"].as_str()?.to_ascii_uppercase();
    let (row, column) = name.strip_prefix('R')?.split_once('C')?;
    let start = [row.parse::<u8>().ok()?, column.parse().ok()?].map(isize::from);
    let step = match item["direction"].as_str() {
        None => start.map(|at| isize::from(at == 0) - isize::from(at > size as isize)),
        Some("UL") => [-1, -1],
        Some("UR") => [-1, 1],
        Some("DL") => [1, -1],
        Some("DR") => [1, 1],
        Some(_) => return None,
    };
    Some(seen_from(start, step, size))
}
