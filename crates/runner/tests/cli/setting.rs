//! A setter's questions, as the runner words their answers.

use serde_json::json;

use crate::piped;

fn empty(cells: usize, words: &str) -> String {
    format!("{} {words}", ".".repeat(cells))
}

#[test]
fn drawn_candidates_read_back_as_pencil_marks() {
    let draft = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58..........";
    let drawn = piped("candidates --proper", draft).ok().out;
    assert!(
        drawn.starts_with("# 1: multiple, ")
            && drawn.contains("# clues that would leave one solution: r")
    );
    let again = piped("candidates --mode processes --format jsonl", drawn).ok();
    assert_eq!(
        again.column("candidates"),
        piped("candidates --format jsonl", draft).ok().column("candidates")
    );
}

#[test]
fn a_timeout_shows_the_open_candidates() {
    let cut = piped("candidates --timeout 1ns", empty(81, "antiknight"));
    assert!(cut.out.contains("in brackets still open") && cut.out.contains("(123456789)"));
}

#[test]
fn each_command_says_what_cannot_all_hold() {
    let broken = empty(81, "cage=3:r1c1+r1c2 odd=r9c9 cage=4:r1c8+r1c9");
    let checked = piped("check --format jsonl", &*broken);
    assert_eq!(checked.column("conflict"), json!([["cage=3:r1c1+r1c2", "cage=4:r1c8+r1c9"]]));
    checked.fails(1, "no solution; these cannot all hold: cage=3:r1c1+r1c2, cage=4:r1c8+r1c9");
    for command in ["explain", "hint"] {
        assert!(piped(command, &*broken).out.contains("cage=3:r1c1+r1c2 and cage=4:r1c8+r1c9"));
    }
    let mistyped =
        "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1"
            .replacen('.', "7", 1);
    piped("check", mistyped).fails(1, "r1c2=7");
}

#[test]
fn sums_that_cannot_add_up_are_refuted_at_once() {
    let arrows = Vec::from_iter((1..=9).map(|row| format!("double-arrow=r{row}c1-r{row}c5")));
    let terms = (1..=7).map(|at| format!("+2*r1c{at}+2*r5c{at}-2*r9c{at}-2*r2c{at}"));
    let odd_total = format!("sum=7:{}", String::from_iter(terms));
    for words in [arrows.join(" "), odd_total] {
        let solved = piped("--format jsonl", empty(81, &words));
        assert_eq!(solved.column("status"), json!(["unsolvable"]));
        assert!(solved.column("guesses")[0].as_u64().unwrap() < 1000);
    }
}

#[test]
fn an_estimate_comes_with_its_range() {
    let estimated = piped(
        "count --estimate --format line",
        format!("{}\n{}", ".".repeat(36), empty(16, "odd=r1c1")),
    )
    .ok();
    assert!(
        matches!(estimated.lines()[..], [about, "144"] if about.starts_with("about 2.") && about.contains("e7 to "))
    );
}

#[test]
fn an_invalid_puzzle_has_no_estimate() {
    let counted = piped("count --estimate --format jsonl", format!("11{}", ".".repeat(14)));
    assert!(counted.column("estimate")[0].is_null());
}

#[test]
fn a_spare_rule_fails_a_minimal_check() {
    let lean = piped("minimise", "1234341221434321").ok().out;
    let spare = format!("{} odd=r1c1+r1c3", lean.trim());
    assert_eq!(
        piped("check --minimal --rules --format jsonl", &*spare).column("spare_rules"),
        json!([["odd=r1c1+r1c3"]])
    );
    piped("check --minimal --rules", piped("minimise --rules", spare).ok().out).ok();
}
