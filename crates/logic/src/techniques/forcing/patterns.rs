//! The patterns that the deepest forcing chains may use on the way.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::bits::{at_most, locked_sets, ones};
use sudoku_deduction::{Board, Candidate};

use crate::reason::{InnerPattern, Names};
use crate::techniques::fish;

/// A candidate that a pattern removes, the removals that made the pattern possible, and the
/// pattern.
type Removal = (Candidate, Vec<Candidate>, Pattern);

#[derive(Clone, Copy)]
pub enum Pattern {
    Intersection { digit: u8, house: usize, other: usize },
    HiddenPair { digits: Digits, house: usize },
    NakedPair { digits: Digits, house: usize, places: u64 },
    XWing { digit: u8, lines: [usize; 2] },
}

impl Pattern {
    pub fn named(self, names: Names<'_>) -> InnerPattern {
        match self {
            Self::Intersection { digit, house, other } => {
                let [house, other] = [house, other].map(|house| names.house(house));
                InnerPattern::Intersection { digit: names.digit(digit), house, other }
            }
            Self::HiddenPair { digits, house } => {
                InnerPattern::HiddenPair { digits: names.digits(digits), house: names.house(house) }
            }
            Self::NakedPair { digits, house, places } => {
                let cells = names
                    .cells(ones(places).map(|place| names.shape.houses()[house].cells()[place]));
                InnerPattern::NakedPair {
                    cells,
                    digits: names.digits(digits),
                    house: names.house(house),
                }
            }
            Self::XWing { digit, lines } => {
                let lines = lines.map(|line| names.house(line));
                InnerPattern::XWing { digit: names.digit(digit), lines }
            }
        }
    }
}

/// All that the first productive kind of pattern removes from `now`, which was `before` to begin
/// with. A pattern that was there from the start is left out.
pub fn removals(before: &Board, now: &Board) -> Vec<Removal> {
    let mut search = Search { before, now, found: Vec::new() };
    for kind in [Search::intersections, Search::hidden_pairs, Search::naked_pairs, Search::x_wings]
    {
        kind(&mut search);
        if !search.found.is_empty() {
            break;
        }
    }
    search.found
}

struct Search<'a> {
    before: &'a Board,
    now: &'a Board,
    found: Vec<Removal>,
}

impl Search<'_> {
    fn add(
        &mut self,
        pattern: Pattern,
        removed: impl Iterator<Item = Candidate>,
        causes: impl Iterator<Item = Candidate>,
    ) -> ControlFlow<()> {
        let mut removed = removed.peekable();
        let causes = if removed.peek().is_some() { Vec::from_iter(causes) } else { Vec::new() };
        if !causes.is_empty() {
            self.found.extend(removed.map(|candidate| (candidate, causes.clone(), pattern)));
        }
        ControlFlow::Continue(())
    }

    fn intersections(&mut self) {
        let (before, now) = (self.before, self.now);
        for house in now.houses() {
            for (digit, &places) in
                (1..).zip(now.places_in(house)).filter(|&(_, &places)| !at_most(places, 1))
            {
                for crossing in now.tables().crossings[house]
                    .iter()
                    .filter(|crossing| places & !crossing.here == 0)
                {
                    let _ = self.add(
                        Pattern::Intersection { digit, house, other: crossing.other },
                        outside(now, crossing.other, digit, crossing.there),
                        outside(before, house, digit, crossing.here),
                    );
                }
            }
        }
    }

    fn hidden_pairs(&mut self) {
        let (before, now) = (self.before, self.now);
        for house in now.houses() {
            let _ = locked_sets(now.places_in(house), 2, &mut |digits, places| {
                let digits = Digits::from_bits(digits);
                self.add(
                    Pattern::HiddenPair { digits, house },
                    now.among(now.cells(house, places), now.digits() - digits),
                    digits.flat_map(|digit| outside(before, house, digit, places)),
                )
            });
        }
    }

    fn naked_pairs(&mut self) {
        let (before, now) = (self.before, self.now);
        for (house, cells) in now.shape().houses().iter().map(|house| house.cells()).enumerate() {
            let _ = locked_sets(
                &Vec::from_iter(cells.iter().map(|&cell| now.candidates(cell).bits())),
                2,
                &mut |places, digits| {
                    let digits = Digits::from_bits(digits);
                    self.add(
                        Pattern::NakedPair { digits, house, places },
                        digits.flat_map(|digit| outside(now, house, digit, places)),
                        before.among(now.cells(house, places), now.digits() - digits),
                    )
                },
            );
        }
    }

    fn x_wings(&mut self) {
        let (before, now) = (self.before, self.now);
        let _ = fish::each(now, 2, now.digits(), &mut |digit, [bases, covers], [base, cover]| {
            let lines = [base.trailing_zeros(), base.ilog2()].map(|line| bases[line as usize]);
            self.add(
                Pattern::XWing { digit, lines },
                ones(cover).flat_map(|line| outside(now, covers[line], digit, base)),
                ones(base).flat_map(|line| outside(before, bases[line], digit, cover)),
            )
        });
    }
}

/// A digit's candidates in a house, but for those at some places.
fn outside(board: &Board, house: usize, digit: u8, places: u64) -> impl Iterator<Item = Candidate> {
    board
        .cells(house, board.places(house, digit) & !places)
        .map(move |cell| Candidate { cell, digit })
}
