//! Reads a document as a table, whether it is written by rows, by columns or as lists side by side.
//!
//! Going down the tree, each puzzle collects its context: the other fields of every record round it. Where
//! the puzzles stand in a list, a field that runs parallel to it gives each its own member.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::choice;
use super::node::{Holds, MOST_FIELDS, Node, is_list};
use super::record::{Field, Record};
use crate::read::draft::Item;
use crate::read::error::excerpt;
use crate::read::forms::names::{self, Role};
use crate::read::forms::regions;
use crate::read::forms::rules::Topic;
use crate::read::notation::number;
use crate::read::spool::Shelf;
use crate::read::{Cause, Options};

/// A column that has other keys than the puzzles, or another order, is held in memory up to this length.
const MOST_UNORDERED: usize = 100_000;

type Members = Box<dyn Iterator<Item = Result<Arc<Node>, Cause>> + Send>;

#[derive(Clone, Default)]
pub struct Table {
    pub options: Arc<Options>,
    pub shelf: Shelf,
}

/// What a field gives to each of several puzzles.
enum Share {
    Whole(Arc<Node>),
    InStep(Members),
    ByKey(HashMap<String, Arc<Node>>),
}

impl Table {
    /// Appends an entry for each puzzle in a field, and at least one.
    pub fn read(&self, field: Field, context: &[Field], is_inner: bool, items: &mut Vec<Item>) {
        let line = field.value.line;
        if let Err(cause) = self.descend(field, context, is_inner, items) {
            items.push(Item::fault(line, cause));
        }
    }

    fn descend(
        &self,
        field: Field,
        context: &[Field],
        is_inner: bool,
        items: &mut Vec<Item>,
    ) -> Result<(), Cause> {
        let (node, is_named) = (field.value.clone(), field.head.role.rank().is_some());
        let is_unwanted = self.options.column.is_some() && !is_named;
        let loaded;
        let fields = match &node.children {
            children if children.count > MOST_FIELDS => &[],
            children if children.is_all_held() => &children.held[..],
            _ => {
                loaded = node.members(&self.shelf).collect::<Result<Vec<_>, _>>()?;
                &loaded
            }
        };
        let is_list = is_list(fields);
        if node.is_grid || is_list && !node.has_grids() {
            self.record(&field, context).read(items);
            return Ok(());
        }
        if is_list && (is_named && !is_inner || !choice::is_tuple(fields, is_inner)) {
            return self.read_list(field, context, items);
        }
        let chosen = choice::among_fields(fields, is_unwanted);
        if is_named && chosen.len() > 1 && fields.iter().all(|each| each.role == Role::Unknown) {
            return self.read_list(field, context, items);
        }
        self.read_record(&field, fields, chosen, context, items);
        Ok(())
    }

    /// A row of CSV, which is a record whatever its columns are called.
    pub fn read_row(&self, row: Arc<Node>, items: &mut Vec<Item>) {
        let fields = Vec::from_iter(row.members(&self.shelf).map_while(Result::ok));
        self.read_record(
            &Field::of(&row, 0),
            &fields,
            choice::among_fields(&fields, false),
            &[],
            items,
        );
    }

    fn read_record(
        &self,
        record: &Field,
        fields: &[Arc<Node>],
        chosen: Vec<usize>,
        context: &[Field],
        items: &mut Vec<Item>,
    ) {
        let others = (0..fields.len()).filter(|at| chosen.binary_search(at).is_err());
        let context = Vec::from_iter(
            others.map(|at| Field::of(&fields[at], at)).chain(context.iter().cloned()),
        );
        let chosen = Vec::from_iter(chosen.into_iter().map(|at| &fields[at]));
        if chosen.is_empty() {
            self.record(record, &context).refuse(items);
        } else {
            self.read_fields(record, &chosen, context, items);
        }
    }

    pub fn record<'a>(&'a self, puzzle: &'a Field, context: &'a [Field]) -> Record<'a> {
        Record { puzzle, context, options: &self.options, shelf: &self.shelf }
    }

    /// The fields of a record that hold puzzles. Where there are several, a name says whose answers are whose.
    fn read_fields(
        &self,
        record: &Field,
        chosen: &[&Arc<Node>],
        context: Vec<Field>,
        items: &mut Vec<Item>,
    ) {
        let is_keyed = |field: &Field| {
            let keys = field.value.children.held.iter().filter(|key| !key.name.is_empty());
            let is_known = |key: &&Arc<Node>| chosen.iter().any(|own| own.name == key.name);
            2 * keys.take(MOST_FIELDS).filter(is_known).count() > field.value.children.count
        };
        let qualifiers = Vec::from_iter(
            chosen.iter().filter(|_| chosen.len() > 1).map(|own| names::qualifier(&own.name)),
        );
        let mut contexts = vec![Vec::new(); chosen.len()];
        for field in context {
            let qualifier = (chosen.len() > 1).then(|| names::qualifier(&field.head.name));
            let (is_keyed, is_owned) =
                (is_keyed(&field), qualifier.iter().any(|own| qualifiers.contains(own)));
            if qualifier.is_some() && !is_keyed && !is_owned && report(&field, &self.options, items)
            {
                continue;
            }
            for (at, own) in chosen.iter().enumerate() {
                let value = match () {
                    () if is_keyed => {
                        field.value.children.held.iter().find(|key| key.name == own.name)
                    }
                    () if is_owned && qualifier.as_ref() != qualifiers.get(at) => None,
                    () => Some(&field.value),
                };
                contexts[at].extend(value.map(|value| field.with(value.clone())));
            }
        }
        for (&own, mut context) in chosen.iter().zip(contexts) {
            if matches!(
                own.role,
                Role::Rule(Topic::Variant | Topic::Diagonal | Topic::Regions { sure: true })
            ) {
                let yes = Node::default().with_text("true".into(), false);
                context.push(Field { head: own.clone(), value: yes.into() });
            }
            self.read(record.member(own.clone()), &context, false, items);
        }
    }

    /// Every member gets its row, but for a number among bare puzzles, which is a label.
    fn read_list(
        &self,
        list: Field,
        context: &[Field],
        items: &mut Vec<Item>,
    ) -> Result<(), Cause> {
        let mut shares = Vec::new();
        for field in context {
            let share = self.share(field, &list.value, items)?;
            shares.extend(share.map(|share| (field.clone(), share)));
        }
        let has_labels = shares.iter().all(|(_, share)| matches!(share, Share::Whole(_)));
        let (table, line, count) = (self.clone(), list.value.line, list.value.children.count);
        let rows = list.value.members(&self.shelf).flat_map(move |member| {
            let mut items = Vec::new();
            let read = member.and_then(|member| {
                let mut context = Vec::with_capacity(shares.len());
                for (field, share) in &mut shares {
                    context.extend(share.next(&member.name)?.map(|value| field.with(value)));
                }
                let is_number = !member.is_quoted
                    && !member.is_grid
                    && member.text.as_deref().and_then(number).is_some();
                if !(has_labels && is_number) {
                    table.read(list.member(member), &context, true, &mut items);
                }
                Ok(())
            });
            items.into_iter().chain(read.err().map(|cause| Item::fault(line, cause)))
        });
        if count <= 100 {
            items.extend(rows)
        } else {
            items.push(Item::Many(Box::new(rows)))
        }
        Ok(())
    }

    /// `None` for grids that cannot be paired with the list's, which are reported.
    fn share(
        &self,
        field: &Field,
        list: &Node,
        items: &mut Vec<Item>,
    ) -> Result<Option<Share>, Cause> {
        let column = &field.value;
        let keys = |node: &Node| {
            node.members(&self.shelf).map_while(Result::ok).map(|member| member.name.clone())
        };
        let is_keyed = |node: &Node| match &Vec::from_iter(keys(node).take(2))[..] {
            [first, others @ ..] => !first.is_empty() && !others.contains(first),
            [] => false,
        };
        let is_one_map = matches!(field.head.role, Role::Rule(Topic::Regions { .. }))
            && regions::read(&column.flattened()).is_ok();
        // A few `rules` that all differ are those of every puzzle, however many there are.
        let texts = HashSet::<&str>::from_iter(
            column.children.held.iter().filter_map(|rule| rule.text.as_deref()).take(20),
        );
        let is_for_all = field.head.role == Role::Rule(Topic::Rules)
            && field.head.name.ends_with('s')
            && !column.has_keys
            && texts.len() == column.children.count;
        let is_as_long = column.children.count == list.children.count && !is_one_map && !is_for_all;
        let has_keys = is_keyed(column);
        if is_as_long
            && (!has_keys
                || keys(column).eq(keys(list))
                || !is_keyed(list) && is_list_of(keys(column)))
        {
            return Ok(Some(Share::InStep(Box::new(column.members(&self.shelf)))));
        }
        if has_keys && is_keyed(list) {
            if column.children.count > MOST_UNORDERED {
                return Err(Cause::UnorderedKeys {
                    name: excerpt(&field.head.name),
                    most: MOST_UNORDERED,
                });
            }
            let each = |member: Result<Arc<Node>, Cause>| {
                member.map(|member| (member.name.clone(), member))
            };
            let mut all =
                column.members(&self.shelf).map(each).collect::<Result<HashMap<_, _>, _>>()?;
            let paired = HashMap::from_iter(keys(list).filter_map(|key| all.remove_entry(&key)));
            if !paired.is_empty() {
                all.into_values()
                    .find(|left| left.has_grids())
                    .map(|left| report(&field.with(left), &self.options, items));
                return Ok(Some(Share::ByKey(paired)));
            }
        }
        let is_unpaired = list.children.count > 1 && report(field, &self.options, items);
        Ok((!is_unpaired).then(|| Share::Whole(column.clone())))
    }
}

fn is_list_of(mut keys: impl Iterator<Item = String>) -> bool {
    keys.all(|key| number(&key).is_some())
}

/// Warns of a field whose grids belong to none of several puzzles, and returns whether it has any.
fn report(field: &Field, options: &Options, items: &mut Vec<Item>) -> bool {
    let (name, value) = (excerpt(&field.head.name), &field.value);
    let cause = match field.head.role {
        Role::Rule(_) => return false,
        Role::Answer(_) if value.text.is_none() && value.children.count > 0 => {
            Cause::UnpairedAnswers(name)
        }
        _ if !value.has_grids() => return false,
        _ if value.holds == Holds::Open && !value.holds_filled => Cause::OtherGrids(name),
        _ => Cause::UnpairedAnswers(name),
    };
    if options.answers.is_none() || field.head.role == Role::Answer(0) {
        items.push(Item::warning(value.line, cause));
    }
    true
}

impl Share {
    fn next(&mut self, key: &str) -> Result<Option<Arc<Node>>, Cause> {
        match self {
            Self::Whole(value) => Ok(Some(value.clone())),
            Self::InStep(members) => members.next().transpose(),
            Self::ByKey(members) => Ok(members.remove(key)),
        }
    }
}
