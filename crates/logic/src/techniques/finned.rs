//! Finned and sashimi fish: either the fish holds or one of its fins is true, so a candidate that both
//! would remove is false. It is sashimi if, without the fins, a base line would have just one place.

use std::cell::LazyCell;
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
        for digit in report.digits {
            let sets = Vec::from_iter(bases.iter().map(|&line| board.places(line, digit)));
            let open = (0..)
                .zip(&sets)
                .fold(0, |open, (line, &set)| open | u64::from(!at_most(set, 1)) << line);
            let targets = LazyCell::new(|| Target::all(board, bases, &sets));
            for (base, reached) in unions(&sets, open, size..=size, reach) {
                if at_most(reached, size)
                    || !targets.iter().any(|target| target.may_go(base, reached, size))
                {
                    continue;
                }
                for (cover, _) in unions(&lines, reached, size..=size, size) {
                    Fish { board, digit, bases, covers, base, cover }.report(size, report)?;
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
        let candidates = bases.iter().enumerate().flat_map(|(base, &line)| {
            ones(sets[base])
                .zip(board.cells(line, sets[base]))
                .map(move |(cover, cell)| (base, cover, cell))
        });
        // For each house, the digit's places that it has in each base line.
        let mut in_house = vec![0; board.houses().len() * sets.len()];
        candidates.clone().for_each(|(base, cover, cell)| {
            board
                .shape()
                .houses_of(cell)
                .iter()
                .for_each(|house| in_house[house * sets.len() + base] |= 1 << cover);
        });
        let mut all = Vec::with_capacity(32);
        candidates.for_each(|(base, cover, cell)| {
            let mut target = Self { base: 1 << base, cover: 1 << cover, unseen: [0; 36] };
            target.unseen[..sets.len()].copy_from_slice(sets);
            let mut fins = 0;
            for &house in
                board.shape().houses_of(cell).iter().filter(|&&house| house != bases[base])
            {
                let seen = &in_house[house * sets.len()..][..sets.len()];
                target.unseen.iter_mut().zip(seen).for_each(|(unseen, seen)| *unseen &= !seen);
                fins |= seen.iter().fold(0, |fins, seen| fins | seen);
            }
            if fins != target.cover {
                all.push(target);
            }
        });
        all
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
