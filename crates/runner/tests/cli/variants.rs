//! Puzzles with rules beyond their houses, through each command.

use serde_json::json;

use super::*;

/// It has one solution, which its houses and clues alone do not settle.
const THERMO: &str = "................ thermo=r1c1-r1c4 thermo=r4c4-r4c1 cage=7:r2c1+r2c2 odd=r2c1";

fn killers(count: usize) -> String {
    String::from_iter(dataset("killers").split_inclusive('\n').take(count))
}

#[test]
fn every_mode_solves_killers_alike() {
    let killers = killers(6);
    let expected = piped("--format line", &*killers).succeeds("solver rules").out;
    for mode in MODES {
        assert_eq!(
            piped(&format!("--format line --threads 2 --mode {mode}"), &*killers).ok().out,
            expected
        );
    }
}

#[test]
fn a_solver_keeps_a_rule_or_says_that_it_cannot() {
    let solution = solution_of(THERMO);
    assert_eq!(piped("--solver naive --format line", THERMO).ok().lines(), [&solution]);
    for solver in ["mrv", "deduction", "simd", "bands", "sat", "learning"] {
        piped(&format!("--solver {solver}"), killers(1))
            .fails(1, "does not know the rule `cage`; use --solver rules");
    }
    assert_eq!(piped("count --format jsonl --ignore-rules", THERMO).ok().column("count")[0], 288);
}

#[test]
fn a_variant_is_shuffled_with_its_rules() {
    let copies = piped("shuffle --copies 100 --seed 1 --format csv", killers(1)).ok().out;
    let checked = piped("check --format jsonl", copies).succeeds("100 right").rows();
    let distinct =
        std::collections::HashSet::<&Value>::from_iter(checked.iter().map(|row| &row["puzzle"]));
    assert_eq!(distinct.len(), 8);
    piped("shuffle", format!("{EASY} box-index=r1c1"))
        .fails(1, "the rule `box-index`, which leaves no way");
}

#[test]
fn what_rests_on_the_classic_rules_refuses_a_variant() {
    for command in ["canonical", "dedupe", "neighbours"] {
        piped(command, killers(1))
            .fails(1, "it has the rule `cage`, and this works on the classic rules alone");
    }
    piped("play", killers(1)).fails(2, "the game cannot show the rule `cage`");
    let rated =
        piped("rate --format jsonl", killers(1)).succeeds("a level but no rating").exactly(1);
    assert!(rated[0]["rating"].is_null() && rated[0]["level"].is_string());
}

#[test]
fn one_solution_without_a_rule_that_was_not_read_is_conditional() {
    let (unread, solution) = (format!("{EASY} unread"), solution_of(EASY));
    for command in ["solve", "solve --first", "solve --mode processes", "count"] {
        let line = piped(&format!("{command} --format line"), &*unread).succeeds("--ignore-unread");
        assert_eq!(line.lines(), ["conditional"], "{command}");
    }
    let row = |command: &str, code| {
        let ran = piped(&format!("{command} --format jsonl"), format!("{unread},{solution}"));
        let row = ran.fails(code, "1 conditional").exactly(1).remove(0);
        assert_eq!(row["status"], "conditional", "{command}");
        row
    };
    assert_eq!(row("solve", 0)["solution"], *solution);
    assert_eq!(row("count", 0)["exact"], false);
    assert_eq!(row("check", 1)["given"], "conditional");
    assert!(row("check --minimal", 1)["minimal"].is_null());
    assert!(row("minimise", 1)["puzzle"].is_null() && row("rate", 0)["level"].is_null());
    assert!(piped("hint", &*unread).ok().out.contains("but the puzzle states more"));
    assert_eq!(
        piped("count --list --format line", &*unread).succeeds("1 conditional").lines(),
        [&solution]
    );
}

#[test]
fn a_puzzle_that_needs_a_rule_that_was_not_read_is_invalid() {
    for command in
        ["solve", "solve --first", "count", "count --list", "explain", "print --format svg"]
    {
        let ran = piped(command, "1............... unread").fails(1, "only drawn or told in words");
        assert!(!ran.out.contains("1234"), "{command}");
    }
    let offered =
        piped("check --format jsonl", "puzzle,answer\n1............... unread,1234341221434321");
    assert_eq!(offered.column("given")[0], "conditional");
}

#[test]
fn ignore_unread_takes_a_puzzle_as_it_was_read() {
    for command in ["solve", "check", "rate", "minimise", "canonical", "count --solver simd"] {
        let answered = |flag: &str, input: String| {
            piped(&format!("{command} --format jsonl {flag}"), input).ok().rows()
        };
        assert_eq!(
            answered("--ignore-unread", format!("{EASY} unread")),
            answered("", EASY.into())
        );
    }
    let loose = piped("--ignore-unread --format line", "1............... unread");
    assert_eq!(loose.lines(), ["multiple"]);
    piped("canonical", format!("{EASY} unread")).fails(1, "--ignore-unread");
    piped("play", format!("{EASY} unread")).fails(2, "--ignore-unread");
    piped("play --ignore-unread", format!("{EASY} unread")).fails(2, "needs a terminal");
}

#[test]
fn check_names_the_broken_rule_and_minimise_keeps_the_rules() {
    let wrong = format!("puzzle,solution\n{},1234431221433421", THERMO);
    piped("check", wrong).fails(1, "the rule `thermo` is broken at r4c2, r4c1");
    let filled = THERMO.replacen(&".".repeat(16), &solution_of(THERMO), 1);
    assert_eq!(piped("minimise", filled).ok().lines(), [THERMO]);
}

#[test]
fn a_link_keeps_every_rule() {
    let puzzle = include_str!("every-rule.txt");
    let links = piped("count --limit 1 --timeout 1ms --format fpuzzles", puzzle);
    assert!(
        links.lines().iter().all(|link| link.starts_with("https://sudokupad.app/fpuzzlesN4Ig"))
    );
    let words =
        |text: &str| {
            Vec::from_iter(text.lines().map(|line| {
                std::collections::BTreeSet::from_iter(line.split(' ').map(str::to_owned))
            }))
        };
    assert_eq!(words(&piped("--timeout 1ms --format puzzle", links.out).out), words(puzzle));
}

#[test]
fn a_sheet_draws_each_rule_and_says_it() {
    let sheet =
        piped("print --format svg --timeout 1ms --language nl", include_str!("every-rule.txt")).out;
    assert!(
        ["stroke-dasharray", "#d2aaf0", "Thermometer:", "Sandwich:"]
            .iter()
            .all(|part| sheet.contains(part))
    );
    let page = piped("explain --format html", THERMO).ok().out;
    assert!(
        page.contains("<p>Thermometer: the digits rise from the bulb.</p>")
            && page.contains("stroke-dasharray")
    );
}

#[test]
fn killers_are_made_without_clues_and_by_level() {
    for level in ["easy", "hard"] {
        let made =
            run(&format!("generate --killer --size 6 --seed 1 --count 2 --level {level}")).ok().out;
        assert!(made.lines().all(|line| line.starts_with(&".".repeat(36))));
        assert_eq!(
            piped("rate --format jsonl", made).ok().column("level"),
            serde_json::json!([level, level])
        );
    }
    run("generate --killer --clues 20").fails(2, "a killer has no clues");
}

#[test]
fn a_rule_for_the_whole_grid_is_needed_by_its_puzzle() {
    let made = run("generate --rule anti-king,windoku --seed 1").ok().out;
    assert!(made.ends_with(" antiking windoku\n"));
    piped("check", &*made).ok();
    piped("check --ignore-rules", made).fails(1, "more than one solution");
    run("generate --rule anti-king --size 4").fails(2, "no 4x4 can be filled");
}

#[test]
fn rules_that_one_search_cannot_meet_get_others() {
    let made = run("generate --rule anti-knight --diagonal --seed 1 --count 3").ok().out;
    piped("check", &*made).ok();
    let solutions = piped("--format line", made).ok();
    assert_eq!(std::collections::BTreeSet::from_iter(solutions.lines()).len(), 3);
    run("generate --rule anti-knight,disjoint --diagonal --size 10").fails(2, "can be filled");
    run("generate --rule anti-knight,anti-king,disjoint --size 16 --timeout 10ms")
        .fails(1, "--timeout passed");
}

#[test]
fn check_scores_a_solution_wherever_a_file_of_fpuzzles_has_it() {
    let (right, wrong) = (solution_of(EASY), solution_of(EASY).replace('2', "1"));
    let cell = |clue: char| {
        clue.to_digit(10).map_or(json!({}), |clue| json!({"value": clue, "given": true}))
    };
    let cells = Vec::from_iter(EASY.chars().map(cell));
    let given = |flags: &str, input: String| {
        piped(&format!("check --format jsonl {flags}"), input).exactly(1)[0]["given"].clone()
    };
    for (grid, verdict) in [
        (&*right, json!("right")),
        (&wrong, json!("wrong")),
        (EASY, json!(null)),
        ("12345", json!(null)),
    ] {
        let list = Vec::from_iter(grid.chars().map(String::from));
        for mut json in [
            json!({"solution": list}),
            json!({"metadata": {"solution": grid}}),
            json!({"cage": [{"value": format!("solution: {grid}")}]}),
        ] {
            (json["size"], json["grid"]) = (json!(9), json!(Vec::from_iter(cells.chunks(9))));
            let link = format!(
                "https://f-puzzles.com/?load={}",
                lz_str::compress_to_base64(&json.to_string())
            );
            for input in [
                json.to_string(),
                link.clone(),
                format!("id,puzzle\n1,{link}"),
                json!({"puzzle": json.to_string()}).to_string(),
            ] {
                assert_eq!(given("", input.clone()), verdict, "{input}");
            }
            for flags in ["--answers solution", "--answers Solution"] {
                let named = if verdict.is_null() { json!("missing") } else { verdict.clone() };
                assert_eq!(given(flags, json.to_string()), named, "{json}");
                assert_eq!(given(flags, json!({"puzzle": link}).to_string()), named, "{json}");
            }
            assert_eq!(given("--answers reply", format!("puzzle,reply\n{link},{right}")), "right");
            assert_eq!(given("", format!("puzzle,solution\n{link},{wrong}")), "wrong");
            assert_eq!(given("", format!("{link}\n{wrong}")), "wrong");
        }
    }
}

/// The JSON inside the one link that a run has written.
fn unpacked(link: &str) -> serde_json::Value {
    let data = link.trim().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    serde_json::from_str(
        &String::from_utf16(&lz_str::decompress_from_base64(data).unwrap()).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_link_keeps_the_setters_words_and_has_the_solution() {
    let link =
        piped("--format fpuzzles --title Lane --author Ann --rules-text Rise.", THERMO).ok().out;
    let again = unpacked(&piped("--format fpuzzles --mode processes --author Bo", link).ok().out);
    assert_eq!([&again["title"], &again["author"], &again["ruleset"]], ["Lane", "Bo", "Rise."]);
    assert_eq!(again["solution"].to_string().replace(['[', ',', ']'], ""), solution_of(THERMO));
    assert!(unpacked(&run("generate --format fpuzzles").ok().out)["solution"].is_array());
    piped("--title Lane", THERMO).fails(2, "need --format fpuzzles");
}

#[test]
fn a_link_shows_what_sudokupad_would_miss() {
    let link = |words: &str| piped("--format fpuzzles", format!("{} {words}", ".".repeat(16))).ok();
    let open = unpacked(&link(&format!("diagonal extra=r1c1+r2c3 marks=3{}", "+f".repeat(15))).out);
    assert_eq!(open["grid"][0][0]["centerPencilMarks"], serde_json::json!([1, 2]));
    assert!(
        open["extraregion"].is_null()
            && open["killercage"].is_array()
            && open["solution"].is_null()
    );
    assert!(open["cage"][0]["value"].as_str().unwrap().contains("diagonal"));
    let lacking = link("greater-than=r1c1+r1c2");
    assert!(lacking.err.contains("f-puzzles lacks `greater-than`"));
    assert_eq!(unpacked(&lacking.out)["text"][0]["value"], ">");
}
