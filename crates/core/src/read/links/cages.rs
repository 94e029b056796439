//! The lists of cages that data sets keep beside a puzzle, such as `[{"sum": 3, "cells": [[0, 0], [0, 1]]}]`.

use serde_json::Value;

use super::values::{cell_named, number};
use crate::read::error::Cause;
use crate::{Coordinates, Rule, RuleKind};

const SUM: [&str; 5] = ["sum", "value", "total", "target", "target_sum"];
/// Keys that say nothing of the rule.
const LABELS: [&str; 7] = ["id", "name", "label", "color", "colour", "size", "cage_id"];

/// A cell as it is written. Numbers may count from 0 or from 1.
enum Cell {
    Named(Coordinates),
    Place(usize, usize),
    Index(usize),
}

fn cell(value: &Value) -> Option<Cell> {
    let index = |value: &Value| number(value).map(usize::from);
    let field = |names: &[&str]| names.iter().find_map(|name| value.get(name)).and_then(index);
    match value {
        Value::Array(pair) if pair.len() == 2 => {
            Some(Cell::Place(index(&pair[0])?, index(&pair[1])?))
        }
        Value::Object(_) => {
            Some(Cell::Place(field(&["row", "r"])?, field(&["column", "col", "c"])?))
        }
        Value::Number(_) => index(value).map(Cell::Index),
        _ => cell_named(value).map(Cell::Named),
    }
}

/// A record with `cells` and a sum, or a pair of those in either order.
fn cage(value: &Value) -> Option<(Option<u16>, Vec<Cell>)> {
    let (sum, cells) = match value {
        Value::Array(pair) if pair.len() == 2 => (
            Some(pair.iter().find(|part| !part.is_array())?),
            pair.iter().find(|part| part.is_array())?,
        ),
        Value::Object(fields) => {
            let is_known =
                |key: &String| key == "cells" || SUM.contains(&&**key) || LABELS.contains(&&**key);
            (
                SUM.iter().find_map(|&key| fields.get(key)),
                fields.get("cells").filter(|_| fields.keys().all(is_known))?,
            )
        }
        _ => return None,
    };
    let sum = sum.filter(|sum| !sum.is_null()).map_or(Some(0), number)?;
    Some((
        Some(sum).filter(|&sum| sum > 0),
        cells.as_array()?.iter().map(cell).collect::<Option<_>>()?,
    ))
}

/// How many cells the cages have between them; `None` if it is no list of cages.
pub fn cell_count(list: &Value) -> Option<usize> {
    list.as_array()?.iter().map(|each| Some(cage(each)?.1.len())).sum()
}

/// `None` if it is no list of cages.
pub fn read(list: &Value, size: usize) -> Option<Result<Vec<Rule>, Cause>> {
    let cages = list.as_array()?.iter().map(cage).collect::<Option<Vec<_>>>()?;
    let shows_first = |cell: &Cell| match *cell {
        Cell::Named(_) | Cell::Place(0, _) | Cell::Place(_, 0) | Cell::Index(0) => Some(0),
        Cell::Place(row, column) => (row.max(column) >= size).then_some(1),
        Cell::Index(index) => (index >= size * size).then_some(1),
    };
    let Some(first) = cages.iter().flat_map(|(_, cells)| cells).filter_map(shows_first).min()
    else {
        return Some(if cages.is_empty() { Ok(Vec::new()) } else { Err(Cause::UnclearCages) });
    };
    let placed = |cell: &Cell| match *cell {
        Cell::Named(at) => at,
        Cell::Place(row, column) => (row - first, column - first).into(),
        Cell::Index(index) => ((index - first) / size, (index - first) % size).into(),
    };
    Some(Ok(cages
        .iter()
        .map(|(sum, cells)| Rule::new(RuleKind::Cage, *sum, cells.iter().map(placed)))
        .collect()))
}
