//! `explain`, `hint` and `rate`.

use serde_json::json;

use super::*;

fn hard() -> String {
    dataset("top95").lines().nth(1).unwrap().to_owned()
}

#[test]
fn an_explanation_places_every_digit_rightly() {
    for row in run("explain --format jsonl --shard 1/30 datasets/minimal1000.txt").ok().exactly(35)
    {
        let mut cells = Vec::from_iter(row["puzzle"].as_str().unwrap().chars());
        let solution = solution_of(&String::from_iter(&cells));
        for placed in row["steps"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|step| step["placements"].as_array().unwrap())
        {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|name| placed[name].as_u64().unwrap());
            cells[(9 * row + column - 10) as usize] = char::from(b'0' + digit as u8);
        }
        assert_eq!(String::from_iter(cells), solution);
    }
}

#[test]
fn grids_are_marked_without_colour_and_techniques_can_be_limited() {
    let text = run(&format!("explain --grids {INKALA}")).ok().out;
    assert!(
        ["(", "[", " → ", "│"].iter().all(|mark| text.contains(mark)) && !text.contains('\x1b')
    );
    let limited =
        run(&format!("explain --techniques naked-single --format jsonl {}", hard())).ok().rows();
    let mut used = Vec::from_iter(
        limited[0]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["technique"].as_str().unwrap()),
    );
    used.sort_unstable();
    used.dedup();
    assert_eq!(used, ["hypothesis", "naked-single"]);
}

#[test]
fn a_hint_gives_away_as_much_as_is_asked() {
    let hint = |flags: &str| run(&format!("hint --format line {flags} {EASY}")).ok().out;
    assert_eq!(hint("--show where"), "Look at box 2.\n");
    assert_eq!(hint("--show technique"), "Hidden single (1.2).\n");
    assert!(hint("").ends_with("Place 1 in r3c6.\n"));
    assert!(hint("--technique naked-single").starts_with("Naked single"));
    assert!(hint("--all --technique naked-single").matches("Naked single").count() > 1);
    assert_eq!(hint("--technique bug"), "none\n");
    let nudge =
        &run(&format!("hint --show where --format jsonl {EASY}")).ok().rows()[0]["steps"][0];
    assert_eq!(
        (&nudge["placements"], &nudge["technique"], &nudge["where"]),
        (&json!([]), &json!(null), &json!("box 2"))
    );
}

#[test]
fn a_position_without_a_solution_gets_no_hint() {
    let ran = run("hint --shard 1/8 datasets/awkward.txt").fails(1, "1 unsolvable");
    assert!(ran.out.contains("no solution") && !ran.out.contains("Place"));
}

#[test]
fn only_proper_puzzles_are_rated() {
    let ran =
        piped("rate --format jsonl", format!("{EASY}\n{}\n{}\n", ".".repeat(81), "1".repeat(81)))
            .fails(1, "easy");
    assert_eq!(
        (ran.column("rating"), ran.column("level")),
        (json!([1.2, null, null]), json!(["easy", null, null]))
    );
}

#[test]
fn ratings_are_the_same_in_every_mode_and_can_be_sifted_in_a_pipe() {
    let rate =
        |flags: &str| run(&format!("rate {flags} --shard 1/10 datasets/minimal1000.txt")).ok();
    let all = rate("--format jsonl").exactly(102);
    assert!(MODES.iter().all(|mode| rate(&format!("--mode {mode} --format jsonl")).rows() == all));
    let wanted = |row: &&Value| {
        row["level"] == "diabolical" && (7.0..=7.2).contains(&row["rating"].as_f64().unwrap())
    };
    let expected = Value::from_iter(all.iter().filter(wanted).map(|row| row["puzzle"].clone()));
    let sifted = rate("--level diabolical --min-rating 7 --max-rating 7.2 --format line")
        .succeeds("filtered out");
    assert_eq!(piped("--format jsonl", sifted.out).ok().column("puzzle"), expected);
}

/// Arto Inkala's puzzle of 2012, which Sudoku Explainer rates 10.7.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn only_a_deep_rating_goes_past_the_last_technique() {
    let labels =
        |ran: &Ran| ["rating", "ep", "ed", "above"].map(|name| ran.rows()[0][name].clone());
    let quick = run(&format!("rate --format jsonl {INKALA}")).ok();
    assert_eq!(labels(&quick), [json!(null), json!(null), json!(9.7), json!(true)]);
    assert!(quick.err.contains("--deep"));
    for mode in ["sequential", "processes"] {
        let deep = run(&format!("rate --deep --mode {mode} --format jsonl {INKALA}")).ok();
        assert_eq!(labels(&deep), [json!(10.7), json!(10.7), json!(9.7), json!(false)]);
        assert!(!deep.err.contains("--deep"));
    }
    let cut = run(&format!("rate --deep --timeout 5ms --format jsonl {INKALA}"));
    assert_eq!((cut.code, cut.column("status")), (1, json!(["timeout"])));
}

/// It needs one pair.
const MEDIUM: &str =
    "....469...6.7...53.7.3......812....5....9....4....819......5.8.12...3.4...546....";

/// That puzzle, once no single is left.
fn stuck() -> String {
    let steps = &run(&format!("explain --format jsonl {MEDIUM}")).ok().rows()[0]["steps"];
    let mut cells = MEDIUM.as_bytes().to_vec();
    for placed in steps.as_array().unwrap().iter().map_while(|step| step["placements"].get(0)) {
        let [row, column, digit] =
            ["row", "column", "digit"].map(|name| placed[name].as_u64().unwrap());
        cells[(9 * row + column - 10) as usize] = b'0' + digit as u8;
    }
    String::from_utf8(cells).unwrap()
}

#[test]
fn a_hint_that_places_nothing_points_to_the_way_to_a_digit() {
    assert!(run(&format!("hint {}", stuck())).ok().out.contains("--until-digit"));
    assert!(!run(&format!("hint {EASY}")).ok().out.contains("--until-digit"));
    let way = run(&format!("hint --until-digit {}", stuck())).ok().out;
    assert!(
        way.contains("Remove")
            && way.matches("Place").count() == 1
            && !way.contains("--until-digit"),
        "{way}"
    );
    run(&format!("hint --until-digit --all {EASY}")).fails(2, "cannot be used with");
}

#[test]
fn a_survey_of_hints_sums_up_all_but_the_simplest_kinds() {
    let all = run(&format!("hint --all --format jsonl {}", stuck())).ok().rows()[0]["steps"]
        .as_array()
        .unwrap()
        .len();
    let text = run(&format!("hint --all --show technique {}", stuck())).ok().out;
    let shown = text.lines().filter(|line| line.ends_with(").")).count();
    assert!(
        (1..=12).contains(&shown) && text.contains(&format!("And {} more: ", all - shown)),
        "{text}"
    );
    let one_kind =
        run(&format!("hint --all --technique dynamic-forcing-chain {}", stuck())).ok().out;
    assert!(one_kind.contains(" 20. Dynamic") && !one_kind.contains("more: "));
}

#[test]
fn a_page_draws_every_step_and_fetches_nothing() {
    let steps = run(&format!("explain --format jsonl {INKALA}")).ok().rows()[0]["steps"]
        .as_array()
        .unwrap()
        .len();
    let page = run(&format!("explain --format html {INKALA}")).ok().out;
    assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</article>\n"));
    assert_eq!([page.matches("<section").count(), page.matches("<svg").count()], [steps; 2]);
    assert!(page.contains("stroke-dasharray") && !page.contains("src="));
    let links =
        Vec::from_iter(page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()));
    let has_target = |link: &&str| page.contains(&format!("<section id=\"{}\"", &link[1..]));
    assert!(links.len() == steps && links.iter().all(has_target));
    let single = run(&format!("hint --format html {EASY}")).ok().out;
    let digits = (1..=9).map(|digit| single.matches(&format!(">{digit}</text>")).count());
    assert_eq!(digits.sum::<usize>(), 38 + 1, "a single has the clues and its own digit");
    let nudge = run(&format!("hint --show where --format html {EASY}")).ok().out;
    assert!(
        nudge.contains("Look at box 2.") && !nudge.contains("<circle") && !nudge.contains("Place")
    );
    run(&format!("rate --format html {EASY}")).fails(2, "--format html is for explain and hint");
}

#[test]
fn symbols_stay_text_on_a_page() {
    let page = piped("explain --format html", "a&........<.b..& symbols=<&ab\n").ok().out;
    let article = page.split_once("<article>").unwrap().1;
    assert!(
        article.contains("&lt; in r")
            && article.contains(">&amp;</text>")
            && !article.contains("< ")
            && !article.contains("& ")
    );
}

#[test]
fn a_language_changes_what_players_read_and_nothing_that_scripts_do() {
    let hint = |flags: &str, variable| {
        feed(command(&format!("hint {flags} {EASY}")).env("RUNNER_LANGUAGE", variable), "")
    };
    assert!(hint("", "ru").ok().out.contains("Скрытая одиночка (1.2). В блоке 2"));
    assert!(hint("--language fr --mode processes", "ru").ok().out.contains("Placez 1 en r3c6."));
    assert!(hint("--format html", "nl").ok().out.contains("<html lang=\"nl\">"));
    assert!(hint("", "").ok().out.contains("Place 1 in r3c6."));
    hint("", "de").fails(2, "expected one of en, ru, fr, nl");
    let row = &hint("--format jsonl", "ru").ok().rows()[0];
    assert_eq!(
        [&row["status"], &row["steps"][0]["technique"], &row["steps"][0]["where"]],
        ["unique", "hidden-single", "блок 2"]
    );
    assert!(run(&format!("rate --language nl {EASY}")).ok().out.contains("makkelijk"));
    assert!(run(&format!("rate --language nl --format csv {EASY}")).ok().out.contains(",easy,"));
}

#[test]
fn a_candidate_of_two_figures_is_not_taken_for_two_candidates() {
    run("house 1,2,10 2,10 1,10").fails(2, "write A for 10");
    assert_eq!(run("house 1,2,A 2,A 2,A").ok().out, run("house 12A, 2A, 2A").ok().out);
}

#[test]
fn practice_marks_a_naked_subset_or_its_complement_as_right() {
    let answer =
        |text: &str| piped("house --practice 12 23 13 1234 2456 567 678 789 189", text.to_owned());
    assert!(["123", "4, 5, 6 7 8 9\n"].iter().all(|text| answer(text).ok().out.contains("Right.")));
    let wrong = answer("1 2");
    assert!(
        wrong.code == 1
            && wrong.out.contains("Not right")
            && wrong.out.contains("Naked: cells 1, 2 and 3")
    );
    answer("one").fails(2, "from 1 to 9");
    answer("\n").fails(2, "from 1 to 9");
    answer("").fails(2, "no answer");
    let made = piped("house --practice --seed 5", "1").out;
    let cells = made
        .split("Naked: cells ")
        .nth(1)
        .unwrap()
        .split(" can")
        .next()
        .unwrap()
        .replace("and", "");
    assert!(
        made.contains("Not right")
            && piped("house --practice --seed 5", cells).ok().out.contains("Right.")
    );
}

#[test]
fn a_filter_rates_as_deeply_as_it_must() {
    let picked =
        |flags: &str| piped(&format!("rate --format line {flags}"), INKALA).ok().lines().len();
    assert_eq!(["--min-rating 11.5", "--max-rating 10.7", "--min-rating 9"].map(picked), [0, 1, 1]);
}

#[test]
fn a_hint_on_a_saved_game_names_its_wrong_digits() {
    let folder = tempfile::tempdir().unwrap();
    let cell = json!({"cell": 1, "value": 7, "marks": [], "struck": [], "marker": 0});
    let game = json!({
        "format": "sudoku-runner-game", "version": 2, "puzzle": format!("17{}", &EASY[2..]), "start": EASY,
        "automatic_marks": false, "cells": [cell], "bookmark": null, "undo": [], "redo": [], "seconds": 0,
    });
    std::fs::write(folder.path().join("game.json"), game.to_string()).unwrap();
    let ran = feed(command("hint game.json").current_dir(folder.path()), "")
        .fails(1, "gone wrong at r1c2");
    assert!(ran.out.contains("You have gone wrong at r1c2"), "{}", ran.out);
}

#[test]
fn a_hint_for_a_cell_ends_there_and_takes_no_detour() {
    let (solution, mut lengths) = (solution_of(MEDIUM), Vec::new());
    for cell in (0..81).filter(|&cell| &MEDIUM[cell..=cell] == ".").step_by(4) {
        let name = format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
        let row = &run(&format!("hint --cell {name} --format jsonl {MEDIUM}")).ok().rows()[0];
        let steps = row["steps"].as_array().unwrap();
        let last = &steps.last().unwrap()["placements"][0];
        let digit = solution.as_bytes()[cell] - b'0';
        assert_eq!(*last, json!({"row": cell / 9 + 1, "column": cell % 9 + 1, "digit": digit}));
        lengths.push(steps.len());
    }
    assert!(
        lengths.iter().min() == Some(&1) && lengths.iter().any(|&steps| steps > 5),
        "{lengths:?}"
    );
    run(&format!("hint --cell R1C5 {MEDIUM}")).fails(1, "r1c5 is not a blank cell");
}
