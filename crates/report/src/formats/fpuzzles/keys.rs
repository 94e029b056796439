//! States each rule under its key.
#![deny(clippy::wildcard_enum_match_arm)]

use serde_json::{Value as Json, json};
use sudoku_core::ExhaustiveKind::*;
use sudoku_core::read::FURTHER_RULES;
use sudoku_core::{KindDetails, Rule, RuleDetails};

use super::values::{names, push, viewpoint};

pub fn add(json: &mut Json, rule: &Rule, size: usize) {
    let (key, cells) = (rule.kind.fpuzzles_key().unwrap_or_default(), names(&rule.cells));
    let outside = || viewpoint(rule, size).unwrap_or_default();
    let further = |json| push(json, FURTHER_RULES, rule.to_string().into());
    let mut item = match rule.kind.exhaustive() {
        Lockout if rule.is_beyond_fpuzzles() => return further(json),
        GreaterThan | CountingCircles | SumLine | NumberedRoom | Sum | Relation | AllPairs
        | Regex | Automaton | Either | Rare(_) => return further(json),
        Windoku => return Rule::windows(size).iter().for_each(|window| add(json, window, size)),
        // SudokuPad would give a short extra region a sum.
        Extra if cells.len() < size => return push(json, "killercage", json!({"cells": cells})),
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
