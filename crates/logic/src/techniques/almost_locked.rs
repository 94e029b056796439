//! Almost locked sets: so many cells of a house, with one digit more. A set that loses a digit takes all
//! its others. Two sets are *linked* by a digit if all its cells in one see all its cells in the other, so
//! that at most one of them holds it.

use std::collections::HashSet;
use std::ops::{ControlFlow, Range};

use sudoku_core::Digits;
use sudoku_deduction::bits::{ones, unions};
use sudoku_deduction::{Board, Candidate};

use super::{open_places, sets_of};
use crate::reason::{Argument, Focus};
use crate::technique::Technique::{self, *};
use crate::techniques::cell_set::{CellsIn, MOST_WORDS};
use crate::techniques::report::{Effect, Reason, Report};

/// Above 9x9 there are too many larger sets to try.
const LARGEST_ON_LARGE_GRIDS: usize = 3;

struct Set<'a, const WORDS: usize> {
    cells: CellsIn<WORDS>,
    size: usize,
    digits: Digits,
    /// For each digit from 1, the candidates that see all the set's cells that have it.
    rivals: &'a [CellsIn<WORDS>],
    /// The digits that have any such candidates.
    contested: Digits,
}

/// Some sets in a row, and the digits that link each to the next.
struct Found<'a, const WORDS: usize> {
    sets: Vec<&'a Set<'a, WORDS>>,
    links: Vec<u8>,
    effect: Effect,
}

impl<const WORDS: usize> Set<'_, WORDS> {
    /// The candidates of a digit that see all its cells in both sets.
    #[inline(always)]
    fn shared_rivals(&self, other: &Self, digit: u8) -> CellsIn<WORDS> {
        self.rivals[usize::from(digit) - 1] & other.rivals[usize::from(digit) - 1]
    }

    /// Those of the `digits` that have any.
    #[inline(always)]
    fn contested_with(&self, other: &Self, digits: Digits) -> Digits {
        let common = self.contested & other.contested & digits;
        common.filter(|&digit| !self.shared_rivals(other, digit).is_empty()).collect()
    }

    /// Those candidates, for each of the `digits`.
    fn rivals_with(&self, other: &Self, digits: Digits) -> impl Iterator<Item = Candidate> {
        let each = |digit| {
            self.shared_rivals(other, digit).iter().map(move |cell| Candidate { cell, digit })
        };
        self.contested_with(other, digits).flat_map(each)
    }
}

/// Finds the sets that are linked to one, 64 at a time.
struct Index {
    /// For each 64 sets and each digit from 1: its candidates, each with a bit for those sets that have the cell.
    members: Vec<Vec<Vec<(usize, u64)>>>,
}

impl Index {
    fn new<const WORDS: usize>(sets: &[Set<'_, WORDS>], holding: &[CellsIn<WORDS>]) -> Self {
        let members = |sets: &[Set<'_, WORDS>]| {
            let mut of_cell = vec![0; 64 * WORDS];
            for (at, set) in sets.iter().enumerate() {
                set.cells.iter().for_each(|cell| of_cell[cell] |= 1 << at);
            }
            let of_digit =
                |cells: &CellsIn<WORDS>| cells.iter().map(|cell| (cell, of_cell[cell])).collect();
            holding.iter().map(of_digit).collect()
        };
        Self { members: sets.chunks(64).map(members).collect() }
    }

    /// Shows `visit` each set in a range that is linked to `set`, with the digits that link them.
    fn linked<const WORDS: usize>(
        &self,
        set: &Set<'_, WORDS>,
        among: Range<usize>,
        mut visit: impl FnMut(usize, Digits),
    ) {
        let mut links = [Digits::NONE; 64];
        for word in among.start / 64..among.end.div_ceil(64) {
            let mut any = 0;
            for digit in set.contested {
                let at = usize::from(digit) - 1;
                // The sets that have the digit at all, and those that have it out of the set's sight.
                let (mut having, mut unseen) = (0, 0);
                for &(cell, sets) in &self.members[word][at] {
                    having |= sets;
                    unseen |= sets * u64::from(!set.rivals[at].contains(cell));
                }
                ones(having & !unseen).for_each(|other| links[other] |= Digits::only(digit));
                any |= having & !unseen;
            }
            for other in ones(any) {
                let links = std::mem::take(&mut links[other]);
                if among.contains(&(64 * word + other)) {
                    visit(64 * word + other, links);
                }
            }
        }
    }
}

pub fn find(board: &Board, technique: Technique, report: &mut Report<'_>) -> ControlFlow<()> {
    match board.values().len() {
        ..=128 => find_in::<2>(board, technique, report),
        _ => find_in::<MOST_WORDS>(board, technique, report),
    }
}

fn find_in<const WORDS: usize>(
    board: &Board,
    technique: Technique,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let holding = Vec::from_iter(board.digits().map(|digit| CellsIn::holding(board, digit)));
    let mut rivals = Vec::new();
    let (sets, mut found) = (sets::<WORDS>(board, &holding, &mut rivals), Vec::new());
    // The sets come smallest first, so a large one cannot make a row that is smaller than one at hand.
    let (is_all_wanted, mut least) = (report.purpose.all_up_to() > 0, usize::MAX);
    let (index, mut known, mut linked) = (Index::new(&sets, &holding), HashSet::new(), Vec::new());
    for (at, first) in sets.iter().enumerate() {
        if at % 16 == 0 && (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        let room = if is_all_wanted { usize::MAX } else { least.saturating_sub(first.size) };
        // Its partners in a pair are no smaller, and a pivot has two.
        if room <= if technique == AlsXz { first.size } else { 2 } {
            break;
        }
        let start = if technique == AlsXz { at + 1 } else { 0 };
        linked.clear();
        index.linked(
            first,
            start..sets.partition_point(|other| other.size < room),
            |other, links| {
                linked.push((&sets[other], links));
            },
        );
        let rows =
            if technique == AlsXz { pairs(first, &linked) } else { wings(first, &linked, room) };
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
fn pairs<'a, const WORDS: usize>(
    first: &'a Set<'a, WORDS>,
    linked: &[(&'a Set<'a, WORDS>, Digits)],
) -> Vec<Found<'a, WORDS>> {
    let mut found = Vec::new();
    for &(second, links) in
        linked.iter().filter(|(second, _)| (first.cells & second.cells).is_empty())
    {
        // The digits that lose their rivals in each set by itself, and in the two together.
        let (own, shared) = match links.single() {
            Some(_) => (Digits::NONE, first.contested_with(second, first.digits - links)),
            None => {
                ((first.contested | second.contested) - links, first.contested_with(second, links))
            }
        };
        if !(own | shared).is_empty() {
            let alone = [first, second].into_iter().flat_map(|set| set.rivals_with(set, own));
            let effect = Effect::remove(AlsXz, alone.chain(first.rivals_with(second, shared)));
            found.push(Found { sets: vec![first, second], links: links.collect(), effect });
        }
    }
    found
}

/// ALS-XY-wing. The pivot cannot lose both links, so one of the wings is locked. The wings have under `room` cells.
fn wings<'a, const WORDS: usize>(
    pivot: &'a Set<'a, WORDS>,
    linked: &[(&'a Set<'a, WORDS>, Digits)],
    room: usize,
) -> Vec<Found<'a, WORDS>> {
    let mut each = Vec::with_capacity(2 * linked.len());
    linked.iter().for_each(|&(set, links)| each.extend(links.map(|link| (set, link))));
    let mut found = Vec::new();
    for (index, &(first, x)) in each.iter().enumerate() {
        for &(second, y) in
            each[..index].iter().take_while(|(second, _)| first.size + second.size < room)
        {
            let others = first.digits - Digits::only(x) - Digits::only(y);
            if x != y
                && !first.contested_with(second, others).is_empty()
                && second.cells != first.cells
            {
                let effect = Effect::remove(AlsXyWing, first.rivals_with(second, others));
                found.push(Found { sets: vec![first, pivot, second], links: vec![x, y], effect });
            }
        }
    }
    found
}

/// Every almost locked set, smallest first. Their `rivals` lie in one run of memory.
fn sets<'a, const WORDS: usize>(
    board: &Board,
    holding: &[CellsIn<WORDS>],
    rivals: &'a mut Vec<CellsIn<WORDS>>,
) -> Vec<Set<'a, WORDS>> {
    let largest = if board.shape().size() > 9 { LARGEST_ON_LARGE_GRIDS } else { 7 };
    let (shape, mut sets) = (board.shape(), Vec::with_capacity(256));
    let peers = CellsIn::peers(board);
    for house in board.houses() {
        for (places, digits) in
            unions(&sets_of(board, house), open_places(board, house), 1..=largest, largest + 1)
        {
            let (size, digits) = (places.count_ones() as usize, Digits::from_bits(digits));
            // A set that lies in several houses counts in the first.
            let is_known = || match board.cells(house, places).next() {
                Some(cell) if size == 1 => shape.region_of(cell) < house,
                _ => board.tables().crossings[house]
                    .iter()
                    .any(|crossing| crossing.other < house && places & !crossing.here == 0),
            };
            if digits.len() == size + 1 && !is_known() {
                sets.push((size, CellsIn::from_iter(board.cells(house, places)), digits));
            }
        }
    }
    sets.sort_by_key(|&(size, ..)| size);
    rivals.resize(sets.len() * holding.len(), CellsIn::default());
    let set = |((size, cells, digits), rivals): ((usize, CellsIn<WORDS>, Digits), &'a mut [_])| {
        let mut contested = Digits::NONE;
        for (digit, at) in digits.map(|digit| (digit, usize::from(digit) - 1)) {
            rivals[at] =
                (cells & holding[at]).iter().fold(holding[at], |rivals, cell| rivals & peers[cell]);
            contested |= Digits::only(if rivals[at].is_empty() { 0 } else { digit });
        }
        Set { cells, size, digits, rivals, contested }
    };
    sets.into_iter().zip(rivals.chunks_mut(holding.len())).map(set).collect()
}
