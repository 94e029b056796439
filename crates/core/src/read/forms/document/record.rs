//! One row of a table. Each field gets a role: the puzzle, an answer, a rule or a value to keep. A grid that
//! has none is reported.

use std::sync::Arc;

use super::node::{Holds, MOST_FIELDS, Node, is_list};
use super::{variant, written};
use crate::Grid;
use crate::one_line::annotations::Annotations;
use crate::read::draft::{Draft, GivenAnswer, Item};
use crate::read::error::excerpt;
use crate::read::forms::grid::read_rows;
use crate::read::forms::names::{self, Role};
use crate::read::forms::rules::{Rules, Topic};
use crate::read::forms::{fields, own_solution, reply, tokens};
use crate::read::kept::{Kept, place_of};
use crate::read::notation::number;
use crate::read::spool::Shelf;
use crate::read::{Cause, Options, ReadError};

/// A value, under the name and the role of its `head`: itself, or the column that it is a member of.
#[derive(Clone)]
pub struct Field {
    pub head: Arc<Node>,
    pub value: Arc<Node>,
}

impl Field {
    /// A value without a name goes by its place.
    pub fn of(value: &Arc<Node>, place: usize) -> Self {
        let numbered = || Node::named(value.line, (place + 1).to_string(), value.role).into();
        Self {
            head: if value.name.is_empty() { numbered() } else { value.clone() },
            value: value.clone(),
        }
    }

    pub fn with(&self, value: Arc<Node>) -> Self {
        Self { head: self.head.clone(), value }
    }

    /// A value inside this one, which is called a puzzle if either is.
    pub fn member(&self, value: Arc<Node>) -> Self {
        if value.role.rank().is_some() {
            Self { head: value.clone(), value }
        } else {
            self.with(value)
        }
    }
}

pub struct Record<'a> {
    pub puzzle: &'a Field,
    /// The nearest fields come first.
    pub context: &'a [Field],
    pub options: &'a Options,
    pub shelf: &'a Shelf,
}

impl Record<'_> {
    /// Appends the entry of a record that has no puzzle, or none under the key that was asked for.
    pub fn refuse(&self, items: &mut Vec<Item>) {
        let (node, wanted) = (&self.puzzle.value, self.lacking_key().cloned());
        let fault =
            ReadError::new(node.line, wanted.map_or_else(|| node.objection(), Cause::NoSuchKey));
        items.push(Item::Entry(node.line, Err(fault), self.kept()));
    }

    fn lacking_key(&self) -> Option<&String> {
        self.options.column.as_ref().filter(|_| self.puzzle.head.role.rank().is_none())
    }

    pub fn read(&self, items: &mut Vec<Item>) {
        let (mut fields, mut rules) = (Vec::new(), Rules::default());
        self.context.iter().for_each(|field| self.sort(field.clone(), &mut fields, &mut rules));
        match self.grid(&mut rules).filter(|_| self.lacking_key().is_none()) {
            None => self.refuse(items),
            Some(Item::Entry(line, draft, _)) => {
                let mut draft = draft.and_then(|mut draft| {
                    rules
                        .apply(&mut draft, self.options)
                        .map_err(|cause| ReadError::new(line, cause))?;
                    Ok(draft)
                });
                if let Ok(draft) = &mut draft {
                    draft.answers = self.answers(fields.as_mut(), draft, items);
                    own_solution::add_to_answers(draft, self.options);
                    self.add_missing(&mut draft.answers);
                }
                items.push(Item::Entry(self.puzzle.value.line, draft, self.kept()));
            }
            Some(map) => items.push(map),
        }
    }

    fn grid(&self, rules: &mut Rules) -> Option<Item> {
        let node = &self.puzzle.value;
        if let Some(variant) = node.variant.as_deref() {
            return Some(Item::entry(
                node.line,
                variant.as_ref().map(Draft::of).map_err(Cause::clone),
            ));
        }
        let Some(rows) = node.as_grid(self.puzzle.head.role.rank().is_some()) else {
            let draft = tokens::read_field(node.text.as_ref()?, rules, self.options);
            return (node.is_grid || draft.is_ok()).then(|| Item::entry(node.line, draft));
        };
        // pandas writes a frame in this way both by columns and by rows.
        let is_numbered = |node: &Arc<Node>| {
            node.children.held.first().is_some_and(|first| number(&first.name).is_some())
        };
        match &rows[..] {
            [all] => {
                let cells = Vec::from_iter(all.cells.iter().map(String::as_str));
                let draft =
                    tokens::read(&cells, Annotations::default().with_map_of(rules), self.options);
                Some(Item::entry(node.line, draft.map(Draft::in_record)))
            }
            _ if is_numbered(node) && node.children.held.iter().all(is_numbered) => {
                Some(Item::fault(node.line, Cause::UnclearOrientation))
            }
            _ => read_rows(&rows, self.options).into_iter().next(),
        }
    }

    fn kept(&self) -> Kept {
        let fields = self.context.iter().chain([self.puzzle]);
        let names = fields.clone().map(|field| field.head.name.as_str());
        if self.options.lists_fields {
            return Kept::of_names(names.take(self.context.len()));
        }
        Kept::new(&self.options.keep, names, |at| {
            written::text(&fields.clone().nth(at)?.value, self.shelf)
        })
    }

    /// The members of a list or a record, as far as a record can go.
    fn inside(&self, node: &Node) -> Vec<Arc<Node>> {
        node.members(self.shelf).take(MOST_FIELDS).map_while(Result::ok).collect()
    }

    /// Adds a field to the `rules`, or else to the `others`. A record inside the record counts as its fields.
    fn sort(&self, field: Field, others: &mut Vec<Field>, rules: &mut Rules) {
        let (name, node) = (&field.head.name, &field.value);
        let is_map = || match &node.text {
            Some(text) => text.len() >= 25 && fields::is_map(text),
            None => node.is_grid && fields::is_map(&node.flattened().replace(' ', "")),
        };
        let topic = match field.head.role {
            Role::Rule(topic) => Some(topic),
            Role::Unknown if is_map() => Some(Topic::Regions { sure: true }),
            _ => None,
        };
        let is_record =
            node.has_keys && !node.is_grid && (node.has_grids() || !field.head.role.is_answer());
        match (topic, &node.text) {
            (Some(topic), Some(text)) => rules.add(name, topic, text),
            (Some(topic @ Topic::Regions { .. }), None) => {
                rules.add(name, topic, &node.flattened())
            }
            (Some(Topic::Marking | Topic::Variant), None)
                if !node.has_keys && node.children.count > 0 =>
            {
                rules.add_list(name, variant::json(node, self.shelf))
            }
            (None, Some(text)) if field.head.role.rank().is_some() && text.contains(' ') => {
                rules.add_prose(text);
                others.push(field);
            }
            (None, Some(text)) if text.starts_with('{') && !field.head.role.is_answer() => {
                rules.add_pairs(text);
                others.push(field);
            }
            (None, _) if !is_record => others.push(field),
            _ => {
                for value in self.inside(node) {
                    let role = match (field.head.role, value.role) {
                        (Role::Rule(Topic::Rules), Role::Unknown) if !value.name.is_empty() => {
                            Role::Rule(if value.text.is_some() && value.is_quoted {
                                Topic::Rules
                            } else {
                                Topic::Variant
                            })
                        }
                        (Role::Rule(Topic::Rules | Topic::Labels), Role::Rule(_)) => value.role,
                        (Role::Rule(Topic::Labels), Role::Note | Role::Answer(_)) => value.role,
                        (Role::Rule(_), _) => field.head.role,
                        (Role::Answer(_), _)
                            if value.has_grids() && value.role != Role::Answer(0) =>
                        {
                            field.head.role
                        }
                        (Role::Note, Role::Unknown) => Role::Note,
                        _ => value.role,
                    };
                    let name = match role {
                        _ if value.name.is_empty() => name.clone(),
                        Role::Rule(_) if role == field.head.role => name.clone(),
                        Role::Answer(_)
                            if role == field.head.role && names::is_wrapper(&value.name) =>
                        {
                            name.clone()
                        }
                        Role::Rule(_) | Role::Answer(0) if role == value.role => value.name.clone(),
                        _ => format!("{name}.{}", value.name),
                    };
                    let is_asked_for =
                        self.options.answer_names().any(|wanted| names::is_same(&name, wanted));
                    let head = Node::named(
                        value.line,
                        name,
                        if is_asked_for { Role::Answer(0) } else { role },
                    );
                    self.sort(Field { head: head.into(), value }, others, rules);
                }
            }
        }
    }

    /// What a field gives as its answer: one grid, or one for each member of a list of them.
    fn grids(&self, node: &Node, puzzle: &Draft) -> Vec<Result<Grid, Cause>> {
        match &node.text {
            Some(text) => reply::read(text, puzzle),
            None if node.is_grid
                || node.children.is_all_held()
                    && !(node.has_grids() && is_list(&node.children.held)) =>
            {
                reply::read(&node.flattened(), puzzle)
            }
            None => {
                let each = |member: Result<Arc<Node>, Cause>| {
                    member
                        .map_or_else(|cause| vec![Err(cause)], |member| self.grids(&member, puzzle))
                };
                node.members(self.shelf).flat_map(each).collect()
            }
        }
    }

    /// The answers, surest first.
    fn answers(
        &self,
        fields: &mut [Field],
        puzzle: &Draft,
        items: &mut Vec<Item>,
    ) -> Vec<GivenAnswer> {
        let (Options { scores, keep, column, .. }, line) = (self.options, self.puzzle.value.line);
        let are_named = self.options.answers.is_some();
        fields.sort_by_key(|field| (!field.head.role.is_answer(), field.head.role));
        let mut answers = Vec::new();
        for Field { head, value } in fields.iter() {
            let is_remark =
                || value.text.as_ref().is_some_and(|text| reply::is_remark(&head.name, text));
            let is_named =
                head.role == Role::Answer(0) || head.role.is_answer() && !are_named && !is_remark();
            let may_be_answer = *scores && !are_named && head.role == Role::Unknown;
            let is_needed = *scores || answers.is_empty() || value.holds == Holds::Open;
            if !(is_needed && (is_named || may_be_answer || value.has_grids())) {
                continue;
            }
            let grids = match value.children.count == 0 || value.has_grids() || is_named {
                true => self.grids(value, puzzle),
                false => vec![Err(Cause::NoGridInAnswer("[…]".into()))],
            };
            let is_answer = |grid: &Result<Grid, Cause>| match grid {
                Ok(cells) => puzzle.is_answered_by(cells),
                Err(cause) => matches!(cause, Cause::SolutionAsNumber(_)),
            };
            let is_other =
                names::is_copy(&head.name) || head.role == Role::Note && value.text.is_none();
            let is_sure = is_named || !are_named && !is_other && grids.iter().any(is_answer);
            let is_known = || {
                grids.iter().flatten().all(|cells| *cells == puzzle.cells.clues)
                    || names::is_copy(&head.name)
                    || place_of(&head.name, keep.iter().map(String::as_str)).is_some()
            };
            if !is_sure
                && value.holds == Holds::Open
                && !head.role.is_answer()
                && column.is_none()
                && !is_known()
            {
                items.push(Item::warning(line, Cause::OtherGrids(excerpt(&head.name))));
            }
            if is_sure || may_be_answer {
                answers.push(GivenAnswer::new(&head.name, line, grids, is_sure));
            }
        }
        answers
    }

    /// Adds an empty answer for each name that was asked for and that the record lacks.
    fn add_missing(&self, answers: &mut Vec<GivenAnswer>) {
        for name in self.options.answer_names().filter(|_| self.options.scores) {
            let is_it = |given: &GivenAnswer| {
                names::is_same(given.name.split('.').next().unwrap_or(""), name)
                    || names::is_same(&given.name, name)
            };
            if !answers.iter().any(is_it) {
                answers.push(GivenAnswer::new(name, self.puzzle.value.line, Vec::new(), true));
            }
        }
    }
}
