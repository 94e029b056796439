//! Removes candidates of all nine digits at once, with one branch per sweep.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::board::{BAND, Board, ROWS, Words, one_and_two, other_digit};
use crate::unroll::array;

/// The first cell of each triad: the three cells that a row shares with a box.
const TRIADS: u32 = 0o111 * ROWS;

pub enum SweepResult {
    Dead,
    Solved,
    Stuck,
}

/// Sweeps until a sweep settles no cell. One more might still remove something, but seldom pays.
#[inline(always)]
pub fn propagate<S: Simd>(simd: S, board: &mut Board<S>) -> SweepResult {
    let cells = Words::from_slice(simd, &[BAND, BAND, BAND, 0, BAND, BAND, BAND, 0]);
    let mut open = one_and_two(*board).1;
    loop {
        // A naked single leaves its digit no other place in the row.
        let [a, b, c, d, e] = array!(i < 5 => board[i] & !(occupied_rows(board[i] & !open) & open));
        let [a, b, c] = close_stacks(simd, close_bands(simd, [a, b, c]));
        let [d, e] = close_stacks(simd, close_bands(simd, [d, e]));
        let closed = [a, b, c, d, e];
        // A digit's only place in a row is closed to the other digits.
        let placed = array!(i < 5 => closed[i] & !occupied_rows(closed[i] & (closed[i] - ROWS)));
        let taken = placed[0] | placed[1] | placed[2] | placed[3] | placed[4];
        let taken = taken | other_digit(taken);
        *board = array!(i < 5 => placed[i] | (closed[i] & !taken));

        let (filled, still_open) = one_and_two(*board);
        // A naked single that was not placed has a twin in its row. No rule above would notice that.
        let (empty_or_twin, shared) = (cells ^ (filled & (open | taken)), taken & still_open);
        if !is_zero(empty_or_twin | shared) {
            return SweepResult::Dead;
        } else if is_zero(cells ^ taken) {
            return SweepResult::Solved;
        } else if is_zero(open ^ still_open) {
            // A digit that has no place, and no clue to lose, empties no cell.
            let least = a.min(b).min(c.min(d)).min(e | other_digit(e));
            return if least.simd_eq(0).to_bitmask() & 0x77 == 0 {
                SweepResult::Stuck
            } else {
                SweepResult::Dead
            };
        }
        open = still_open;
    }
}

/// In a band, a digit takes one triad in each row and each box. Drops the triads that no such
/// choice uses. A triad needs one of its three bits, so up to three vectors share the work.
#[inline(always)]
fn close_bands<S: Simd, const N: usize>(simd: S, mut vectors: [Words<S>; N]) -> [Words<S>; N] {
    let mut may = Words::splat(simd, 0);
    for (i, &x) in vectors.iter().enumerate() {
        may |= gather(x, i, 1) & (TRIADS << i);
    }
    let next = ((may >> 3) & (0o077 * ROWS)) | ((may << 6) & (0o700 * ROWS));
    let last = ((may >> 6) & (0o007 * ROWS)) | ((may << 3) & (0o770 * ROWS));
    // Whether a row and the next can share out the other two boxes.
    let pairs = (next & next_row(last)) | (last & next_row(next));
    let allowed = next_row(pairs);
    for (i, x) in vectors.iter_mut().enumerate() {
        *x &= ((allowed >> i as u32) & TRIADS) * 7;
    }
    vectors
}

/// The same for the stacks, whose triads are a band's columns. Each vector uses one row's bits.
#[inline(always)]
fn close_stacks<S: Simd, const N: usize>(simd: S, mut vectors: [Words<S>; N]) -> [Words<S>; N] {
    let mut may = Words::splat(simd, 0);
    for (i, &x) in vectors.iter().enumerate() {
        may |= gather(x, i, 10) & (0o777 << (10 * i));
    }
    let next = ((may >> 1) & (3 * TRIADS)) | ((may << 2) & (4 * TRIADS));
    let last = ((may >> 2) & TRIADS) | ((may << 1) & (6 * TRIADS));
    let pairs = (next & next_band(simd, last)) | (last & next_band(simd, next));
    let allowed = next_band(simd, pairs);
    for (i, x) in vectors.iter_mut().enumerate() {
        *x &= ((allowed >> (10 * i as u32)) & 0o777) * ROWS;
    }
    vectors
}

/// Whether any of three bits that are `step` apart is set, in the `nth` of them.
#[inline(always)]
fn gather<S: Simd>(x: Words<S>, nth: usize, step: u32) -> Words<S> {
    match nth {
        0 => x | x >> step | x >> (2 * step),
        1 => x << step | x | x >> step,
        _ => x << (2 * step) | x << step | x,
    }
}

#[inline(always)]
fn next_row<S: Simd>(x: Words<S>) -> Words<S> {
    x >> 10 | x << 20
}

#[inline(always)]
fn next_band<S: Simd>(simd: S, x: Words<S>) -> Words<S> {
    const BLOCK: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    x.swizzle_dyn_within_blocks(u8x32::from_slice(simd, [BLOCK; 2].as_flattened()))
}

/// All cells of each row in which `x` has one.
#[inline(always)]
fn occupied_rows<S: Simd>(x: Words<S>) -> Words<S> {
    let carries = (x + BAND) & (ROWS << 9);
    carries - (carries >> 9)
}

#[inline(always)]
fn is_zero<S: Simd>(x: Words<S>) -> bool {
    x.simd_eq(0).all_true()
}
