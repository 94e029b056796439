//! Which of a record's fields hold its puzzles. The others are their context.

use std::sync::Arc;

use super::node::{Holds, Node};
use crate::read::forms::fields::{is_answer_to, is_remains};
use crate::read::forms::names::{self, Role};
use crate::read::forms::rules::{Topic, words};

pub fn may_hold(field: &Node) -> bool {
    field.holds_records
        || match field.role {
            Role::Answer(_) => false,
            // A collection may be named for its rule. A map has too few zeros to look open.
            Role::Rule(topic) => {
                field.holds == Holds::Open && (topic == Topic::Labels || field.text.is_none())
            }
            _ => field.has_grids(),
        }
}

fn is_lost(field: &Node) -> bool {
    !field.has_grids() && field.content().is_some_and(is_remains)
}

fn answers(puzzle: &Node, other: &Node) -> bool {
    puzzle.is_grid && other.is_grid && is_answer_to(&puzzle.flattened(), &other.flattened())
}

/// Whether a field has no other puzzle than a record's `own`, as a prompt beside it has.
fn is_copy_of(own: &Node, field: &Node) -> bool {
    own.puzzle.is_some_and(|hash| hash != 0)
        && own.puzzle == field.puzzle
        && own.stem() != field.stem()
}

/// The places of the puzzles among the fields. With `by_name`, content alone makes none.
pub fn among_fields(fields: &[Arc<Node>], by_name: bool) -> Vec<usize> {
    let places = |test: &dyn Fn(&Node) -> bool| {
        Vec::from_iter((0..fields.len()).filter(|&at| test(&fields[at])))
    };
    let most = fields.iter().filter(|field| may_hold(field)).map(|field| field.holds).max();
    let is_likely = |field: &Node| Some(field.holds) == most && may_hold(field);
    // A name such as `puzzle` may also be that of a number or a title, beside the puzzle itself.
    let is_own = |field: &&Arc<Node>| match field.role.rank() {
        None => false,
        Some(0) => field.has_grids() || most <= Some(Holds::Filled) || is_lost(field),
        Some(_) => is_likely(field) || most == Some(Holds::Filled) && !field.has_grids(),
    };
    let merit = |field: &&Arc<Node>| {
        (field.role.rank(), !field.name.contains("nitial"), words(&field.name).count())
    };
    if let Some(own) = fields.iter().filter(is_own).min_by_key(merit) {
        // Beside `puzzles`, unlike beside `puzzle`, a list that does not run parallel holds more of them.
        let is_collection = !own.is_grid && own.name.ends_with('s');
        let is_more = |field: &Node| match field.role.rank() {
            Some(rank) => is_collection && is_likely(field) || rank == 1 && !field.is_grid,
            None => {
                is_collection
                    && !field.is_grid
                    && is_likely(field)
                    && field.children.count != own.children.count
            }
        };
        return places(&|field| {
            field.name == own.name
                || !(own.is_grid && is_copy_of(own, field))
                    && (field.holds_records
                        || may_hold(field) && (field.stem() == own.stem() || is_more(field)))
        });
    }
    let record = fields.iter().find(|field| field.holds_records);
    let is_new =
        |field: &Node| is_likely(field) && !record.is_some_and(|own| is_copy_of(own, field));
    let likely = places(&|field| field.holds_records || !by_name && is_new(field));
    match (&likely[..], places(&|field| field.role == Role::Unknown && is_lost(field)).first()) {
        // An answer is not taken for a puzzle that is lost beside it.
        (&[only], Some(&lost))
            if lost < only && fields[only].is_grid && most == Some(Holds::Filled) =>
        {
            vec![lost]
        }
        (&[first, ..], _) => {
            let is_copy = |field: &Node| names::is_copy(&field.name) && field.is_grid;
            let is_own = |&at: &usize| {
                at == first || !(answers(&fields[first], &fields[at]) || is_copy(&fields[at]))
            };
            likely.iter().copied().filter(is_own).collect()
        }
        ([], _) => likely,
    }
}

/// Whether a list is a record without names, such as `[7, puzzle, solution]` or `[puzzles, solutions]`.
/// One that `is_inner` is the member of another list.
pub fn is_tuple(members: &[Arc<Node>], is_inner: bool) -> bool {
    let holders = Vec::from_iter(members.iter().filter(|member| member.has_grids()));
    match holders[..] {
        _ if holders.iter().any(|holder| holder.has_keys && !holder.is_grid) => false,
        [only] => is_inner && only.is_grid,
        [first, second] if !first.is_grid && !second.is_grid => {
            first.holds == Holds::Open && !first.holds_filled && second.holds < Holds::Open
        }
        [first, second] => answers(first, second) || is_inner && answers(second, first),
        [first, ref others @ ..] => {
            is_inner && others.len() < 9 && others.iter().all(|other| answers(first, other))
        }
        [] => false,
    }
}
