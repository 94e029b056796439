//! Where to guess: where there are few alternatives, among the cells that have lately had most to do with conflicts.

use crate::bits::{Cell, Mask, count, each, is_single};
use crate::board::Board;
use crate::constraints::{Cage, Constraint};
use crate::houses::Houses;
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
    pub cages: Vec<&'a Cage>,
    cell_count: usize,
    blame: [f32; 256],
    /// How much blame the next conflict hands out. It grows, so that recent conflicts count for more.
    weight: f32,
    /// It decides which of a cell's digits is tried first. At 0 that is the lowest.
    turn: u32,
}

/// A choice scores lower the more alternatives it has, roughly with their square.
fn merit(blame: f32, alternatives: u32) -> f32 {
    blame / (alternatives * (alternatives - 1)) as f32
}

impl<'a> Chooser<'a> {
    /// At first the cells of the tightest constraints have the blame.
    pub fn new(model: &'a Model) -> Self {
        let (houses, cell_count) = (&model.houses[..], model.cell_count());
        let mut chooser =
            Self { cages: Vec::new(), cell_count, blame: [1.0; 256], weight: 1.0, turn: 0 };
        houses.iter().for_each(|house| chooser.share(house));
        for (_, constraint) in &model.constraints {
            match constraint {
                Constraint::Cage(cage) => chooser.cages.push(cage),
                // It limits each stretch of its line, however long that is.
                Constraint::Paths(_) | Constraint::Runs(_) => {
                    constraint.cells().windows(3).for_each(|stretch| chooser.share(stretch))
                }
                Constraint::House(_) => continue,
                _ => {}
            }
            chooser.share(constraint.cells());
        }
        chooser
    }

    /// Tries other digits first from now on.
    pub fn vary(&mut self) {
        self.turn += 1;
    }

    pub fn blame_of(&self, cell: Cell) -> f32 {
        self.blame[usize::from(cell)]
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
    pub fn choose(
        &self,
        board: &Board<'_>,
        houses: &Houses<'_>,
        wanted: Option<&[Mask]>,
    ) -> Option<Choice<'a>> {
        let (mut best, mut most) = (None, 0.0);
        for (cell, &digits) in board.position.candidates[..self.cell_count].iter().enumerate() {
            if !is_single(digits) && merit(self.blame[cell], count(digits)) > most {
                (best, most) = (Some(cell as Cell), merit(self.blame[cell], count(digits)));
            }
        }
        let (cell, digits) = (best?, board.at(best?));
        let liked = wanted
            .map(|wanted| wanted[usize::from(cell)] & digits)
            .filter(|&liked| liked != 0)
            .unwrap_or(digits);
        let nth = self.turn.wrapping_mul(0x9e37_79b9).wrapping_mul(2 * u32::from(cell) + 1) >> 16;
        let mut choice = Choice::Digit(cell, each(liked).nth((nth % count(liked)) as usize)?);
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
        for (house, with_two) in houses.with_two_places().filter(|_| count(digits) > 2) {
            for digit in each(with_two) {
                let mut places = (house & board.places(digit)).cells();
                let own = merit(
                    PLACES_SHARE
                        * places.clone().map(|cell| self.blame[usize::from(cell)]).sum::<f32>(),
                    2,
                );
                if own > most {
                    (choice, most) = (Choice::Digit(places.next()?, digit), own);
                }
            }
        }
        Some(choice)
    }
}
