//! The kernel for classic puzzles. It has a vector for each candidate, in which each position has one bit.

mod bits;
mod cells;
mod position;
mod propagate;
mod round;
mod transpose;
mod vector;
mod verdict;

use std::mem::{Discriminant, discriminant};

use fearless_simd::{Level, dispatch, u32x8};
use position::Guess;
use round::Rounds;
use sudoku_core::{Grid, Puzzle};

use super::kernel::{Kernel, LaneResults, Lanes, Line, Round, Width};
use super::spares::Spares;

static KERNELS: Spares<Triads> = Spares::new();

pub struct Triads {
    level: Discriminant<Level>,
    width: Width,
    rounds: Box<dyn Rounds>,
}

/// Whether the puzzle is classic and has no pencil marks, which triads cannot express.
#[inline(always)]
pub fn takes(puzzle: &Puzzle) -> bool {
    puzzle.is_plain() || puzzle.is_classic() && puzzle.marks().is_none()
}

/// Lends `work` a kernel, which is narrow unless a wide one is asked for and can be had.
pub fn with<T>(level: Level, width: Width, work: impl FnOnce(&mut Triads) -> T) -> T {
    let fits = |kernel: &Triads| (kernel.level, kernel.width) == (discriminant(&level), width);
    let mut kernel = KERNELS.take(fits).unwrap_or_else(|| Triads::new(level, width));
    let result = work(&mut kernel);
    KERNELS.keep(kernel);
    result
}

impl Triads {
    fn new(level: Level, width: Width) -> Self {
        let (width, rounds) = match (level, width) {
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512(avx512), Width::Wide) => {
                (width, round::new::<fearless_simd::u32x16<_>>(avx512))
            }
            _ => (Width::Narrow, dispatch!(level, simd => round::new::<u32x8<_>>(simd))),
        };
        Self { level: discriminant(&level), width, rounds }
    }
}

impl Kernel for Triads {
    type Guess = Guess;

    fn width(&self) -> Width {
        self.width
    }

    #[inline(always)]
    fn lines(&self) -> usize {
        1
    }

    /// A round costs the same however few lanes it uses, and a puzzle does not pay for idle ones beside it.
    fn paying_lanes(&self, _: usize) -> usize {
        self.width as usize
    }

    fn free_lanes(&self, used: usize) -> usize {
        self.width as usize - used
    }

    #[inline(always)]
    fn start(&self, puzzle: &Puzzle, position: &mut [Line]) {
        let clues = puzzle.clues().first_chunk().expect("a classic puzzle has 81 cells");
        position::set_digits(&mut position[0], clues);
    }

    fn run(&mut self, round: Round, pool: &mut [Line], lanes: &Lanes, used: usize) -> LaneResults {
        self.rounds.run(round, pool, lanes, used)
    }

    #[inline(always)]
    fn solution(&self, position: &[Line]) -> Grid {
        position::digits(&position[0]).into()
    }

    #[inline(always)]
    fn guess(&self, position: &[Line]) -> Guess {
        verdict::guess_in(position::verdict(&position[0]))
    }

    fn more_guesses(&self, position: &[Line]) -> impl Iterator<Item = Guess> {
        position::more_guesses(position[0], self.guess(position))
    }

    #[inline(always)]
    fn split(&self, guess: Guess, position: &mut [Line], other: &mut [Line]) {
        position::split(&mut position[0], guess, &mut other[0]);
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::u32x16;
    use sudoku_core::{Limits, Outcome, shuffle};

    use super::*;
    use crate::instruction_set;
    use crate::lanes::batch;

    /// Without AVX-512, this runs the wide kernel on the portable vectors.
    #[test]
    fn the_wide_kernel_gives_what_the_narrow_one_does() {
        let hard: Puzzle =
            "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1....."
                .parse()
                .unwrap();
        // A changed cell leaves one solution, several or none.
        let changed = |seed: usize| {
            let mut clues = hard.clues().clone();
            clues[seed % 81] = (seed % 10) as u8;
            shuffle(&hard.with_clues(clues).unwrap(), seed as u64)
        };
        let puzzles = Vec::from_iter((0..1300).map(changed));
        let solve = |kernel: &mut Triads| {
            let found = |each: Outcome| (each.solutions, each.solution, each.guesses, each.end);
            let outcomes = batch::solve(kernel, &Vec::from_iter(&puzzles), &Limits::default());
            Vec::from_iter(outcomes.into_iter().map(found))
        };
        let narrow = solve(&mut Triads::new(Level::new(), Width::Narrow));
        assert!((0..=2).all(|count| narrow.iter().any(|found| found.0 == count)));
        for set in instruction_set::available() {
            let rounds = dispatch!(set.level, simd => round::new::<u32x16<_>>(simd));
            let mut wide = Triads { level: discriminant(&set.level), width: Width::Wide, rounds };
            assert!(solve(&mut wide) == narrow, "{}", set.name);
        }
    }
}
