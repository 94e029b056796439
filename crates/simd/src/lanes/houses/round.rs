//! One round of the vector code. The lanes go through it in groups, each of which fills one vector.

use fearless_simd::prelude::*;

use super::board::{Board, Candidates, Digits, splat};
use super::guess;
use super::tables::Tables;
use crate::lanes::kernel::{Lane, LaneResults, Lanes, Line, Round};

/// The most sweeps that a position gets in one round.
const OPENING_SWEEPS: usize = 6;
const SEARCH_SWEEPS: usize = 3;

/// The vector code, for whichever instruction set was chosen.
pub trait Rounds {
    /// How many lanes a vector has.
    fn group(&self) -> usize;

    fn run(
        &mut self,
        tables: &Tables,
        round: Round,
        pool: &mut [Line],
        lanes: &Lanes,
        used: usize,
    ) -> LaneResults;
}

pub fn new<S: Simd>(simd: S, lines: usize) -> Box<dyn Rounds> {
    let none = Candidates::new(simd, splat(simd, 0));
    Box::new(Vectors { simd, lines, words: vec![none; 32 * lines] })
}

struct Vectors<S: Simd> {
    simd: S,
    /// How many lines a position takes.
    lines: usize,
    /// One for each word of a position.
    words: Vec<Candidates<S>>,
}

impl<S: Simd> Rounds for Vectors<S> {
    fn group(&self) -> usize {
        Digits::<S>::LEN
    }

    fn run(
        &mut self,
        tables: &Tables,
        round: Round,
        pool: &mut [Line],
        lanes: &Lanes,
        used: usize,
    ) -> LaneResults {
        let sweeps = if round == Round::Opening { OPENING_SWEEPS } else { SEARCH_SWEEPS };
        let mut results = LaneResults::default();
        self.simd.vectorize(
            #[inline(always)]
            || {
                for first in (0..used).step_by(Digits::<S>::LEN) {
                    let group = &lanes[first..][..Digits::<S>::LEN];
                    let in_use = u64::MAX >> (64 - group.len().min(used - first));
                    self.load(pool, group);
                    let [dead, solved, moving] = self.advance(tables, sweeps, in_use);
                    self.store(pool, group);
                    results.dead.insert(first, dead);
                    results.solved.insert(first, solved);
                    results.moving.insert(first, moving);
                    results.stuck.insert(first, in_use & !(dead | solved | moving));
                }
            },
        );
        results
    }
}

impl<S: Simd> Vectors<S> {
    /// Returns which of the lanes in use are dead, solved and still moving. The others get a guess.
    #[inline(always)]
    fn advance(&mut self, tables: &Tables, sweeps: usize, in_use: u64) -> [u64; 3] {
        let (simd, none) = (self.simd, splat(self.simd, 0));
        let (cells, guess) = self.words.split_at_mut(tables.order.len());
        let mut board = Board { cells, broken: none, changed: none };
        let (mut alive, mut moving) = (in_use, in_use);
        board.sweep(simd, tables);
        // Further sweeps do nothing to a lane that is at rest, so stopping early changes no result.
        for _ in 1..sweeps {
            board.changed = none;
            board.keep_apart(tables);
            board.cross(simd, tables);
            board.sweep(simd, tables);
            alive &= board.broken.simd_eq(0).to_bitmask();
            moving = alive & !board.changed.simd_eq(0).to_bitmask();
            if moving == 0 {
                break;
            }
        }
        let resting = S::mask16s::from_bitmask(simd, alive & !moving);
        let (cell, score) = guess::choose(simd, board.cells, tables, resting);
        guess[0].may = cell;
        alive &= !score.simd_eq(guess::EMPTY).to_bitmask();
        [in_use & !alive, alive & !moving & score.simd_eq(0).to_bitmask(), alive & moving]
    }

    /// Each square of words, as wide as a vector, is transposed: a position's run of cells becomes a cell's lanes.
    #[inline(always)]
    fn load(&mut self, pool: &[Line], group: &[Lane]) {
        let (simd, side) = (self.simd, Digits::<S>::LEN);
        for (square, words) in self.words.chunks_exact_mut(side).enumerate() {
            let (line, byte) = (side * square / 32, 2 * side * square % 64);
            let mut rows = [splat(simd, 0); 32];
            for (row, lane) in rows.iter_mut().zip(group) {
                let bytes = &pool[lane.position as usize * self.lines + line].bytes;
                *row = S::u8s::from_slice(simd, &bytes[byte..][..2 * side]).bitcast();
            }
            for (word, may) in words.iter_mut().zip(transpose::<S>(rows)) {
                *word = Candidates::new(simd, may);
            }
        }
    }

    #[inline(always)]
    fn store(&self, pool: &mut [Line], group: &[Lane]) {
        let side = Digits::<S>::LEN;
        for (square, words) in self.words.chunks_exact(side).enumerate() {
            let (line, byte) = (side * square / 32, 2 * side * square % 64);
            let mut rows = [splat(self.simd, 0); 32];
            for (row, word) in rows.iter_mut().zip(words) {
                *row = word.may;
            }
            for (row, lane) in transpose::<S>(rows).iter().zip(group) {
                let bytes = &mut pool[lane.position as usize * self.lines + line].bytes;
                row.bitcast::<S::u8s>().store_slice(&mut bytes[byte..][..2 * side]);
            }
        }
    }
}

/// Transposes the first rows, as many as a vector has lanes, by riffling their two halves again and again.
#[inline(always)]
fn transpose<S: Simd>(mut rows: [Digits<S>; 32]) -> [Digits<S>; 32] {
    let half = Digits::<S>::LEN / 2;
    for _ in 0..Digits::<S>::LEN.ilog2() {
        let before = rows;
        for at in 0..half {
            (rows[2 * at], rows[2 * at + 1]) = before[at].interleave(before[at + half]);
        }
    }
    rows
}
