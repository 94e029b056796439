//! Puzzles are proper, as asked for, reproducible, and fairly spread.

use std::collections::HashSet;

use sudoku_core::{Cancel, Limits, Puzzle, Shape, Solver, validate};
use sudoku_deduction::Deduction;
use sudoku_generate::{Generator, Layout, Made, Order, Symmetry};
use sudoku_logic::{Level, Study, Technique};

fn order(change: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order::default();
    change(&mut order);
    order
}

fn attempt(order: Order, attempts: u64) -> Vec<Made> {
    let made = Generator::new(order, 2026).unwrap().attempt(0..attempts, &Cancel::default());
    assert!(!made.is_empty());
    made
}

fn assert_proper(made: &Made) {
    let outcome = Deduction.solve(&made.puzzle, &Limits::default());
    assert!(
        outcome.is_unique() && validate::solution(&made.puzzle, &made.solution).is_empty(),
        "{}",
        made.puzzle
    );
}

fn assert_minimal(puzzle: &Puzzle) {
    for cell in (0..puzzle.clues().len()).filter(|&cell| puzzle.clues()[cell] != 0) {
        let mut clues = puzzle.clues().clone();
        clues[cell] = 0;
        assert_eq!(
            Deduction.solve(&puzzle.with_clues(clues).unwrap(), &Limits::default()).solutions,
            2,
            "{puzzle}"
        );
    }
}

/// How often two rows of a band hold a digit pair crosswise. No shuffle changes it.
fn crossed_pairs(made: &Made) -> usize {
    let (grid, size) = (&made.solution, made.puzzle.shape().size());
    let pairs =
        |count: usize| (0..count).flat_map(|second| (0..second).map(move |first| (first, second)));
    let crossed = |(a, b, x, y): (usize, usize, usize, usize), down: usize, across: usize| {
        grid[a * down + x * across] == grid[b * down + y * across]
            && grid[a * down + y * across] == grid[b * down + x * across]
    };
    let rectangles = || {
        pairs(size)
            .filter(|(a, b)| a / size.isqrt() == b / size.isqrt())
            .flat_map(|(a, b)| pairs(size).map(move |(x, y)| (a, b, x, y)))
    };
    rectangles().filter(|&corners| crossed(corners, size, 1)).count()
        + rectangles().filter(|&corners| crossed(corners, 1, size)).count()
}

#[test]
fn every_shape_comes_out_proper_and_minimal() {
    let fixed = [
        Shape::boxed(3, 3),
        Shape::boxed(2, 2),
        Shape::boxed(3, 2),
        Shape::boxed(2, 5),
        Ok(Shape::classic().with_diagonals()),
        Shape::overlapping(3, 3, &[(0, 0), (6, 6)]),
    ];
    let jigsaws = [4, 5, 7, 9].map(|size| Layout::Jigsaw { size, diagonal: false });
    for layout in fixed.map(|shape| Layout::Fixed(shape.unwrap())).into_iter().chain(jigsaws) {
        for made in attempt(order(|order| order.layout = layout), 3) {
            assert!(made.is_minimal);
            assert_proper(&made);
            assert_minimal(&made.puzzle);
        }
    }
}

#[test]
fn a_large_grid_is_proper_and_admits_that_it_may_not_be_minimal() {
    let made = attempt(order(|order| order.layout = Layout::Fixed(Shape::boxed(5, 5).unwrap())), 2);
    made.iter().for_each(assert_proper);
    assert!(!made[0].is_minimal && crossed_pairs(&made[0]) != crossed_pairs(&made[1]));
}

#[test]
fn an_attempt_does_not_depend_on_its_batch() {
    let generator = Generator::new(Order::default(), 9).unwrap();
    let whole = generator.attempt(0..300, &Cancel::default());
    assert_eq!(generator.attempt(290..293, &Cancel::default()), whole[290..293]);
    assert_ne!(attempt(Order::default(), 1)[0], whole[0]);
}

#[test]
fn symmetries_and_clue_counts_hold() {
    type Image = fn(usize, usize) -> usize;
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::Rotate180, |row, column| 80 - 9 * row - column),
        (Symmetry::Rotate90, |row, column| 9 * column + 8 - row),
        (Symmetry::Mirror, |row, column| 9 * row + 8 - column),
        (Symmetry::Diagonal, |row, column| 9 * column + row),
    ];
    for (symmetry, image) in images {
        for made in attempt(order(|order| (order.symmetry, order.clues) = (symmetry, Some(33))), 40)
        {
            let clues = made.puzzle.clues();
            assert!(
                (0..81).all(|cell| (clues[cell] == 0) == (clues[image(cell / 9, cell % 9)] == 0))
            );
            assert_eq!(clues.iter().filter(|&&clue| clue != 0).count(), 33);
            assert_proper(&made);
        }
    }
}

#[test]
fn difficulty_is_as_ordered() {
    let studies = |order| {
        attempt(order, 300).into_iter().map(|made| {
            Study::new(&made.puzzle, &Deduction.solve(&made.puzzle, &Limits::default())).unwrap()
        })
    };
    for level in Level::ALL {
        assert!(
            studies(order(|order| order.levels = vec![level]))
                .all(|study| study.level() == Ok(level))
        );
    }
    assert!(
        studies(order(|order| order.ratings = Some(3.0..=4.2)))
            .all(|study| (3.0..=4.2).contains(&study.rate().unwrap().rating.unwrap().value()))
    );
    for mut study in studies(order(|order| order.technique = Some(Technique::XyWing))) {
        let steps =
            std::iter::from_fn(|| study.next_step().unwrap().inspect(|step| study.apply(step)));
        let used = Vec::from_iter(steps.map(|step| step.technique));
        assert!(used.contains(&Technique::XyWing) && !used.contains(&Technique::XyzWing));
        assert!(used.iter().all(|technique| technique.level() <= Level::Expert));
    }
}

#[test]
fn a_large_grid_keeps_the_clues_that_its_level_needs() {
    let layout = Layout::Fixed(Shape::boxed(4, 4).unwrap());
    let made =
        attempt(order(|order| (order.layout, order.levels) = (layout, vec![Level::Easy])), 1);
    assert_proper(&made[0]);
    assert!(!made[0].is_minimal);
}

#[test]
fn impossible_orders_are_refused_with_the_reason() {
    let refusal =
        |change: &dyn Fn(&mut Order)| Generator::new(order(change), 0).unwrap_err().to_string();
    assert!(refusal(&|order| order.clues = Some(16)).contains("at least 17"));
    assert!(refusal(&|order| order.clues = Some(82)).contains("only 81"));
    assert!(
        refusal(&|order| (order.clues, order.symmetry) = (Some(30), Symmetry::Rotate90))
            .contains("symmetry")
    );
    assert!(
        refusal(
            &|order| (order.levels, order.technique) = (vec![Level::Easy], Some(Technique::XWing))
        )
        .contains("is expert")
    );
    assert!(
        refusal(&|order| (order.levels, order.ratings) = (vec![Level::Easy], Some(7.0..=8.0)))
            .contains("such a rating")
    );
    assert!(
        refusal(&|order| order.layout = Layout::Jigsaw { size: 0, diagonal: false })
            .contains("4 to 12")
    );
}

#[test]
fn no_digit_or_cell_is_favoured_and_grids_are_not_shuffles_of_a_few() {
    const COUNT: usize = 3000;
    let made = attempt(Order::default(), COUNT as u64);
    let chi_square = |counts: &[usize]| {
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        counts.iter().map(|&count| (count as f64 - mean).powi(2) / mean).sum::<f64>()
    };
    let count = |test: &dyn Fn(&Made) -> bool| made.iter().filter(|made| test(made)).count();
    let digit_in_cell = Vec::from_iter(
        (0..729).map(|at| count(&|made| usize::from(made.solution[at / 9]) == at % 9 + 1)),
    );
    let clue_in_cell =
        Vec::from_iter((0..81).map(|cell| count(&|made| made.puzzle.clues()[cell] != 0)));
    // Their means are 648 and about 56; the bounds are five standard deviations up.
    assert!(chi_square(&digit_in_cell) < 880.0 && chi_square(&clue_in_cell) < 105.0);

    // Over all grids there are about 11.6 crossed pairs on average, in a wide spread.
    let crossed = Vec::from_iter(made.iter().map(crossed_pairs));
    let mean = crossed.iter().sum::<usize>() as f64 / COUNT as f64;
    assert!(
        (11.0..12.5).contains(&mean) && HashSet::<&usize>::from_iter(&crossed).len() > 20,
        "{mean}"
    );
}
