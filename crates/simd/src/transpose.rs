//! Moves 256 positions into the lanes and out again: a bit matrix is transposed, first by bytes
//! and then by the bits inside them.

use fearless_simd::{prelude::*, u8x32, u32x4};

use crate::lanes::{Bits, array};
use crate::position::{Planes, Position, WORDS};

/// The positions whose bytes fill one vector.
pub const GROUP: usize = 32;

/// Loads `pool[lanes[n]]` into lane `n`. The lanes past the last group keep stale bits.
#[inline(always)]
pub fn load<S: Simd>(simd: S, pool: &[Position], lanes: &[[u32; GROUP]], planes: &mut Planes<S>) {
    for (group, members) in lanes.iter().enumerate().take(8) {
        let mut positions = [&pool[0]; GROUP];
        for (position, &index) in positions.iter_mut().zip(members) {
            *position = &pool[index as usize];
        }
        for word in (0..WORDS).step_by(4) {
            let [even, odd] = array!(parity in [0 1] => riffle::<S>(array!(row < 8 => {
                let [low, high] = array!(half in [0 16] => {
                    u32x4::from_slice(simd, &positions[half + 2 * row + parity].words[word..word + 4])
                });
                low.combine(high).bitcast()
            })));
            let columns = transpose_bytes(even, odd);
            array!(byte < 16 => {
                planes[word + byte / 4][byte % 4 * 8 + group] = columns[byte].bitcast();
            });
        }
    }
    transpose_bits(planes);
}

/// The inverse of [`load`]. It leaves `planes` scrambled.
#[inline(always)]
pub fn store<S: Simd>(pool: &mut [Position], lanes: &[[u32; GROUP]], planes: &mut Planes<S>) {
    transpose_bits(planes);
    for (group, members) in lanes.iter().enumerate().take(8) {
        for word in (0..WORDS).step_by(4) {
            let [even, odd] = array!(parity in [0 1] => riffle::<S>(array!(i < 8 => {
                planes[word + i / 2][(2 * i + parity) % 4 * 8 + group].bitcast()
            })));
            let rows = transpose_bytes(even, odd);
            array!(row < 16 => {
                let (low, high) = rows[row].bitcast::<Bits<S>>().split();
                low.store_slice(&mut pool[members[row] as usize].words[word..word + 4]);
                high.store_slice(&mut pool[members[row + 16] as usize].words[word..word + 4]);
            });
        }
    }
}

/// Transposes two 16x16 matrices of bytes, one in each half of the vectors.
///
/// Even and odd rows meet only in the last step, so the earlier ones fit in the registers.
#[inline(always)]
fn transpose_bytes<S: Simd>(even: [u8x32<S>; 8], odd: [u8x32<S>; 8]) -> [u8x32<S>; 16] {
    array!(row < 16 => zip(even[row / 2], odd[row / 2], row % 2 == 1))
}

/// The first three of the transposition's four steps, on every other row.
#[inline(always)]
fn riffle<S: Simd>(rows: [u8x32<S>; 8]) -> [u8x32<S>; 8] {
    let rows = array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1));
    let rows = array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1));
    array!(row < 8 => zip(rows[row / 2], rows[row / 2 + 4], row % 2 == 1))
}

/// Interleaves the first or the last eight bytes of each half. This compiles to one instruction.
#[inline(always)]
fn zip<S: Simd>(a: u8x32<S>, b: u8x32<S>, last: bool) -> u8x32<S> {
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    if last {
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high))
    } else {
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high))
    }
}

/// In each run of eight vectors, swaps bit `i` of each byte in vector `j` with bit `j` in vector
/// `i`.
#[inline(always)]
fn transpose_bits<S: Simd>(planes: &mut Planes<S>) {
    for run in planes.as_flattened_mut().as_chunks_mut::<8>().0 {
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
