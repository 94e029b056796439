//! SudokuPad's own JSON. It has clues, regions, cages and a few flags, and all else in it is only drawn.

pub mod compact;
pub mod shortened;

use serde_json::Value;

use super::drawings::is_no_cage;
use super::metadata;
use super::parts::{Parts, Variant};
use super::values::{is_unset, members, number};
use crate::read::error::{Cause, excerpt};
use crate::{Coordinates, Rule, RuleKind};

const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];

/// Other programs write cells as records too, but not regions as lists of places.
pub fn is_its_json(json: &Value) -> bool {
    json["cells"][0][0].is_object()
        && (json["regions"][0][0].is_array() || json["cellSize"].is_number())
}

pub fn read(json: &Value, ignores_rules: bool) -> Result<Variant, Cause> {
    let rows = members(&json["cells"]);
    let is_square =
        rows.iter().all(|row| row.as_array().is_some_and(|row| row.len() == rows.len()));
    let mut parts = Parts::of_stated_side(is_square.then_some(rows.len()))?;
    let size = parts.size;
    let givens =
        parts.clues.iter_mut().zip(rows.iter().flat_map(members).map(|cell| &cell["value"]));
    for (clue, value) in givens.filter(|(_, value)| !is_unset(value)) {
        *clue = number(value)
            .filter(|&digit| (1..=size).contains(&digit.into()))
            .ok_or(Cause::UnusualGrid)? as u8;
    }
    parts.regions.fill(None);
    for (region, cells) in
        (0..).zip(json["regions"].as_array().into_iter().flatten().filter(|each| !is_unset(each)))
    {
        // A grid that is padded for its outside clues has smaller regions.
        for cell in places(cells).filter(|cells| cells.len() == size).ok_or(Cause::UnusualGrid)? {
            let own = parts
                .regions
                .get_mut(cell.row * size + cell.column)
                .filter(|own| own.is_none() && cell.column < size);
            *own.ok_or(Cause::UnreadableMap)? = Some(region);
        }
    }
    parts.rules = rules(json, size);
    parts.credits = metadata::credits(json, size * size);
    parts.finish(ignores_rules)
}

fn places(list: &Value) -> Option<Vec<Coordinates>> {
    let place = |pair: &Value| Some((number(&pair[0])?.into(), number(&pair[1])?.into()).into());
    list.as_array()?.iter().map(place).collect()
}

fn rules(json: &Value, size: usize) -> Result<Vec<Rule>, Cause> {
    let mut rules = metadata::rules(json, size)?;
    let mut has_drawing = DRAWINGS.iter().any(|key| !is_unset(&json[key]));
    for flag in json["global"].as_array().into_iter().flatten() {
        match flag.as_str().unwrap_or_default() {
            // Their dots are only drawn, so there is no telling where they hold.
            "antiratio" | "antixv" => has_drawing = true,
            // The same goes for this, if a shape may be a dot.
            "nonconsecutive" if !is_unset(&json["overlays"]) => {}
            name @ ("antiknight" | "antiking" | "nonconsecutive" | "disjoint") => {
                rules.extend(RuleKind::named(name).map(Rule::everywhere))
            }
            name => return Err(Cause::UnknownRule(excerpt(name))),
        }
    }
    for cage in
        members(&json["cages"]).iter().filter(|cage| !is_unset(&cage["cells"]) && !is_no_cage(cage))
    {
        let (cells, sum) = (
            places(&cage["cells"]).ok_or_else(|| Cause::BadRule("cages".into()))?,
            number(&cage["value"]),
        );
        has_drawing |= cage["unique"] != true || sum.is_none() && !is_unset(&cage["value"]);
        let kind =
            if sum.is_none() && cells.len() == size { RuleKind::Extra } else { RuleKind::Cage };
        rules.extend(
            (cage["unique"] == true).then(|| Rule::new(kind, sum.filter(|&sum| sum > 0), cells)),
        );
    }
    rules.extend(has_drawing.then(|| Rule::everywhere(RuleKind::Unread)));
    Ok(rules)
}
