//! `fpuzzles`: a link that opens the puzzle in SudokuPad. It holds the JSON of f-puzzles, packed.

use serde_json::{Value as Json, json};
use sudoku_core::ExhaustiveKind::*;
use sudoku_core::{
    Coordinates, Digits, KindDetails, LARGEST_VARIANT, Puzzle, Rule, RuleDetails, RuleKind, Shape,
};
use sudoku_language::Language;
use sudoku_print::{hex_colour, rule_colour, rule_sentences};

use crate::record::{Record, Value};

/// A puzzle that f-puzzles cannot hold is written as itself, so that it is not lost.
pub fn write(record: &impl Record, language: Language, text: &mut Vec<u8>) {
    let puzzle = match record.passed_on() {
        Value::Puzzle(puzzle) => Some(puzzle.clone()),
        Value::Cells(puzzle, cells) => puzzle.with_clues(cells).ok(),
        _ => None,
    };
    let Some(puzzle) = puzzle else { return };
    let line = match document(&puzzle, language) {
        Some(json) => format!(
            "https://sudokupad.app/fpuzzles{}",
            lz_str::compress_to_base64(&json.to_string()).trim_end_matches('=')
        ),
        None => format!("# SudokuPad cannot show this {}:\n{puzzle}", puzzle.shape()),
    };
    text.extend(line.bytes().chain([b'\n']));
}

fn document(puzzle: &Puzzle, language: Language) -> Option<Json> {
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let has_options = (0..shape.cell_count()).all(|cell| !puzzle.allowed(cell).is_empty());
    (size <= LARGEST_VARIANT && shape.origins() == [(0, 0)] && has_options).then_some(())?;
    let cells = Vec::from_iter((0..size * size).map(|cell| fields_of(puzzle, cell)));
    let mut json = json!({"size": size, "grid": Vec::from_iter(cells.chunks(size))});
    let diagonals = [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal]
        .into_iter()
        .filter(|_| shape.has_diagonals());
    for rule in puzzle.rules().iter().cloned().chain(diagonals.map(Rule::everywhere)) {
        add(&mut json, &rule, size);
        add_drawing(&mut json, &rule, size);
    }
    if puzzle.is_variant() {
        // SudokuPad shows this as the rules. Under `ruleset`, readers would suspect more than the keys state.
        let rules = format!("rules: {}", rule_sentences(puzzle, language).join(" "));
        push(&mut json, "cage", json!({"cells": [], "value": rules, "fromConstraint": "rules"}));
    }
    Some(json)
}

fn fields_of(puzzle: &Puzzle, cell: usize) -> Json {
    let (shape, allowed) = (puzzle.shape(), puzzle.allowed(cell));
    let mut fields = match puzzle.clues()[cell] {
        0 if allowed == Digits::up_to(shape.size()) => json!({}),
        0 => json!({"givenPencilMarks": Vec::from_iter(allowed)}),
        clue => json!({"value": clue, "given": true}),
    };
    if shape.box_size().is_none() || shape.box_size() != Shape::default_box(shape.size()) {
        fields["region"] = shape.region_of(cell).into();
    }
    fields
}

fn push(json: &mut Json, key: &str, item: Json) {
    match &mut json[key] {
        Json::Array(items) => items.push(item),
        none => *none = json!([item]),
    }
}

fn names(cells: &[Coordinates]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// The place of an outside clue, and the way that it looks.
fn viewpoint(rule: &Rule, size: usize) -> Option<(String, String)> {
    let ([row, column], [down, across]) = rule.viewpoint(size)?;
    let direction = [if down > 0 { "D" } else { "U" }, if across > 0 { "R" } else { "L" }];
    Some((format!("R{row}C{column}"), direction.concat()))
}

#[deny(clippy::wildcard_enum_match_arm)]
fn add(json: &mut Json, rule: &Rule, size: usize) {
    let (key, cells) = (rule.kind.fpuzzles_key().unwrap_or_default(), names(&rule.cells));
    let outside = || viewpoint(rule, size).unwrap_or_default();
    let mut item = match rule.kind.exhaustive() {
        Windoku => return Rule::windows(size).iter().for_each(|window| add(json, window, size)),
        AllRatios => return push(json, "negative", "ratio".into()),
        AllXv => return push(json, "negative", "xv".into()),
        Unread => return json["ruleset"] = "The setter has given further rules.".into(),
        AntiKnight | AntiKing | Disjoint | RisingDiagonal | FallingDiagonal | NonConsecutive => {
            return json[key] = true.into();
        }
        Odd | Even | Minimum | Maximum => {
            return cells.iter().for_each(|cell| push(json, key, json!({"cell": cell})));
        }
        RowIndex | ColumnIndex | BoxIndex | Difference | Ratio | Cage | Extra => {
            json!({"cells": cells})
        }
        X | V => json!({"cells": cells, "value": rule.kind.name().to_uppercase()}),
        Quadruple => return push(json, key, json!({"cells": cells, "values": rule.values})),
        Clone => {
            json!({"cells": cells[..cells.len() / 2], "cloneCells": cells[cells.len() / 2..]})
        }
        Arrow => {
            let (bulb, shaft) = rule.arrow(size);
            return push(json, key, json!({"cells": names(bulb), "lines": [names(&shaft)]}));
        }
        Thermo | SlowThermo | Palindrome | Between | Lockout | Renban | Nabner | Whisper
        | RegionSum | Entropic | Modular | Zipper | DoubleArrow => json!({"lines": [cells]}),
        Sandwich | XSum | Skyscraper => json!({"cell": outside().0}),
        LittleKiller => json!({"cell": outside().0, "direction": outside().1, "cells": cells}),
    };
    rule.values.iter().for_each(|value| item["value"] = value.to_string().into());
    push(json, key, item);
}

/// SudokuPad knows the rules of f-puzzles itself, and needs a drawing of those that its users have added.
#[deny(clippy::wildcard_enum_match_arm)]
fn add_drawing(json: &mut Json, rule: &Rule, size: usize) {
    let (kind, cells) = (rule.kind.exhaustive(), names(&rule.cells));
    let colour = hex_colour(rule_colour(rule.kind).unwrap_or([135; 3]));
    let mut draw = |key: &str, mut drawing: Json| {
        (drawing["outlineC"], drawing["fromConstraint"]) =
            (colour.clone().into(), rule.kind.name().into());
        push(json, key, drawing);
    };
    let shape = |cell: &str, side: f32, inside: &str| json!({"cells": [cell], "width": side, "height": side, "baseC": inside, "fontC": "#000000"});
    let line = || json!({"lines": [cells], "width": 0.3});
    match kind {
        RowIndex | ColumnIndex | BoxIndex => {
            cells.iter().for_each(|cell| draw("rectangle", shape(cell, 0.9, &colour)))
        }
        XSum | Skyscraper => {
            let mut clue = shape(&viewpoint(rule, size).unwrap_or_default().0, 0.75, "#ffffff");
            clue["value"] = rule.values[0].to_string().into();
            draw(if kind == XSum { "circle" } else { "rectangle" }, clue);
        }
        Renban | Nabner | Whisper | RegionSum | Entropic | Modular | Zipper => draw("line", line()),
        SlowThermo | DoubleArrow | Lockout => {
            draw("line", line());
            let ends = if kind == SlowThermo { 1 } else { 2 };
            for end in [&cells[0], &cells[cells.len() - 1]].into_iter().take(ends) {
                let mut mark = shape(end, if kind == Lockout { 0.6 } else { 0.8 }, "#ffffff");
                mark["angle"] = 45.into();
                draw(if kind == Lockout { "rectangle" } else { "circle" }, mark);
            }
        }
        AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal
        | NonConsecutive | AllRatios | AllXv | Unread | Odd | Even | Minimum | Maximum
        | Difference | Ratio | X | V | Cage | Extra | Quadruple | Clone | Arrow | Thermo
        | Palindrome | Between | Sandwich | LittleKiller => {}
    }
}
