//! Holds every solver, on every instruction set of this machine, against the others and the
//! validator.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_benches::{dataset, solvers, verify};
use sudoku_core::{Cancel, Digits, End, Limits, Outcome, Puzzle, Shape, Solver, shuffle, validate};
use sudoku_kit::Fastest;
use sudoku_simd::{Bands, Simd};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// With the default solver, and the vector solvers on this machine's older instruction sets.
fn every_solver() -> Vec<&'static dyn Solver> {
    static VECTORS: LazyLock<Vec<Simd>> = LazyLock::new(Simd::available);
    static BANDS: LazyLock<Vec<Bands>> = LazyLock::new(Bands::available);
    let older_vectors = VECTORS.iter().skip(1).map(|simd| simd as &dyn Solver);
    let older_vectors = older_vectors.chain(BANDS.iter().skip(1).map(|bands| bands as &dyn Solver));
    solvers().into_iter().chain([&Fastest as &dyn Solver]).chain(older_vectors).collect()
}

fn empty(shape: &Shape) -> Puzzle {
    Puzzle::new(shape, vec![0; shape.cell_count()].as_slice()).unwrap()
}

/// A proper puzzle with some cells overwritten, which leaves it unique, ambiguous, unsolvable or
/// clashing.
fn edited(name: &'static str) -> impl Strategy<Value = Puzzle> {
    let originals = dataset(name, 200);
    let edits =
        prop::collection::vec((0..81usize, prop_oneof![4 => Just(0u8), 1 => 1..=9u8]), 0..10);
    (0..originals.len(), any::<u64>(), edits).prop_map(move |(which, seed, edits)| {
        let mut clues = shuffle(&originals[which], seed).clues().clone();
        edits.into_iter().for_each(|(cell, digit)| clues[cell] = digit);
        originals[which].with_clues(clues).unwrap()
    })
}

/// Checks that the solvers count alike, alone and in a batch, and returns the count.
fn agreed_count(solvers: &[&dyn Solver], puzzle: &Puzzle, most: u64) -> u64 {
    let limits = Limits::default().with_solutions(most);
    let mut counts = Vec::new();
    for solver in solvers {
        for outcome in [
            solver.solve(puzzle, &limits),
            solver.solve_batch(std::slice::from_ref(puzzle), &limits).remove(0),
        ] {
            assert_eq!(
                outcome.end,
                if outcome.solutions == most { End::Enough } else { End::Exhausted }
            );
            assert_eq!(outcome.solution.is_some(), outcome.solutions > 0);
            assert!(
                outcome.solution.is_none_or(|cells| validate::solution(puzzle, &cells).is_empty()),
                "{}",
                solver.name()
            );
            counts.push((solver.name(), outcome.solutions));
        }
    }
    assert!(counts.iter().all(|count| count.1 == counts[0].1), "{puzzle}: {counts:?}");
    counts[0].1
}

fn timeless(outcomes: Vec<Outcome>) -> Vec<impl PartialEq + std::fmt::Debug> {
    outcomes
        .into_iter()
        .map(|outcome| (outcome.solutions, outcome.solution, outcome.end, outcome.guesses))
        .collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn all_agree_on_easy_puzzles(puzzle in edited("easy1000"), most in 1..40u64) {
        let count = agreed_count(&every_solver(), &puzzle, most);
        prop_assert!(count == 0 || validate::clues(&puzzle).is_empty());
    }

    #[test]
    fn all_but_naive_agree_on_hard_puzzles(puzzle in edited("hard1000"), most in 2..200u64) {
        agreed_count(&every_solver()[1..], &puzzle, most);
    }

    #[test]
    fn all_honour_pencil_marks(
        puzzle in edited("easy1000"),
        struck in prop::collection::vec((0..81usize, 1..=9u8), 0..25),
    ) {
        let mut marks = vec![Digits::up_to(9); 81];
        struck.into_iter().for_each(|(cell, digit)| marks[cell] -= Digits::only(digit));
        agreed_count(&every_solver(), &puzzle.with_marks(marks).unwrap(), 20);
    }

    #[test]
    fn shuffling_keeps_the_number_of_solutions(puzzle in edited("minimal1000"), seed: u64) {
        let limits = Limits::default().with_solutions(500);
        let count = |puzzle: &Puzzle| Simd::new().solve(puzzle, &limits).solutions;
        prop_assert_eq!(count(&shuffle(&puzzle, seed)), count(&puzzle));
        prop_assert_eq!(shuffle(&puzzle, seed), shuffle(&puzzle, seed));
        prop_assert_ne!(shuffle(&puzzle, seed), puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn a_batch_of_any_size_gives_each_puzzle_the_same_outcome(
        puzzles in prop::collection::vec(edited("hard1000"), 600),
    ) {
        let limits = Limits::default();
        let whole = Simd::new().solve_batch(&puzzles, &limits);
        let counts =
            |outcomes: &[Outcome]| Vec::from_iter(outcomes.iter().map(|outcome| outcome.solutions));
        prop_assert_eq!(
            counts(&whole),
            counts(&sudoku_deduction::Deduction.solve_batch(&puzzles, &limits))
        );
        prop_assert!((0..=2).all(|count| counts(&whole).contains(&count)));
        for simd in Simd::available() {
            println!("checking {}", simd.instruction_set());
            for size in [0, 1, 2, 31, 32, 33, 255, 256, 257, 511, 513] {
                let last = puzzles.len() - size;
                prop_assert_eq!(
                    timeless(simd.solve_batch(&puzzles[last..], &limits)),
                    timeless(whole[last..].to_vec())
                );
            }
        }
    }
}

#[test]
fn the_datasets_are_proper() {
    for (name, count) in
        [("easy1000", 1000), ("minimal1000", 1000), ("hard1000", 1000), ("top95", 95)]
    {
        let puzzles = dataset(name, count);
        verify(&puzzles, &Simd::new().solve_batch(&puzzles, &Limits::default()));
    }
}

#[test]
fn known_counts_come_out_exactly() {
    let lost_a_clue =
        "94...5.2.....6...1..6...93.3.9..42..2..........7.......35.49........6.15....17...";
    assert_eq!(agreed_count(&every_solver()[1..], &lost_a_clue.parse().unwrap(), 1000), 26);
    let small = Shape::boxed(2, 2).unwrap();
    let any_shape = Vec::from_iter(every_solver().into_iter().filter(|each| each.supports(&small)));
    assert!(any_shape.iter().any(|solver| solver.name() == Fastest.name()));
    assert_eq!(agreed_count(&any_shape, &empty(&small), 1000), 288);
    assert_eq!(agreed_count(&any_shape, &empty(&small.with_diagonals()), 1000), 48);
    let large = [empty(&Shape::boxed(5, 5).unwrap())];
    assert_eq!(Simd::new().solve_batch(&large, &Limits::default())[0].end, End::Unsupported);
}

#[test]
fn the_default_solver_hands_a_hard_grid_over_and_still_agrees() {
    let (empty, limits) = (empty(&Shape::boxed(4, 5).unwrap()), Limits::default());
    let hurried = sudoku_deduction::Deduction.solve(&empty, &limits.clone().with_guesses(150));
    assert_eq!(hurried.end, End::OutOfGuesses, "it is too easy to be handed over");
    let sat = "sat".parse::<sudoku_kit::SolverName>().unwrap().solver();
    assert_eq!(agreed_count(&[&Fastest, sat], &empty, 2), 2);
}

#[test]
fn a_lone_puzzle_goes_from_the_bands_to_the_lanes_and_is_counted_once() {
    let mut clues = dataset("top95", 1)[0].clues().clone();
    clues.iter_mut().filter(|clue| **clue != 0).take(3).for_each(|clue| *clue = 0);
    let puzzle = Puzzle::new(Shape::classic(), clues).unwrap();
    let endless = Limits::default().with_solutions(u64::MAX);
    let [bands, simd] =
        [&Bands::new() as &dyn Solver, &Simd::new()].map(|each| each.solve(&puzzle, &endless));
    assert!(bands.guesses > 2000, "it is too easy to be handed over");
    assert_eq!((simd.solutions, simd.end), (bands.solutions, End::Exhausted));
    assert_ne!(simd.guesses, bands.guesses);
    let easy = &dataset("top95", 1)[0];
    assert_eq!(
        timeless(vec![Simd::new().solve(easy, &endless)]),
        timeless(vec![Bands::new().solve(easy, &endless)])
    );
}

#[test]
fn the_vector_solvers_see_through_a_sparse_puzzle_at_once() {
    let frugal = Limits::default().with_guesses(0);
    // Two clues clash in a triad, a row, a column or a box.
    for twin in [1, 8, 72, 20] {
        let mut clues = [0; 81];
        (clues[0], clues[twin]) = (1, 1);
        let puzzle = Puzzle::new(Shape::classic(), clues).unwrap();
        for outcome in [
            Bands::new().solve(&puzzle, &frugal),
            Simd::new().solve_batch(&[puzzle], &frugal).remove(0),
        ] {
            assert_eq!((outcome.solutions, outcome.guesses, outcome.end), (0, 0, End::Exhausted));
        }
    }
    // The marks leave a digit no place in a row, and no clue gives that away.
    let mut marks = vec![Digits::up_to(9); 81];
    marks[..9].fill(Digits::up_to(8));
    let outcome = Bands::new().solve(&empty(Shape::classic()).with_marks(marks).unwrap(), &frugal);
    assert_eq!((outcome.guesses, outcome.end), (0, End::Exhausted));
}

#[test]
fn bands_soon_gives_up_a_sparse_puzzle_with_no_solution_with_pencil_marks_too() {
    let frugal = Limits::default().with_guesses(3000);
    let sparse = [
        ".2.5.......9....5........94...21..49....6...5..........5294.......1..............",
        "6........3.7..1..5...................4........79......1...5..28...2.85.....6.....",
    ];
    let mut longest = 0;
    for (line, seed) in sparse.iter().cycle().zip(0..200) {
        let (puzzle, mut marks) =
            (shuffle(&line.parse().unwrap(), seed), vec![Digits::up_to(9); 81]);
        let blank = puzzle.clues().iter().position(|&clue| clue == 0).unwrap();
        marks[blank] = Digits::up_to(8);
        let marked = puzzle.clone().with_marks(marks).unwrap();
        for outcome in [Bands::new().solve(&puzzle, &frugal), Fastest.solve(&marked, &frugal)] {
            assert_eq!((outcome.solutions, outcome.end), (0, End::Exhausted), "{puzzle}");
            longest = longest.max(outcome.guesses);
        }
    }
    assert!(longest > 1000, "none is hard enough");
}

#[test]
fn learning_counts_as_deduction_does_on_other_shapes() {
    let learning = "learning".parse::<sudoku_kit::SolverName>().unwrap().solver();
    let regions = "AAABBBAAABBBCCDDDDCCCCDDEEEEFFEEFFFF";
    let shapes = [
        Shape::boxed(2, 3).unwrap().with_diagonals(),
        Shape::jigsaw(&Vec::from_iter(regions.chars())).unwrap(),
        Shape::boxed(3, 4).unwrap(),
    ];
    for shape in shapes {
        let mut clues = learning.solve(&empty(&shape), &Limits::default()).solution.unwrap();
        let count = clues.len();
        // Clues go until there are thousands of solutions, each of which adds a clause.
        for step in 0..count {
            clues[step * 29 % count] = 0;
            let puzzle = Puzzle::new(&shape, clues.clone()).unwrap();
            if agreed_count(&[&sudoku_deduction::Deduction, learning], &puzzle, 4000) == 4000 {
                break;
            }
        }
    }
}

#[test]
fn listed_solutions_are_right_and_different() {
    let puzzle = empty(Shape::classic());
    for solver in every_solver() {
        let mut seen = std::collections::HashSet::new();
        let outcome = solver.for_each_solution(
            &puzzle,
            &Limits::default().with_solutions(u64::MAX),
            &mut |cells| {
                assert!(
                    validate::solution(&puzzle, cells).is_empty() && seen.insert(cells.to_vec())
                );
                if seen.len() == 100 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        assert_eq!((outcome.solutions, outcome.end), (100, End::Enough), "{}", solver.name());
    }
}

#[test]
fn guesses_are_counted() {
    let (hard, limits) = (dataset("top95", 1), Limits::default());
    let solution = Simd::new().solve(&hard[0], &limits).solution.unwrap();
    let nearly_full = [hard[0].with_clues([&[0], &solution[1..]].concat().as_slice()).unwrap()];
    for solver in solvers() {
        assert_eq!(solver.solve_batch(&nearly_full, &limits)[0].guesses, 0, "{}", solver.name());
        assert!(solver.solve_batch(&hard, &limits)[0].guesses > 0, "{}", solver.name());
    }
}

#[test]
fn an_endless_search_stops_at_a_time_limit_or_when_cancelled() {
    let puzzles = [empty(Shape::classic())];
    let endless = Limits::default().with_solutions(u64::MAX);
    for solver in every_solver() {
        let hurried = endless.clone().with_timeout(Some(Duration::from_millis(5)));
        assert_eq!(solver.solve(&puzzles[0], &hurried).end, End::TimedOut);
        assert_eq!(solver.solve_batch(&puzzles, &hurried)[0].end, End::TimedOut);

        let frugal = endless.clone().with_guesses(100);
        assert_eq!(
            [solver.solve(&puzzles[0], &frugal).end, solver.solve_batch(&puzzles, &frugal)[0].end],
            [End::OutOfGuesses; 2]
        );

        let cancel = Cancel::default();
        let limits = endless.clone().with_cancel(cancel.clone());
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(5));
            cancel.cancel();
        });
        assert_eq!(solver.solve_batch(&puzzles, &limits)[0].end, End::Cancelled);
    }
}
