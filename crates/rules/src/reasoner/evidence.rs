//! What a player needs to see that a deduction holds.

use sudoku_core::{Digits, RuleKind};

use super::deduction::{Case, RuleDeduction};
use crate::bits::{Cell, Mask, between, count, each, is_single, lowest, only};
use crate::board::Board;
use crate::constraints::{Choices, Constraint};
use crate::translate::Equation;

/// Nobody would read longer lists.
const MOST_SETS: usize = 12;
const MOST_WAYS: usize = 8;
const MOST_LISTED_DIGITS: usize = 30;
const MOST_DETAILS: usize = 3;

/// The facts that a deduction rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// As little as has to be known of the cells: for each that matters, digits that it keeps within.
    pub givens: Vec<(usize, Digits)>,
    /// The digits that the deduction's case forces before it fails.
    pub forced: Vec<(usize, u8)>,
    /// Two of those cells that see each other and have the same digit.
    pub clash: Option<[usize; 2]>,
    /// What the rule comes to with those.
    pub details: Vec<Detail>,
}

/// What one constraint comes to in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Cells that differ hold one of these sets.
    Sets(Vec<usize>, Vec<Digits>),
    /// The sum of a sandwich or an X-sum is made by one of these sets.
    Addends(Vec<Digits>),
    /// The least and the most of an equation's terms that are added, and of those that are taken away.
    Bounds(Equation, [[i32; 2]; 2]),
    /// Each way to fill these cells.
    Ways(Vec<usize>, Vec<Vec<u8>>),
}

fn digits(mask: Mask) -> Digits {
    Digits::from_bits(mask.into())
}

/// The `kind` is that of the deduction's rule, if it has one.
pub fn of(
    deduction: &RuleDeduction<'_>,
    kind: Option<RuleKind>,
    before: &Board<'_>,
    size: usize,
) -> Evidence {
    let (RuleDeduction { group, case, .. }, mut board) =
        (deduction, deduction.group.isolated(before));
    let mut details = Vec::new();
    let mut noting = |constraint: &Constraint, board: &mut Board<'_>| {
        let was = board.clone();
        let narrowed = constraint.narrow(board);
        // What a constraint makes of a case is shown only if that is the end of it, or fills a cell.
        let fills = |cell: &Cell| is_single(board.at(*cell)) && !is_single(was.at(*cell));
        let has_effect = match case {
            Some(_) => narrowed.is_err() || constraint.cells().iter().any(fills),
            None => board.position.candidates != was.position.candidates,
        };
        if has_effect && !details.iter().any(|&(known, _)| std::ptr::eq(known, constraint)) {
            details.extend(
                detail(constraint, kind, &was, size)
                    .map(|own| (std::ptr::from_ref(constraint), own)),
            );
        }
        if narrowed.is_err() {
            *board = was;
        }
        narrowed
    };
    // A case fails, and what is left then shows why.
    let _ = case
        .iter()
        .try_for_each(|case| case.assume(&mut board))
        .and_then(|()| group.narrow_by(&mut board, &mut noting));
    let mut details = Vec::from_iter(details.into_iter().map(|(_, own)| own).take(MOST_DETAILS));

    let open = group.open_cells(before);
    let is_plain = |each: &&Constraint| {
        matches!(
            each,
            Constraint::Pair(..)
                | Constraint::Within(..)
                | Constraint::Distinct(_)
                | Constraint::House(_)
        )
    };
    if matches!(details[..], [Detail::Sets(..)]) && case.is_none() {
        return Evidence { details, ..Evidence::default() };
    } else if !group.constraints.iter().all(is_plain)
        && open.len() > 1
        && let Some(ways) = group.ways(before, MOST_WAYS.min(MOST_LISTED_DIGITS / open.len()))
    {
        let ways = ways.iter().map(|way| way.iter().map(|&digit| lowest(digit) as u8).collect());
        let ways = Detail::Ways(open.into_iter().map(usize::from).collect(), ways.collect());
        return Evidence { details: vec![ways], ..Evidence::default() };
    }
    let is_forced = |&cell: &Cell| match case {
        Some(Case::Holds(own, _)) if *own == usize::from(cell) => false,
        _ => case.is_some() && is_single(board.at(cell)),
    };
    let forced = open.into_iter().filter(is_forced);
    let pairs = forced.clone().flat_map(|a| forced.clone().map(move |b| [a, b]));
    let is_clash =
        |&[a, b]: &[Cell; 2]| board.at(a) == board.at(b) && board.peers[usize::from(a)].contains(b);
    let clash = pairs.into_iter().find(is_clash);
    details.retain(|detail| match detail {
        Detail::Sets(_, sets) => !sets.is_empty(),
        // Bounds that overlap are not why a case fails.
        Detail::Bounds(Equation { total, .. }, [added, taken]) if case.is_some() => {
            added[0] > taken[1] + total || added[1] < taken[0] + total
        }
        _ => true,
    });
    Evidence {
        givens: givens(deduction, before, size),
        clash: clash.map(|cells| cells.map(usize::from)),
        forced: forced.map(|cell| (cell.into(), lowest(board.at(cell)) as u8)).collect(),
        details,
    }
}

fn detail(
    constraint: &Constraint,
    kind: Option<RuleKind>,
    board: &Board<'_>,
    size: usize,
) -> Option<Detail> {
    let listed =
        |sets: Vec<Mask>| (sets.len() <= MOST_SETS).then(|| sets.into_iter().map(digits).collect());
    match (constraint, kind) {
        (Constraint::Cage(cage), _) if cage.cells.len() > 1 => {
            let cells = cage.cells.iter().map(|&cell| cell.into()).collect();
            listed(cage.fitting_sets(board)).map(|sets| Detail::Sets(cells, sets))
        }
        (Constraint::Sum(sum), _) => {
            let (terms, total, sides) = sum.sides(board);
            Some(Detail::Bounds(Equation { terms, total }, sides))
        }
        (Constraint::Choices(choices), Some(kind @ (RuleKind::Sandwich | RuleKind::XSum))) => {
            let sets = addends(choices, kind, board, size);
            listed(sets.clone()).filter(|_| sets.iter().any(|&set| set != 0)).map(Detail::Addends)
        }
        _ => None,
    }
}

/// The sets of digits that can make the sum of a sandwich or an X-sum.
fn addends(choices: &Choices, kind: RuleKind, board: &Board<'_>, size: usize) -> Vec<Mask> {
    let crusts = 1 | only(size as i32);
    let mut sets = Vec::from_iter(choices.fitting_patterns(board).map(|pattern| match kind {
        RuleKind::XSum => {
            pattern[..lowest(pattern[0]) as usize].iter().fold(0, |all, own| all | own)
        }
        _ => {
            pattern.split(|&own| own == crusts).nth(1).and_then(<[_]>::first).copied().unwrap_or(0)
        }
    }));
    sets.sort_unstable_by_key(|&set| (count(set), set));
    sets.dedup();
    sets
}

/// Gives digits back to the cells for as long as the deduction still holds: all of a cell's, and then one by one.
fn givens(deduction: &RuleDeduction<'_>, before: &Board<'_>, size: usize) -> Vec<(usize, Digits)> {
    let (RuleDeduction { group, case, losses }, all) = (deduction, between(1, size as i32));
    let holds = |cells: &[Mask]| {
        let mut board = Board::new(cells.iter().copied(), before.peers);
        board.changed = group.cells;
        let is_gone = |board: &Board<'_>, &(cell, lost): &(usize, Digits)| {
            board.at(cell as Cell) & lost.bits() as Mask == 0
        };
        match case {
            Some(case) => case.breaks(group, &group.isolated(&board)),
            None => {
                group.narrow(&mut board).is_ok() && losses.iter().all(|loss| is_gone(&board, loss))
            }
        }
    };
    let mut cells = before.position.candidates[..size * size].to_vec();
    let mut own = Vec::from_iter(group.cells.cells().map(usize::from));
    // A filled cell is the quickest to see, so it is the last to be left out.
    own.sort_by_key(|&cell| !count(cells[cell]));
    let mut widen = |cell: usize, more: Mask| {
        let was = cells[cell];
        cells[cell] |= more;
        if cells[cell] != was && !holds(&cells) {
            cells[cell] = was;
        }
    };
    own.iter().for_each(|&cell| widen(cell, all));
    for &cell in own.iter().filter(|&&cell| count(before.at(cell as Cell)) > 3) {
        each(all).for_each(|digit| widen(cell, digit));
    }
    let givens = group.cells.cells().map(usize::from).filter(|&cell| cells[cell] != all);
    givens.map(|cell| (cell, digits(cells[cell]))).collect()
}
