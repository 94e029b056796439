//! One round of the vector code: load up to 256 positions, propagate, judge, store.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::{LANES, none};
use super::cells::{self, Cell, Cells, Planes};
use super::position::{BITS, DIGIT_BITS, Lane, Position};
use super::propagate::Propagator;
use super::transpose::{self, GROUP};
use super::verdict::{self, LaneResults};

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
    /// Advances the positions named in the first `used` lanes, and judges them.
    fn run(
        &mut self,
        round: Round,
        pool: &mut [Position],
        lanes: &[Lane; LANES],
        used: usize,
    ) -> LaneResults;
}

pub fn new(level: Level) -> Box<dyn Kernel> {
    dispatch!(level, simd => {
        let cells = [Cell { may: [none(simd); 9], several: none(simd) }; 81];
        let planes = [none(simd); BITS];
        Box::new(Vectors { simd, planes, cells, propagator: Propagator::new(simd) }) as Box<dyn Kernel>
    })
}

struct Vectors<S: Simd> {
    simd: S,
    planes: Planes<S>,
    cells: Cells<S>,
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
    fn run(
        &mut self,
        round: Round,
        pool: &mut [Position],
        lanes: &[Lane; LANES],
        used: usize,
    ) -> LaneResults {
        let lanes = &lanes.as_chunks().0[..used.div_ceil(GROUP)];
        let Self { simd, ref mut planes, ref mut cells, ref mut propagator } = *self;
        if round == Round::Opening {
            stage!(simd, transpose::load(simd, pool, lanes, DIGIT_BITS, planes));
            stage!(simd, cells::from_digits(planes, cells));
        } else {
            stage!(simd, transpose::load(simd, pool, lanes, BITS, planes));
            stage!(simd, cells::from_triads(planes, cells));
        }
        propagator.begin(simd);
        for _ in 0..round.sweeps() {
            stage!(simd, propagator.pass::<false>(simd, cells));
            stage!(simd, propagator.pass::<true>(simd, cells));
        }
        let Propagator { broken, changed, .. } = *propagator;
        let results = stage!(simd, verdict::judge(simd, cells, planes, broken, changed, used));
        stage!(simd, transpose::store(pool, lanes, planes));
        results
    }
}
