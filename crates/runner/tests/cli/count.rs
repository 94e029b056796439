use std::collections::HashSet;

use serde_json::json;

use super::*;

const HAS_26: &str =
    "94...5.2.....6...1..6...93.3.9..42..2..........7.......35.49........6.15....17...";

#[test]
fn counts_are_exact_or_say_at_least() {
    let input = format!("{EASY}\n{HAS_26}\n{}\n{}\n", ".".repeat(81), "1".repeat(81));
    assert_eq!(
        piped("count --format line", input.clone()).fails(1, "clash").lines(),
        ["1", "26", "at least 1000000", "invalid"]
    );
    let ran = piped("count --limit 10 --format jsonl", input);
    assert_eq!(
        (ran.column("count"), ran.column("exact")),
        (json!([1, 10, 10, null]), json!([true, false, false, null]))
    );
}

#[test]
fn a_big_count_is_the_same_in_every_mode() {
    // There are 28,200,960 grids of 6x6, so a 720th of them begin with any one row.
    let first_row = format!("123456{}", ".".repeat(30));
    assert_eq!(run(&format!("count --box 2x3 --format line {first_row}")).ok().out, "39168\n");

    let sparse = HAS_26.replacen("94", "..", 1).replacen("15", "..", 1);
    let whole = sudoku_core::Solver::solve(
        &sudoku_simd::Simd::new(),
        &sparse.parse().unwrap(),
        &sudoku_core::Limits::default().with_solutions(u64::MAX),
    );
    assert!(whole.solutions > 50_000, "{} is too few to be split", whole.solutions);
    for mode in MODES {
        assert_eq!(
            run(&format!("count --limit none --mode {mode} --threads 3 --format line {sparse}"))
                .ok()
                .out
                .trim(),
            whole.solutions.to_string()
        );
    }
}

#[test]
fn an_endless_count_honours_the_timeout() {
    let ran = piped("count --limit none --timeout 300ms --format jsonl", ".".repeat(81))
        .fails(1, "1 timeout");
    assert_eq!(ran.column("exact"), json!([false]));
}

#[test]
fn listed_solutions_are_different_and_right() {
    let listed = run(&format!("count --list --format line {HAS_26}")).ok();
    assert_eq!(HashSet::<&str>::from_iter(listed.lines()).len(), 26);
    piped("check", listed.out).ok();
    let few = run(&format!("count --list --limit 3 --format json {HAS_26}"))
        .succeeds("reached --limit")
        .json();
    assert_eq!(few["puzzles"][2]["number"], 3);
}
