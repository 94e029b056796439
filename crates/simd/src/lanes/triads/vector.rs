//! The two vectors that the kernel computes with, and the few operations in which they differ.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x8, u32x16};
#[cfg(target_arch = "x86_64")]
use fearless_simd::{u8x32, u8x64};

use crate::unroll::array;

/// A yes or no for each lane. Lane `n` is bit `n / BYTES` of byte `n % BYTES`.
pub trait Bits:
    Copy
    + Send
    + 'static
    + BitAnd<Output = Self>
    + BitAnd<u32, Output = Self>
    + BitAndAssign
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The instruction set.
    type Simd: Simd;
    const BYTES: usize;

    fn none(simd: Self::Simd) -> Self;

    /// For each byte, whether it has this bit.
    fn bytes_with(self, bit: usize) -> u64;

    /// Reads a vector as blocks of 16 bytes, each from its own place.
    fn gather<'a>(simd: Self::Simd, block: impl Fn(usize) -> &'a [u8]) -> Self;

    /// Shows `store` each block of 16 bytes, with its number.
    fn scatter(self, store: impl FnMut(usize, u8x16<Self::Simd>));

    /// Interleaves the first or the last eight bytes of each block.
    fn zip(self, other: Self, last: bool) -> Self;
}

impl<S: Simd> Bits for u32x8<S> {
    type Simd = S;
    const BYTES: usize = 32;

    #[inline(always)]
    fn none(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn bytes_with(self, bit: usize) -> u64 {
        (self.to_bytes() & (1 << bit)).simd_eq(1 << bit).to_bitmask()
    }

    #[inline(always)]
    fn gather<'a>(simd: S, block: impl Fn(usize) -> &'a [u8]) -> Self {
        u8x16::from_slice(simd, block(0)).combine(u8x16::from_slice(simd, block(1))).bitcast()
    }

    #[inline(always)]
    fn scatter(self, mut store: impl FnMut(usize, u8x16<S>)) {
        let (low, high) = self.to_bytes().split();
        store(0, low);
        store(1, high);
    }

    #[inline(always)]
    fn zip(self, other: Self, last: bool) -> Self {
        let (a, b) = (self.to_bytes(), other.to_bytes());
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = a.simd.level().as_avx2() {
            let (x, y) = (u8x32::from_slice(avx2, &*a), u8x32::from_slice(avx2, &*b));
            let zipped: u8x32<_> = zip_avx2(avx2, x.into(), y.into(), last).simd_into(avx2);
            return u8x32::from_slice(a.simd, &*zipped).bitcast();
        }
        let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
        if last {
            a_low.zip_high(b_low).combine(a_high.zip_high(b_high)).bitcast()
        } else {
            a_low.zip_low(b_low).combine(a_high.zip_low(b_high)).bitcast()
        }
    }
}

impl<S: Simd> Bits for u32x16<S> {
    type Simd = S;
    const BYTES: usize = 64;

    #[inline(always)]
    fn none(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn bytes_with(self, bit: usize) -> u64 {
        (self.to_bytes() & (1 << bit)).simd_eq(1 << bit).to_bitmask()
    }

    #[inline(always)]
    fn gather<'a>(simd: S, block: impl Fn(usize) -> &'a [u8]) -> Self {
        let [a, b, c, d] = array!(at < 4 => u8x16::from_slice(simd, block(at)));
        a.combine(b).combine(c.combine(d)).bitcast()
    }

    #[inline(always)]
    fn scatter(self, mut store: impl FnMut(usize, u8x16<S>)) {
        let (low, high) = self.to_bytes().split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        array!(at < 4 => store(at, [a, b, c, d][at]));
    }

    #[inline(always)]
    fn zip(self, other: Self, last: bool) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.simd.level().as_avx512() {
            let (a, b) = (self.to_bytes(), other.to_bytes());
            let (x, y) = (u8x64::from_slice(avx512, &*a), u8x64::from_slice(avx512, &*b));
            let zipped: u8x64<_> = zip_avx512(avx512, x.into(), y.into(), last).simd_into(avx512);
            return u8x64::from_slice(a.simd, &*zipped).bitcast();
        }
        let ((a_low, a_high), (b_low, b_high)) = (self.split(), other.split());
        a_low.zip(b_low, last).combine(a_high.zip(b_high, last))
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

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn zip_avx512(avx512: Avx512, a: x86::__m512i, b: x86::__m512i, last: bool) -> x86::__m512i {
        if last { x86::_mm512_unpackhi_epi8(a, b) } else { x86::_mm512_unpacklo_epi8(a, b) }
    }
);
