//! Records that state a variant in some other way than a puzzle beside its rules.

use std::sync::Arc;

use serde_json::Value;

use super::node::{Holds, Node};
use crate::read::Options;
use crate::read::forms::names::Role;
use crate::read::spool::Shelf;
use crate::read::variants::{cages, fpuzzles};
use crate::{KindDetails, RuleKind};

/// A value as JSON has it.
pub fn json(node: &Node, shelf: &Shelf) -> Value {
    let members = || node.members(shelf).map_while(Result::ok);
    match &node.text {
        Some(text) if node.is_quoted => text.as_str().into(),
        Some(word) if word == "None" => Value::Null,
        Some(word) => {
            serde_json::from_str(&word.to_lowercase()).unwrap_or_else(|_| word.as_str().into())
        }
        None if node.has_keys => {
            members().map(|member| (member.name.clone(), json(&member, shelf))).collect()
        }
        None => members().map(|member| json(&member, shelf)).collect(),
    }
}

/// An f-puzzles record gets one field for its puzzle, and a killer that has only its cages a blank grid.
pub fn with_its_puzzle(record: Node, options: &Options, shelf: &Shelf) -> Node {
    let field = |name: &str| record.children.held.iter().find(|field| field.name == name);
    let mut puzzle = Node::named(record.line, "puzzle".into(), Role::Puzzle(0));
    let mut others = record.children.held.clone();
    let has_rules =
        RuleKind::ALL.iter().filter_map(|kind| kind.fpuzzles_key()).any(|key| field(key).is_some());
    if field("size").is_some() && field("grid").is_some_and(|grid| is_of_fpuzzles(grid, has_rules))
    {
        let whole = json(&record, shelf);
        // A solution that is not all there is only a check for the player.
        let is_other = |field: &Arc<Node>| !fpuzzles::is_own(&field.name, &whole[&field.name]);
        others.retain(|field| {
            is_other(field) && !(field.name == "solution" && field.holds != Holds::Filled)
        });
        let mut variant = fpuzzles::read(&whole, options.ignores_rules);
        if let Ok(variant) = &mut variant {
            // As a field, it can also be kept.
            variant.solution.take_if(|_| others.iter().any(|field| field.name == "solution"));
        }
        puzzle.variant = Some(variant.into());
        puzzle.set_variant();
    } else {
        let lacks_one = record.holds < Holds::Open
            && !matches!(record.role, Role::Rule(_) | Role::Note)
            && others.iter().all(|field| field.role.rank().is_none());
        let count = field("cages")
            .filter(|_| lacks_one)
            .and_then(|list| cages::cell_count(&json(list, shelf)));
        let Some(count @ (16 | 36 | 81)) = count else { return record };
        puzzle = puzzle.with_text(".".repeat(count), true);
    }
    let mut new =
        Node { has_keys: true, ..Node::named(record.line, record.name.clone(), record.role) };
    let filled =
        [puzzle.into()].into_iter().chain(others).try_for_each(|field| new.push(field, shelf));
    if filled.is_ok() { new } else { record }
}

/// Other programs write cells as records too, but give each a value and have no word for a given. A
/// variant without clues looks the same once it has been solved, but has rules.
fn is_of_fpuzzles(grid: &Node, has_rules: bool) -> bool {
    let mut cells = grid.children.held.iter().flat_map(|row| &row.children.held);
    let lacks_value = |cell: &Node| cell.children.held.iter().all(|field| field.name != "value");
    let is_given = |cell: &Node| cell.children.held.iter().any(|field| field.name == "given");
    cells.clone().all(|cell| cell.has_keys)
        && (has_rules || cells.any(|cell| lacks_value(cell) || is_given(cell)))
}
