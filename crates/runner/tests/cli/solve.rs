use serde_json::json;
use sudoku_core::validate;

use super::*;

#[test]
fn the_main_job_lists_each_puzzle_and_sums_up() {
    let ran = run("--mode threads --threads 2 datasets/top95.txt").ok();
    assert_eq!(ran.lines().len(), 96);
    assert_eq!(
        Vec::from_iter(ran.lines()[0].split_whitespace()),
        ["#", "status", "solution", "guesses", "time", "worker"]
    );
    for part in [
        "95 unique",
        "puzzles/s",
        "median",
        "p99",
        "slowest",
        "solver simd",
        "mode threads, 2 threads",
    ] {
        assert!(ran.err.contains(part), "{part} in {}", ran.err);
    }
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn every_mode_gives_the_same_rows() {
    let input =
        [dataset("minimal1000"), "oops\n".to_owned(), dataset("minimal1000").replace("12", "..")]
            .concat();
    for solver in ["simd", "deduction"] {
        let rows = MODES.map(|mode| {
            piped(
                &format!("--solver {solver} --mode {mode} --threads 3 --format jsonl"),
                input.clone(),
            )
            .rows()
        });
        assert_eq!(rows[0].len(), 2001);
        assert!(rows.iter().all(|other| *other == rows[0]));
    }
}

#[test]
fn every_solver_gives_valid_solutions() {
    for solver in ["naive", "mrv", "deduction", "simd", "sat"] {
        for row in run(&format!(
            "solve --solver {solver} --format jsonl --shard 1/20 datasets/easy1000.txt"
        ))
        .ok()
        .exactly(52)
        {
            let [puzzle, solved] = ["puzzle", "solution"]
                .map(|name| row[name].as_str().unwrap().parse::<sudoku_core::Puzzle>().unwrap());
            assert_eq!(validate::solution(&puzzle, solved.clues()), []);
        }
    }
}

#[test]
fn statuses_and_exit_codes() {
    let awkward = run("--format line datasets/awkward.txt")
        .fails(1, "datasets/awkward.txt:7: clues clash: r5c7 and r5c9 both hold 4");
    let expected = dataset("awkward");
    assert_eq!(awkward.lines().len(), expected.lines().count() - 1);
    for (line, answer) in expected.lines().skip(1).zip(awkward.lines()) {
        assert_eq!(
            line.split(' ').nth(1).unwrap(),
            if answer.len() == 81 { "unique" } else { answer }
        );
    }
    let empty = ".".repeat(81);
    assert_eq!(run(&format!("--format line {empty}")).ok().out, "multiple\n");
    assert_eq!(
        run(&format!("--first --format jsonl {empty}")).ok().column("status"),
        json!(["solved"])
    );
    let slow = expected.lines().nth(1).unwrap();
    assert_eq!(
        piped("--solver naive --timeout 20ms --format line", slow).fails(1, "1 timeout").out,
        "timeout\n"
    );
}

#[test]
fn a_bad_line_keeps_its_row_and_spoils_no_other() {
    let ran = piped(
        "--format jsonl",
        format!("# two good\r\n{EASY} name\r\n{}\r\nnonsense\r\n{EASY}\r\n", &EASY[1..]),
    );
    let ran = ran
        .fails(1, "<stdin>:3: 80 cells, expected 81")
        .fails(1, "<stdin>:4: `nonsense` is not a puzzle");
    assert_eq!(ran.column("status"), json!(["unique", "invalid", "invalid", "unique"]));
    assert_eq!(
        (ran.column("index"), ran.column("line")),
        (json!([1, 2, 3, 4]), json!([2, 3, 4, 5]))
    );
}

#[test]
fn formats_hold_the_documented_fields() {
    let fields = [
        "index", "source", "line", "puzzle", "status", "solution", "guesses", "nanos", "worker",
        "error",
    ];
    let table = run(&format!("--format csv {EASY}")).ok();
    let mut table = csv::Reader::from_reader(table.out.as_bytes());
    assert_eq!(table.headers().unwrap(), &fields[..]);
    assert_eq!(&table.records().next().unwrap().unwrap()[3], EASY);

    let document =
        run(&format!("--format json {EASY} {}", EASY.replace('.', "-").replacen('1', "-", 1)))
            .ok()
            .json();
    assert_eq!((&document["schema"], &document["summary"]["puzzles"]), (&json!(1), &json!(2)));
    assert!(fields.iter().all(|field| document["puzzles"][1].get(field).is_some()));
    assert_eq!(run(&format!("--quiet {EASY}")).ok().out, "");
}

#[test]
fn its_own_output_reads_back() {
    let answers = run("--format line datasets/top95.txt").ok().out;
    assert_eq!(answers.lines().count(), 95);
    for format in ["line", "grid", "csv", "json", "jsonl", "table"] {
        let written = run(&format!("--format {format} datasets/top95.txt")).ok().out;
        assert_eq!(piped("--format line", written).ok().out, answers, "{format}");
    }
}

#[test]
fn wordoku_is_answered_in_its_letters() {
    let letters = |text: &str| -> String {
        text.chars()
            .map(|c| c.to_digit(10).map_or(c, |digit| char::from(b"WORDPLAYS"[digit as usize - 1])))
            .collect()
    };
    assert_eq!(solution_of(&letters(EASY)), letters(&solution_of(EASY)));
}

#[test]
fn wrong_usage_exits_with_2() {
    run("missing.txt").fails(2, "missing.txt: cannot read");
    run("datasets").fails(2, "a folder");
    piped("-", "# nothing\n").fails(2, "<stdin>:1: no puzzle found");
    for flags in [
        "--threads 0",
        "--timeout 5",
        "--solver quick",
        "--shard 3/2",
        "--box 1x5",
        "--symbols AAAA",
    ] {
        run(&format!("{flags} datasets/top95.txt")).fails(2, "invalid value");
    }
    assert!(run("completions bash").ok().out.contains("--solver"));
}

#[test]
fn shards_join_up_to_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let grids = run("--format grid datasets/top95.txt").out;
    let plain = [
        dataset("easy1000"),
        "# halfway\n123\n".to_owned(),
        grids.clone(),
        dataset("minimal1000"),
        "4".repeat(80),
    ]
    .concat();
    let cases =
        [("plain", &plain, 2096, 1), ("grids", &grids, 95, 0), ("tiny", &EASY.to_owned(), 1, 0)];
    for (name, text, entries, faults) in cases {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        let solve = |flags: String| feed(command(&flags).arg(&path), "");
        let joined = |format: &str| -> Vec<Ran> {
            (1..=7).map(|part| solve(format!("--format {format} --shard {part}/7"))).collect()
        };
        assert_eq!(
            Vec::from_iter(joined("jsonl").iter().flat_map(Ran::rows)),
            solve("--format jsonl".to_owned()).exactly(entries),
            "{name}"
        );
        let (parts, whole) = (joined("line"), solve("--format line".to_owned()));
        assert_eq!(String::from_iter(parts.iter().map(|part| part.out.as_str())), whole.out);
        let diagnostics = |ran: &Ran| -> Vec<String> {
            let is_diagnostic = |line: &&str| line.starts_with(path.to_str().unwrap());
            ran.err.lines().filter(is_diagnostic).map(str::to_owned).collect()
        };
        assert_eq!(diagnostics(&whole).len(), faults, "{}", whole.err);
        assert_eq!(Vec::from_iter(parts.iter().flat_map(diagnostics)), diagnostics(&whole));
        assert_eq!(joined("csv").iter().filter(|part| part.out.starts_with("index,")).count(), 1);
    }
    assert_eq!(piped("--format line --shard 2/2", grids).lines().len(), 48);
}
