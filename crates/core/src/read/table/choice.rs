//! Which of a record's fields hold its puzzles. The others are their context.

use super::field::Field;
use super::inspect::Inspector;
use crate::read::cells::token::{is_remains, is_truncated_puzzle};
use crate::read::notation::answer::{Fill, is_answer};
use crate::read::words::names::{self, Role};
use crate::read::words::vocabulary::words;

/// The places of the puzzles among the fields. With `only_by_name`, content alone makes none.
pub fn puzzles(fields: &[Field<'_>], only_by_name: bool, inspector: &Inspector<'_>) -> Vec<usize> {
    let fills = fields
        .iter()
        .filter(|field| inspector.may_hold_puzzles(field))
        .map(|field| inspector.content(field).fill);
    let choice = Choice { fields, inspector, best: fills.max().unwrap_or(Fill::Nothing) };
    match choice.named() {
        Some(own) => choice.with_its_like(own),
        None => choice.by_content(only_by_name),
    }
}

struct Choice<'c, 'a> {
    fields: &'c [Field<'a>],
    inspector: &'c Inspector<'c>,
    /// The fill of the emptiest grid that may be a puzzle.
    best: Fill,
}

impl<'c, 'a> Choice<'c, 'a> {
    fn places(&self, test: impl Fn(&Field<'a>) -> bool) -> Vec<usize> {
        (0..self.fields.len()).filter(|&at| test(&self.fields[at])).collect()
    }

    fn is_likely(&self, field: &Field<'_>) -> bool {
        self.inspector.may_hold_puzzles(field) && self.inspector.content(field).fill == self.best
    }

    /// Whether a field has what is left of a puzzle.
    fn is_lost(&self, field: &Field<'_>) -> bool {
        self.inspector.content(field).fill == Fill::Damaged
            || field.sole_text().is_some_and(|text| is_remains(&text))
    }

    /// Whether a field has no other puzzle than a record's `own`, as a prompt beside it has.
    fn is_copy_of(&self, own: &Field<'_>, field: &Field<'_>) -> bool {
        let hash = self.inspector.content(own).puzzle.filter(|&hash| hash != 0);
        hash.is_some() && own.stem() != field.stem() && hash == self.inspector.content(field).puzzle
    }

    /// The field whose name says best that it is the puzzle. Such a name may also be that of a number or a title,
    /// beside the puzzle itself. A filled grid beside it is its solution, though.
    fn named(&self) -> Option<&'c Field<'a>> {
        let is_own = |field: &&Field<'a>| {
            let fill = || self.inspector.content(field).fill;
            match field.role {
                Role::Puzzle(0) => {
                    fill() > Fill::Nothing || self.best <= Fill::Filled || self.is_lost(field)
                }
                Role::Puzzle(_) if fill() > Fill::Damaged => self.is_likely(field),
                Role::Puzzle(_) => {
                    self.best == Fill::Filled || self.best < Fill::Filled && self.is_lost(field)
                }
                _ => false,
            }
        };
        let merit = |field: &&Field<'a>| {
            let is_initial = words(&field.name).any(|word| word.eq_ignore_ascii_case("initial"));
            (field.role, !is_initial, words(&field.name).count())
        };
        self.fields.iter().filter(is_own).min_by_key(merit)
    }

    /// The places of a named field and of any others that hold more puzzles.
    fn with_its_like(&self, own: &Field<'a>) -> Vec<usize> {
        let content = |field| self.inspector.content(field);
        // Beside `puzzles`, unlike beside `puzzle`, a list that does not run parallel holds more of them.
        let is_collection = !content(own).is_grid && own.name.ends_with('s');
        let is_more = |field: &Field<'a>| match field.role {
            Role::Puzzle(1) if !self.inspector.content(field).is_grid => true,
            Role::Puzzle(_) => is_collection && self.is_likely(field),
            _ => {
                let is_list = is_collection && !self.inspector.content(field).is_grid;
                is_list && self.is_likely(field) && field.members().len() != own.members().len()
            }
        };
        let has_more = |field: &Field<'a>| {
            self.inspector.may_hold_puzzles(field)
                && (self.inspector.content(field).has_records
                    || field.stem() == own.stem()
                    || is_more(field))
        };
        self.places(|field| {
            field.name == own.name
                || has_more(field) && !(content(own).is_grid && self.is_copy_of(own, field))
        })
    }

    fn by_content(&self, only_records: bool) -> Vec<usize> {
        let has_records =
            |field: &Field<'a>| field.text().is_none() && self.inspector.content(field).has_records;
        let record = self.fields.iter().find(|field| has_records(field));
        let is_new = |field: &Field<'a>| {
            self.is_likely(field) && !record.is_some_and(|own| self.is_copy_of(own, field))
        };
        let mut likely = self.places(|field| has_records(field) || !only_records && is_new(field));
        let Some(&first) = likely.first() else { return likely };
        // An answer is not taken for a puzzle that is lost before it.
        let lost = self.fields[..first]
            .iter()
            .position(|field| field.role == Role::Unknown && self.is_lost(field));
        if let Some(lost) = lost.filter(|_| likely.len() == 1 && self.best == Fill::Filled) {
            return vec![lost];
        }
        let is_copy = |field: &Field<'a>| {
            names::is_copy(&field.name) && self.inspector.content(field).is_grid
        };
        let is_answer = |field| answers(&self.fields[first], field, self.inspector);
        likely.retain(|&at| {
            at == first || !(is_answer(&self.fields[at]) || is_copy(&self.fields[at]))
        });
        // What is left of a puzzle beside whole ones is no answer, since it has so many blanks.
        let is_cut = |field: &Field<'a>| {
            field.role == Role::Unknown
                && self.inspector.content(field).fill <= Fill::Damaged
                && field.text().is_some_and(|text| text.len() >= 40 && is_truncated_puzzle(text))
        };
        likely.extend(self.places(is_cut));
        likely
    }
}

fn answers(puzzle: &Field<'_>, other: &Field<'_>, inspector: &Inspector<'_>) -> bool {
    let (own, its) = (inspector.content(puzzle), inspector.content(other));
    let is_link = own.puzzle == Some(0);
    own.is_grid
        && its.is_grid
        && if is_link {
            its.fill == Fill::Filled
        } else {
            is_answer(&inspector.cells(puzzle), &inspector.cells(other))
        }
}

/// Whether a list is a record without names, such as `[7, puzzle, solution]` or `[puzzles, solutions]`. One that
/// `is_inner` is the member of another list.
pub fn is_tuple(members: &[Field<'_>], is_inner: bool, inspector: &Inspector<'_>) -> bool {
    let content = |member| inspector.content(member);
    let holders = Vec::from_iter(
        members.iter().filter(|member| content(member).fill > Fill::Nothing).take(11),
    );
    let answers =
        |puzzle, other| content(puzzle).fill != Fill::Filled && answers(puzzle, other, inspector);
    let is_echo = |puzzle, other| inspector.cells(puzzle) == inspector.cells(other);
    match holders[..] {
        _ if holders.iter().any(|holder| holder.has_keys() && !content(holder).is_grid) => false,
        [only] => is_inner && content(only).is_grid,
        [first, second] if !content(first).is_grid && !content(second).is_grid => {
            content(first).fill == Fill::Open
                && !content(first).has_filled
                && content(second).fill < Fill::Open
        }
        [first, second] => {
            answers(first, second) || is_inner && (answers(second, first) || is_echo(first, second))
        }
        [first, ref others @ ..] => {
            is_inner && others.len() < 9 && others.iter().all(|other| answers(first, other))
        }
        [] => false,
    }
}
