//! A setter's questions, held against what plain solving and listing say.

use std::collections::HashMap;
use std::time::Duration;

use sudoku_kit::{Digits, Grid, Layout, Options, Order, Puzzle, Shape, Status};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn empty(cells: usize, words: &str) -> Puzzle {
    puzzle(&format!("{} {words}", ".".repeat(cells)))
}

/// A proper puzzle of a shape without its first few clues.
fn loosened(shape: Shape, lost: usize, seed: u64) -> Puzzle {
    let mut order = Order::default();
    order.layout = Layout::Fixed(shape);
    let made = sudoku_kit::generate(&order, 1, seed).unwrap().remove(0).puzzle;
    let mut clues = made.clues().clone();
    clues.iter_mut().filter(|clue| **clue != 0).take(lost).for_each(|clue| *clue = 0);
    made.with_clues(clues).unwrap()
}

#[test]
fn the_candidates_are_those_that_a_solve_each_finds() {
    let classic = (0..6).map(|seed| loosened(Shape::classic().clone(), seed as usize, seed));
    let others = [
        loosened(Shape::twin(2, 3).unwrap(), 3, 1),
        empty(36, "thermo=r1c1-r1c5 arrow=r2c1-r5c4 cage=6:r6c1-r6c3 whisper=r2c6-r6c6"),
        empty(36, "nonconsecutive odd=r1c1"),
        empty(36, "antiknight sandwich=0:r1c1-r1c6 sandwich=14:r1c1-r6c1"),
        empty(16, "v=r1c1+r1c2 cage=4:r1c3+r1c4"),
    ];
    for (draft, threads) in classic.chain(others).zip([1, 3].into_iter().cycle()) {
        let found = Options::default()
            .with_threads(threads)
            .with_proper_clues()
            .candidates(&draft)
            .unwrap();
        let mut statuses = HashMap::new();
        for (cell, digit) in (0..draft.clues().len())
            .flat_map(|cell| draft.allowed(cell).map(move |digit| (cell, digit)))
        {
            let mut clues: Grid = draft.clues().clone();
            clues[cell] = digit;
            let status = sudoku_kit::solve(&draft.with_clues(clues).unwrap()).status;
            assert_eq!(
                found.cells[cell].contains(digit),
                status.has_solution(),
                "{draft}: {cell} {digit}"
            );
            statuses.insert((cell, digit), status);
        }
        statuses.retain(|&(cell, _), status| *status == Status::Unique && draft.clues()[cell] == 0);
        let proper = found.proper_with.unwrap();
        assert!(
            proper.len() == statuses.len()
                && proper.iter().all(|clue| statuses.contains_key(&(clue.cell, clue.digit)))
        );
        assert_eq!(sudoku_kit::candidates(&draft).unwrap().cells, found.cells);
    }
}

#[test]
fn a_limit_leaves_candidates_open_and_loses_none() {
    let draft = empty(81, "antiknight thermo=r1c1-r1c6");
    let whole = sudoku_kit::candidates(&draft).unwrap();
    for options in
        [Options::default().with_guesses(100), Options::default().with_timeout(Duration::ZERO)]
    {
        let (answer, part) = options.candidates_all(std::slice::from_ref(&draft)).remove(0);
        let part = part.unwrap();
        assert_eq!(answer.status, Status::Timeout);
        assert!(part.open.iter().any(|digits| !digits.is_empty()));
        assert!((0..81).all(|cell| whole.cells[cell] - part.open[cell] == part.cells[cell]));
    }
    assert_eq!(whole.open, [Digits::NONE; 81]);
}

#[test]
fn an_estimate_is_near_the_known_count_or_is_the_count() {
    for (cells, count) in [(36, 28_200_960.0), (81, 6.6709e21)] {
        let grid = puzzle(&".".repeat(cells));
        let [one, three] = [1, 3]
            .map(|threads| Options::default().with_threads(threads).estimate(&grid, 1).unwrap());
        assert!(
            (one.range[0]..one.range[1]).contains(&count) && one.range[1] < 2.0 * one.range[0],
            "{one:?}"
        );
        assert_eq!(one, three);
    }
    assert_eq!(sudoku_kit::estimate(&empty(16, "odd=r1c1"), 1).unwrap().range, [144.0; 2]);
}

#[test]
fn a_conflict_has_no_solution_and_no_spare_part() {
    let parts =
        |puzzle: Puzzle| sudoku_kit::conflict(&puzzle).unwrap().map(|found| found.parts.join(" "));
    let cages = empty(81, "cage=3:r1c1+r1c2 cage=10:r5c5+r5c6 cage=4:r1c8+r1c9 odd=r9c9");
    assert_eq!(parts(cages).unwrap(), "cage=3:r1c1+r1c2 cage=4:r1c8+r1c9");
    assert_eq!(parts(puzzle("1..2......3....1 diagonal")).unwrap(), "r1c1=1 r4c4=1 diagonal");
    let marks = format!("marks=3+3+3{}", "+f".repeat(13));
    assert_eq!(parts(empty(16, &marks)).unwrap(), "r1c1=1/2 r1c2=1/2 r1c3=1/2");
    // Without its dot, the first two clues would seem to break the rule.
    let dotted = puzzle(&format!(
        "12{} nonconsecutive difference=r1c1+r1c2 x=r6c1+r6c2 odd=r6c1",
        ".".repeat(34)
    ));
    assert_eq!(parts(dotted).unwrap(), "x=r6c1+r6c2 odd=r6c1");
    assert_eq!(parts(empty(16, "odd=r1c1")), None);
}

#[test]
fn spare_rules_are_named_and_taken_away() {
    let mut order = Order::default();
    (order.layout, order.is_killer) = (Layout::Fixed(Shape::boxed(2, 3).unwrap()), true);
    let killer = sudoku_kit::generate(&order, 1, 2).unwrap().remove(0).puzzle;
    // The other cages of a whole killer give the sum of any one.
    assert!(sudoku_kit::spare_rules(&killer).unwrap().len() > 1);
    let left = Options::default().removing_rules().minimise(&killer, 1).unwrap();
    assert_eq!(left.puzzle.rules().len() + left.rules_removed, killer.rules().len());
    assert!(
        left.is_minimal
            && left.rules_removed > 0
            && sudoku_kit::spare_rules(&left.puzzle).unwrap().is_empty()
    );
    assert_eq!(sudoku_kit::solve(&left.puzzle).solution, sudoku_kit::solve(&killer).solution);
}
