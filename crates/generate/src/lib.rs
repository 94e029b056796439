//! Makes puzzles with exactly one solution.
//!
//! This crate's interface may change in any release, but for what `sudoku-kit` re-exports.
//!
//! An *attempt* fills a grid at random, takes clues away while the solution stays unique, and is
//! kept if the result meets the options, an [`Order`]. It depends on nothing but those, the seed and its number.
//!
//! ```
//! use sudoku_core::Cancel;
//! use sudoku_generate::{Generator, Order, Symmetry};
//!
//! let mut order = Order::default();
//! order.symmetry = Symmetry::Rotate180;
//! let made = Generator::new(order, 7)?.attempt(0..10, &Cancel::default());
//! assert_eq!(made.len(), 10);
//! println!("{}", made[0].puzzle);
//! # Ok::<(), sudoku_generate::OrderError>(())
//! ```

mod error;
mod exercise;
mod fill;
mod minimise;
mod order;
mod reduce;
mod regions;
mod symmetry;

use std::ops::Range;

pub use error::OrderError;
pub use exercise::house_exercise;
pub use minimise::minimise;
pub use order::{LARGEST_JIGSAW, Layout, Order};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use reduce::Reduction;
use sudoku_core::{Cancel, End, Grid, Limits, Outcome, Puzzle, Solver};
use sudoku_deduction::Deduction;
use sudoku_logic::{Deep, Difficulty, Level, Study, Technique};
use sudoku_simd::Simd;
pub use symmetry::Symmetry;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Made {
    /// The attempt that made it.
    pub attempt: u64,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// Whether every clue, or every symmetric group of them, is proved to be needed.
    pub is_minimal: bool,
}

impl Made {
    fn study(&self, limits: &Limits) -> Study {
        let mut proof = Outcome::default();
        (proof.solutions, proof.solution) = (1, Some(self.solution.clone()));
        Study::new(&self.puzzle, &proof).expect("it has a solution").with_limits(limits)
    }
}

/// Options that are not known to be impossible, and a seed.
#[derive(Clone, Debug)]
pub struct Generator {
    order: Order,
    seed: u64,
    /// The groups of cells that are clues, or blank, together.
    orbits: Vec<Vec<usize>>,
}

impl Generator {
    /// Fails, with the reason, if no puzzle can meet the options.
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        let orbits = order.check()?;
        Ok(Self { order, seed, orbits })
    }

    /// The solver that proves uniqueness. If it has lanes, attempts are best made many at a time.
    ///
    /// This is no choice of the fastest: a seed's puzzles depend on how this solver guesses, so it
    /// stays what it is.
    pub fn solver(&self) -> Box<dyn Solver> {
        if self.order.layout.is_classic() { Box::new(Simd::new()) } else { Box::new(Deduction) }
    }

    /// The puzzles of those attempts that succeed, in order. Cancelling drops the unfinished ones.
    pub fn attempt(&self, attempts: Range<u64>, cancel: &Cancel) -> Vec<Made> {
        let begin = |attempt| {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(attempt);
            let solved = fill::solved_grid(&self.order.layout, &mut rng, cancel)?;
            Some(Reduction::new(attempt, solved, &self.orbits, self.order.clues, &mut rng))
        };
        let limits = Limits::default().with_cancel(cancel.clone());
        let made = reduce::all(attempts.map_while(begin).collect(), &*self.solver(), &limits);
        let judged = made.into_iter().map_while(|made| {
            let made = self.eased(made, &limits).ok()?;
            Some((self.meets_options(&made, &limits).ok()?, made))
        });
        judged.filter_map(|(is_wanted, made)| is_wanted.then_some(made)).collect()
    }

    /// A minimal puzzle on a large grid is all but always diabolical. For an easier level it gets
    /// back as few clues as will do, found by bisection.
    fn eased(&self, made: Made, limits: &Limits) -> Result<Made, End> {
        let is_large = made.puzzle.shape().size() > 9 && self.order.clues.is_none();
        let wanted = self.order.technique.map(Technique::level);
        let Some(most) = self.order.levels.iter().copied().max().or(wanted).filter(|_| is_large)
        else {
            return Ok(made);
        };
        let mut blanks =
            Vec::from_iter(self.orbits.iter().filter(|orbit| made.puzzle.clues()[orbit[0]] == 0));
        blanks.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed ^ made.attempt));
        let with_more = |count: usize| {
            let mut clues = made.puzzle.clues().clone();
            blanks[..count]
                .iter()
                .copied()
                .flatten()
                .for_each(|&cell| clues[cell] = made.solution[cell]);
            let puzzle = made.puzzle.with_clues(clues).expect("a solution's digits fit its puzzle");
            Made { puzzle, is_minimal: made.is_minimal && count == 0, ..made.clone() }
        };
        let (mut fewest, mut enough) = (0, blanks.len());
        while fewest < enough {
            let middle = fewest.midpoint(enough);
            if with_more(middle).study(limits).level()? <= most {
                enough = middle;
            } else {
                fewest = middle + 1;
            }
        }
        Ok(with_more(enough))
    }

    fn meets_options(&self, made: &Made, limits: &Limits) -> Result<bool, End> {
        let Order { clues, levels, ratings, technique, .. } = &self.order;
        if clues.is_some_and(|wanted| made.puzzle.clue_count() != wanted) {
            return Ok(false);
        }
        if !self.order.limits_difficulty() {
            return Ok(true);
        }
        let study = made.study(limits);
        let is_deep = ratings.as_ref().is_some_and(Difficulty::needs_nesting);
        let rater = || if is_deep { study.clone().deep(Deep::default()) } else { study.clone() };
        let rating =
            || rater().rating().map(|found| found.map_or(f64::INFINITY, |rating| rating.value()));
        // A puzzle that needs more than the levels allow is refused whatever that is, so it is not sought.
        let is_allowed =
            |technique: &Technique| levels.iter().any(|&level| technique.level() <= level);
        let level = || {
            study
                .clone()
                .only(&Vec::from_iter(Technique::ALL.iter().copied().filter(is_allowed)))
                .level()
        };
        Ok((levels.is_empty() || levels.contains(&level()?))
            && technique.map_or(Ok(true), |wanted| calls_for(&study, wanted))?
            && ratings
                .as_ref()
                .map_or(Ok(true), |range| rating().map(|rating| range.contains(&rating)))?)
    }
}

/// Whether a technique is the hardest that is needed, and no single step of another makes it needless.
fn calls_for(study: &Study, wanted: Technique) -> Result<bool, End> {
    let is_shown =
        || Ok(study.steps().map_err(|(end, _)| end)?.iter().any(|step| step.technique == wanted));
    Ok(study.hardest_up_to(wanted)? == wanted && (wanted.level() != Level::Medium || is_shown()?))
}
