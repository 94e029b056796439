//! Holds the lanes for any shape against solvers that share nothing with them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Instant;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::RuleKind::*;
use sudoku_core::{Digits, End, Grid, Limits, Outcome, Puzzle, Rule, Shape, Solver, validate};
use sudoku_deduction::Deduction;
use sudoku_kit::{Fastest, SolverName};
use sudoku_simd::Simd;

fn empty(shape: &Shape, rules: &[Rule]) -> Puzzle {
    let puzzle = Puzzle::new(shape, Grid::blank(shape.cell_count())).unwrap();
    puzzle.with_rules(rules.to_vec()).unwrap()
}

fn reference(puzzle: &Puzzle) -> &'static dyn Solver {
    if puzzle.is_variant() { "rules".parse::<SolverName>().unwrap().solver() } else { &Deduction }
}

/// An empty grid of each kind that the lanes take.
fn kinds() -> Vec<Puzzle> {
    let boxes = [(2, 2), (2, 3), (3, 2), (2, 4), (2, 5), (3, 4), (3, 5), (4, 4)];
    let mut shapes = Vec::from(boxes.map(|(rows, columns)| Shape::boxed(rows, columns).unwrap()));
    shapes.push(Shape::classic().with_diagonals());
    shapes.push(Shape::jigsaw(&Vec::from_iter("ABBBCABBDCAEDDCAEDDCAEEEC".chars())).unwrap());
    shapes.extend([Shape::twin(2, 3), Shape::samurai(3, 3)].map(Result::unwrap));
    let mut kinds = Vec::from_iter(shapes.iter().map(|shape| empty(shape, &[])));
    for kind in [AntiKnight, AntiKing, Disjoint, Windoku, RisingDiagonal, FallingDiagonal] {
        kinds.push(empty(Shape::classic(), &[Rule::everywhere(kind)]));
    }
    let extra = Rule::new(Extra, None, [(0, 0), (2, 3), (5, 1), (4, 4)].map(Into::into));
    kinds.push(empty(&Shape::boxed(2, 3).unwrap(), &[extra, Rule::everywhere(AntiKing)]));
    kinds
}

/// Puzzles of every kind, mixed. Some have pencil marks, and some a wrong clue.
fn mixed(each: usize) -> Vec<Puzzle> {
    let mut rng = ChaCha8Rng::seed_from_u64(2027);
    let solve =
        |empty: Puzzle| (Fastest.solve(&empty, &Limits::default()).solution.unwrap(), empty);
    let solved = Vec::from_iter(kinds().into_iter().map(solve));
    let puzzle = |_| {
        let (solution, empty) = solved.choose(&mut rng).unwrap();
        let size = empty.shape().size();
        let share = rng.random_range(0.1..0.35) + size as f64 / 50.0;
        let mut clues: Grid =
            solution.iter().map(|&digit| digit * u8::from(rng.random_bool(share))).collect();
        if rng.random_bool(0.2) {
            clues[rng.random_range(0..solution.len())] = rng.random_range(1..=size as u8);
        }
        let puzzle = empty.with_clues(clues).unwrap();
        if rng.random_bool(0.8) {
            return puzzle;
        }
        let marks =
            |&digit| Digits::from_bits(rng.random()) & Digits::up_to(size) | Digits::only(digit);
        puzzle.with_marks(solution.iter().map(marks).collect()).unwrap()
    };
    (0..each * solved.len()).map(puzzle).collect()
}

fn timeless(outcome: &Outcome) -> impl PartialEq + std::fmt::Debug {
    (outcome.solutions, outcome.solution.clone(), outcome.end, outcome.guesses)
}

#[test]
fn the_lanes_count_as_the_other_solvers_do() {
    let (puzzles, limits) = (mixed(30), Limits::default().with_solutions(30));
    let outcomes = Simd::new().solve_batch(&puzzles, &limits);
    for (puzzle, outcome) in puzzles.iter().zip(&outcomes) {
        let right = reference(puzzle).solve(puzzle, &limits);
        assert_eq!((outcome.solutions, outcome.end), (right.solutions, right.end), "{puzzle}");
        assert!(outcome.solution.iter().all(|cells| validate::is_solution(puzzle, cells)));
    }
    assert!([0, 1, 2, 30].iter().all(|&count| outcomes.iter().any(|each| each.solutions == count)));
}

#[test]
fn an_outcome_depends_on_neither_batch_nor_processor() {
    let puzzles = mixed(40);
    for limits in [Limits::default(), Limits::default().with_guesses(6)] {
        let whole = Simd::new().solve_batch(&puzzles, &limits);
        for simd in Simd::available() {
            let parts = puzzles.chunks(300).flat_map(|part| simd.solve_batch(part, &limits));
            for ((puzzle, first), in_part) in puzzles.iter().zip(&whole).zip(parts) {
                let alone = simd.solve(puzzle, &limits);
                assert_eq!(timeless(&in_part), timeless(first), "{puzzle}");
                assert_eq!(timeless(&alone), timeless(first), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_listing_has_each_solution_once_in_the_same_order_on_every_processor() {
    let (puzzle, endless) = (&kinds()[0], Limits::default().with_solutions(u64::MAX));
    let list = |simd: Simd| {
        let mut all = Vec::new();
        simd.for_each_solution(puzzle, &endless, &mut |cells| {
            all.push(cells.to_vec());
            ControlFlow::Continue(())
        });
        all
    };
    let all = list(Simd::new());
    assert_eq!((all.len(), BTreeSet::from_iter(&all).len()), (288, 288));
    assert!(all.iter().all(|cells| validate::is_solution(puzzle, cells)));
    assert!(Simd::available().into_iter().all(|simd| list(simd) == all));
}

#[test]
fn more_cells_than_digits_cannot_all_differ() {
    let rule = Rule::new(Extra, None, (0..10).map(|at| (at % 9, at * 4 % 7).into()));
    let outcome = Simd::new().solve(&empty(Shape::classic(), &[rule]), &Limits::default());
    assert_eq!((outcome.solutions, outcome.guesses, outcome.end), (0, 0, End::Exhausted));
}

#[test]
fn the_default_solver_finishes_what_the_lanes_give_up() {
    // Five cells of the last row have four digits between them, which no sweep sees.
    let mut marks = vec![Digits::up_to(12); 144];
    [132, 135, 138, 141, 143].into_iter().for_each(|cell| marks[cell] = Digits::up_to(4));
    marks[..120]
        .iter_mut()
        .step_by(5)
        .zip(0..)
        .for_each(|(marks, at)| *marks = Digits::from_bits(0x30 << (at % 7)));
    let puzzles = [empty(&Shape::boxed(3, 4).unwrap(), &[]).with_marks(marks).unwrap()];
    let frugal = Limits::default().with_guesses(20_000);
    assert_eq!(Simd::new().solve_batch(&puzzles, &frugal)[0].end, End::OutOfGuesses);
    let outcome = &Fastest.solve_batch(&puzzles, &Limits::default())[0];
    assert_eq!((outcome.solutions, outcome.end), (0, End::Exhausted));
}

#[test]
fn a_sparse_variant_is_neither_stuck_in_the_lanes_nor_charged_for_idle_ones() {
    let puzzle = empty(&Shape::boxed(3, 4).unwrap(), &[Rule::everywhere(AntiKnight)]);
    let (started, frugal) = (Instant::now(), Limits::default().with_guesses(20_000));
    let stuck = Simd::new().solve(&puzzle, &frugal);
    assert_eq!(stuck.end, End::OutOfGuesses, "it is too easy to be handed over");
    assert!(stuck.time <= started.elapsed());
    let counted = Fastest.solve(&puzzle, &Limits::default().with_solutions(50));
    assert_eq!((counted.solutions, counted.guesses < 2000), (50, true));
}
