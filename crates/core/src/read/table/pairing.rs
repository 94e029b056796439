//! Shares out the fields round several puzzles among them. A list or an object that runs parallel to the puzzles
//! gives each its own member, and any other field applies to all.

use std::collections::{HashMap, HashSet};

use super::context::Context;
use super::field::Field;
use super::record::Table;
use crate::read::cells::regions;
use crate::read::cells::token::number;
use crate::read::error::{Cause, excerpt};
use crate::read::notation::answer::Fill;
use crate::read::words::names::{self, Role, Topic};

/// What one field gives to each of the puzzles.
pub enum Share<'a> {
    Whole,
    InStep(Vec<Field<'a>>),
    ByKey(HashMap<String, Field<'a>>),
    /// It goes with the puzzles whose names have this in common with its own.
    Qualified(String),
}

impl<'a> Share<'a> {
    /// The part of a field for the puzzle at this place and of this name.
    pub fn part(&self, field: &Field<'a>, place: usize, name: &str) -> Option<Field<'a>> {
        match self {
            Self::Whole => Some(field.clone()),
            Self::InStep(members) => Some(field.with_value_of(members[place].clone())),
            Self::ByKey(members) => Some(field.with_value_of(members.get(name)?.clone())),
            Self::Qualified(qualifier) => {
                (*qualifier == names::qualifier(name)).then(|| field.clone())
            }
        }
    }
}

fn has_keys(members: &[Field<'_>]) -> bool {
    members.first().is_some_and(|first| {
        !first.name.is_empty() && members.get(1).is_none_or(|second| second.name != first.name)
    })
}

fn by_key(members: Vec<Field<'_>>) -> HashMap<String, Field<'_>> {
    members.into_iter().map(|member| (member.name.to_string(), member)).collect()
}

impl Table<'_, '_> {
    /// How a field goes with the members of a list. `None` if it gives them nothing.
    pub fn share_with_list<'a>(
        &mut self,
        field: &Field<'a>,
        list: &[Field<'a>],
    ) -> Option<Share<'a>> {
        let members = field.members();
        let is_in_order = !has_keys(&members)
            || members.iter().zip(list).all(|(own, its)| own.name == its.name)
            || !has_keys(list) && members.iter().all(|own| number(&own.name).is_some());
        if members.len() == list.len() && is_in_order && !is_for_all(field, &members) {
            return Some(Share::InStep(members));
        } else if has_keys(&members) && has_keys(list) {
            let keys = HashSet::<&str>::from_iter(list.iter().map(|member| &*member.name));
            let (paired, left): (Vec<_>, Vec<_>) =
                members.into_iter().partition(|own| keys.contains(&*own.name));
            if !paired.is_empty() {
                left.into_iter().any(|left| self.report(&field.with_value_of(left)));
                return Some(Share::ByKey(by_key(paired)));
            }
        }
        let is_left_out = list.len() > 1 && (self.report(field) || self.says_nothing(field));
        (!is_left_out).then_some(Share::Whole)
    }

    /// How a field goes with several named fields that hold puzzles, as `easy` and `hard` may.
    pub fn share_with_fields<'a>(
        &mut self,
        field: &Field<'a>,
        puzzles: &[Field<'a>],
    ) -> Option<Share<'a>> {
        let (members, qualifier) = (field.members(), names::qualifier(&field.name));
        let known = members
            .iter()
            .filter(|key| puzzles.iter().any(|own| own.name == key.name && !key.name.is_empty()));
        if 2 * known.count() > members.len() {
            Some(Share::ByKey(by_key(members)))
        } else if puzzles.iter().any(|own| names::qualifier(&own.name) == qualifier) {
            Some(Share::Qualified(qualifier))
        } else {
            (!self.report(field)).then_some(Share::Whole)
        }
    }

    /// Warns of a field whose grids belong to none of several puzzles, and returns whether it has any.
    fn report(&mut self, field: &Field<'_>) -> bool {
        let (name, content) = (excerpt(&field.name), self.inspector.content(field));
        let cause = match field.role {
            Role::Rule(_) => return false,
            Role::Answer(_) if !field.members().is_empty() => Cause::UnpairedAnswers(name),
            _ if content.fill == Fill::Nothing => return false,
            _ if content.fill == Fill::Open && !content.has_filled => Cause::OtherGrids(name),
            _ => Cause::UnpairedAnswers(name),
        };
        if self.out.layout.options.answers.is_none() || field.role == Role::Answer(0) {
            self.out.warn(cause.at(field.line));
        }
        true
    }

    /// Whether a field without grids, such as a summary, need not be read again for each puzzle.
    fn says_nothing(&self, field: &Field<'_>) -> bool {
        let (options, mut sorted) = (&self.out.layout.options, Context::default());
        sorted.add(field, &self.inspector);
        let is_wanted = options.lists_fields
            || options.keep.iter().any(|name| names::is_same(name, &field.name));
        let has_rules = sorted.stated.any() || !sorted.stated.denials.is_empty();
        // A count such as `solved` is no answer, but the caller may name any field as one.
        let is_answer = |own: &Field<'_>| {
            own.role == Role::Answer(0) || own.role.is_answer() && !names::may_be_a_count(&own.name)
        };
        !(is_wanted || has_rules || sorted.others.iter().any(is_answer))
    }
}

/// Whether a list is one value for all the puzzles, though it happens to be as long as they are: one map, or a few
/// `rules` that all differ.
fn is_for_all(field: &Field<'_>, members: &[Field<'_>]) -> bool {
    match field.role {
        Role::Rule(Topic::Regions { .. }) => {
            members.len() <= 36 * 36 && regions::read(&field.flattened()).is_ok()
        }
        Role::Rule(Topic::Rules) if field.name.ends_with('s') && !field.has_keys() => {
            HashSet::<&str>::from_iter(members.iter().filter_map(Field::text).take(20)).len()
                == members.len()
        }
        _ => false,
    }
}
