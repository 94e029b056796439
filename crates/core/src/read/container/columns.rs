//! Makes a record of each row of a table, for a [`Table`] to read as it would any other.

use std::ops::Range;
use std::sync::Arc;

use super::simple::Simple;
use crate::read::draft::Item;
use crate::read::forms::document::{Field, Node, Table};
use crate::read::forms::fields;
use crate::read::forms::names::Role;
use crate::read::kept::place_of;
use crate::read::{Cause, Options};

/// Where the puzzles are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Column(usize),
    /// Each cell has a column, from this one on.
    Spread(usize),
    /// No title says, so each row's content must.
    Unnamed,
}

pub struct Columns {
    pub delimiter: u8,
    pub titles: Vec<String>,
    roles: Vec<Role>,
    puzzle: Place,
    table: Table,
    /// Once a row has shown the table to be simple.
    pub simple: Option<Arc<Simple>>,
}

impl Columns {
    pub fn new(delimiter: u8, titles: Vec<String>, puzzle: Place, options: &Options) -> Self {
        let role = |(column, title): (usize, &String)| match Role::of(title, options) {
            _ if puzzle == Place::Column(column) => Role::Puzzle(0),
            // A data frame's index has no title.
            Role::Unknown if title.is_empty() && column == 0 => Role::Note,
            role => role,
        };
        let roles = titles.iter().enumerate().map(role).collect();
        let table = Table { options: options.clone().into(), ..Table::default() };
        Self { delimiter, titles, roles, puzzle, table, simple: None }
    }

    pub fn read(&mut self, line: u64, row: Vec<String>, items: &mut Vec<Item>) {
        if let Err(cause) = self.read_row(line, &row, items) {
            items.push(Item::fault(line, cause));
        } else if self.simple.is_none() && !matches!(self.puzzle, Place::Spread(_)) {
            let row = Vec::from_iter(row.iter().map(|field| field.as_bytes()));
            self.simple =
                Simple::new(&self.titles, self.roles.clone(), &row, items, &self.table.options)
                    .map(Arc::new);
        }
    }

    fn read_row(&self, line: u64, row: &[String], items: &mut Vec<Item>) -> Result<(), Cause> {
        let (shelf, shift) = (&self.table.shelf, self.shift(row)?);
        let node = |column: usize| {
            let at = match self.puzzle {
                Place::Column(puzzle) if column >= puzzle => column.saturating_add_signed(shift),
                _ => column,
            };
            let name = self.titles.get(column).cloned().unwrap_or_else(|| (column + 1).to_string());
            let node = Node::named(line, name, self.roles.get(column).copied().unwrap_or_default());
            Arc::new(node.with_text(row.get(at).cloned().unwrap_or_default(), true))
        };
        let mut nodes = Vec::from_iter(
            (0..row.len().saturating_add_signed(-shift).max(self.titles.len())).map(node),
        );
        let mut list = Node::named(line, String::new(), Role::Puzzle(0));
        let puzzle = match self.puzzle {
            Place::Column(column) => nodes.remove(column),
            Place::Spread(first) => {
                let cells =
                    first..row.len().saturating_sub(self.titles.len() - 81 - first).max(first);
                nodes.drain(cells).try_for_each(|cell| list.push(cell, shelf))?;
                list.closed(shelf)?.into()
            }
            Place::Unnamed => {
                nodes.into_iter().try_for_each(|field| list.push(field, shelf))?;
                self.table.read_row(list.into(), items);
                return Ok(());
            }
        };
        let context =
            Vec::from_iter(nodes.iter().zip(0..).map(|(node, place)| Field::of(node, place)));
        self.table.record(&Field::of(&puzzle, 0), &context).read(items);
        Ok(())
    }

    /// How far a delimiter too many or too few has moved the puzzle. The columns on the side of it where that
    /// happened cannot be told apart, which matters if one is to be kept or holds a rule.
    fn shift(&self, row: &[String]) -> Result<isize, Cause> {
        let (found, expected) = (row.len(), self.titles.len());
        let is_even = found >= expected && row[expected..].iter().all(String::is_empty);
        let keeps = |column: usize| {
            place_of(&self.titles[column], self.table.options.keep.iter().map(String::as_str))
        };
        let matters = |mut columns: Range<usize>| {
            columns.any(|column| {
                matches!(self.roles[column], Role::Rule(_)) || keeps(column).is_some()
            })
        };
        let puzzle = match self.puzzle {
            _ if is_even || expected == 0 => return Ok(0),
            Place::Column(puzzle) => puzzle,
            _ if found > expected && matters(0..expected) => {
                return Err(Cause::FieldCount { found, expected });
            }
            _ => return Ok(0),
        };
        let field = row.get(puzzle).map_or("", String::as_str);
        let at = match Vec::from_iter(
            (0..found).filter(|&column| fields::is_open_grid(&row[column])),
        )[..]
        {
            [moved] if !fields::is_truncated_puzzle(field) => moved,
            [] if fields::is_solved_grid(field)
                && self.roles.iter().skip(found).any(|role| role.is_answer()) =>
            {
                return Err(Cause::MissingField { found, expected });
            }
            _ => puzzle,
        };
        let has_extra_after = found - at.min(found) > expected - puzzle;
        if at != puzzle && matters(0..puzzle) || has_extra_after && matters(puzzle + 1..expected) {
            return Err(Cause::FieldCount { found, expected });
        }
        Ok(at as isize - puzzle as isize)
    }
}
