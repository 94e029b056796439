//! The phrase for each part of a step.

mod arguments;
mod trees;
mod variant;

use std::fmt::{self, Display, Formatter};

use sudoku_language::phrase;
use sudoku_language::phrase::{Phrase, ToPhrase, and, joined};

use super::{CellGroup, Claim, Conclusion, Focus, GroupClaim};

/// Phrases with nothing between them.
macro_rules! run {
    ($($part:expr),*) => { Phrase::Joined("", vec![$($part.phrase()),*]) };
}
use run;

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.cell, sign(self.holds), self.digit)
    }
}

fn sign(holds: bool) -> char {
    if holds { '=' } else { '≠' }
}

impl ToPhrase for Claim {
    fn phrase(&self) -> Phrase {
        Phrase::Text(self.to_string())
    }
}

impl ToPhrase for GroupClaim {
    fn phrase(&self) -> Phrase {
        match self.cells[..] {
            [cell] => Claim { cell, digit: self.digit, holds: self.holds }.phrase(),
            _ => run!("{", joined(&self.cells, ","), "}", sign(self.holds), self.digit),
        }
    }
}

impl ToPhrase for CellGroup {
    fn phrase(&self) -> Phrase {
        run!(self.cells, " (", joined(&self.digits, ", "), ")")
    }
}

impl ToPhrase for Focus {
    fn phrase(&self) -> Phrase {
        match self {
            Self::House(house) => house.phrase(),
            Self::Cells(cells) => cells.phrase(),
            Self::CellAndPeers(cell) => phrase!("cell-and-peers", cell),
            Self::LinksFrom(cell) => phrase!("links-from", cell),
            Self::PlacesOf(digit) => phrase!("places-of", digit),
            Self::CellsWithJust(digits) => phrase!("cells-with-just", digits),
            Self::CellsWithBoth(digits) => phrase!("cells-with-both", digits),
            Self::CellsWithExtras => phrase!("cells-with-extras"),
        }
    }
}

impl ToPhrase for Conclusion {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Place(placed) => {
                phrase!(
                    "place",
                    digits =
                        and(placed.iter().map(|(digit, cell)| phrase!("digit-in", digit, cell)))
                )
            }
            Self::Remove(lost) => {
                // Three digits or more that go from the same cells are named together.
                let each = lost.iter().filter_map(|(digit, cells)| {
                    let alike = Vec::from_iter(
                        lost.iter().filter(|other| other.1 == *cells).map(|other| other.0),
                    );
                    match alike.len() {
                        ..3 => Some(phrase!("digit-from", digit, cells)),
                        _ => (alike[0] == *digit)
                            .then(|| phrase!("digit-from", digit = alike, cells)),
                    }
                });
                phrase!("remove", digits = joined(each, "; "))
            }
        }
    }
}
