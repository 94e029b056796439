//! Sorts the fields round a puzzle into its rules and the rest. A record inside the record counts as its fields.

use super::field::{Field, Value};
use super::inspect::Inspector;
use super::literal;
use crate::read::cells::regions::is_map_word;
use crate::read::cells::split::pieces;
use crate::read::lines::Lines;
use crate::read::notation::answer::Fill;
use crate::read::output::MOST_FIELDS;
use crate::read::words::Stated;
use crate::read::words::names::{self, Role, Topic};
use crate::read::words::vocabulary::{Meaning, kind_named, names_a_cell};

#[derive(Default)]
pub struct Context<'a> {
    pub stated: Stated,
    /// The fields that are no rules. One from inside another has both names, as in `model.reply`.
    pub others: Vec<Field<'a>>,
}

impl<'a> Context<'a> {
    pub fn add(&mut self, field: &Field<'a>, inspector: &Inspector<'_>) {
        let (name, stated) = (&*field.name, &mut self.stated);
        match (role_by_content(field, inspector), field.text()) {
            (Role::Rule(topic), Some(text)) => stated.add_field(name, topic, text),
            (Role::Rule(topic @ Topic::Regions { .. }), None) => {
                stated.add_field(name, topic, &field.flattened())
            }
            (Role::Rule(Topic::Flag(_) | Topic::Marking), None) if !field.has_keys() => {
                if let json = field.to_json()
                    && json != "[]"
                {
                    stated.add_drawn(name, &json);
                }
            }
            (Role::Rule(_), None) => self.add_members(field, inspector),
            (role, None) if field.has_keys() && is_record(field, role, inspector) => {
                self.add_members(field, inspector)
            }
            (role, text) => {
                match text {
                    Some(prompt) if role.is_puzzle() && prompt.contains(' ') => {
                        stated.add_labels(prompt)
                    }
                    Some(record) if record.trim_start().starts_with('{') && !role.is_answer() => {
                        self.add_saved_as_text(record.trim_start(), inspector)
                    }
                    _ => {}
                }
                self.others.push(field.clone());
            }
        }
    }

    /// Takes the rules from a record that was saved as text: `{"variant": "killer"}`.
    fn add_saved_as_text(&mut self, text: &str, inspector: &Inspector<'_>) {
        if let Ok((value @ Value::Members(_), _)) = literal::read(&mut Lines::new(text, 0)) {
            let mut inner =
                Context { stated: std::mem::take(&mut self.stated), others: Vec::new() };
            inner.add_members(&Field::new("", 0, value), inspector);
            self.stated = inner.stated;
        }
    }

    fn add_members(&mut self, outer: &Field<'a>, inspector: &Inspector<'_>) {
        for mut member in inspector.members(outer).into_iter().take(MOST_FIELDS) {
            let role = inner_role(outer, &member, inspector);
            let is_inherited = role == outer.role
                && (matches!(role, Role::Rule(_))
                    || role.is_answer() && names::is_wrapper(&member.name));
            if member.name.is_empty() || is_inherited {
                member.name = outer.name.clone();
            } else if role != member.role || !matches!(role, Role::Rule(_) | Role::Answer(0)) {
                member.name = format!("{}.{}", outer.name, member.name).into();
            }
            // The caller or the layout may know it by its whole name.
            let is_known = matches!(role, Role::Unknown | Role::Answer(1..))
                && inspector.is_known_answer(&member.name);
            member.role = if is_known { inspector.role(&member.name) } else { role };
            self.add(&member, inspector);
        }
    }
}

/// A field whose name says nothing may still be a map, or a short-named rule such as `x` with its cells.
fn role_by_content(field: &Field<'_>, inspector: &Inspector<'_>) -> Role {
    let is_map = || match field.text() {
        Some(text) => text.len() >= 25 && is_map_word(text),
        None => {
            inspector.content(field).is_grid
                && is_map_word(String::from_iter(pieces(&field.flattened())))
        }
    };
    match field.role {
        Role::Unknown if is_map() => Role::Rule(Topic::Regions { sure: true }),
        Role::Unknown
            if field.name.len() <= 5
                && kind_named(&field.name).is_some()
                && names_a_cell(&field.flattened()) =>
        {
            Role::Rule(Topic::Marking)
        }
        role => role,
    }
}

/// An answer that is an object with no grid in it is one wrong answer, whatever its keys.
fn is_record(field: &Field<'_>, role: Role, inspector: &Inspector<'_>) -> bool {
    let content = inspector.content(field);
    !content.is_grid && (content.fill > Fill::Nothing || !role.is_answer())
}

/// What a field is, given the one that it is inside.
fn inner_role(outer: &Field<'_>, member: &Field<'_>, inspector: &Inspector<'_>) -> Role {
    match (outer.role, member.role) {
        (Role::Rule(Topic::Rules), Role::Unknown) if !member.name.is_empty() => {
            let is_text = matches!(member.value, Value::Text(_));
            Role::Rule(if is_text { Topic::Rules } else { Topic::Flag(Meaning::Variant) })
        }
        (Role::Rule(Topic::Rules | Topic::Labels), Role::Rule(_)) => member.role,
        (Role::Rule(Topic::Labels), Role::Note | Role::Answer(_)) => member.role,
        (Role::Rule(_), _) => outer.role,
        (Role::Answer(_), role)
            if role != Role::Answer(0) && inspector.content(member).fill > Fill::Nothing =>
        {
            outer.role
        }
        (Role::Note, Role::Unknown) => Role::Note,
        (_, role) => role,
    }
}
