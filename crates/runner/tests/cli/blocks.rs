//! Workers that parse for themselves must give what one reader gives.

use super::*;

/// All but the times and the workers, with the diagnostics.
fn rows(ran: &Ran) -> (i32, Vec<String>) {
    let untimed = |row: &str| {
        let fields = Vec::from_iter(row.splitn(11, ','));
        [&fields[..8], &fields[10..]].concat().join(",")
    };
    let diagnostics = ran.err.lines().take_while(|line| !line.contains(" puzzles in "));
    (ran.code, ran.out.lines().map(untimed).chain(diagnostics.map(str::to_owned)).collect())
}

#[test]
fn an_odd_line_anywhere_among_simple_ones_is_read_as_it_is_alone() {
    let (folder, easy) = (tempfile::tempdir().unwrap(), dataset("easy1000"));
    let easy = Vec::from_iter(easy.lines().filter(|line| line.len() == 81));
    let grid = Vec::from_iter((0..9).map(|row| &EASY[9 * row..][..9])).join("\n");
    let quoted = format!("\"two\n7,{EASY}\nlines\",{EASY}");
    let odd = ["# a comment", &EASY[1..], &grid, "", &quoted];
    for (case, odd) in odd.into_iter().enumerate() {
        let is_csv = odd == quoted;
        let line = |at: usize| match (at, easy[at % easy.len()]) {
            (0, _) if is_csv => "id,puzzle".to_owned(),
            _ if at == 700 + 613 * case || at == 5200 => odd.to_owned(),
            (_, puzzle) if is_csv => format!("{at},{puzzle}"),
            (_, puzzle) => puzzle.to_owned(),
        };
        let text = Vec::from_iter((0..7000).map(line)).join(["\n", "\r\n"][case % 2]);
        let path = folder.path().join("in.txt");
        std::fs::write(&path, &text).unwrap();
        for (input, piped) in [(path.as_os_str(), ""), ("-".as_ref(), &text)] {
            let ran = |mode: &str| {
                let flags =
                    format!("check --format csv --threads 3 --batch-size 600 --mode {mode}");
                rows(&feed(command(&flags).arg(input), piped))
            };
            let alone = ran("sequential");
            assert!(alone.1.len() > 6990);
            for mode in ["threads", "chunks", "stealing", "processes"] {
                assert!(ran(mode) == alone, "{mode}, case {case}, {input:?}");
            }
        }
    }
}

#[test]
fn shards_have_the_verdicts_and_the_lines_of_the_whole_run() {
    let (folder, right) = (tempfile::tempdir().unwrap(), solution_of(EASY));
    let pairs = |count| format!("{EASY}\n{right}\n").repeat(count);
    std::fs::write(
        folder.path().join("in"),
        pairs(451) + &format!("{EASY}\r{EASY}\r\n") + &pairs(1200),
    )
    .unwrap();
    for (name, fields) in [("check", ["line", "given"]), ("solve", ["line", "index"])] {
        let rows = |flags: String| {
            let ran = feed(
                command(&format!("{name} in --format jsonl {flags}")).current_dir(folder.path()),
                "",
            );
            Vec::from_iter(ran.rows().iter().map(|row| fields.map(|field| row[field].clone())))
        };
        assert!(
            (1..=5).flat_map(|part| rows(format!("--shard {part}/5"))).eq(rows(String::new())),
            "{name}"
        );
    }
    let later = |flags| {
        piped(
            &format!("canonical --format csv --shard 2/2 {flags}"),
            pairs(1).replace(&right, EASY),
        )
        .out
    };
    assert_eq!(
        [later(""), later("--header")].map(|text| piped("--format line", text).lines().len()),
        [1, 1]
    );
    assert!(later("--header").starts_with("index,"));
}
