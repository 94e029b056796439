//! Judges every lane after propagation, and picks its next guess.

use super::bits::{add3, choose, count9, majority};
use super::cells::{self, Cells, Planes, locate};
use super::position::Guess;
use super::propagate::Triads;
use super::vector::Bits;
use crate::lanes::kernel::LaneResults;
use crate::lanes::lane_set::LaneSet;
use crate::unroll::array;

// Where each field starts in the verdict. A choice has one bit for each option.
const CHUTE: usize = 0;
const DIGIT: usize = CHUTE + 6;
const LINE: usize = DIGIT + 9;
const SECOND_BOX: usize = LINE + 3;

/// The guess in a position's verdict.
#[inline]
pub fn guess_in(word: u32) -> Guess {
    let choice = |field: usize, options: usize| {
        (word >> field | 1 << (options - 1)).trailing_zeros() as usize
    };
    let box_ = (word >> SECOND_BOX & 1) as usize;
    Guess { chute: choice(CHUTE, 6), digit: choice(DIGIT, 9), line: choice(LINE, 3), box_ }
}

/// Writes each lane's triads and next guess, or its solution, into `planes`, and returns the results of
/// the `used` first lanes.
///
/// A lane is solved if it is not broken and no digit has a choice of triads. That holds whether or
/// not propagation had finished: each digit then has one cell in every line and box, and no cell
/// is empty.
#[inline(always)]
pub fn judge<B: Bits>(
    simd: B::Simd,
    cells: &Cells<B>,
    planes: &mut Planes<B>,
    broken: B,
    changed: B,
    used: usize,
) -> LaneResults {
    let none = B::none(simd);
    let mut tightest =
        Tightest { size: [!none; 5], chute: [none; 6], triads: [[[none; 3]; 3]; 9], broken };
    let (chutes, verdict) = planes.as_chunks_mut::<81>();
    let (bands, stacks) = chutes.split_at_mut(3);
    for (band, triads) in bands.iter_mut().enumerate() {
        tightest.consider::<false>(simd, cells, band, triads);
    }
    for (stack, triads) in stacks.iter_mut().enumerate() {
        tightest.consider::<true>(simd, cells, stack, triads);
    }
    let digits = simplest_digit(simd, &tightest.triads);
    let mut triads = [[none; 3]; 3];
    for (may, &chosen) in tightest.triads.iter().zip(&digits) {
        array!(i < 9 => triads[i / 3][i % 3] |= may[i / 3][i % 3] & chosen);
    }
    let pairs = array!(line < 3 => {
        let (ones, twos) = add3(triads[line]);
        twos & !ones
    });
    // A line with two triads left if there is one, or else one with three.
    let any_pair = pairs[0] | pairs[1] | pairs[2];
    let open = array!(line < 3 => choose(any_pair, pairs[line], add3(triads[line]).1));
    let lines = [open[0], open[1] & !open[0], !(open[0] | open[1])];
    verdict[SECOND_BOX] =
        (lines[0] & !triads[0][0]) | (lines[1] & !triads[1][0]) | (lines[2] & !triads[2][0]);
    verdict[LINE..SECOND_BOX].copy_from_slice(&lines);
    verdict[DIGIT..LINE].copy_from_slice(&digits);
    verdict[CHUTE..DIGIT].copy_from_slice(&tightest.chute);
    let [a, b, c, d, e, f] = tightest.chute;
    let (alive, open) = (!tightest.broken, a | b | c | d | e | f);
    let solved = lanes_of(alive & !open, used);
    if !solved.is_empty() {
        cells::to_digits(cells, alive & !open, planes);
    }
    LaneResults {
        dead: lanes_of(!alive, used),
        solved,
        moving: lanes_of(alive & open & changed, used),
        stuck: lanes_of(alive & open & !changed, used),
    }
}

/// The lanes that are set in `bits`, among the first `used`.
#[inline(always)]
fn lanes_of<B: Bits>(bits: B, used: usize) -> LaneSet {
    let mut lanes = LaneSet::default();
    array!(bit < 8 => lanes.insert(B::BYTES * bit, bits.bytes_with(bit)));
    lanes.below(used)
}

/// In each lane, the open chute with the fewest choices among those seen so far.
struct Tightest<B: Bits> {
    size: [B; 5],
    chute: [B; 6],
    triads: [Triads<B>; 9],
    broken: B,
}

impl<B: Bits> Tightest<B> {
    #[inline(always)]
    fn consider<const STACKS: bool>(
        &mut self,
        simd: B::Simd,
        cells: &Cells<B>,
        third: usize,
        triads: &mut [B; 81],
    ) {
        let none = B::none(simd);
        let (mut ones, mut twos, mut whole) = ([none; 9], [none; 9], !none);
        for digit in 0..9 {
            let may = array!(line < 3 => array!(box_ < 3 => {
                let triad = array!(i < 3 => locate(STACKS, third, line, 3 * box_ + i));
                let [a, b, c] = array!(i < 3 => cells[triad[i]].may[digit]);
                a | b | c
            }));
            let (mut open, mut some_full, mut all_full) = (none, none, !none);
            array!(i < 3 => {
                let [a, b, c] = may[i];
                whole &= (a | b | c) & (may[0][i] | may[1][i] | may[2][i]);
                open |= majority(may[i]);
                some_full |= a & b & c;
                all_full &= a & b & c;
            });
            // 0 if the digit has one way to cross the chute, 1 for two, 2 for three or four, 3 for
            // six.
            (ones[digit], twos[digit]) = ((open & !some_full) | all_full, some_full);
            array!(i < 9 => triads[9 * digit + i] = may[i / 3][i % 3]);
        }
        self.broken |= !whole;

        // The size is the sum of those over all digits.
        let (ones, twos) = (count9(ones), count9(twos));
        let (mut size, mut carry) = ([ones[0]; 5], none);
        for bit in 1..5 {
            (size[bit], carry) =
                add3([if bit < 4 { ones[bit] } else { none }, twos[bit - 1], carry]);
        }
        let (mut smaller, mut open) = (none, none);
        for (&new, &old) in size.iter().zip(&self.size) {
            smaller = choose(new ^ old, old, smaller);
            open |= new;
        }
        let better = smaller & open;
        replace(&mut self.size, &size, better);
        replace(self.triads.as_flattened_mut().as_flattened_mut(), triads, better);
        replace(&mut self.chute, &[none; 6], better);
        self.chute[3 * usize::from(STACKS) + third] = better;
    }
}

#[inline(always)]
fn replace<B: Bits>(old: &mut [B], new: &[B], lanes: B) {
    for (old, &new) in old.iter_mut().zip(new) {
        *old = choose(lanes, new, *old);
    }
}

/// In each lane, the open digit that has the fewest ways to cross the chute.
#[inline(always)]
fn simplest_digit<B: Bits>(simd: B::Simd, triads: &[Triads<B>; 9]) -> [B; 9] {
    let none = B::none(simd);
    let mut ranks = [[none; 9]; 4];
    for (digit, may) in triads.iter().enumerate() {
        let open = array!(line < 3 => add3(may[line]).1);
        let full = array!(line < 3 => may[line][0] & may[line][1] & may[line][2]);
        let (any_open, any_full) = (open[0] | open[1] | open[2], full[0] | full[1] | full[2]);
        ranks[0][digit] = !any_full & any_open & !(open[0] & open[1] & open[2]);
        ranks[1][digit] = !any_full & any_open;
        ranks[2][digit] = (open[0] & !full[0]) | (open[1] & !full[1]) | (open[2] & !full[2]);
        ranks[3][digit] = any_open;
    }
    let (mut chosen, mut taken) = ([none; 9], none);
    for rank in &ranks {
        for (chosen, &eligible) in chosen.iter_mut().zip(rank) {
            *chosen |= eligible & !taken;
            taken |= eligible;
        }
    }
    chosen
}
