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

/// Adds equations to each of the `starts`, or takes them away, for as long as that leaves fewer terms.
pub fn shortened(
    starts: impl Iterator<Item = Equation>,
    equations: &[Equation],
    cell_count: usize,
) -> Vec<Equation> {
    let (mut met, mut found) = (HashSet::new(), Vec::new());
    let cells_of = |terms: &[(Cell, i32)]| CellSet::from_iter(terms.iter().map(|term| term.0));
    met.extend(equations.iter().map(|each| cells_of(&each.terms)));
    for Equation { terms, mut total } in starts {
        let mut factors = vec![0i32; cell_count];
        terms.iter().for_each(|&(cell, factor)| factors[usize::from(cell)] += factor);
        loop {
            let gain = |&(equation, sign): &(&Equation, i32)| -> i32 {
                let own = |&(cell, factor): &(Cell, i32)| {
                    let before = factors[usize::from(cell)];
                    before.abs() - (before + sign * factor).abs()
                };
                equation.terms.iter().map(own).sum()
            };
            let steps = equations.iter().flat_map(|each| [(each, 1), (each, -1)]);
            let Some((equation, sign)) = steps.max_by_key(gain).filter(|step| gain(step) > 0)
            else {
                break;
            };
            equation
                .terms
                .iter()
                .for_each(|&(cell, factor)| factors[usize::from(cell)] += sign * factor);
            total += sign * equation.total;
        }
        let terms = Vec::from_iter((0..=Cell::MAX).zip(factors).filter(|term| term.1 != 0));
        if !terms.is_empty() && met.insert(cells_of(&terms)) {
            found.push(Equation { terms, total });
        }
    }
    found
}
