use serde_json::{Value, json};

use super::*;

/// The row, column and digit of each blank, in reading order and from 1.
fn triples(puzzle: &str) -> Vec<[usize; 3]> {
    let cells = puzzle.bytes().zip(solution_of(puzzle).into_bytes()).enumerate();
    let blanks = cells.filter(|(_, (clue, _))| *clue == b'.');
    blanks.map(|(cell, (_, digit))| [cell / 9 + 1, cell % 9 + 1, (digit - b'0').into()]).collect()
}

fn written(triples: &[[usize; 3]]) -> Vec<String> {
    triples.iter().map(|[row, column, digit]| format!("r{row}c{column}={digit}")).collect()
}

fn records(puzzle: &str, answers: &[Value]) -> String {
    answers.iter().map(|moves| format!("{}\n", json!({"puzzle": puzzle, "steps": moves}))).collect()
}

#[test]
fn moves_are_read_from_text_lists_records_and_chats() {
    let (all, text) = (triples(EASY), written(&triples(EASY)).join("\n"));
    let objects =
        Vec::from_iter(all.iter().map(|[r, c, d]| json!({"row": r, "col": c, "value": d})));
    let by_cell = Value::from_iter(all.iter().map(|[r, c, d]| (format!("r{r}c{c}"), *d)));
    let chat = json!([{"role": "assistant", "content": text}]);
    let answers = [json!(text), json!(written(&all)), json!(all), json!(objects), by_cell, chat];
    let ran =
        piped("check --moves steps --format jsonl", records(EASY, &answers)).succeeds("6 right");
    assert!(ran.rows().iter().all(|row| row["moves"] == ran.rows()[0]["moves"]));
    piped("check --moves steps", format!("steps,puzzle\n\"{text}\",{EASY}\n")).succeeds("1 right");
    piped("check --moves other", records(EASY, &answers)).fails(1, "solution is missing");
}

#[test]
fn the_first_wrong_move_is_named_and_later_ones_still_count() {
    let mut slipped = triples(EASY);
    slipped[2][2] = slipped[2][2] % 9 + 1;
    let from_zero = Vec::from_iter(triples(EASY).iter().map(|[r, c, d]| [r - 1, c - 1, *d]));
    let answers = [
        json!(slipped),
        json!(triples(EASY)[..40]),
        json!(from_zero[..1]),
        json!("no idea"),
        json!(solution_of(EASY)),
        json!(null),
        json!([]),
    ];
    let ran = piped("check --moves steps --format jsonl", records(EASY, &answers))
        .fails(1, &format!("<stdin>:1: move 3, {}, is wrong", written(&slipped)[2]))
        .fails(1, "<stdin>:2: the moves leave 3 blank")
        .fails(1, "is outside the grid; if the moves count from 0, give --rows-from 0")
        .fails(1, "<stdin>:5: the given solution has no move")
        .fails(1, "0 right, 5 wrong, 2 missing");
    assert_eq!(ran.column("first_wrong"), json!([3, null, 1, null, null, null, null]));
    assert_eq!(ran.column("cells_right"), json!([42, 40, 0, 0, 0, 0, 0]));
    assert_eq!(ran.column("readable"), json!([true, true, true, false, false, false, false]));
    piped("check --moves steps --rows-from 0", records(EASY, &[json!(from_zero)]))
        .succeeds("1 right");
}

#[test]
fn a_move_needs_the_hardest_technique_of_the_hint_for_its_cell() {
    let hard = piped("generate --seed 1 --level expert", "").ok().out;
    let moves = written(&triples(hard.trim()));
    let ran =
        piped("check --moves steps --format jsonl", records(hard.trim(), &[json!(moves)])).ok();
    let (judged, mut position) = (ran.rows().remove(0)["moves"].take(), hard.clone());
    for (at, [row, column, digit]) in triples(hard.trim()).into_iter().enumerate().take(20) {
        let hint = piped(&format!("hint --cell r{row}c{column} --format jsonl"), position.clone());
        let steps = hint.ok().column("steps")[0].take();
        let tenths = |step: &&Value| (step["rating"].as_f64().unwrap() * 10.0) as u32;
        let hardest = steps.as_array().unwrap().iter().max_by_key(tenths).unwrap();
        assert_eq!(judged[at]["technique"], hardest["technique"], "{}", moves[at]);
        let cell = 9 * row + column - 10;
        position.replace_range(cell..=cell, &digit.to_string());
    }
}

#[test]
fn any_of_several_solutions_may_be_played() {
    let replies = [json!("r1c1=4 r1c2=4 r1c2=2 r1c1=4 r1c1=1")];
    let ran = piped("check --moves steps --format jsonl", records(&".".repeat(16), &replies));
    let moves = ran.column("moves")[0].take();
    let field =
        |name| Value::from_iter(moves.as_array().unwrap().iter().map(|each| each[name].clone()));
    assert_eq!(field("is_right"), json!([true, false, true, true, false]));
    assert_eq!(field("technique"), json!(["hypothesis", "hypothesis", "hypothesis", null, null]));
}
