//! Estimates a number of solutions by stochastic enumeration.
//!
//! A *run* fills one cell after another in many positions at once, with every digit that fits. Whenever that makes too
//! many, it keeps a random sample, and each one that is kept stands for those that are not. The weights at the end
//! have the true count as their mean. One random path would nearly always miss the few rich branches, and a
//! population moves over to them. Several runs show how far the figure can be trusted.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Puzzle, Solver};
use sudoku_deduction::Board;
use sudoku_rules::{Constraints, Rules};

use super::positions::{Filler, Singles};

/// A run keeps about so many positions of a 9x9, and fewer of a larger grid.
const POPULATION: usize = 300;
/// A position's solutions are taken to grow with the product of its cells' numbers of candidates, to this power.
const PROMISE: f64 = 0.1;
/// Student's t for a range of 95%, from 2 runs on.
const SPREADS: [f64; 8] = [12.71, 4.31, 3.19, 2.78, 2.58, 2.45, 2.37, 2.31];
/// Sampling stops as soon as the runs agree, which a few may do by chance. So a range is wider by this share.
const LEAST_ERROR: f64 = 0.02;

/// About how many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The likeliest figure.
    pub solutions: f64,
    /// The ends of a range that holds the true number about 19 times in 20. They are the same if it has been counted.
    pub range: [f64; 2],
}

impl Estimate {
    pub(crate) fn exact(solutions: u64) -> Self {
        Self { solutions: solutions as f64, range: [solutions as f64; 2] }
    }

    /// What some runs come to, for a puzzle that is known to have `least` solutions. `None` if they have found too
    /// little to go by.
    pub(crate) fn of(runs: &[Run], least: u64) -> Option<Self> {
        let count = runs.len() as f64;
        let mean = runs.iter().map(|run| run.solutions / count).sum::<f64>();
        (runs.iter().filter(|run| run.solutions > 0.0).count() > 1).then_some(())?;
        let variance = runs.iter().map(|run| (run.solutions / mean - 1.0).powi(2)).sum::<f64>()
            / (count - 1.0);
        let spread = SPREADS[(runs.len() - 2).min(SPREADS.len() - 1)] * (variance / count).sqrt();
        // Runs that fall short of what has been counted are off by that much at least, however well they agree.
        let solutions = mean.max(least as f64);
        let error = spread + LEAST_ERROR + (solutions / mean).ln();
        // The runs are skewed, with a few far above the mean. So the range is a factor, and is wider above.
        let (low, high) = ((mean / error.exp()).max(least as f64), solutions * (1.3 * error).exp());
        high.is_finite().then_some(Self { solutions, range: [low, high] })
    }
}

/// One estimate, whose mean over all seeds is the true number.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub solutions: f64,
    /// The digits that it has tried.
    pub guesses: u64,
}

/// A puzzle that is ready for runs, on any thread.
pub struct Sampler<'a> {
    puzzle: &'a Puzzle,
    constraints: Option<Constraints<'a>>,
}

impl<'a> Sampler<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, constraints: Rules.takes(puzzle).then(|| Constraints::of(puzzle)) }
    }

    /// The `nth` run of a seed. `None` if it is cancelled.
    pub fn run(&self, seed: u64, nth: u64, cancel: &Cancel) -> Option<Run> {
        let (cell_count, mut rng) = (self.puzzle.clues().len(), ChaCha8Rng::seed_from_u64(seed));
        rng.set_stream(nth);
        match self.constraints.as_ref().map(Constraints::prober) {
            Some(Some((prober, start))) => enumerate(prober, start, cell_count, rng, cancel),
            Some(None) => Some(Run::default()),
            None => {
                let mut start = Board::new(self.puzzle);
                start.place_singles();
                if start.is_broken() {
                    Some(Run::default())
                } else {
                    enumerate(Singles, start, cell_count, rng, cancel)
                }
            }
        }
    }
}

fn enumerate<F: Filler>(
    mut filler: F,
    start: F::Position,
    cell_count: usize,
    mut rng: ChaCha8Rng,
    cancel: &Cancel,
) -> Option<Run> {
    let (mut population, mut guesses) = (vec![(1.0, start)], 0);
    let most = (POPULATION * 81 / cell_count.max(81)).max(1);
    let bits = Vec::from_iter((0..=36).map(|count| PROMISE * f64::from(count).ln()));
    while let Some(cell) = next_cell(&filler, &population, cell_count) {
        let mut children = Vec::with_capacity(4 * population.len());
        for (weight, position) in population {
            let digits = F::candidates(&position, cell);
            if digits.len() == 1 {
                children.push((weight, position));
                continue;
            }
            guesses += digits.len() as u64;
            children.extend(
                digits.filter_map(|digit| Some((weight, filler.place(&position, cell, digit)?))),
            );
        }
        let promise = |position: &F::Position| {
            (0..cell_count).map(|cell| bits[F::candidates(position, cell).len()]).sum()
        };
        population = sample(children, most, promise, &mut rng);
        (!cancel.is_cancelled()).then_some(())?;
    }
    Some(Run { solutions: population.iter().fold(0.0, |sum, (weight, _)| sum + weight), guesses })
}

/// The tightly bound cell that has fewest candidates, over the positions in which it is open.
fn next_cell<F: Filler>(
    filler: &F,
    population: &[(f64, F::Position)],
    cell_count: usize,
) -> Option<usize> {
    let merit = |cell: usize| {
        let counts = population.iter().map(|(_, position)| F::candidates(position, cell).len());
        let (open, sum) = counts
            .filter(|&count| count > 1)
            .fold((0.0, 0.0), |(open, sum), count| (open + 1.0, sum + count as f32));
        (open > 0.0).then(|| (cell, filler.tightness(cell) * f32::powi(open / sum, 2)))
    };
    (0..cell_count).rev().filter_map(merit).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// Keeps about `most`, each with a chance that goes by its weight and its promise, which is a logarithm.
fn sample<P>(
    all: Vec<(f64, P)>,
    most: usize,
    promise: impl Fn(&P) -> f64,
    rng: &mut impl Rng,
) -> Vec<(f64, P)> {
    if all.len() <= most {
        return all;
    }
    let logarithms =
        Vec::from_iter(all.iter().map(|(weight, position)| weight.ln() + promise(position)));
    let highest = logarithms.iter().copied().fold(f64::MIN, f64::max);
    let shares = Vec::from_iter(logarithms.into_iter().map(|own| (own - highest).exp()));
    // Those above the bar are kept for sure, which leaves more room for the others.
    let bar = (0..4).fold(f64::MAX, |bar, _| {
        let sure = shares.iter().filter(|&&share| share >= bar).count().min(most - 1);
        shares.iter().filter(|&&share| share < bar).sum::<f64>() / (most - sure) as f64
    });
    // One random start and even steps spread the sample better than a draw for each.
    let mut owed: f64 = rng.random();
    let keep = |((weight, position), share): ((f64, P), f64)| {
        let chance = (share / bar).min(1.0);
        owed += chance;
        (owed >= 1.0).then(|| {
            owed -= 1.0;
            (weight / chance, position)
        })
    };
    all.into_iter().zip(shares).filter_map(keep).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_that_agree_below_a_known_count_give_a_range_above_it() {
        let runs = [Run { solutions: 500.0, guesses: 1 }; 8];
        let Estimate { solutions, range: [low, high] } = Estimate::of(&runs, 1000).unwrap();
        assert_eq!([solutions, low], [1000.0; 2]);
        assert!(high > 2000.0, "{high}");
    }
}
