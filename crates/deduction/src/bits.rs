//! Small sets as the bits of a word.

use std::ops::{ControlFlow, RangeInclusive};

/// The indices of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Whether at most `most` bits are set. For small counts this beats counting in a portable build.
#[inline]
pub fn at_most(bits: u64, most: usize) -> bool {
    (0..most).fold(bits, |bits, _| bits & bits.wrapping_sub(1)) == 0
}

/// Finds every `size` of the `sets` whose union has just `size` members: the pigeonhole argument
/// behind naked and hidden subsets and fish. `found` gets the chosen indices and the union.
pub fn locked_sets(
    sets: &[u64],
    size: usize,
    found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let is_eligible = |set: u64| !at_most(set, 1) & at_most(set, size);
    let eligible = sets
        .iter()
        .enumerate()
        .fold(0, |all, (index, &set)| all | u64::from(is_eligible(set)) << index);
    extend(sets, eligible, (size, size), (0, 0), found)
}

fn extend(
    sets: &[u64],
    eligible: u64,
    (size, missing): (usize, usize),
    (chosen, union): (u64, u64),
    found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for index in ones(eligible).skip(missing - 1) {
        let (chosen, union) = (chosen | 1 << index, union | sets[index]);
        if !at_most(union, size) {
            continue;
        }
        if missing > 1 {
            extend(
                sets,
                eligible & ((1 << index) - 1),
                (size, missing - 1),
                (chosen, union),
                found,
            )?;
        } else if !at_most(union, size - 1) {
            found(chosen, union)?;
        }
    }
    ControlFlow::Continue(())
}

/// Every choice of so many `eligible` sets whose union has at most `most` members: the chosen indices and
/// the union.
pub fn unions(
    sets: &[u64],
    eligible: u64,
    sizes: RangeInclusive<usize>,
    most: usize,
) -> Vec<(u64, u64)> {
    // Each choice of one size grows from one of the size before, by a later index.
    let (mut found, mut level, mut unwanted) = (Vec::with_capacity(128), 0..1, 1);
    found.push((0u64, 0));
    for size in 1..=*sizes.end() {
        for at in level.clone() {
            let (chosen, union) = found[at];
            for index in ones(eligible & u64::MAX.unbounded_shl(64 - chosen.leading_zeros())) {
                if at_most(union | sets[index], most) {
                    found.push((chosen | 1 << index, union | sets[index]));
                }
            }
        }
        level = level.end..found.len();
        if size < *sizes.start() {
            unwanted = found.len();
        }
    }
    found.drain(..unwanted);
    found
}
