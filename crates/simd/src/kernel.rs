//! One round of the vector code: load up to 256 positions, propagate, judge, store.

use fearless_simd::{Level, dispatch, prelude::*};
use sudoku_core::Puzzle;

use crate::lanes::{LANES, none};
use crate::position::{Planes, Position, WORDS};
use crate::propagate::Propagator;
use crate::transpose::{self, GROUP};
use crate::verdict::{self, Fates};

/// What a round's positions are. Each kind has a fixed number of sweeps, so what becomes of a
/// position never depends on its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Puzzles as given, where many singles are waiting.
    Opening,
    /// Positions after a guess or an earlier round.
    Search,
}

impl Round {
    /// How often the bands and then the stacks are worked through.
    fn sweeps(self) -> usize {
        match self {
            Self::Opening => 7,
            Self::Search => 3,
        }
    }
}

/// The vector code, for whichever instruction set was chosen.
pub trait Kernel: Send {
    /// Makes `pool[lanes[n]]` the start of `puzzles[n]`.
    fn start(&self, pool: &mut [Position], lanes: &[u32], puzzles: &[&Puzzle]);

    /// Advances the positions named in the first `used` lanes, and judges them.
    fn run(
        &mut self,
        round: Round,
        pool: &mut [Position],
        lanes: &[u32; LANES],
        used: usize,
    ) -> Fates;

    /// The digits of a solved position.
    fn solution(&self, position: &Position) -> [u8; 81];
}

pub fn new(level: Level) -> Box<dyn Kernel> {
    dispatch!(level, simd => {
        let planes = [[none(simd); 32]; WORDS];
        Box::new(Vectors { simd, planes, propagator: Propagator::new(simd) }) as Box<dyn Kernel>
    })
}

struct Vectors<S: Simd> {
    simd: S,
    planes: Planes<S>,
    propagator: Propagator<S>,
}

/// Compiles an expression as a function of its own, with the instruction set enabled.
macro_rules! stage {
    ($simd:expr, $work:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}

impl<S: Simd> Kernel for Vectors<S> {
    fn start(&self, pool: &mut [Position], lanes: &[u32], puzzles: &[&Puzzle]) {
        stage!(self.simd, {
            for (&index, puzzle) in lanes.iter().zip(puzzles) {
                pool[index as usize].start(self.simd, puzzle);
            }
        });
    }

    fn run(
        &mut self,
        round: Round,
        pool: &mut [Position],
        lanes: &[u32; LANES],
        used: usize,
    ) -> Fates {
        let lanes = &lanes.as_chunks().0[..used.div_ceil(GROUP)];
        let (simd, planes, propagator) = (self.simd, &mut self.planes, &mut self.propagator);
        stage!(simd, transpose::load(simd, pool, lanes, planes));
        stage!(simd, propagator.begin(simd, planes));
        for sweeps_left in (0..round.sweeps()).rev() {
            stage!(simd, propagator.pass::<false, false>(simd, planes));
            if sweeps_left > 0 {
                stage!(simd, propagator.pass::<true, false>(simd, planes));
            } else {
                stage!(simd, propagator.pass::<true, true>(simd, planes));
            }
        }
        let fates =
            stage!(simd, verdict::judge(simd, planes, propagator.broken, propagator.changed, used));
        stage!(simd, transpose::store(pool, lanes, planes));
        fates
    }

    fn solution(&self, position: &Position) -> [u8; 81] {
        stage!(self.simd, position.solution(self.simd))
    }
}
