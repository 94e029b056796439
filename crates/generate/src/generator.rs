//! Makes attempts.

use std::ops::Range;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::{Cancel, End, Limits, Solver};
use sudoku_deduction::Deduction;
use sudoku_rules::Rules;
use sudoku_simd::Simd;

use crate::ease::eased;
use crate::error::OrderError;
use crate::layout::Layout;
use crate::made::Made;
use crate::order::Order;
use crate::prover::Prover;
use crate::reduce::{self, Reduction};
use crate::ruled_grid::{self, FirstGrid};
use crate::search::{Best, Walk, search};
use crate::{fill, killer};

/// Options that are not known to be impossible, and a seed.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Generator {
    order: Order,
    seed: u64,
    /// The groups of cells that are clues, or blank, together.
    orbits: Vec<Vec<usize>>,
    /// A grid that keeps the rules for the whole grid, once [`Generator::prepare`] has found one.
    first_grid: Option<FirstGrid>,
}

impl Generator {
    /// Fails, with the reason, if no puzzle can meet the options.
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        let orbits = order.check()?;
        Ok(Self { order, seed, orbits, first_grid: None })
    }

    /// What is asked for.
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// Finds the grid that every attempt under rules for the whole grid starts from. That can take a minute, and
    /// each call for attempts would otherwise do it again.
    ///
    /// # Errors
    ///
    /// There is no such grid, or none is found.
    pub fn prepare(&mut self, cancel: &Cancel) -> Result<(), OrderError> {
        self.first_grid(cancel).map(|grid| self.first_grid = grid)
    }

    fn first_grid(&self, cancel: &Cancel) -> Result<Option<FirstGrid>, OrderError> {
        match (self.order.empty_with_rules(), &self.first_grid) {
            (Some(empty), None) => ruled_grid::first(&empty, cancel),
            (_, known) => Ok(known.clone()),
        }
    }

    /// The solver that proves uniqueness. If it has lanes, attempts are best made many at a time.
    ///
    /// Any solver gives the same classic puzzles. Others depend on how this one guesses, so it stays what it is.
    pub fn solver(&self) -> Box<dyn Solver> {
        let (order, lanes) = (&self.order, Simd::new());
        let fits_lanes = match &order.layout {
            Layout::Fixed(shape) => {
                lanes.takes(&order.empty_with_rules().unwrap_or_else(|| fill::empty(shape)))
            }
            Layout::Jigsaw { .. } => true,
        };
        match (order.is_variant(), fits_lanes && !order.is_killer) {
            _ if order.is_classic() => Box::new(lanes),
            (true, true) => Box::new(Prover { lanes, referee: &Rules }),
            (false, true) => Box::new(Prover { lanes, referee: &Deduction }),
            (true, false) => Box::new(Rules),
            (false, false) => Box::new(Deduction),
        }
    }

    /// Whether an attempt is a long search, rather than a matter of chance.
    pub fn searches(&self) -> bool {
        self.order.needs_search()
    }

    /// Whether its puzzles are meant to be minimal.
    pub fn minimises(&self) -> bool {
        self.order.wants_minimal()
    }

    /// The puzzles of those attempts that succeed, in order. Cancelling drops the unfinished ones.
    pub fn attempt(&self, attempts: Range<u64>, cancel: &Cancel) -> Vec<Made> {
        self.attempt_with(attempts, &*self.solver(), &|_| {}, cancel)
    }

    /// The same with a choice of solver. A search shows `on_best` the best of each of its steps.
    pub fn attempt_with(
        &self,
        attempts: Range<u64>,
        solver: &dyn Solver,
        on_best: &dyn Fn(Best),
        cancel: &Cancel,
    ) -> Vec<Made> {
        let Self { order, orbits, seed, .. } = self;
        let rng_of = |attempt| {
            let mut rng = ChaCha8Rng::seed_from_u64(*seed);
            rng.set_stream(attempt);
            rng
        };
        let (empty, first_grid) =
            (order.empty_with_rules(), self.first_grid(cancel).ok().flatten());
        let fill = |rng: &mut ChaCha8Rng| match &empty {
            Some(empty) => ruled_grid::random(empty, first_grid.as_ref()?, rng, cancel),
            None => fill::solved_grid(&order.layout, rng, cancel),
        };
        let begin = |attempt| {
            let mut rng = rng_of(attempt);
            let solved = fill(&mut rng)?;
            let range = order.clue_range().filter(|range| range.start() < range.end());
            let wanted = range.map(|range| rng.random_range(range)).or(order.clues);
            Some(Reduction::new(attempt, solved, orbits, wanted, &mut rng))
        };
        let limits = &Limits::default().with_cancel(cancel.clone());
        let admitted = |made: Made| Ok::<_, End>(order.admits(&made, limits)?.then_some(made));
        if order.is_killer {
            let caged = |attempt| {
                let mut rng = rng_of(attempt);
                let made =
                    killer::caged(attempt, &fill(&mut rng)?, order, solver, limits, &mut rng);
                made.and_then(|made| made.map_or(Ok(None), admitted)).ok()
            };
            return attempts.map_while(caged).flatten().collect();
        }
        let finish = |made: Made| {
            if order.needs_search() {
                let (attempt, rng) = (made.attempt, rng_of(!made.attempt));
                return search(
                    Walk { order, orbits, attempt, rng, solver, limits, on_best },
                    &made,
                );
            }
            admitted(eased(made, order, orbits, *seed, limits)?)
        };
        let reduced = reduce::all(attempts.map_while(begin).collect(), solver, limits);
        reduced.into_iter().map_while(|made| finish(made).ok()).flatten().collect()
    }
}
