//! The subsets of one house, held against trying every filling.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_core::Digits;
use sudoku_logic::house::{self, Shortage};

fn can_fill(cells: &[Digits], used: Digits) -> bool {
    cells.split_first().is_none_or(|(&first, rest)| {
        (first - used).any(|digit| can_fill(rest, used | Digits::only(digit)))
    })
}

/// The candidates that are in some filling.
fn in_fillings(cells: &[Digits]) -> Vec<Digits> {
    let works = |cell: usize, digit| {
        can_fill(&[&cells[..cell], &cells[cell + 1..]].concat(), Digits::only(digit))
    };
    (0..cells.len()).map(|cell| cells[cell].filter(|&digit| works(cell, digit)).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_left_is_just_what_some_filling_uses(sets in prop::collection::vec((1..128u64, 0..128u64), 7)) {
        let cells = Vec::from_iter(sets.iter().map(|&(a, b)| Digits::from_bits(if a & b == 0 { a } else { a & b })));
        match house::steps(&cells) {
            Ok(steps) => {
                prop_assert_eq!(steps.last().map_or(&cells, |step| &step.after), &in_fillings(&cells));
                for step in &steps {
                    prop_assert!([&step.naked, &step.hidden].iter().all(|set| set.cells.len() == set.digits.len()));
                }
            }
            Err(Shortage::OfDigits(set)) => prop_assert!(set.digits.len() < set.cells.len() && !can_fill(&cells, Digits::NONE)),
            Err(Shortage::OfCells(set)) => prop_assert!(set.digits.len() > set.cells.len() && !can_fill(&cells, Digits::NONE)),
        }
    }
}
