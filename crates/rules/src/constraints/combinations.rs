//! Cells that differ, and hold one of some sets of digits: a cage, above all.

use std::sync::LazyLock;

use crate::bits::{Cell, Mask, all_if, each, is_single, lowest};
use crate::board::{Board, Dead, Narrowed};

const SUMS: usize = 16 * 17 / 2 + 1;

/// The sets of so many digits up to `size` that have this sum, and perhaps some with higher digits.
#[inline]
pub fn combinations(size: usize, count: usize, sum: i32) -> &'static [Mask] {
    static SMALL: LazyLock<Vec<Vec<Mask>>> = LazyLock::new(|| by_count_and_sum(0x1ff));
    static LARGE: LazyLock<Vec<Vec<Mask>>> = LazyLock::new(|| by_count_and_sum(0xffff));
    let table = if size <= 9 { &*SMALL } else { &*LARGE };
    let sum = usize::try_from(sum).ok().filter(|&sum| sum < SUMS);
    sum.and_then(|sum| table.get(count * SUMS + sum)).map_or(&[], Vec::as_slice)
}

fn by_count_and_sum(all: Mask) -> Vec<Vec<Mask>> {
    let mut table = vec![Vec::new(); (all.count_ones() as usize + 1) * SUMS];
    for set in 0..=all {
        table[set.count_ones() as usize * SUMS + each(set).map(lowest).sum::<i32>() as usize]
            .push(set);
    }
    table
}

/// Narrows `cells`, which are to hold each of `digits` once, by singles. Returns whether that may be possible.
#[inline]
pub fn share_out(cells: &mut [Mask], digits: Mask) -> bool {
    loop {
        let [mut once, mut twice, mut placed] = [0; 3];
        for &own in &*cells {
            if is_single(own) {
                if own & !placed == 0 {
                    return false;
                }
                placed |= own;
            }
            (once, twice) = (once | own, twice | once & own);
        }
        // The digits that are placed and have other places, or are not placed and have no other.
        if once != digits || placed == digits & !twice {
            return once == digits;
        }
        for own in cells.iter_mut().filter(|own| !is_single(**own)) {
            let hidden = *own & !twice;
            if !is_single(hidden) {
                return false;
            }
            *own = if hidden == 0 { *own & !placed } else { hidden };
        }
    }
}

/// So many sets are tried at once, in loops that the compiler turns into vector instructions.
const LANES: usize = 8;
type Lanes = [Mask; LANES];

/// [`share_out`] for a set in each lane. Returns all ones in the lanes that may be possible.
#[inline(always)]
fn share_out_each(cells: &mut [Lanes], sets: Lanes) -> Lanes {
    let mut is_alive = sets.map(|set| all_if(set != 0));
    loop {
        let [mut once, mut twice, mut placed, mut faults] = [[0; LANES]; 4];
        for cell in &*cells {
            for lane in 0..LANES {
                let own = cell[lane];
                let single = own & all_if(is_single(own));
                faults[lane] |= placed[lane] & single | all_if(own == 0);
                placed[lane] |= single;
                twice[lane] |= once[lane] & own;
                once[lane] |= own;
            }
        }
        let mut pending = [0; LANES];
        for lane in 0..LANES {
            is_alive[lane] &= all_if(faults[lane] | once[lane] ^ sets[lane] == 0);
            pending[lane] = is_alive[lane] & (placed[lane] ^ sets[lane] & !twice[lane]);
        }
        if pending == [0; LANES] {
            return is_alive;
        }
        for cell in &mut *cells {
            for lane in 0..LANES {
                let (own, hidden) = (cell[lane], cell[lane] & !twice[lane]);
                let others = own & (!placed[lane] | all_if(is_single(own)));
                cell[lane] = hidden & all_if(is_single(hidden)) | others & all_if(hidden == 0);
            }
        }
    }
}

/// Leaves `cells` what they can hold as one of `sets`, which must have the `needed` digits.
#[inline]
pub fn narrow(
    board: &mut Board<'_>,
    cells: &[Cell],
    needed: Mask,
    mut sets: impl Iterator<Item = Mask>,
) -> Narrowed {
    let (mut open, mut candidates, mut count) = ([0; 16], [0; 16], 0);
    let (mut placed, mut possible) = (0, 0);
    for &cell in cells {
        let digits = board.at(cell);
        (open[count % 16], candidates[count % 16]) = (cell, digits);
        count += usize::from(!is_single(digits));
        placed |= digits & all_if(is_single(digits));
        possible |= digits;
    }
    let fits = |set: Mask| set & !possible | (placed | needed) & !set == 0;
    if count == 0 {
        return if sets.any(fits) { Ok(()) } else { Err(Dead) };
    }
    let (mut supported, mut required, mut filled) = ([0; 16], !0, LANES);
    while filled == LANES {
        let mut rests = [0; LANES];
        filled = 0;
        for set in sets.by_ref() {
            rests[filled % LANES] = set & !placed & all_if(fits(set));
            filled += usize::from(fits(set));
            if filled == LANES {
                break;
            }
        }
        let mut within = [[0; LANES]; 16];
        for (lanes, own) in within.iter_mut().zip(&candidates[..count]) {
            *lanes = rests.map(|rest| rest & own);
        }
        let is_alive = share_out_each(&mut within[..count], rests);
        for (known, lanes) in supported.iter_mut().zip(&within[..count]) {
            *known |= (0..LANES).fold(0, |all, lane| all | lanes[lane] & is_alive[lane]);
        }
        required &= (0..LANES).fold(!0, |all, lane| all & (rests[lane] | !is_alive[lane]));
    }
    open[..count].iter().zip(supported).try_for_each(|(&cell, digits)| board.keep(cell, digits))?;
    board.require(&open[..count], required)
}
