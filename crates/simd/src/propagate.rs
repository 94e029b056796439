//! Removes candidates in all lanes at once, with straight-line bit logic.
//!
//! A *chute* is a band or a stack: three lines that cross three boxes. A *triad* is the three
//! cells that a line shares with a box. Within a chute, a digit takes one triad in each line and
//! one in each box, and a triad takes three digits. Those two facts cover naked and hidden
//! singles, pointing, claiming, and the subsets that fill a triad.

use fearless_simd::prelude::*;

use crate::lanes::{Bits, array, count9, none, one_and_two};
use crate::position::{Planes, locate};

/// A value for each triad of a chute: `[line][box]`.
pub type Triads<S> = [[Bits<S>; 3]; 3];

pub struct Propagator<S: Simd> {
    /// Whether a cell has two or more candidates, as `[band][bit]`.
    several: [[Bits<S>; 27]; 3],
    /// Whether a digit may stand in a triad of the current chute.
    allowed: [Triads<S>; 9],
    /// Whether a digit may stand in the rest of a triad's line. If not, the triad must hold it.
    elsewhere: [Triads<S>; 9],
    /// The lanes that have met a contradiction.
    pub broken: Bits<S>,
    /// The lanes that lost a candidate in a watched pass.
    pub changed: Bits<S>,
}

impl<S: Simd> Propagator<S> {
    pub fn new(simd: S) -> Self {
        let none = none(simd);
        let triads = [[[none; 3]; 3]; 9];
        Self {
            several: [[none; 27]; 3],
            allowed: triads,
            elsewhere: triads,
            broken: none,
            changed: none,
        }
    }

    /// Takes stock of freshly loaded lanes.
    #[inline(always)]
    pub fn begin(&mut self, simd: S, planes: &Planes<S>) {
        (self.broken, self.changed) = (none(simd), none(simd));
        for (band, cells) in self.several.iter_mut().enumerate() {
            for (bit, several) in cells.iter_mut().enumerate() {
                *several = one_and_two(array!(digit < 9 => planes[3 * digit + band][bit])).1;
            }
        }
    }

    /// Works through the three bands or the three stacks. `WATCH` records which lanes change.
    #[inline(always)]
    pub fn pass<const STACKS: bool, const WATCH: bool>(&mut self, simd: S, planes: &mut Planes<S>) {
        for third in 0..3 {
            let chute = if STACKS { 3 + third } else { third };
            self.place_digits(planes, chute);
            self.close_triads();
            // Looking for hidden singles in both directions costs more than it finds.
            self.settle_cells::<WATCH, STACKS>(simd, planes, chute);
        }
    }

    /// Works out the triads that each digit can still take.
    #[inline(always)]
    fn place_digits(&mut self, planes: &Planes<S>, chute: usize) {
        for digit in 0..9 {
            // A triad is out if a naked single puts the digit in another one of its line...
            let may = array!(line < 3 => {
                let triads = array!(box_ < 3 => {
                    let [a, b, c] = array!(i < 3 => {
                        let (band, bit) = locate(chute, line, 3 * box_ + i);
                        let candidate = planes[3 * digit + band][bit];
                        (candidate, candidate & !self.several[band][bit])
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
                    may[line][box_] & ((second[left] & third[right]) | (second[right] & third[left]))
                });
                self.allowed[digit][line] = allowed;
                self.elsewhere[digit][line] =
                    array!(box_ < 3 => allowed[(box_ + 1) % 3] | allowed[(box_ + 2) % 3]);
            });
        }
    }

    /// A triad that must hold three digits has no room for others; one that must hold four is
    /// broken.
    #[inline(always)]
    fn close_triads(&mut self) {
        for line in 0..3 {
            for box_ in 0..3 {
                let elsewhere = array!(digit < 9 => self.elsewhere[digit][line][box_]);
                let [ones, twos, fours, eights] = count9(elsewhere);
                let (at_least_six, at_least_seven) =
                    (eights | (fours & twos), eights | (fours & twos & ones));
                self.broken |= !at_least_six;
                array!(digit < 9 => {
                    self.allowed[digit][line][box_] &= at_least_seven | !elsewhere[digit];
                });
            }
        }
    }

    /// Takes from each cell what its triad does not allow and, with `HIDDEN`, all but a hidden
    /// single.
    #[inline(always)]
    fn settle_cells<const WATCH: bool, const HIDDEN: bool>(
        &mut self,
        simd: S,
        planes: &mut Planes<S>,
        chute: usize,
    ) {
        let none = none(simd);
        for line in 0..3 {
            for box_ in 0..3 {
                let band = locate(chute, line, 3 * box_).0;
                let bits = array!(i < 3 => locate(chute, line, 3 * box_ + i).1);
                let mut unclaimed = [!none; 3];
                if HIDDEN {
                    array!(digit < 9 => {
                        let [a, b, c] = array!(i < 3 => planes[3 * digit + band][bits[i]]);
                        let elsewhere = &mut self.elsewhere[digit][line][box_];
                        let other_place =
                            [*elsewhere | c | b, *elsewhere | c | a, *elsewhere | a | b];
                        array!(i < 3 => unclaimed[i] &= other_place[i]);
                        // From here on: whether the digit has more than one place in the line.
                        *elsewhere = other_place[0] & other_place[1] & other_place[2];
                    });
                }
                let (mut one, mut two, mut changed) = ([none; 3], [none; 3], none);
                array!(digit < 9 => {
                    let allowed = self.allowed[digit][line][box_];
                    let loose = self.elsewhere[digit][line][box_];
                    array!(i < 3 => {
                        let cell = &mut planes[3 * digit + band][bits[i]];
                        let left = *cell & allowed & (unclaimed[i] | !loose);
                        changed |= left ^ *cell;
                        *cell = left;
                        two[i] |= one[i] & left;
                        one[i] |= left;
                    });
                });
                array!(i < 3 => {
                    self.several[band][bits[i]] = two[i];
                    self.broken |= !one[i] | (two[i] & !unclaimed[i]);
                });
                if WATCH {
                    self.changed |= changed;
                }
            }
        }
    }
}
