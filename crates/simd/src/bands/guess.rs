//! Chooses the cell to guess in, and splits a board there.

use fearless_simd::prelude::*;

use super::board::{Board, Words, other_digit};
use crate::unroll::array;

/// A set of cells, 32 bits to a band.
pub type Cells = u128;

/// With fewer open cells than this, any guess soon ends, and choosing well does not pay.
const WORTH_CHOOSING: u32 = 40;

static PEERS: [Cells; 128] = {
    const fn bit(cell: usize) -> usize {
        cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
    }
    let (mut peers, mut pair) = ([0; 128], 0);
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        if a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) {
            peers[bit(a)] |= 1 << bit(b);
        }
        pair += 1;
    }
    peers
};

/// Returns the side on which a cell has its lowest candidate, and takes that from `board`.
#[inline(always)]
pub fn split<S: Simd>(simd: S, board: &mut Board<S>, cell: u32) -> Board<S> {
    let zero = Words::splat(simd, 0);
    let in_band = Words::from_slice(simd, &[0, 1, 2, 3, 0, 1, 2, 3]).simd_eq(cell / 32);
    let mask = in_band.select(Words::splat(simd, 1 << (cell % 32)), zero);
    // Each vector's lower digit comes before its higher one, and both before the later vectors.
    let is_high = Words::from_slice(simd, &[0, 0, 0, 0, !0, !0, !0, !0]);
    let mut unmet = mask;
    let guess = array!(i < 5 => {
        let (here, beside) = (board[i], other_digit(board[i]));
        let first = here & unmet & !(beside & is_high);
        unmet &= !(here | beside);
        first
    });
    let side = array!(i < 5 => guess[i] | (board[i] & !mask));
    *board = array!(i < 5 => board[i] ^ guess[i]);
    side
}

/// Of the cells with two candidates, the one whose digits reach most others. A peer that has only two
/// itself counts threefold, since the guess may settle it.
#[inline(always)]
pub fn choose<S: Simd>(simd: S, board: &Board<S>) -> u32 {
    let (open, crowded) = two_and_three(simd, board);
    let (open, pairs) = (halves(open)[0], halves(open & !crowded)[0]);
    if pairs == 0 || open.count_ones() < WORTH_CHOOSING {
        return if pairs == 0 { open } else { pairs }.trailing_zeros();
    }
    let (by_band, places, mut best) = (by_band(board), places(board), 0);
    for cell in each_cell(pairs) {
        let lacks =
            (by_band[cell as usize / 32 % 4] & (1 << (cell % 32))).simd_eq(0).to_bitmask() as u32;
        // If only one of the first eight digits is here, the other is the ninth.
        let digits = !lacks & 0x1ff;
        let [first, second] =
            [digits, digits & (digits - 1) | 0x100].map(|digits| digits.trailing_zeros() as usize);
        let reached = (places[first] | places[second]) & PEERS[cell as usize];
        best = best.max((reached.count_ones() + 2 * (reached & pairs).count_ones()) << 7 | cell);
    }
    best % 128
}

#[inline(always)]
pub fn each_cell(mut cells: Cells) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(cell)
    })
}

#[inline(always)]
pub fn open_cells<S: Simd>(simd: S, board: &Board<S>) -> Cells {
    halves(two_and_three(simd, board).0)[0]
}

/// The cells of the digits 1, 3, 5, 7, 2, 4, 6, 8 and 9.
#[inline(always)]
pub fn places<S: Simd>(board: &Board<S>) -> [Cells; 9] {
    let [a, b, c, d, e] = array!(i < 5 => halves(board[i]));
    [a[0], b[0], c[0], d[0], a[1], b[1], c[1], d[1], e[0]]
}

/// The cells with two candidates or more, and those with three or more.
#[inline(always)]
fn two_and_three<S: Simd>(simd: S, board: &Board<S>) -> (Words<S>, Words<S>) {
    let [mut one, mut two, mut three] = [Words::splat(simd, 0); 3];
    for &x in board {
        (three, two, one) = (three | (two & x), two | (one & x), one | x);
    }
    let [other_one, other_two, other_three] =
        [other_digit(one), other_digit(two), other_digit(three)];
    (
        two | other_two | (one & other_one),
        three | other_three | (two & other_one) | (one & other_two),
    )
}

/// For each band, the words of the digits 1, 3, 5, 7, 2, 4, 6 and 8.
#[inline(always)]
fn by_band<S: Simd>(board: &Board<S>) -> [Words<S>; 4] {
    let words = array!(i < 4 => board[i].to_array());
    array!(band < 4 => Words::from_slice(board[0].simd, &array!(i < 8 => words[i % 4][i / 4 * 4 + band])))
}

#[inline(always)]
fn halves<S: Simd>(x: Words<S>) -> [Cells; 2] {
    let words = x.bitcast::<fearless_simd::u64x4<S>>().to_array();
    array!(half in [0 2] => Cells::from(words[half]) | Cells::from(words[half + 1]) << 64)
}
