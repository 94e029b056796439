//! What one rule makes of one assumption.

use std::cell::LazyCell;

use sudoku_core::Digits;

use super::deduction::{Case, RuleDeduction};
use super::group::Group;
use crate::bits::{Cell, CellSet, Mask, each, is_single, lowest};
use crate::board::{Board, Dead};

/// That one claim gives another. Each is a cell, a digit and whether the cell holds it.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// What is assumed.
    pub from: (usize, u8, bool),
    /// What follows.
    pub to: (usize, u8, bool),
    /// For [`Reasoner::ground_of`](super::Reasoner::ground_of).
    pub group: usize,
}

/// The candidates of a group's open cells that it cannot be kept with.
pub fn failing<'a>(group: &Group<'a>, before: &Board<'_>) -> Vec<RuleDeduction<'a>> {
    let open = group.open_cells(before).into_iter();
    let candidates = open.flat_map(|cell| each(before.at(cell)).map(move |digit| (cell, digit)));
    let isolated = group.isolated(before);
    let failure = |(cell, digit): (Cell, Mask)| {
        let case = Case::Holds(cell.into(), lowest(digit) as u8);
        case.breaks(group, &isolated).then(|| RuleDeduction {
            group: group.clone(),
            case: Some(case),
            losses: vec![(cell.into(), Digits::from_bits(digit.into()))],
        })
    };
    candidates.filter_map(failure).collect()
}

/// The candidates outside a group that would take a digit from two of its cells or more, by the cells that lose it.
fn onlookers(group: &Group<'_>, before: &Board<'_>) -> Vec<(CellSet, Mask, CellSet)> {
    let open = CellSet::from_iter(group.open_cells(before));
    let mut found: Vec<(CellSet, Mask, CellSet)> = Vec::new();
    for digit in each(open.cells().fold(0, |all, cell| all | before.at(cell))) {
        let (places, first) = (before.places(digit) & open, found.len());
        for cell in (before.places(digit) - group.cells).cells() {
            let seen = places & before.peers[usize::from(cell)];
            match found[first..].iter_mut().find(|known| known.0 == seen) {
                _ if seen.count() < 2 || is_single(before.at(cell)) => {}
                Some(known) => known.2.insert(cell),
                None => found.push((seen, digit, CellSet::from_iter([cell]))),
            }
        }
    }
    found
}

/// The digits that some of a group's cells cannot do without, where another cell sees them all.
pub fn required_digits<'a>(group: &Group<'a>, before: &Board<'_>) -> Vec<RuleDeduction<'a>> {
    let isolated = LazyCell::new(|| group.isolated(before));
    let required = |(seen, digit, _): (CellSet, Mask, CellSet)| {
        let case = Case::Lacks(seen.cells().map(usize::from).collect(), lowest(digit) as u8);
        case.breaks(group, &isolated).then(|| {
            let seeing = seen.cells().map(|cell| before.peers[usize::from(cell)]);
            let losers = seeing.fold(before.places(digit), |all, own| all & own);
            let losses = losers.cells().map(|cell| (cell.into(), Digits::from_bits(digit.into())));
            RuleDeduction { group: group.clone(), case: Some(case), losses: losses.collect() }
        })
    };
    onlookers(group, before).into_iter().filter_map(required).collect()
}

/// The links through the group of this index.
pub fn links(group: &Group<'_>, index: usize, before: &Board<'_>) -> Vec<Link> {
    let claim = |cell: Cell, digit: Mask, holds| (usize::from(cell), lowest(digit) as u8, holds);
    let mut links = Vec::new();
    let mut follow = |cells: CellSet,
                      digit,
                      holds,
                      assume: &dyn Fn(&mut Board<'_>) -> Result<(), Dead>| {
        let mut board = before.clone();
        if assume(&mut board).and_then(|()| group.narrow(&mut board)).is_err() {
            return;
        }
        for from in cells.cells() {
            for cell in (board.changed - CellSet::from_iter([from])).cells() {
                let (left, lost) = (board.at(cell), before.at(cell) & !board.at(cell));
                let gained = is_single(left).then(|| claim(cell, left, true));
                for to in gained.into_iter().chain(each(lost).map(|own| claim(cell, own, false))) {
                    links.push(Link { from: claim(from, digit, holds), to, group: index });
                }
            }
        }
    };
    for cell in group.open_cells(before) {
        for digit in each(before.at(cell)) {
            let own = CellSet::from_iter([cell]);
            follow(own, digit, true, &|board| board.keep(cell, digit));
            follow(own, digit, false, &|board| board.keep(cell, !digit));
        }
    }
    for (seen, digit, cells) in onlookers(group, before) {
        follow(cells, digit, true, &|board| board.strike(seen, digit).map_err(|_| Dead));
    }
    links
}
