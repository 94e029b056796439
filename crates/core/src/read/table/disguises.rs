//! Undoes the layouts that hide a record: a chat's messages, the object of a setter's program, a killer that has only its cages,
//! puzzles that are keys, and a data frame that names its columns once.

use super::field::{Field, Value};
use crate::read::cells::token::has_cells;
use crate::read::links::{self, cages, fpuzzles};
use crate::read::notation::answer::Fill;
use crate::read::words::names::Role;
use crate::{KindDetails, RuleKind};

/// Gives the members that a field would have in plain form. They have their roles, and so must any new ones.
pub fn undo<'a>(
    field: &Field<'a>,
    members: Vec<Field<'a>>,
    fill: &dyn Fn(&Field<'a>) -> Fill,
) -> Vec<Field<'a>> {
    let find = |names: &[&str]| members.iter().position(|member| names.contains(&&*member.name));
    if !field.has_keys() {
        let is_chat = members.iter().take(3).any(|member| message(member).is_some());
        return is_chat.then(|| exchanges(&members, fill)).flatten().unwrap_or(members);
    }
    if members.first().is_some_and(|first| first.name.len() >= 81 && has_cells(&first.name)) {
        let as_record = |member: Field<'a>| {
            let own = [
                puzzle(&member, member.name.to_string()),
                Field::new("", member.line, member.value),
            ];
            Field::of_members("", member.line, own.into())
        };
        return members.into_iter().map(as_record).collect();
    } else if let Some(grid) = find(&["grid"]).filter(|_| find(&["size"]).is_some())
        && is_of_fpuzzles(&members[grid], &members)
    {
        return with_fpuzzles(field, members, fill);
    } else if find(&["formatVersion"])
        .or(find(&["cells"]).and(find(&["regions", "cellSize"])))
        .is_some()
        && let Some(json) = Some(json_of(field)).filter(|json| links::is_setters_json(json))
    {
        return vec![puzzle(field, json)];
    } else if let (Some(titles), Some(rows)) =
        (find(&["columns", "header", "headers"]), find(&["data", "rows"]))
        && members[rows].text().is_none()
    {
        return with_titles(members, titles, rows);
    }
    let lacks_puzzle = || {
        !matches!(field.role, Role::Rule(_) | Role::Note)
            && members
                .iter()
                .all(|own| !own.role.is_puzzle() && (own.name == "cages" || fill(own) < Fill::Open))
    };
    let cages = find(&["cages"])
        .filter(|_| lacks_puzzle())
        .and_then(|at| serde_json::from_str(&members[at].to_json()).ok());
    match cages.as_ref().and_then(cages::cell_count) {
        Some(count @ (16 | 36 | 81)) => {
            [puzzle(field, ".".repeat(count))].into_iter().chain(members).collect()
        }
        _ => members,
    }
}

fn puzzle<'a>(record: &Field<'a>, text: String) -> Field<'a> {
    Field::new("puzzle", record.line, Value::Text(text.into())).with_role(Role::Puzzle(0))
}

fn json_of(record: &Field<'_>) -> String {
    if let Value::Json(json) = record.value { json.to_owned() } else { record.to_json() }
}

/// What a chat's message says, under the name that it has in a record.
pub fn message<'a>(record: &Field<'a>) -> Option<Field<'a>> {
    let members = record.has_keys().then(|| record.members())?;
    let find = |names: &[&str]| members.iter().find(|member| names.contains(&&*member.name));
    let (speaker, call) = (find(&["role", "from"])?, find(&["tool_calls", "function_call"]));
    let content = call
        .filter(|call| call.flattened().len() >= 16)
        .or(find(&["content", "value", "parts"]))?;
    let name = match speaker.text().filter(|_| find(&["puzzle"]).is_none())? {
        "user" | "human" => "prompt",
        "assistant" | "gpt" | "model" => "reply",
        "system" => "system",
        _ => return None,
    };
    Some(Field::new(name, record.line, Value::Text(content.flattened())))
}

/// A record for each puzzle that is asked in a chat, with the last reply before the next.
fn exchanges<'a>(chat: &[Field<'a>], fill: &dyn Fn(&Field<'a>) -> Fill) -> Option<Vec<Field<'a>>> {
    let messages = Vec::from_iter(chat.iter().filter_map(message));
    let is_asked = |message: &Field<'a>| message.name == "prompt" && fill(message) > Fill::Nothing;
    let first = messages.iter().position(is_asked);
    let (before, turns) =
        messages.split_at(first.or(messages.iter().position(|message| message.name == "prompt"))?);
    let exchange = |turns: &[Field<'a>]| {
        let replies = || turns.iter().rev().filter(|turn| turn.name == "reply");
        let reply =
            replies().find(|turn| turn.flattened().contains(char::is_numeric)).or(replies().next());
        let system = before.iter().filter(|message| message.name == "system");
        Field::of_members(
            "",
            turns[0].line,
            turns.first().into_iter().chain(reply).chain(system).cloned().collect(),
        )
    };
    Some(turns.chunk_by(|_, next| !is_asked(next)).map(exchange).collect())
}

/// Other programs write cells as records too, but give each a value and have no word for a given. A variant without
/// clues looks the same once it has been solved, but has rules.
fn is_of_fpuzzles(grid: &Field<'_>, fields: &[Field<'_>]) -> bool {
    if matches!(grid.value, Value::Json(json) if !json.contains('{')) {
        return false;
    }
    let is_rule = |field: &Field<'_>| {
        RuleKind::ALL.iter().any(|kind| kind.fpuzzles_key() == Some(&field.name))
    };
    let cells = Vec::from_iter(grid.members().iter().flat_map(Field::members));
    let is_own_cell = |cell: &Field<'_>| {
        let keys = cell.members();
        keys.iter().all(|key| key.name != "value") || keys.iter().any(|key| key.name == "given")
    };
    !cells.is_empty()
        && cells.iter().all(Field::has_keys)
        && (fields.iter().any(is_rule) || cells.iter().any(is_own_cell))
}

/// One field for the puzzle, and then those that f-puzzles has no use for.
fn with_fpuzzles<'a>(
    record: &Field<'a>,
    members: Vec<Field<'a>>,
    fill: &dyn Fn(&Field<'a>) -> Fill,
) -> Vec<Field<'a>> {
    // A solution that is not all there is only a check for the player.
    let is_other = |field: &Field<'a>| {
        !fpuzzles::is_own(&field.name, field.text().is_none())
            && (field.name != "solution" || fill(field) == Fill::Filled)
    };
    [puzzle(record, json_of(record))]
        .into_iter()
        .chain(members.into_iter().filter(is_other))
        .collect()
}

/// Gives the cells of each row the titles of their columns.
fn with_titles(mut members: Vec<Field<'_>>, titles: usize, rows: usize) -> Vec<Field<'_>> {
    let names: Option<Vec<_>> = members[titles].members().iter().map(Field::sole_text).collect();
    let Some(names) = names.filter(|names| !names.is_empty() && !members[titles].has_keys()) else {
        return members;
    };
    let titled = members[rows].members().into_iter().map(|row| {
        let mut cells = row.members();
        cells.iter_mut().zip(&names).for_each(|(cell, name)| cell.name = name.clone());
        if row.has_keys() || cells.is_empty() {
            row
        } else {
            Field::of_members("", row.line, cells)
        }
    });
    members[rows].value = Value::Members(titled.collect());
    members.remove(titles);
    members
}
