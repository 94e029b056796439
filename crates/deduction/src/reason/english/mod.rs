//! The English for each part of a step.

mod arguments;
mod trees;

use std::fmt::{self, Display, Formatter};

use super::{CellGroup, Claim, Conclusion, Focus, GroupClaim};

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    match Vec::from_iter(items).split_last() {
        Some((last, [])) => last.to_string(),
        Some((last, rest)) => format!("{} {conjunction} {last}", joined(rest, ", ")),
        None => String::new(),
    }
}

/// `1, 4 and 7`.
fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// `1, 4 or 7`.
fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.cell, if self.holds { '=' } else { '≠' }, self.digit)
    }
}

impl Display for GroupClaim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.cells[..] {
            [cell] => Claim { cell, digit: self.digit, holds: self.holds }.fmt(f),
            _ => write!(
                f,
                "{{{}}}{}{}",
                joined(&self.cells, ","),
                if self.holds { '=' } else { '≠' },
                self.digit
            ),
        }
    }
}

impl Display for CellGroup {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", and(&self.cells), joined(&self.digits, ", "))
    }
}

impl Display for Focus {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => write!(f, "{house}"),
            Self::Cells(cells) => f.write_str(&and(cells)),
            Self::CellAndPeers(cell) => write!(f, "{cell} and its peers"),
            Self::LinksFrom(cell) => write!(f, "the links from {cell}"),
            Self::PlacesOf(digit) => write!(f, "the places for {digit}"),
            Self::CellsWithJust(digits) => write!(f, "the cells that hold just {}", and(digits)),
            Self::CellsWithBoth(digits) => write!(f, "the cells that hold both {}", and(digits)),
            Self::CellsWithExtras => f.write_str("the cells with more than two candidates"),
        }
    }
}

impl Display for Conclusion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placed) => {
                let each = placed.iter().map(|(digit, cell)| format!("{digit} in {cell}"));
                write!(f, "Place {}.", and(each))
            }
            Self::Remove(lost) => {
                let each = lost.iter().map(|(digit, cells)| format!("{digit} from {}", and(cells)));
                write!(f, "Remove {}.", joined(each, "; "))
            }
        }
    }
}
