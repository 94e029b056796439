//! Almost locked sets: so many cells of a house, with one digit more. A set that loses a digit takes all
//! its others. Two sets are *linked* by a digit if all its cells in one see all its cells in the other, so
//! that at most one of them holds it.

use std::collections::HashSet;
use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::bits::unions;
use sudoku_deduction::{Board, Candidate};

use super::{open_places, sets_of};
use crate::reason::{Argument, Focus};
use crate::technique::Technique::{self, *};
use crate::techniques::cell_set::CellSet;
use crate::techniques::report::{Effect, Reason, Report};

/// Above 9x9 there are too many larger sets to try.
const LARGEST_ON_LARGE_GRIDS: usize = 3;

struct Set {
    cells: CellSet,
    size: usize,
    digits: Digits,
    /// For each digit from 1: the set's cells that have it, and the candidates that see all of those.
    by_digit: Vec<(CellSet, CellSet)>,
}

/// Some sets in a row, and the digits that link each to the next.
struct Found<'a> {
    sets: Vec<&'a Set>,
    links: Vec<u8>,
    effect: Effect,
}

impl Set {
    fn holders(&self, digit: u8) -> CellSet {
        self.by_digit[usize::from(digit) - 1].0
    }

    fn rivals(&self, digit: u8) -> CellSet {
        self.by_digit[usize::from(digit) - 1].1
    }

    fn links_to(&self, other: &Self) -> Digits {
        (self.digits & other.digits)
            .filter(|&digit| (self.holders(digit) - other.rivals(digit)).is_empty())
            .collect()
    }

    /// The candidates among `digits` that see all their cells in both sets.
    fn rivals_with(&self, other: &Self, digits: Digits) -> impl Iterator<Item = Candidate> {
        let each = |digit| {
            (self.rivals(digit) & other.rivals(digit))
                .iter()
                .map(move |cell| Candidate { cell, digit })
        };
        (self.digits & other.digits & digits).flat_map(each)
    }
}

pub fn find(board: &Board, technique: Technique, report: &mut Report<'_>) -> ControlFlow<()> {
    let (sets, mut found) = (sets(board), Vec::new());
    // The sets come smallest first, so a large one cannot make a row that is smaller than one at hand.
    let (is_all_wanted, mut least) = (report.purpose.all_up_to() > 0, usize::MAX);
    let mut known = HashSet::new();
    for (index, first) in sets.iter().enumerate() {
        if (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        let others = if technique == AlsXz { &sets[index + 1..] } else { &sets };
        let others =
            others.iter().take_while(|other| is_all_wanted || first.size + other.size < least);
        let linked = Vec::from_iter(
            others.map(|other| (other, first.links_to(other))).filter(|link| !link.1.is_empty()),
        );
        let rows = if technique == AlsXz { pairs(first, &linked) } else { wings(first, &linked) };
        for row in rows {
            let size = row.sets.iter().map(|set| set.size).sum();
            if (is_all_wanted || size < least)
                && known.insert((size, row.effect.eliminations.clone()))
            {
                least = least.min(size);
                found.push((size, row));
            }
        }
    }
    found.sort_by_key(|&(size, _)| size);
    found.into_iter().try_for_each(|(_, Found { sets, links, effect })| {
        let removed = Digits::from_iter(effect.eliminations.iter().map(|removed| removed.digit));
        report.step(effect, |names| Reason {
            pattern: board
                .among(sets.iter().flat_map(|set| set.cells.iter()), board.digits())
                .collect(),
            focus: Focus::Cells(names.cells(sets[sets.len() - 2].cells.iter())),
            argument: Argument::AlmostLocked {
                sets: sets.iter().map(|set| names.set(set.cells.iter(), set.digits)).collect(),
                links: links.iter().map(|&digit| names.digit(digit)).collect(),
                common: names.digits(removed),
            },
        })
    })
}

/// ALS-XZ. With one link, one of the two sets is locked; with two, both are.
fn pairs<'a>(first: &'a Set, linked: &[(&'a Set, Digits)]) -> Vec<Found<'a>> {
    let pair = |&(second, links): &(&'a Set, Digits)| {
        let removed = if links.len() == 1 {
            Vec::from_iter(first.rivals_with(second, first.digits - links))
        } else {
            let own = [first, second]
                .into_iter()
                .flat_map(|set| set.rivals_with(set, set.digits - links));
            own.chain(first.rivals_with(second, links)).collect()
        };
        (!removed.is_empty() && (first.cells & second.cells).is_empty()).then(|| Found {
            sets: vec![first, second],
            links: links.collect(),
            effect: Effect::remove(AlsXz, removed),
        })
    };
    linked.iter().filter_map(pair).collect()
}

/// ALS-XY-wing. The pivot cannot lose both links, so one of the wings is locked.
fn wings<'a>(pivot: &'a Set, linked: &[(&'a Set, Digits)]) -> Vec<Found<'a>> {
    let linked =
        Vec::from_iter(linked.iter().flat_map(|&(set, links)| links.map(move |link| (set, link))));
    let mut found = Vec::new();
    for (index, &(first, x)) in linked.iter().enumerate() {
        for &(second, y) in
            linked[..index].iter().filter(|&&(second, y)| x != y && second.cells != first.cells)
        {
            let mut removed =
                first.rivals_with(second, first.digits - Digits::from_iter([x, y])).peekable();
            if removed.peek().is_some() {
                let effect = Effect::remove(AlsXyWing, removed);
                found.push(Found { sets: vec![first, pivot, second], links: vec![x, y], effect });
            }
        }
    }
    found
}

/// Every almost locked set, smallest first.
fn sets(board: &Board) -> Vec<Set> {
    let largest = if board.shape().size() > 9 { LARGEST_ON_LARGE_GRIDS } else { 7 };
    let (peers, mut known, mut sets) = (CellSet::peers(board), HashSet::new(), Vec::new());
    let holding = Vec::from_iter(board.digits().map(|digit| CellSet::holding(board, digit)));
    for house in board.houses() {
        for (places, digits) in
            unions(&sets_of(board, house), open_places(board, house), 1..=largest, largest + 1)
        {
            let (size, digits) = (places.count_ones() as usize, Digits::from_bits(digits));
            let cells = CellSet::from_iter(board.cells(house, places));
            if digits.len() == size + 1 && known.insert(cells) {
                let by_digit = holding.iter().map(|&all| {
                    (
                        cells & all,
                        (cells & all).iter().fold(all, |rivals, cell| rivals & peers[cell]),
                    )
                });
                sets.push(Set { cells, size, digits, by_digit: by_digit.collect() });
            }
        }
    }
    sets.sort_by_key(|set| set.size);
    sets
}
