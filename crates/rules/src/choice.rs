//! Where to guess: where there are few alternatives, among the cells that have lately had most to do with conflicts.

use crate::bits::{Cell, Mask, count, each, is_single};
use crate::board::Board;
use crate::constraints::{Cage, Constraint};
use crate::model::Model;

/// Each conflict weighs so much more than the one before.
const GROWTH: f32 = 1.001;
const MOST_WEIGHT: f32 = 1e20;
/// The share of its cells' blame that counts for a cage, and for a digit's two places in a house.
const CAGE_SHARE: f32 = 0.25;
const PLACES_SHARE: f32 = 0.6;

/// Alternatives, of which each solution has exactly one.
pub enum Choice<'a> {
    /// The cell holds the digit, or it does not.
    Digit(Cell, Mask),
    /// The cage holds one set of digits or another.
    Set(&'a Cage),
}

pub struct Chooser<'a> {
    houses: Vec<&'a [Cell]>,
    cages: Vec<&'a Cage>,
    cell_count: usize,
    blame: [f32; 256],
    /// How much blame the next conflict hands out. It grows, so that recent conflicts count for more.
    weight: f32,
}

/// A choice scores lower the more alternatives it has, roughly with their square.
fn merit(blame: f32, alternatives: u32) -> f32 {
    blame / (alternatives * (alternatives - 1)) as f32
}

impl<'a> Chooser<'a> {
    /// At first the cells of the tightest constraints have the blame.
    pub fn new(model: &'a Model, cell_count: usize) -> Self {
        let (houses, cages) = (Vec::new(), Vec::new());
        let mut chooser = Self { houses, cages, cell_count, blame: [1.0; 256], weight: 1.0 };
        for constraint in model.all_constraints() {
            match constraint {
                Constraint::House(cells) => chooser.houses.push(cells),
                Constraint::Cage(cage) => chooser.cages.push(cage),
                _ => {}
            }
            chooser.share(constraint.cells());
        }
        chooser
    }

    fn share(&mut self, cells: &[Cell]) {
        let share = self.weight / cells.len() as f32;
        cells.iter().for_each(|&cell| self.blame[usize::from(cell)] += share);
    }

    /// Notes a conflict, by the cells of the guess and those of what could not be met.
    pub fn blame(&mut self, groups: [&[Cell]; 2]) {
        groups.into_iter().for_each(|cells| self.share(cells));
        self.weight *= GROWTH;
        if self.weight > MOST_WEIGHT {
            self.weight /= MOST_WEIGHT;
            self.blame = self.blame.map(|blame| (blame / MOST_WEIGHT).max(1e-20));
        }
    }

    /// `None` if every cell is filled.
    pub fn choose(&self, board: &Board<'_>) -> Option<Choice<'a>> {
        let (mut best, mut most) = (None, 0.0);
        for (cell, &digits) in board.candidates[..self.cell_count].iter().enumerate() {
            if !is_single(digits) && merit(self.blame[cell], count(digits)) > most {
                (best, most) = (Some(cell as Cell), merit(self.blame[cell], count(digits)));
            }
        }
        let (cell, digits) = (best?, board.at(best?));
        let mut choice = Choice::Digit(cell, digits & digits.wrapping_neg());
        let blame_of = |&cell: &Cell| {
            if is_single(board.at(cell)) { 0.0 } else { self.blame[usize::from(cell)] }
        };
        for &cage in &self.cages {
            let blame = CAGE_SHARE * cage.cells.iter().map(blame_of).sum::<f32>();
            let sets =
                if merit(blame, 2) > most { cage.open_sets(board).count() as u32 } else { 0 };
            if sets > 1 && merit(blame, sets) > most {
                (choice, most) = (Choice::Set(cage), merit(blame, sets));
            }
        }
        for house in self.houses.iter().filter(|_| count(digits) > 2) {
            for digit in each(with_two_places(board, house)) {
                let mut places = house.iter().filter(|&&cell| board.at(cell) & digit != 0);
                let own = merit(PLACES_SHARE * places.clone().map(blame_of).sum::<f32>(), 2);
                if own > most {
                    (choice, most) = (Choice::Digit(*places.next()?, digit), own);
                }
            }
        }
        Some(choice)
    }
}

fn with_two_places(board: &Board<'_>, house: &[Cell]) -> Mask {
    let [mut once, mut twice, mut thrice] = [0; 3];
    for digits in house.iter().map(|&cell| board.at(cell)) {
        (once, twice, thrice) = (once | digits, twice | once & digits, thrice | twice & digits);
    }
    twice & !thrice
}
