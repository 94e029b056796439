//! Moves 256 positions into the lanes and out again: a bit matrix is transposed, first by bytes
//! and then by the bits inside them.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::bits::Bits;
use super::cells::Planes;
use super::position::{BITS, Lane, Position};
use crate::unroll::array;

/// The positions whose bytes fill one vector.
pub const GROUP: usize = 32;
/// The planes of 16 bytes of a position. Each group has every eighth of them, until their bits are
/// transposed.
const BLOCK: usize = 128;

/// Loads the first `bits` of each lane's position. The lanes past the last group keep stale bits.
#[inline(always)]
pub fn load<S: Simd>(
    simd: S,
    pool: &[Position],
    lanes: &[[Lane; GROUP]],
    bits: usize,
    planes: &mut Planes<S>,
) {
    for (group, members) in lanes.iter().enumerate().take(8) {
        for row in 0..16 {
            let pair = array!(half in [0 16] => &pool[members[half + row].position as usize]);
            for block in 0..bits / BLOCK {
                let [low, high] = array!(half in [0 1] => u8x16::from_slice(simd, &pair[half].bytes[16 * block..][..16]));
                planes[BLOCK * block + 8 * row + group] = low.combine(high).bitcast();
            }
        }
    }
    for block in planes[..bits].as_chunks_mut().0 {
        transpose_bytes(block, lanes.len());
        transpose_bits(block);
    }
}

/// The inverse of [`load`]. It leaves `planes` scrambled.
#[inline(always)]
pub fn store<S: Simd>(pool: &mut [Position], lanes: &[[Lane; GROUP]], planes: &mut Planes<S>) {
    for block in planes.as_chunks_mut().0 {
        transpose_bits(block);
        transpose_bytes(block, lanes.len());
    }
    for (group, members) in lanes.iter().enumerate().take(8) {
        for row in 0..16 {
            array!(half in [0 1] => {
                let position = &mut pool[members[16 * half + row].position as usize];
                for block in 0..BITS / BLOCK {
                    let (low, high) = planes[BLOCK * block + 8 * row + group].bitcast::<u8x32<S>>().split();
                    [low, high][half].store_slice(&mut position.bytes[16 * block..][..16]);
                }
            });
        }
    }
}

/// For each group, transposes two 16x16 matrices of bytes, one in each half of the vectors.
///
/// Even and odd rows meet only in the last step, so the earlier ones fit in the registers.
#[inline(always)]
fn transpose_bytes<S: Simd>(block: &mut [Bits<S>; BLOCK], groups: usize) {
    for group in 0..groups.min(8) {
        let [even, odd] = array!(parity in [0 1] => {
            riffle::<S>(array!(row < 8 => block[8 * (2 * row + parity) + group].bitcast()))
        });
        array!(row < 16 => {
            block[8 * row + group] = zip(even[row / 2], odd[row / 2], row % 2 == 1).bitcast();
        });
    }
}

/// The first three of the transposition's four steps, on every other row.
#[inline(always)]
fn riffle<S: Simd>(rows: [u8x32<S>; 8]) -> [u8x32<S>; 8] {
    let rows = array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1));
    let rows = array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1));
    array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1))
}

/// Interleaves the first or the last eight bytes of each half.
#[inline(always)]
fn zip<S: Simd>(a: u8x32<S>, b: u8x32<S>, last: bool) -> u8x32<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [x, y] = [u8x32::from_slice(avx2, a.as_slice()), u8x32::from_slice(avx2, b.as_slice())];
        let zipped: u8x32<_> = zip_avx2(avx2, x.into(), y.into(), last).simd_into(avx2);
        return u8x32::from_slice(a.simd, zipped.as_slice());
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    if last {
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high))
    } else {
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high))
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// One instruction, where the compiler makes two of the portable form.
    #[inline(always)]
    fn zip_avx2(avx2: Avx2, a: x86::__m256i, b: x86::__m256i, last: bool) -> x86::__m256i {
        if last { x86::_mm256_unpackhi_epi8(a, b) } else { x86::_mm256_unpacklo_epi8(a, b) }
    }
);

/// In each run of eight vectors, swaps bit `i` of each byte in vector `j` with bit `j` in vector
/// `i`.
#[inline(always)]
fn transpose_bits<S: Simd>(block: &mut [Bits<S>; BLOCK]) {
    for run in block.as_chunks_mut::<8>().0 {
        *run =
            swap_bits(swap_bits(swap_bits(*run, 4, 0x0f0f_0f0f), 2, 0x3333_3333), 1, 0x5555_5555);
    }
}

#[inline(always)]
fn swap_bits<S: Simd>(run: [Bits<S>; 8], distance: usize, mask: u32) -> [Bits<S>; 8] {
    array!(i < 8 => {
        let (low, high) = (run[i & !distance], run[i | distance]);
        let differ = ((low >> distance as u32) ^ high) & mask;
        if i & distance == 0 { low ^ (differ << distance as u32) } else { high ^ differ }
    })
}
