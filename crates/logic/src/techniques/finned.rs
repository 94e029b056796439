//! Finned and sashimi fish: either the fish holds or one of its fins is true, so a candidate that both
//! would remove is false. It is sashimi if, without the fins, a base line would have just one place.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;
use sudoku_deduction::bits::{at_most, ones, unions};

use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    // Fins share a box with what they remove, so they reach no further than a box is wide.
    let reach = size + (board.shape().size() - 1).isqrt();
    let lines: [u64; 36] = std::array::from_fn(|line| 1 << line);
    for [bases, covers] in board.tables().orientations() {
        for digit in board.digits() {
            let sets = Vec::from_iter(bases.iter().map(|&line| board.places(line, digit)));
            let open = (0..)
                .zip(&sets)
                .fold(0, |open, (line, &set)| open | u64::from(!at_most(set, 1)) << line);
            let targets = Target::all(board, bases, &sets);
            for (base, reached) in unions(&sets, open, size..=size, reach) {
                if !targets.iter().any(|target| target.may_go(base, reached, size)) {
                    continue;
                }
                for (cover, _) in unions(&lines, reached, size..=size, size) {
                    if cover != reached {
                        Fish { board, digit, bases, covers, base, cover }.report(size, report)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// A candidate that a finned fish might remove. Few fish have one, which is quick to tell.
struct Target {
    /// A bit for its line among the bases, and for its line among the covers.
    base: u64,
    cover: u64,
    /// For each base line, the places of the digit that it does not see. Those cannot be fins.
    unseen: [u64; 36],
}

impl Target {
    fn all(board: &Board, bases: &[usize], sets: &[u64]) -> Vec<Self> {
        let mut candidates = Vec::with_capacity(64);
        for (base, &line) in bases.iter().enumerate() {
            let cells = board.cells(line, sets[base]);
            candidates.extend(ones(sets[base]).zip(cells).map(|(cover, cell)| (base, cover, cell)));
        }
        let target = |&(base, cover, cell): &(usize, usize, usize)| {
            let (mut unseen, mut sees_fin) = ([0; 36], false);
            for &(line, place, other) in &candidates {
                let sees = board.tables().sees(cell, other);
                unseen[line] |= u64::from(!sees) << place;
                sees_fin |= sees & (line != base) & (place != cover);
            }
            sees_fin.then_some(Self { base: 1 << base, cover: 1 << cover, unseen })
        };
        candidates.iter().filter_map(target).collect()
    }

    /// Whether so many covers can take its own line and all that it does not see of these base lines.
    fn may_go(&self, base: u64, reached: u64, size: usize) -> bool {
        self.base & base == 0
            && self.cover & reached != 0
            && at_most(ones(base).fold(self.cover, |all, line| all | self.unseen[line]), size)
    }
}

struct Fish<'a> {
    board: &'a Board,
    digit: u8,
    /// All lines of each direction, and which of them the fish takes.
    bases: &'a [usize],
    covers: &'a [usize],
    base: u64,
    cover: u64,
}

impl Fish<'_> {
    /// The candidates in the base lines, at some places along them.
    fn cells(&self, places: u64) -> Vec<usize> {
        let lines = ones(self.base).map(|line| self.bases[line]);
        lines
            .flat_map(|line| self.board.cells(line, self.board.places(line, self.digit) & places))
            .collect()
    }

    fn report(&self, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
        let &Self { board, digit, bases, covers, base, cover } = self;
        let bodies = ones(base).map(|line| board.places(bases[line], digit) & cover);
        if bodies.clone().any(|body| body == 0) {
            return ControlFlow::Continue(());
        }
        let fins = self.cells(!cover);
        let removed = ones(cover)
            .flat_map(|line| board.cells(covers[line], board.places(covers[line], digit) & !base))
            .filter(|&cell| fins.iter().all(|&fin| board.tables().sees(cell, fin)));
        let is_sashimi = bodies.clone().any(u64::is_power_of_two);
        let technique = [
            [FinnedXWing, SashimiXWing],
            [FinnedSwordfish, SashimiSwordfish],
            [FinnedJellyfish, SashimiJellyfish],
        ][size - 2][usize::from(is_sashimi)];
        report.step(Effect::remove(technique, board.among(removed, Digits::only(digit))), |names| {
            let named = |lines: &[usize], chosen| {
                ones(chosen).map(|line| names.house(lines[line])).collect()
            };
            Reason {
                pattern: board.among(self.cells(u64::MAX), Digits::only(digit)).collect(),
                focus: Focus::PlacesOf(names.digit(digit)),
                argument: Argument::FinnedFish {
                    digit: names.digit(digit),
                    bases: named(bases, base),
                    covers: named(covers, cover),
                    fins: names.cells(fins.iter().copied()),
                },
            }
        })
    }
}
