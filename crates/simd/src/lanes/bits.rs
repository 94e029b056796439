//! The vector that the kernel computes with: one bit for each of 256 positions.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use crate::unroll::array;

/// The same on every processor, so that answers and guess counts are too.
pub const LANES: usize = 256;

/// A yes or no for each lane.
pub type Bits<S> = u32x8<S>;

/// A set of lanes for scalar code.
#[derive(Clone, Copy, Default)]
pub struct LaneSet([u64; LANES / 64]);

impl LaneSet {
    /// The lanes that are set in `bits`, among the first `used`. Lane `n` is bit `n / 32` of byte
    /// `n % 32`.
    #[inline(always)]
    pub fn new<S: Simd>(bits: Bits<S>, used: usize) -> Self {
        let bytes: u8x32<S> = bits.bitcast();
        let groups = array!(bit < 8 => (bytes & (1 << bit)).simd_eq(1 << bit).to_bitmask());
        Self(array!(word < 4 => {
            let in_use = u64::MAX.unbounded_shr((64 * word + 64).saturating_sub(used) as u32);
            (groups[2 * word] | groups[2 * word + 1] << 32) & in_use
        }))
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl std::ops::BitOr for LaneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array!(word < 4 => self.0[word] | other.0[word]))
    }
}

#[inline(always)]
pub fn none<S: Simd>(simd: S) -> Bits<S> {
    Bits::splat(simd, 0)
}

/// `yes` in the lanes of `test`, `no` in the others.
#[inline(always)]
pub fn choose<S: Simd>(test: Bits<S>, yes: Bits<S>, no: Bits<S>) -> Bits<S> {
    (test & yes) | (!test & no)
}

/// The lanes in which at least two inputs are set.
#[inline(always)]
pub fn majority<S: Simd>([a, b, c]: [Bits<S>; 3]) -> Bits<S> {
    (a & b) | (c & (a | b))
}

/// A full adder: the ones and the twos of `a + b + c`.
#[inline(always)]
pub fn add3<S: Simd>([a, b, c]: [Bits<S>; 3]) -> (Bits<S>, Bits<S>) {
    let odd = a ^ b;
    (odd ^ c, (a & b) | (odd & c))
}

/// How many of nine inputs are set, in binary, lowest bit first.
#[inline(always)]
pub fn count9<S: Simd>(inputs: [Bits<S>; 9]) -> [Bits<S>; 4] {
    let [a, b, c, d, e, f, g, h, i] = inputs;
    let (first, second, third) = (add3([a, b, c]), add3([d, e, f]), add3([g, h, i]));
    let (ones, carry) = add3([first.0, second.0, third.0]);
    let (twos, fours) = add3([first.1, second.1, third.1]);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

/// The lanes in which at least one input is set, and those in which at least two are.
#[inline(always)]
pub fn one_and_two<S: Simd>(inputs: [Bits<S>; 9]) -> (Bits<S>, Bits<S>) {
    let (mut one, mut two) = (inputs[0] | inputs[1], inputs[0] & inputs[1]);
    for &input in &inputs[2..] {
        two |= one & input;
        one |= input;
    }
    (one, two)
}
