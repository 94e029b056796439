use serde_json::json;

use super::*;

#[test]
fn given_solutions_are_judged_and_the_cells_at_fault_named() {
    let right = solution_of(EASY);
    let wrong = format!("{}{}{}", &right[..1], &right[2..3], &right[2..]);
    piped("check", format!("puzzle,solution\n{EASY},{right}\n")).ok();
    let ran = piped(
        "check --format jsonl",
        format!(
            "puzzle,solution\n{EASY},{right}\n{EASY},{wrong}\n{EASY},\n{EASY},{}\n",
            &right[1..]
        ),
    );
    let ran = ran
        .fails(1, "<stdin>:3: the given solution is wrong: r1c2 and r1c3 both hold 6")
        .fails(1, "1 right, 2 wrong, 1 missing");
    assert_eq!(ran.column("given"), json!(["right", "wrong", null, "wrong"]));
    assert_eq!(piped("check --format line", format!("{EASY} {wrong}")).out, "wrong\n");
}

#[test]
fn a_filled_grid_is_checked_against_the_rules() {
    let right = solution_of(EASY);
    assert_eq!(piped("check --format jsonl", right.clone()).ok().column("given"), json!(["right"]));
    piped("check", right.replacen('1', "6", 1)).fails(1, "r1c1 and r1c3 both hold 6");
}

#[test]
fn several_solutions_are_a_fault() {
    piped("check", ".".repeat(81)).fails(1, "<stdin>:1: more than one solution");
}

#[test]
fn a_named_column_is_scored_and_a_missing_answer_there_fails() {
    let right = solution_of(EASY);
    // Of the puzzle's 43 blank cells, the second answer has all but one.
    let answers = [&right, &format!("10{}", &right[2..]), "", "garbage"];
    let table = String::from_iter(answers.map(|answer| format!("{EASY},{right},{answer}\n")));
    let table = format!("puzzle,solution,guess\n{table}");
    let both = piped("check --format jsonl", table.clone())
        .fails(1, "<stdin>:3: under `guess`, the given solution is wrong: r1c2 is blank")
        .fails(1, "  guess: 1 right, 2 wrong, 1 missing; 25.0%")
        .fails(1, "  solution: 4 right, 0 wrong");
    assert_eq!(both.column("cells_right"), json!([43, 42, null, 0]));
    assert_eq!(both.rows()[1]["scores"]["solution"], json!({"given": "right", "cells_right": 43}));
    piped("check --answers solution", table.clone()).ok();
    piped("check --answers solution,guess", table.clone())
        .fails(1, "under `guess`, the given solution is missing");
    assert!(!piped("solve", table.clone()).ok().err.contains("guess"));
    let ran = piped("check --answers guess --format line", table.clone()).fails(
        1,
        "1 right, 2 wrong, 1 missing\nright: 25.0% of the puzzles and 49.4% of the blank",
    );
    assert_eq!(ran.lines(), ["unique", "wrong", "missing", "wrong"]);
    piped("check --answers reply", table).fails(2, "<stdin>:1: no column is called `reply`");
}

#[test]
fn a_solution_that_belongs_to_no_puzzle_does_not_pass() {
    let right = solution_of(EASY);
    piped("check", format!("{EASY}\n{right}\n{EASY}\nSolution: {right}\n"))
        .succeeds("2 right, 0 wrong");
    piped("check", format!("{EASY}\n{right}\n{right}\n"))
        .fails(1, "<stdin>:3: this filled grid belongs to no puzzle");
    let uneven = json!({"puzzles": [EASY, EASY], "solutions": [right, right, right]}).to_string();
    piped("check", uneven.clone()).fails(1, "the answers under `solutions` cannot be paired");
    piped("solve", uneven).ok();
}

#[test]
fn a_part_filled_attempt_has_its_wrong_digits_named_first() {
    let attempt = format!("17{}", &EASY[2..]);
    piped("check", format!("puzzle,attempt\n{EASY},{attempt}"))
        .fails(1, "is wrong in r1c2, and leaves 42 blank");
}

#[test]
fn the_share_of_a_puzzle_with_many_solutions_does_not_depend_on_the_solver() {
    let attempt = format!("puzzle,attempt\n{},{}0", ".".repeat(81), &solution_of(EASY)[..80]);
    let ran = piped("check --format jsonl", attempt);
    assert_eq!((ran.column("cells_right"), ran.column("readable")), (json!([80]), json!([true])));
}

#[test]
fn invalid_puzzles_count_against_the_shares() {
    let right = solution_of(EASY);
    piped("check", format!("puzzle,solution\n{EASY},{right}\n{},{right}\n", &EASY[1..])).fails(
        1,
        "1 right, 0 wrong, 0 missing, 1 puzzle invalid\nright: 50.0% of the puzzles and 50.0% of the",
    );
    let table =
        format!("puzzle,solution\n{EASY},{right}\n.1...43...1....2 box=2x2,3124243142131342\n");
    piped("check --solver bands", table).fails(1, "1 puzzle invalid\nright: 50.0% of the puzzles");
}

#[test]
fn a_named_answer_may_be_inside_a_record() {
    let right = solution_of(EASY);
    let replies = [json!(right), json!({"solution": right})];
    let records = replies.map(|reply| json!({"puzzle": EASY, "reply": reply}).to_string());
    piped("check --answers reply", records.join("\n")).succeeds("2 right, 0 wrong, 0 missing");
}
