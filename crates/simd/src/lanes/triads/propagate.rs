//! Removes candidates in all lanes at once, with straight-line bit logic.
//!
//! A *chute* is a band or a stack: three lines that cross three boxes. A *triad* is the three
//! cells that a line shares with a box. Within a chute, a digit takes one triad in each line and
//! one in each box, and a triad takes three digits. Those two facts cover naked and hidden
//! singles, pointing, claiming, and the subsets that fill a triad.

use super::bits::count9;
use super::cells::{Cells, locate};
use super::vector::Bits;
use crate::unroll::array;

/// A value for each triad of a chute: `[line][box]`.
pub type Triads<B> = [[B; 3]; 3];

pub struct Propagator<B: Bits> {
    /// Whether a digit may stand in a triad of the current chute.
    allowed: [Triads<B>; 9],
    /// Whether a digit may stand in the rest of a triad's line. If not, the triad must hold it.
    elsewhere: [Triads<B>; 9],
    /// The lanes that have met a contradiction.
    pub broken: B,
    /// The lanes in which the last pass over the stacks settled a cell.
    pub changed: B,
}

impl<B: Bits> Propagator<B> {
    pub fn new(simd: B::Simd) -> Self {
        let none = B::none(simd);
        let triads = [[[none; 3]; 3]; 9];
        Self { allowed: triads, elsewhere: triads, broken: none, changed: none }
    }

    /// Forgets the last round.
    #[inline(always)]
    pub fn begin(&mut self, simd: B::Simd) {
        self.broken = B::none(simd);
    }

    /// Works through the three bands or the three stacks.
    #[inline(always)]
    pub fn pass<const STACKS: bool>(&mut self, simd: B::Simd, cells: &mut Cells<B>) {
        self.changed = B::none(simd);
        for third in 0..3 {
            self.place_digits::<STACKS>(cells, third);
            self.settle_cells::<STACKS>(simd, cells, third);
        }
    }

    /// Works out the triads that each digit can still take.
    #[inline(always)]
    fn place_digits<const STACKS: bool>(&mut self, cells: &Cells<B>, third: usize) {
        for digit in 0..9 {
            // A triad is out if a naked single puts the digit in another one of its line...
            let may = array!(line < 3 => {
                let triads = array!(box_ < 3 => {
                    let [a, b, c] = array!(i < 3 => {
                        let cell = &cells[locate(STACKS, third, line, 3 * box_ + i)];
                        (cell.may[digit], cell.may[digit] & !cell.several)
                    });
                    (a.0 | b.0 | c.0, a.1 | b.1 | c.1)
                });
                array!(box_ < 3 => {
                    triads[box_].0 & !(triads[(box_ + 1) % 3].1 | triads[(box_ + 2) % 3].1)
                })
            });
            // ...or if the other two lines could not then share out the other two boxes.
            array!(line < 3 => {
                let (second, third) = (may[(line + 1) % 3], may[(line + 2) % 3]);
                let allowed = array!(box_ < 3 => {
                    let (left, right) = ((box_ + 1) % 3, (box_ + 2) % 3);
                    let fits = (second[left] & third[right]) | (second[right] & third[left]);
                    may[line][box_] & fits
                });
                self.allowed[digit][line] = allowed;
                self.elsewhere[digit][line] =
                    array!(box_ < 3 => allowed[(box_ + 1) % 3] | allowed[(box_ + 2) % 3]);
            });
        }
    }

    /// The lanes in which a triad has room for digits that may also stand elsewhere. One that must hold
    /// three has none, and one that must hold four is broken.
    #[inline(always)]
    fn has_room(&mut self, line: usize, box_: usize) -> B {
        let [ones, twos, fours, eights] =
            count9(array!(digit < 9 => self.elsewhere[digit][line][box_]));
        self.broken |= !(eights | (fours & twos));
        eights | (fours & twos & ones)
    }

    /// Takes from each cell what its triad does not allow and, in the stacks, all but a hidden
    /// single. Looking for those in the bands too costs more than it finds.
    #[inline(always)]
    fn settle_cells<const STACKS: bool>(
        &mut self,
        simd: B::Simd,
        cells: &mut Cells<B>,
        third: usize,
    ) {
        let none = B::none(simd);
        for line in 0..3 {
            for box_ in 0..3 {
                let triad = array!(i < 3 => locate(STACKS, third, line, 3 * box_ + i));
                let is_full = !self.has_room(line, box_);
                let mut unclaimed = [!none; 3];
                if STACKS {
                    array!(digit < 9 => {
                        let [a, b, c] = array!(i < 3 => cells[triad[i]].may[digit]);
                        let elsewhere = &mut self.elsewhere[digit][line][box_];
                        self.allowed[digit][line][box_] &= !(is_full & *elsewhere);
                        let other_place =
                            [*elsewhere | c | b, *elsewhere | c | a, *elsewhere | a | b];
                        array!(i < 3 => unclaimed[i] &= other_place[i]);
                        // From here on: whether the digit has more than one place in the line.
                        *elsewhere = other_place[0] & other_place[1] & other_place[2];
                    });
                }
                let (mut one, mut two) = ([none; 3], [none; 3]);
                array!(digit < 9 => {
                    let allowed = self.allowed[digit][line][box_];
                    let loose = self.elsewhere[digit][line][box_];
                    let allowed = if STACKS { allowed } else { allowed & !(is_full & loose) };
                    array!(i < 3 => {
                        let cell = &mut cells[triad[i]].may[digit];
                        let left = *cell & allowed & (unclaimed[i] | !loose);
                        *cell = left;
                        two[i] |= one[i] & left;
                        one[i] |= left;
                    });
                });
                array!(i < 3 => {
                    let before = std::mem::replace(&mut cells[triad[i]].several, two[i]);
                    if STACKS {
                        self.changed |= before ^ two[i];
                    }
                    self.broken |= !one[i] | (two[i] & !unclaimed[i]);
                });
            }
        }
    }
}
