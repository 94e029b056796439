//! SudokuPad shows the rules of f-puzzles by itself, and needs a drawing of any other.
#![deny(clippy::wildcard_enum_match_arm)]

use std::cmp::Ordering;

use serde_json::{Value as Json, json};
use sudoku_core::ExhaustiveKind::*;
use sudoku_core::read::FURTHER_RULES;
use sudoku_core::{KindDetails, RareKind, Rule, RuleDetails};
use sudoku_print::{hex_colour, rule_colour};

use super::values::{names, push, viewpoint};

pub fn add(json: &mut Json, rule: &Rule, size: usize) {
    let (kind, cells) = (rule.kind.exhaustive(), names(&rule.cells));
    let colour = hex_colour(rule_colour(rule.kind).unwrap_or([135; 3]));
    let tag = if rule.is_beyond_fpuzzles() { FURTHER_RULES } else { rule.kind.name() };
    let mut draw = |key: &str, mut drawing: Json| {
        (drawing["outlineC"], drawing["fromConstraint"]) = (colour.clone().into(), tag.into());
        push(json, key, drawing);
    };
    let shape = |cell: &str, side: f32, inside: &str| json!({"cells": [cell], "width": side, "height": side, "baseC": inside, "fontC": "#000000"});
    let line = || json!({"lines": [cells], "width": 0.3});
    match kind {
        RowIndex | ColumnIndex | BoxIndex => {
            cells.iter().for_each(|cell| draw("rectangle", shape(cell, 0.9, &colour)))
        }
        XSum | Skyscraper | NumberedRoom | Rare(RareKind::HiddenSkyscraper) => {
            let mut clue = shape(&viewpoint(rule, size).unwrap_or_default().0, 0.75, "#ffffff");
            clue["value"] = rule.values[0].to_string().into();
            clue["angle"] = if kind == NumberedRoom { 45 } else { 0 }.into();
            draw(if kind == XSum { "circle" } else { "rectangle" }, clue);
        }
        Renban | Nabner | Whisper | RegionSum | Entropic | Modular | Zipper => draw("line", line()),
        SumLine => {
            draw("line", line());
            draw(
                "cage",
                json!({"cells": [cells[0]], "value": rule.values[0].to_string(), "fontC": "#000000"}),
            );
        }
        GreaterThan => {
            let (high, low) = (rule.cells[0], rule.cells[1]);
            let sign = match (high.row.cmp(&low.row), high.column < low.column) {
                (Ordering::Less, _) => "∨",
                (Ordering::Greater, _) => "∧",
                (Ordering::Equal, true) => ">",
                (Ordering::Equal, false) => "<",
            };
            draw("text", json!({"cells": cells, "value": sign, "fontC": "#000000", "size": 0.5}));
        }
        CountingCircles => {
            cells.iter().for_each(|cell| draw("circle", shape(cell, 0.8, "#ffffff")))
        }
        Either => cells.iter().for_each(|cell| draw("circle", shape(cell, 0.2, &colour))),
        Sum | Relation | AllPairs | Regex | Automaton | Rare(_) if cells.is_empty() => {}
        Sum | Relation | AllPairs | Regex | Automaton | Rare(_) => {
            draw("line", json!({"lines": [cells], "width": 0.1}));
            draw("circle", shape(&cells[0], 0.2, &colour));
        }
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
