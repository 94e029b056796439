//! A puzzle as *groups* of literals, of which exactly one is true.
//!
//! Besides a variable for each candidate, there is one for "the digit is in this *segment*", the cells that a line
//! shares with a box. Houses choose among their segments. That needs fewer clauses, makes pointing and claiming mere
//! propagation, and gives the learning better words.

use std::collections::HashMap;
use std::ops::{ControlFlow, Not};

use sudoku_core::{Digits, HouseKind, Search, Shape};

/// A variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal(pub u32);

impl Literal {
    /// The literal that says that a variable is true.
    #[inline(always)]
    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline(always)]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// Its place in a table that has two entries for each variable.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_positive(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone)]
pub struct Formula {
    /// The cell and the digit of each of the first variables. The others are segments.
    pub candidates: Vec<(usize, u8)>,
    pub variables: usize,
    pub groups: Vec<Vec<Literal>>,
    /// The digit of each cell that has just one, and 0 for the others.
    settled: Vec<u8>,
}

/// Which of the houses that cross another a cell lies in.
type Crossing = fn(&Shape, usize) -> usize;

/// A box is crossed by the rows and by the columns, and a line by the boxes.
fn crossings(kind: HouseKind) -> &'static [Crossing] {
    match kind {
        HouseKind::Box | HouseKind::Region => {
            &[|shape, cell| shape.position(cell).0, |shape, cell| shape.position(cell).1]
        }
        _ => &[Shape::region_of],
    }
}

impl Formula {
    /// The formula for the cells that have several of the `options`. No single may be left among those.
    pub fn new(
        shape: &Shape,
        options: &[Digits],
        search: &mut Search<'_>,
    ) -> ControlFlow<(), Self> {
        let settled = Vec::from_iter(options.iter().map(|digits| digits.single().unwrap_or(0)));
        let (mut candidates, mut groups) = (Vec::new(), Vec::new());
        let mut literals = vec![None; options.len() * shape.size()];
        let slot = |cell: usize, digit: u8| cell * shape.size() + usize::from(digit) - 1;
        for cell in (0..options.len()).filter(|&cell| settled[cell] == 0) {
            let mut add = |digit| {
                candidates.push((cell, digit));
                *literals[slot(cell, digit)].insert(Literal::of(candidates.len() - 1))
            };
            groups.push(Vec::from_iter(options[cell].map(&mut add)));
        }
        let (mut segments, mut members) = (HashMap::<Vec<Literal>, Literal>::new(), Vec::new());
        for house in shape.houses() {
            search.check()?;
            let mut open =
                Vec::from_iter(house.cells().iter().copied().filter(|&cell| settled[cell] == 0));
            let missing = open.iter().fold(Digits::NONE, |missing, &cell| missing | options[cell]);
            for crossing in crossings(house.kind()) {
                open.sort_by_key(|&cell| (crossing(shape, cell), cell));
                let parts = Vec::from_iter(
                    open.chunk_by(|&a, &b| crossing(shape, a) == crossing(shape, b)),
                );
                for digit in missing {
                    let mut group = Vec::with_capacity(parts.len());
                    for part in &parts {
                        members.clear();
                        members.extend(part.iter().filter_map(|&cell| literals[slot(cell, digit)]));
                        if members.len() < 2 {
                            group.extend(&members);
                        } else if let Some(&segment) = segments.get(&members) {
                            group.push(segment);
                        } else {
                            let segment = Literal::of(candidates.len() + segments.len());
                            segments.insert(members.clone(), segment);
                            groups.push([&members[..], &[!segment]].concat());
                            group.push(segment);
                        }
                    }

                    groups.push(group);
                }
            }
        }
        let variables = candidates.len() + segments.len();
        ControlFlow::Continue(Self { candidates, variables, groups, settled })
    }

    /// The grid in which these variables are true.
    pub fn solution(&self, is_true: impl Fn(usize) -> bool) -> Vec<u8> {
        let mut cells = self.settled.clone();
        for (_, &(cell, digit)) in self.candidates.iter().enumerate().filter(|each| is_true(each.0))
        {
            cells[cell] = digit;
        }
        cells
    }
}
