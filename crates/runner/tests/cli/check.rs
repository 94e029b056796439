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
        .fails(1, "1 right, 2 wrong");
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
