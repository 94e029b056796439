//! Moves positions into the lanes and out again: a bit matrix is transposed, first by bytes and then by the bits
//! inside them.
//!
//! A *group* is as many positions as a vector has bytes, so a round has eight of them.

use fearless_simd::prelude::*;

use super::cells::Planes;
use super::position::BITS;
use super::vector::Bits;
use crate::lanes::kernel::{Lanes, Line};
use crate::unroll::array;

/// The planes of 16 bytes of a position. Each group has every eighth of them, until their bits are
/// transposed.
const BLOCK: usize = 128;

/// Loads the first `bits` of each lane's position. The lanes past the last group keep stale bits.
#[inline(always)]
pub fn load<B: Bits>(
    simd: B::Simd,
    pool: &[Line],
    lanes: &Lanes,
    groups: usize,
    bits: usize,
    planes: &mut Planes<B>,
) {
    for (group, members) in lanes.chunks_exact(B::BYTES).enumerate().take(groups.min(8)) {
        for row in 0..16 {
            let lines =
                array!(at < 4 => &pool[members[(16 * at + row) % B::BYTES].position as usize]);
            for block in 0..bits / BLOCK {
                planes[BLOCK * block + 8 * row + group] =
                    B::gather(simd, |at| &lines[at].bytes[16 * block..][..16]);
            }
        }
    }
    for block in planes[..bits].as_chunks_mut().0 {
        transpose_bytes(block, groups);
        transpose_bits(block);
    }
}

/// The inverse of [`load`]. It leaves `planes` scrambled.
#[inline(always)]
pub fn store<B: Bits>(pool: &mut [Line], lanes: &Lanes, groups: usize, planes: &mut Planes<B>) {
    for block in planes.as_chunks_mut().0 {
        transpose_bits(block);
        transpose_bytes(block, groups);
    }
    for (group, members) in lanes.chunks_exact(B::BYTES).enumerate().take(groups.min(8)) {
        for row in 0..16 {
            let places = array!(at < 4 => members[(16 * at + row) % B::BYTES].position as usize);
            for block in 0..BITS / BLOCK {
                planes[BLOCK * block + 8 * row + group].scatter(
                    #[inline(always)]
                    |at, bytes| bytes.store_slice(&mut pool[places[at]].bytes[16 * block..][..16]),
                );
            }
        }
    }
}

/// For each group, transposes a 16x16 matrix of bytes in each 16 bytes of the vectors.
///
/// Even and odd rows meet only in the last step, so the earlier ones fit in the registers.
#[inline(always)]
fn transpose_bytes<B: Bits>(block: &mut [B; BLOCK], groups: usize) {
    for group in 0..groups.min(8) {
        let [even, odd] = array!(parity in [0 1] => {
            riffle(array!(row < 8 => block[8 * (2 * row + parity) + group]))
        });
        array!(row < 16 => block[8 * row + group] = even[row / 2].zip(odd[row / 2], row % 2 == 1));
    }
}

/// The first three of the transposition's four steps, on every other row.
#[inline(always)]
fn riffle<B: Bits>(rows: [B; 8]) -> [B; 8] {
    let rows = array!(row < 8 => rows[row / 2].zip(rows[row / 2 + 4], row % 2 == 1));
    let rows = array!(row < 8 => rows[row / 2].zip(rows[row / 2 + 4], row % 2 == 1));
    array!(row < 8 => rows[row / 2].zip(rows[row / 2 + 4], row % 2 == 1))
}

/// In each run of eight vectors, swaps bit `i` of each byte in vector `j` with bit `j` in vector
/// `i`.
#[inline(always)]
fn transpose_bits<B: Bits>(block: &mut [B; BLOCK]) {
    for run in block.as_chunks_mut::<8>().0 {
        *run =
            swap_bits(swap_bits(swap_bits(*run, 4, 0x0f0f_0f0f), 2, 0x3333_3333), 1, 0x5555_5555);
    }
}

#[inline(always)]
fn swap_bits<B: Bits>(run: [B; 8], distance: usize, mask: u32) -> [B; 8] {
    array!(i < 8 => {
        let (low, high) = (run[i & !distance], run[i | distance]);
        let differ = ((low >> distance as u32) ^ high) & mask;
        if i & distance == 0 { low ^ (differ << distance as u32) } else { high ^ differ }
    })
}
