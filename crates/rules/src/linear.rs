//! Combines a puzzle's sums with one another and with those of its houses, as equations are combined on paper.

use std::collections::HashSet;

use crate::bits::{Cell, CellSet};
use crate::translate::Equation;

/// Sums that have no solution by one of these have none in whole numbers. The small ones see what is wrong with
/// `2a + 2b = 7`, and the large one stands in for the fractions.
const PRIMES: [i64; 4] = [2, 3, 5, 1_000_003];

/// Whether Gaussian elimination finds no contradiction among the equations.
pub fn can_all_hold(equations: &[Equation], cell_count: usize) -> bool {
    PRIMES.into_iter().all(|prime| {
        // Each of these has a cell that none of the later ones has.
        let mut reduced: Vec<(usize, Vec<i64>)> = Vec::new();
        equations.iter().all(|Equation { terms, total }| {
            let mut row = vec![0; cell_count + 1];
            terms.iter().for_each(|&(cell, factor)| row[usize::from(cell)] += i64::from(factor));
            row[cell_count] = (*total).into();
            row.iter_mut().for_each(|factor| *factor %= prime);
            for (cell, other) in &reduced {
                let own = row[*cell];
                if own != 0 {
                    row.iter_mut()
                        .zip(other)
                        .for_each(|(a, b)| *a = (*a * other[*cell] - b * own) % prime);
                }
            }
            let first = row.iter().position(|&factor| factor != 0);
            reduced.extend(first.map(|cell| (cell, row)));
            first != Some(cell_count)
        })
    })
}

/// An equation, and the indices of those that it is the sum of, each with its factor.
pub type Combination = (Equation, Vec<(usize, i32)>);

/// Each of the `starts` lists some equations to add up. It adds more to them, or takes them away, for as long as that
/// leaves fewer terms. The houses' equations come first.
pub fn shortened(
    starts: impl Iterator<Item = Vec<usize>>,
    equations: &[Equation],
    house_count: usize,
    cell_count: usize,
) -> Vec<Combination> {
    let (mut met, mut found) = (HashSet::new(), Vec::new());
    let cells_of = |terms: &[(Cell, i32)]| CellSet::from_iter(terms.iter().map(|term| term.0));
    met.extend(equations.iter().map(|each| cells_of(&each.terms)));
    for start in starts {
        let (mut factors, mut uses) = (vec![0i32; cell_count], vec![0; equations.len()]);
        let (mut start, mut total) = (start.into_iter().map(|index| (index, 1)), 0);
        while let Some((index, sign)) =
            start.next().or_else(|| best_step(&factors, &uses, equations, house_count))
        {
            let Equation { terms, total: own } = &equations[index];
            terms.iter().for_each(|&(cell, factor)| factors[usize::from(cell)] += sign * factor);
            total += sign * own;
            uses[index] += sign;
        }
        let terms = Vec::from_iter((0..=Cell::MAX).zip(factors).filter(|term| term.1 != 0));
        if !terms.is_empty() && met.insert(cells_of(&terms)) {
            let uses = uses.into_iter().enumerate().filter(|each| each.1 != 0).collect();
            found.push((Equation { terms, total }, uses));
        }
    }
    found
}

/// The equation, and the sign to add it with, that brings these factors nearest to 0. It undoes none of the `uses`, and
/// is a house's only if no other helps, since houses alone would cancel each other.
fn best_step(
    factors: &[i32],
    uses: &[i32],
    equations: &[Equation],
    house_count: usize,
) -> Option<(usize, i32)> {
    let gain = |&(index, sign): &(usize, i32)| -> i32 {
        let own = |&(cell, factor): &(Cell, i32)| {
            let before = factors[usize::from(cell)];
            before.abs() - (before + sign * factor).abs()
        };
        equations[index].terms.iter().map(own).sum()
    };
    [house_count..equations.len(), 0..house_count].into_iter().find_map(|indices| {
        let steps = indices.flat_map(|index| [(index, 1), (index, -1)]);
        let onward = steps.filter(|&(index, sign)| uses[index] * sign >= 0);
        onward.max_by_key(gain).filter(|step| gain(step) > 0)
    })
}
