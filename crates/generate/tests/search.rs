//! The searches miss nothing, and give what was asked for.

use std::collections::BTreeSet;

use sudoku_core::{Cancel, Limits, Puzzle, Shape, Solver};
use sudoku_deduction::Deduction;
use sudoku_generate::{
    Exchange, ExchangeSearch, Generator, Made, Order, Proper, Symmetry, yields_to_trials,
};
use sudoku_logic::{Level, NestedSearch, Study};
use sudoku_simd::{Bands, Simd};

fn first(seed: u64, change: impl FnOnce(&mut Order)) -> Made {
    let mut order = Order::default();
    change(&mut order);
    let generator = Generator::new(order, seed).unwrap();
    let made =
        (0..).find_map(|at| generator.attempt(at..at + 1, &Cancel::default()).pop()).unwrap();
    assert_eq!(Deduction.solve(&made.puzzle, &Limits::default().with_solutions(2)).solutions, 1);
    made
}

fn study(puzzle: &Puzzle) -> Study {
    Study::new(puzzle, &Bands::new().solve(puzzle, &Limits::default())).unwrap()
}

fn cells(grid: &[u8]) -> [u8; 81] {
    grid.try_into().unwrap()
}

fn with_one_more(clues: [u8; 81]) -> impl Iterator<Item = [u8; 81]> {
    let puzzle = Puzzle::new(Shape::classic(), clues).unwrap();
    (0..81).filter(move |&cell| clues[cell] == 0).flat_map(move |cell| {
        puzzle.candidates(cell).map(move |digit| {
            let mut more = clues;
            more[cell] = digit;
            more
        })
    })
}

#[test]
fn completions_are_those_that_trying_everything_finds() {
    let mut total = 0;
    for (seed, (remove, add, bases)) in
        (0..).zip([(1, 0, 30), (1, 1, 30), (2, 1, 60), (3, 1, 60), (0, 2, 1), (2, 2, 2)])
    {
        let start = first(seed, |order| order.clues = Some(26));
        let exchange = Exchange::new(remove, add).unwrap();
        let bases = Vec::from_iter(
            ExchangeSearch(exchange).bases(cells(start.puzzle.clues())).into_iter().take(bases),
        );
        let found =
            ExchangeSearch(exchange).complete(&bases, &Simd::new(), &Limits::default()).unwrap();
        assert_eq!(
            found,
            ExchangeSearch(exchange).complete(&bases, &Bands::new(), &Limits::default()).unwrap()
        );
        for (&base, found) in bases.iter().zip(found) {
            let all = (0..add).fold(BTreeSet::from([base]), |all, _| {
                all.into_iter().flat_map(with_one_more).collect()
            });
            let puzzles = Vec::from_iter(
                all.iter().map(|&clues| Puzzle::new(Shape::classic(), clues).unwrap()),
            );
            let outcomes = all.iter().zip(Simd::new().solve_batch(&puzzles, &Limits::default()));
            let proper = outcomes.filter(|(_, outcome)| outcome.is_unique());
            let proper = proper.map(|(&clues, outcome)| Proper {
                clues,
                solution: cells(&outcome.solution.unwrap()),
            });
            assert_eq!(found, Vec::from_iter(proper));
            total += found.len();
        }
    }
    assert!(total > 1000);
}

#[test]
fn few_clues_are_reached_with_a_symmetry_or_a_level_too() {
    let easy = first(1, |order| (order.clues, order.levels) = (Some(19), vec![Level::Easy])).puzzle;
    assert_eq!((easy.clue_count(), study(&easy).level()), (19, Ok(Level::Easy)));
    let turned =
        first(1, |order| (order.clues, order.symmetry) = (Some(20), Symmetry::Rotate180)).puzzle;
    assert_eq!(turned.clue_count(), 20);
    assert!(
        turned.clues().iter().zip(turned.clues().iter().rev()).all(|(&a, &b)| (a == 0) == (b == 0))
    );
}

#[test]
fn a_pattern_goes_with_a_level() {
    let pattern = |made: &Made| Vec::from_iter(made.puzzle.clues().iter().map(|&digit| digit != 0));
    let wanted = pattern(&first(3, |_| {}));
    for level in [Level::Easy, Level::Expert] {
        let made =
            first(4, |order| (order.pattern, order.levels) = (Some(wanted.clone()), vec![level]));
        assert_eq!((&pattern(&made), study(&made.puzzle).level()), (&wanted, Ok(level)));
    }
}

#[test]
fn a_climb_reaches_a_rating_that_chance_does_not() {
    let made = first(2, |order| order.ratings = Some(9.2..=f64::INFINITY));
    assert!(
        made.is_minimal
            && study(&made.puzzle)
                .with_nesting(NestedSearch::default())
                .rating()
                .unwrap()
                .unwrap()
                .value()
                >= 9.2
    );
}

#[test]
fn trials_solve_random_puzzles_but_not_easter_monster() {
    let monster: Puzzle =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
            .parse()
            .unwrap();
    let yields = |puzzle: &Puzzle| {
        let solution = Bands::new().solve(puzzle, &Limits::default()).solution.unwrap();
        yields_to_trials(&Proper { clues: cells(puzzle.clues()), solution: cells(&solution) })
    };
    assert!(!yields(&monster) && (0..50).all(|seed| yields(&first(seed, |_| {}).puzzle)));
}
