//! Picks the cell in which each lane is to guess.

use fearless_simd::prelude::*;

use super::board::{Candidates, Digits, rest, splat};
use super::tables::{Cell, Tables};

/// The scores of an open cell. Fewer candidates count for more than any reach.
const PAIR: u16 = 0x3000;
const TRIPLE: u16 = 0x2000;
const LOOSE: u16 = 0x1000;
/// The best score of a position in which a cell has no candidate.
pub const EMPTY: u16 = 0x4000;

/// The cell with the fewest candidates, and its score, which is 0 if every cell is settled.
#[inline(always)]
pub fn choose<S: Simd>(
    simd: S,
    cells: &mut [Candidates<S>],
    tables: &Tables,
    stuck: S::mask16s,
) -> (Digits<S>, Digits<S>) {
    // The sweeps are over, so `placed` is free to hold each cell's weight. A guess may settle a peer that has two
    // candidates, so that counts twice.
    for cell in &mut cells[..tables.peers.len()] {
        cell.placed =
            rest::<S>(rest::<S>(cell.may)).simd_eq(0).select(splat(simd, 2), splat(simd, 1));
    }
    let (mut chosen, mut best) = (splat(simd, 0), splat(simd, 0));
    for &cell in &tables.order {
        let may = cells[usize::from(cell)].may;
        let (second, third) = (rest::<S>(may), rest::<S>(rest::<S>(may)));
        let mut score = rest::<S>(third).simd_eq(0).select(splat(simd, TRIPLE), splat(simd, LOOSE));
        score = third.simd_eq(0).select(splat(simd, PAIR), score);
        score = second.simd_eq(0).select(splat(simd, 0), score);
        score = may.simd_eq(0).select(splat(simd, EMPTY), score);
        let is_pair = score.simd_eq(PAIR);
        if let Some(peers) = tables.peers.get(usize::from(cell))
            && (is_pair & stuck).any_true()
        {
            score = is_pair.select(score + reach(simd, may, cells, peers), score);
        }
        chosen = score.simd_gt(best).select(splat(simd, cell), chosen);
        best = best.max(score);
    }
    (chosen, best)
}

/// The weights of the peers that share a digit with a cell.
#[inline(always)]
fn reach<S: Simd>(simd: S, may: Digits<S>, cells: &[Candidates<S>], peers: &[Cell]) -> Digits<S> {
    let mut reach = splat(simd, 0);
    for &peer in peers {
        let Candidates { may: other, placed: weight } = cells[usize::from(peer)];
        reach += (other & may).simd_eq(0).select(splat(simd, 0), weight);
    }
    reach
}
