//! A grid that is written as a list of cells, or as a list of rows.

use std::borrow::Cow;

use super::field::{Field, Value, is_list, numeric_order};
use crate::read::cells::marks;
use crate::read::cells::split::split;
use crate::read::cells::tidy::tidy;
use crate::read::cells::token::{
    LONGEST_ROW, is_blank, is_blank_or_zero, is_small_puzzle, number, single,
};
use crate::read::error::{Cause, excerpt};
use crate::read::notation::flat;
use crate::read::notation::grid::{self, Drawn};
use crate::read::notation::row::{self, Kind, Row};
use crate::read::options::Options;
use crate::read::words::Stated;

/// The tokens of each row, with its line. A list of cells is one long row.
pub struct List<'a>(Vec<(u64, Vec<Cow<'a, str>>)>);

impl<'a> List<'a> {
    /// `None` unless the members of a field are one grid. The better its name, the less they need look like one.
    pub fn of(field: &Field<'a>, members: &[Field<'a>]) -> Option<Self> {
        let (count, is_named) = (members.len(), field.role.is_puzzle());
        if !(3..2000).contains(&count) || !is_list(members) {
            return None;
        } else if let Some(order) = numeric_order(members.iter().map(|member| &*member.name)) {
            return Self::of(
                field,
                &Vec::from_iter(order.into_iter().map(|at| members[at].clone())),
            );
        } else if let Some(cells) = cells_of(members) {
            let tokens = Vec::from_iter(cells.iter().map(|cell| &**cell));
            // Other numbers, such as a data frame's index, soon outgrow the digits of any grid.
            let is_low = |cell: &&&str| {
                cell.len() > 2 || number(cell).is_none_or(|value| value <= count.isqrt().max(9))
            };
            let is_large = count > LONGEST_ROW
                && (is_named || 10 * tokens.iter().filter(is_low).count() > 9 * count);
            let is_small = matches!(count, 16 | 25 | 36) && is_named
                || field.stem().is_empty() && is_small_puzzle(&tokens);
            return (is_large || is_small).then(|| Self(vec![(field.line, cells)]));
        }
        let rows =
            members.iter().take(100).filter_map(|member| Some((member.line, row_of(member)?)));
        let list = Self(rows.collect());
        let (width, found) = (list.0.iter().map(|(_, cells)| cells.len()).max()?, list.0.len());
        let is_square =
            width == 9 || found >= 3 && (is_named || width.abs_diff(count) <= 2 || count == 21);
        (is_square && found > 1 && 2 * found > count.min(100) && !list.is_of_small_puzzles())
            .then_some(list)
    }

    /// The rows of a 16x16 are each as long as a whole 4x4.
    fn is_of_small_puzzles(&self) -> bool {
        let is_puzzle = |row: &&Row<'_>| {
            is_small_puzzle(&row.cells) && !row.cells.iter().all(|cell| is_blank_or_zero(cell))
        };
        2 * self.rows().iter().filter(is_puzzle).count() > self.0.len()
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.0.iter().map(|(line, cells)| Row {
            line: *line,
            cells: cells.iter().map(|cell| &**cell).collect(),
        });
        rows.collect()
    }

    pub fn tokens(&self) -> Vec<&str> {
        self.0.iter().flat_map(|(_, cells)| cells).map(|cell| &**cell).collect()
    }

    /// A member that is neither a row nor a border.
    fn stray<'m>(&self, members: &'m [Field<'a>]) -> Option<&'m Field<'a>> {
        let is_stray = |member: &&Field<'a>| {
            row_of(member).is_none() && member.flattened().contains(char::is_alphanumeric)
        };
        (members.len() > self.0.len()).then(|| members.iter().find(is_stray))?
    }

    pub fn read(&self, members: &[Field<'a>], stated: &Stated, options: &Options) -> Drawn {
        // pandas writes a frame in this way both by columns and by rows.
        let is_numbered = |members: &[Field<'_>]| {
            members.first().is_some_and(|first| number(&first.name).is_some())
        };
        let line = self.0[0].0;
        if self.0.len() == 1 {
            Drawn::Puzzle(
                flat::read(&self.tokens(), stated, options).map_err(|cause| cause.at(line)),
            )
        } else if let Some(stray) = self.stray(members) {
            Drawn::Puzzle(Err(Cause::NotUnderstood(excerpt(&stray.flattened())).at(stray.line)))
        } else if is_numbered(members) && members.iter().all(|row| is_numbered(&row.members())) {
            Drawn::Puzzle(Err(Cause::UnclearOrientation.at(line)))
        } else {
            grid::read(self.rows(), options)
        }
    }
}

/// The members' texts, if most of them are cells or lists of candidates.
fn cells_of<'a>(members: &[Field<'a>]) -> Option<Vec<Cow<'a, str>>> {
    let is_cell = |cell: &&Cow<'_, str>| {
        single(cell).is_some()
            || is_blank(cell)
            || number(cell).is_some_and(|value| value < 100 || marks::is_ascending(cell))
    };
    let clean = |text: Cow<'a, str>| match text.is_ascii() && text.trim().len() == text.len() {
        true => text,
        false => tidy(&text).trim().to_owned().into(),
    };
    let cells: Vec<_> =
        members.iter().map(|member| member.sole_text().map(clean)).collect::<Option<_>>()?;
    let has_grid = cells.iter().any(|cell| cell.len() > LONGEST_ROW);
    (!has_grid && 2 * cells.iter().filter(is_cell).count() > cells.len()).then_some(cells)
}

/// A row is a list of cells, or a text.
fn row_of<'a>(member: &Field<'a>) -> Option<Vec<Cow<'a, str>>> {
    let cells = match member.sole_text() {
        _ if matches!(member.value, Value::Word(_)) => None,
        Some(text) => {
            let text = tidy(&text);
            let is_spaced_out = text.len() == 9
                && text.contains(' ')
                && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
            let text = if is_spaced_out && split(&text).len() != 5 {
                text.replace(' ', ".").into()
            } else {
                text
            };
            match row::classify(&text, 0) {
                Kind::Row(cells, "") => {
                    Some(split(cells).into_iter().map(|cell| cell.to_owned().into()).collect())
                }
                _ => None,
            }
        }
        // A record is no row, however many small numbers it holds.
        None => {
            let mut cells = member.members();
            cells.retain(|cell| cell.name != "index");
            is_list(&cells).then(|| cells_of(&cells))?
        }
    };
    cells.filter(|cells| (3..=LONGEST_ROW).contains(&cells.len()))
}
