//! `canonical`, `dedupe`, `shuffle`, `minimise`, and the flags for pipes.

use serde_json::json;

use super::*;

const SMALL: &str = ".1...43...1....2";

fn easy(count: usize) -> String {
    let all = dataset("easy1000");
    all.lines()
        .filter(|line| !line.starts_with('#'))
        .take(count)
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[test]
fn every_mode_gives_the_same() {
    let input = easy(700) + &piped("shuffle --seed 9 --format puzzle", easy(300)).out;
    for arguments in ["canonical", "dedupe --show all", "shuffle --copies 2 --seed 1", "minimise"] {
        let rows = |mode| {
            piped(&format!("{arguments} --format jsonl --mode {mode} --threads 3"), &*input)
                .ok()
                .rows()
        };
        let expected = rows(MODES[0]);
        assert!(expected.len() >= 1000);
        MODES[1..].iter().for_each(|mode| assert!(rows(mode) == expected, "{arguments} {mode}"));
    }
}

#[test]
fn copies_are_new_solved_and_of_one_form() {
    let made = piped("shuffle --copies 5 --seed 1", easy(20)).ok().out;
    piped("check", &*made).succeeds("100 right, 0 wrong");
    assert_eq!(std::collections::HashSet::<&str>::from_iter(made.lines()).len(), 100);
    let forms = piped("canonical", easy(20)).ok().out;
    let fivefold = Vec::from_iter(forms.lines().flat_map(|form| [form; 5]));
    assert_eq!(piped("canonical", &*made).ok().lines(), fivefold);
    assert_ne!(piped("shuffle --copies 5 --seed 2", easy(20)).out, made);
}

#[test]
fn the_shards_of_a_shuffle_join_up() {
    let shard = |part| run(&format!("shuffle --seed 1 --shard {part} datasets/top95.txt")).ok().out;
    assert_eq!(shard("1/2") + &shard("2/2"), shard("1/1"));
}

#[test]
fn dedupe_names_the_line_that_is_repeated_and_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let test = folder.path().join("test.txt");
    std::fs::write(&test, piped("shuffle --seed 1", easy(1)).out).unwrap();
    let input = easy(3) + &piped("shuffle --seed 2 --format puzzle", easy(2)).out;
    let dedupe =
        |flags: &str| feed(command(&format!("dedupe {flags} --against")).arg(&test), &*input);
    let kept =
        dedupe("").succeeds("2 kept; dropped: 1 repeating an earlier puzzle, 2 found in --against");
    assert_eq!(kept.lines(), Vec::from_iter(easy(3).lines().skip(1)));
    let dropped = dedupe("--show dropped --format jsonl");
    assert_eq!(dropped.column("line"), json!([1, 4, 5]));
    assert_eq!(dropped.column("repeats_line"), json!([1, 1, 2]));
    assert_eq!(dropped.column("repeats_source"), json!([test, test, "<stdin>"]));
    feed(command("dedupe --against").arg(&test).arg("-o").arg(&test), &*input)
        .fails(2, "is also an input");
    std::fs::write(&test, EASY.replace('9', "0")).unwrap();
    feed(command("dedupe --symbols 123456780 --against").arg(&test).arg(&test), "")
        .succeeds("0 kept");
    std::fs::write(&test, "").unwrap();
    assert_eq!(dedupe("").fails(2, "no puzzle found").out, "");
    piped("dedupe --shard 1/2", input).fails(2, "a shard would miss");
}

#[test]
fn what_a_command_cannot_take_is_named() {
    let marked = format!("{EASY} marks=3{}", "+1fe".repeat(80));
    assert_eq!(piped("canonical", SMALL).fails(1, "a 4x4 has no canonical form").out, "invalid\n");
    assert_eq!(piped("dedupe", SMALL).fails(1, "a 4x4 has no canonical form").out, "");
    piped("canonical", EASY.replacen('.', "1", 1)).fails(1, "clues clash");
    piped("canonical", &*marked).fails(1, "pencil marks");
    let solution = solution_of(EASY);
    let marks =
        Vec::from_iter(solution.bytes().map(|digit| format!("{:x}", 1 << (digit - b'1') | 1)));
    for command in ["minimise", "check --minimal"] {
        piped(command, format!("{EASY} marks={}", marks.join("+"))).fails(1, "pencil marks");
    }
    assert_eq!(
        piped("minimise", ".".repeat(81)).fails(1, "more than one solution").out,
        "multiple\n"
    );
}

#[test]
fn minimise_leaves_the_solution_and_no_spare_clue() {
    let input = easy(30) + "1234341221434321 box=2x2\n";
    let input =
        input.lines().map(|line| format!("{{\"puzzle\": \"{line}\"}}\n")).collect::<String>();
    let spare = piped("check --minimal --format jsonl", &*input)
        .fails(1, "0 minimal, 31 with spare clues")
        .rows();
    assert_eq!(spare[30]["spare"].as_str().unwrap().split(' ').count(), 16);
    let made = piped("minimise --format jsonl", &*input).ok().out;
    let checked = piped("check --minimal --format jsonl", &*made).succeeds("31 minimal");
    assert_eq!(checked.column("solution"), piped("--format jsonl", &*input).column("solution"));
    piped("check --minimal", piped("minimise --format csv", &*input).out).succeeds("31 minimal");
    assert_ne!(piped("minimise --seed 1", &*input).out, piped("minimise", &*input).out);
}

#[test]
fn statuses_filter_and_puzzles_go_down_a_pipe() {
    let (empty, clash) = (".".repeat(81), EASY.replacen('.', "1", 1));
    let input = [EASY, &empty, &EASY[1..], &clash].join("\n");
    for command in ["solve", "check", "count --limit 5", "rate", "hint"] {
        let passed =
            |status| piped(&format!("{command} --format puzzle --status {status}"), &*input).out;
        assert_eq!(passed("unique"), format!("{EASY}\n"));
        assert_eq!(passed("multiple,invalid"), format!("{empty}\n{clash}\n"));
    }
}

#[test]
fn rate_gives_every_label() {
    let row = &piped("rate --format jsonl", EASY).exactly(1)[0];
    let clues = EASY.bytes().filter(u8::is_ascii_digit).count();
    assert_eq!(
        json!([row["solution"], row["guesses"], row["clues"]]),
        json!([solution_of(EASY), 0, clues])
    );
}

#[test]
fn arrays_and_parquet_are_sent_to_python() {
    piped("", b"\x93NUMPY\x01\0v\0{'descr': '|u1'}\n")
        .fails(2, "sudoku_kit.solve(numpy.load(FILE))");
    piped("", b"PAR1\x15\x04\0\0").fails(2, "pandas.read_parquet");
}
