//! Lists and cells as the JSON of f-puzzles has them.

use serde_json::{Value as Json, json};
use sudoku_core::{Coordinates, Rule, RuleDetails};

pub fn push(json: &mut Json, key: &str, item: Json) {
    match &mut json[key] {
        Json::Array(items) => items.push(item),
        none => *none = json!([item]),
    }
}

pub fn names(cells: &[Coordinates]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// The place of an outside clue, and the way that it looks.
pub fn viewpoint(rule: &Rule, size: usize) -> Option<(String, String)> {
    let ([row, column], [down, across]) = rule.viewpoint(size)?;
    let direction = [if down > 0 { "D" } else { "U" }, if across > 0 { "R" } else { "L" }];
    Some((format!("R{row}C{column}"), direction.concat()))
}
