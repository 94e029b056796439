//! The validator and the solver both take a rare rule as general rules. This holds those against plain definitions.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use sudoku_core::{Limits, Puzzle, RuleDetails, Solver, validate};
use sudoku_rules::Rules;

/// It gets the digits of the rule's cells, or of the whole grid if it has none.
type Definition = fn(&[usize]) -> bool;

fn solutions(puzzle: &Puzzle, most: u64) -> BTreeSet<Vec<u8>> {
    let mut all = BTreeSet::new();
    Rules.for_each_solution(puzzle, &Limits::default().with_solutions(most), &mut |cells| {
        all.insert(cells.to_vec());
        ControlFlow::Continue(())
    });
    all
}

fn assert_defined(cells: &str, word: &str, holds: Definition) {
    let (plain, variant): (Puzzle, Puzzle) =
        (cells.parse().unwrap(), format!("{cells} {word}").parse().unwrap());
    let (own, all) =
        (variant.rules()[0].indices(plain.shape().size()), solutions(&plain, u64::MAX));
    let keeps = |grid: &&Vec<u8>| {
        let cells = if own.is_empty() { Vec::from_iter(0..grid.len()) } else { own.clone() };
        holds(&Vec::from_iter(cells.into_iter().map(|cell| grid[cell].into())))
    };
    let expected = BTreeSet::from_iter(all.iter().filter(keeps).cloned());
    assert!(
        (1..all.len()).contains(&expected.len()),
        "{word}: {} of {}",
        expected.len(),
        all.len()
    );
    assert!(solutions(&variant, u64::MAX) == expected, "{word}");
    let is_judged_rightly =
        |grid: &Vec<u8>| validate::is_solution(&variant, grid) == expected.contains(grid);
    assert!(all.iter().take(20).chain(expected.first()).all(is_judged_rightly), "{word}");
}

fn different(digits: &[usize]) -> usize {
    BTreeSet::from_iter(digits).len()
}

fn times(digits: &[usize], digit: usize) -> usize {
    digits.iter().filter(|&&own| own == digit).count()
}

#[test]
fn a_rare_rule_with_cells_keeps_the_grids_that_its_definition_does() {
    let cases: [(&str, Definition); 10] = [
        ("hidden-skyscraper=3:r3c6-r3c1", |d| {
            d.windows(2).find(|pair| pair[1] < pair[0]).is_some_and(|pair| pair[1] == 3)
        }),
        ("lunchbox=7:r3c1+r4c2+r5c3+r6c4+r6c5", |d| {
            let mut crusts = [d.iter().min(), d.iter().max()]
                .map(|crust| d.iter().position(|own| Some(own) == crust).unwrap());
            crusts.sort_unstable();
            different(d) == 5 && d[crusts[0] + 1..crusts[1]].iter().sum::<usize>() == 7
        }),
        ("count-distinct=r3c1+r4c2+r5c3+r6c4+r3c5", |d| d[0] == different(&d[1..])),
        ("contains=1+1+2:r3c1+r4c2+r5c3+r6c4+r3c5", |d| times(d, 1) >= 2 && times(d, 2) >= 1),
        ("contains-exactly=1+2:r3c1+r4c2+r5c3+r6c4+r3c5", |d| times(d, 1) == 1 && times(d, 2) == 1),
        ("same-values=3:r3c1+r3c2+r4c4+r4c5+r5c3+r6c3", |d| {
            d.chunks(2).all(|run| (1..=6).all(|digit| times(run, digit) == times(&d[..2], digit)))
        }),
        ("same-values=2:r3c1+r6c4", |d| d[0] == d[1]),
        ("value-index=r3c1+r4c2+r5c3-r5c6", |d| d.get(1 + d[1]) == Some(&d[0])),
        ("equality-cage=r3c1+r4c2+r5c3+r6c4", |d| {
            different(d) == 4
                && d.iter().filter(|&own| own % 2 == 1).count() == 2
                && d.iter().filter(|&&own| own <= 3).count() == 2
        }),
        ("rellik-cage=6:r3c1+r4c2+r5c3", |d| {
            different(d) == 3
                && (0..8).all(|some| (0..3).map(|at| d[at] * (some >> at & 1)).sum::<usize>() != 6)
        }),
    ];
    for (word, holds) in cases {
        assert_defined(&format!("123456456123{}", ".".repeat(24)), word, holds);
    }
}

#[test]
fn a_rare_rule_for_the_whole_grid_does_too() {
    fn every_square(grid: &[usize], class: fn(usize) -> usize) -> bool {
        (0..71)
            .filter(|cell| cell % 9 < 8)
            .all(|cell| different(&[0, 1, 9, 10].map(|step| class(grid[cell + step]))) == 3)
    }
    let cases: [(&str, Definition); 4] = [
        ("global-entropy", |grid| every_square(grid, |digit| digit.div_ceil(3))),
        ("global-mod", |grid| every_square(grid, |digit| digit % 3)),
        ("dutch-flatmates", |grid| {
            (0..81).all(|cell| {
                grid[cell] != 5
                    || cell >= 9 && grid[cell - 9] == 1
                    || grid.get(cell + 9) == Some(&9)
            })
        }),
        ("antitaxicab", |grid| {
            let steps = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9);
            (0..81).all(|a| (0..81).all(|b| grid[a] != grid[b] || steps(a, b) != grid[a]))
        }),
    ];
    for (word, holds) in cases {
        let solved = solutions(&format!("{} {word}", ".".repeat(81)).parse().unwrap(), 1)
            .pop_first()
            .unwrap();
        let sign =
            |digit: u8| if matches!(digit, 1 | 3 | 5 | 8) { '.' } else { char::from(b'0' + digit) };
        assert_defined(&String::from_iter(solved.into_iter().map(sign)), word, holds);
    }
}
