use std::time::Duration;

use sudoku_core::{Shape, shuffle, validate};
use sudoku_modes::Mode;
use sudoku_sat::{Branch, Learning};

use super::*;
use crate::solvers::SolverName;

fn hard() -> Puzzle {
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
        .parse()
        .unwrap()
}

fn empty() -> Puzzle {
    Puzzle::new(Shape::classic(), [0; 81]).unwrap()
}

fn named(name: &str) -> SolverName {
    name.parse().unwrap()
}

#[test]
fn pieces_come_to_what_one_search_does() {
    let solver = named("mrv").solver();
    for seed in 0..30 {
        let mut clues = shuffle(&hard(), seed).clues().clone();
        clues[seed as usize * 7 % 81] = [0, 5][seed as usize % 2];
        let puzzle = hard().with_clues(clues).unwrap();
        let limits = Limits::default().with_solutions([1, 2, 300][seed as usize % 3]);
        let (alone, shared) = (
            solver.solve(&puzzle, &limits),
            Sharing::of_counts(Some(3)).count(solver, &puzzle, &limits),
        );
        assert_eq!((shared.solutions, shared.end), (alone.solutions, alone.end), "{puzzle}");
        assert_eq!(shared.solution.is_some(), alone.solution.is_some());
        assert!(shared.solution.is_none_or(|cells| validate::solution(&puzzle, &cells).is_empty()));
    }
}

#[test]
fn a_split_search_stops_at_each_limit_and_proves_nothing_then() {
    let sharing = Sharing::of(&Plan::new(Mode::Split, 2));
    let endless =
        SolveOptions { solver: Some(named("mrv")), solutions: u64::MAX, ..SolveOptions::default() };
    let end =
        |solving, cancel: &Cancel| sharing.solve_batch(solving, &[empty()], cancel).outcomes[0].end;
    let cancel = Cancel::default();
    assert_eq!(
        end(SolveOptions { timeout: Some(Duration::from_millis(50)), ..endless }, &cancel),
        End::TimedOut
    );
    assert_eq!(end(SolveOptions { guesses: 5000, ..endless }, &cancel), End::OutOfGuesses);
    std::thread::scope(|scope| {
        let ended = scope.spawn(|| end(endless, &cancel));
        std::thread::sleep(Duration::from_millis(50));
        cancel.cancel();
        assert_eq!(ended.join().unwrap(), End::Cancelled);
    });
}

#[test]
fn a_cut_keeps_each_solution_once() {
    let (endless, mut cuts) = (Limits::default().with_solutions(u64::MAX), 0);
    let count = |puzzle: &Puzzle| named("bands").solver().solve(puzzle, &endless).solutions;
    for seed in 0..20 {
        let mut clues = shuffle(&hard(), seed).clues().clone();
        clues[seed as usize] = 0;
        let puzzle = hard().with_clues(clues).unwrap();
        if let Some(parts) = Learning::cut(&puzzle, &endless.clone().with_guesses(10)) {
            assert_eq!(
                parts.iter().map(|(_, part)| count(part)).sum::<u64>(),
                count(&puzzle),
                "{puzzle}"
            );
            cuts += usize::from(parts.len() > 1);
        }
    }
    assert!(cuts > 10);
}

#[test]
fn branches_keep_each_solution_once() {
    let (endless, mut splits) = (Limits::default().with_solutions(u64::MAX), 0);
    for seed in 0..10 {
        let mut clues = shuffle(&hard(), seed).clues().clone();
        let first = clues.iter().position(|&clue| clue > 0).unwrap();
        clues[first] = 0;
        let puzzle = hard().with_clues(clues).unwrap();
        let (mut open, mut solutions) = (vec![Branch::of(&puzzle)], 0);
        while let Some(branch) = open.pop() {
            let (found, rest) = branch.advance(20, &endless);
            solutions += found.solutions;
            let Some(mut rest) = rest else { continue };
            open.extend(rest.split().inspect(|_| splits += 1));
            open.push(rest);
        }
        assert_eq!(
            solutions,
            named("bands").solver().solve(&puzzle, &endless).solutions,
            "{puzzle}"
        );
    }
    assert!(splits > 10);
}

#[test]
fn branches_stop_at_a_limit_and_leave_the_threads_idle() {
    let (threads, puzzle) = (SpareThreads::new(Some(3)), hard_and_large());
    let _own = threads.occupy();
    let endless = Limits::default().with_solutions(u64::MAX);
    let limits = endless.with_timeout(Some(Duration::from_millis(500)));
    assert_eq!(branches::solve(&puzzle, &limits, &threads).end, End::TimedOut);
    assert_eq!(threads.idle(), 2);
}

/// A 25x25 with so few clues left that `learning` needs more than a first look.
fn hard_and_large() -> Puzzle {
    let shape = Shape::boxed(5, 5).unwrap();
    let full = Learning
        .solve(&Puzzle::new(&shape, &[0; 625][..]).unwrap(), &Limits::default())
        .solution
        .unwrap();
    let thinned = |seed: u64| {
        let mut random = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(seed);
        let kept = full
            .iter()
            .map(|&digit| if rand::Rng::random_bool(&mut random, 0.485) { digit } else { 0 });
        Puzzle::new(&shape, kept.collect::<sudoku_core::Grid>()).unwrap()
    };
    let is_hard = |puzzle: &Puzzle| {
        Learning.solve(puzzle, &Limits::default().with_guesses(3000)).end == End::OutOfGuesses
    };
    (0..300).map(thinned).find(is_hard).expect("a hard one")
}

#[test]
fn idle_workers_change_no_solution_of_a_large_grid_and_split_gives_a_right_one() {
    let (puzzles, solving, cancel) =
        ([hard_and_large()], SolveOptions::default(), Cancel::default());
    let solve =
        |sharing: Sharing| sharing.solve_batch(solving, &puzzles, &cancel).outcomes.remove(0);
    let usual = solving.solve_batch(&puzzles, &cancel).outcomes.remove(0);
    let (helped, split) =
        (solve(Sharing::when_idle(2)), solve(Sharing::of(&Plan::new(Mode::Split, 2))));
    assert_eq!((helped.solutions, &helped.solution), (2, &usual.solution));
    assert!(split.solutions == 2 && split.guesses != usual.guesses);
    assert_eq!(validate::solution(&puzzles[0], &split.solution.unwrap()), []);
}
