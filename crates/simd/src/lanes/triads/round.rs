//! One round of the vector code: load the positions, propagate, judge, store.

use fearless_simd::prelude::*;

use super::cells::{self, Cell, Cells, Planes};
use super::position::{BITS, DIGIT_BITS};
use super::propagate::Propagator;
use super::vector::Bits;
use super::{transpose, verdict};
use crate::lanes::kernel::{LaneResults, Lanes, Line, Round};

/// How often the bands and then the stacks are worked through.
const OPENING_SWEEPS: usize = 7;
const SEARCH_SWEEPS: usize = 3;

/// The vector code, for whichever instruction set and width were chosen.
pub trait Rounds: Send {
    fn run(&mut self, round: Round, pool: &mut [Line], lanes: &Lanes, used: usize) -> LaneResults;
}

pub fn new<B: Bits>(simd: B::Simd) -> Box<dyn Rounds> {
    let none = B::none(simd);
    let cells = [Cell { may: [none; 9], several: none }; 81];
    Box::new(Vectors { simd, planes: [none; BITS], cells, propagator: Propagator::new(simd) })
}

struct Vectors<B: Bits> {
    simd: B::Simd,
    planes: Planes<B>,
    cells: Cells<B>,
    propagator: Propagator<B>,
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

impl<B: Bits> Rounds for Vectors<B> {
    fn run(&mut self, round: Round, pool: &mut [Line], lanes: &Lanes, used: usize) -> LaneResults {
        let groups = used.div_ceil(B::BYTES);
        let Self { simd, ref mut planes, ref mut cells, ref mut propagator } = *self;
        let sweeps = if round == Round::Opening {
            stage!(simd, transpose::load(simd, pool, lanes, groups, DIGIT_BITS, planes));
            stage!(simd, cells::from_digits(planes, cells));
            OPENING_SWEEPS
        } else {
            stage!(simd, transpose::load(simd, pool, lanes, groups, BITS, planes));
            stage!(simd, cells::from_triads(planes, cells));
            SEARCH_SWEEPS
        };
        propagator.begin(simd);
        for _ in 0..sweeps {
            stage!(simd, propagator.pass::<false>(simd, cells));
            stage!(simd, propagator.pass::<true>(simd, cells));
        }
        let Propagator { broken, changed, .. } = *propagator;
        let results = stage!(simd, verdict::judge(simd, cells, planes, broken, changed, used));
        stage!(simd, transpose::store(pool, lanes, groups, planes));
        results
    }
}
