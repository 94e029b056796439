//! Every command in every format, and every `--help`, held against what it printed when it was last
//! looked at. After a change that is meant, run the tests with `INSTA_UPDATE=always` and read the
//! difference.

use super::*;

const FORMATS: [&str; 7] = ["table", "line", "grid", "csv", "json", "jsonl", "puzzle"];
const COMMANDS: [&str; 18] = [
    "solve",
    "check",
    "count",
    "candidates",
    "compare",
    "explain",
    "hint",
    "house",
    "rate",
    "generate",
    "neighbours",
    "canonical",
    "dedupe",
    "shuffle",
    "minimise",
    "print",
    "play",
    "completions",
];

/// What differs from run to run, or from machine to machine.
const UNSTEADY: [(&str, &str); 7] = [
    (r" +[\d.,]+ (ns|µs|ms|s)\b", " TIME"),
    (r"[\d.,]+ puzzles/s", "RATE puzzles/s"),
    (r"\(#\d+, [^)]*\)", "(PLACE)"),
    (r#""slowest":\{[^}]*\}"#, r#""slowest":PLACE"#),
    (r#"(nanos|per_second)":[\d.e+]+"#, r#"$1":TIME"#),
    // A time is followed by worker 0 and a message, never by `true` or `false`.
    (r"(?m),\d{1,15},0,((?:(?:[^\d\ntf]|t[^r]|f[^a]).*|\d+ .*)?)$", ",TIME,0,$1"),
    (r"avx512|avx2|sse4\.2|sse2|neon|portable", "VECTORS"),
];

/// The arguments, the exit status and all that was printed, as a terminal would show them.
fn transcript(arguments: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/inputs");
    let ran = feed(command(arguments).current_dir(folder).env("COLUMNS", "100"), "");
    format!("$ runner {arguments}\n{}-- exit {}\n{}\n", ran.out, ran.code, ran.err)
        .replace("runner.exe", "runner")
}

fn assert_snapshot(name: &str, filters: &[(&str, &str)], text: String) {
    let mut settings = insta::Settings::clone_current();
    filters.iter().for_each(|&(pattern, mask)| settings.add_filter(pattern, mask));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn assert_in_every_format(name: &str, arguments: &str) {
    let each = |format| transcript(&format!("{arguments} --mode sequential --format {format}"));
    assert_snapshot(name, &UNSTEADY, FORMATS.map(each).concat());
}

#[test]
fn help() {
    let each = COMMANDS.map(|command| transcript(&format!("{command} --help")));
    assert_snapshot("help", &[], transcript("--help") + &each.concat());
}

#[test]
fn solve() {
    assert_in_every_format("solve", "solve statuses.txt shapes.txt");
}

#[test]
fn neighbours() {
    let start = "1......6.6...9....9....51.2..76..52...6.5.......3.....5.42..9......7..1..92...37.";
    assert_in_every_format(
        "neighbours",
        &format!("neighbours --remove 1 --add 0 small.txt {start}"),
    );
}

#[test]
fn check() {
    assert_in_every_format("check", "check answers.csv");
}

#[test]
fn count() {
    assert_in_every_format("count", "count --limit 20 statuses.txt");
    assert_in_every_format("candidates", "candidates --proper small.txt");
    assert_in_every_format("list", "count --list --limit 2 statuses.txt");
}

#[test]
fn rate() {
    assert_in_every_format("rate", "rate statuses.txt shapes.txt");
}

#[test]
fn explain() {
    assert_in_every_format("explain", "explain endings.txt");
}

#[test]
fn house() {
    let houses = [
        "12 23 13 1234 2456 567 678 789 189",
        "12,12,1234,34",
        "12 12 12 1234",
        "1234 34 34 34",
        "123 12",
        "1. 12",
    ];
    assert_snapshot(
        "house",
        &[],
        houses.map(|cells| transcript(&format!("house {cells}"))).concat(),
    );
}

#[test]
fn hint() {
    assert_in_every_format("hint", "hint statuses.txt");
    assert_in_every_format("nudge", "hint --show where endings.txt");
}

#[test]
fn the_words_of_every_technique() {
    let positions = std::fs::read_to_string(format!("{ROOT}/crates/logic/tests/positions.txt"));
    let positions = positions.unwrap();
    let rows = positions.lines().filter(|line| !line.starts_with('#'));
    let hints = rows.map(|row| {
        let fields = Vec::from_iter(row.split(" | "));
        piped(&format!("hint --technique {}", fields[0]), fields[4]).ok().out
    });
    assert_snapshot("techniques", &[], hints.collect());
}

#[test]
fn generate() {
    assert_in_every_format("generate", "generate --count 2 --seed 1");
    assert_in_every_format("jigsaw", "generate --seed 1 --size 5 --jigsaw");
}

#[test]
fn print() {
    let each = |format| transcript(&format!("print --solutions --format {format} small.txt"));
    // A PDF ends some lines with a space, and its offsets count bytes that are not text.
    assert_snapshot(
        "print",
        &[(r"\d{10} (\d{5} [nf])\s*", "$1\n")],
        ["svg", "pdf"].map(each).concat(),
    );
}

#[test]
fn compare() {
    let each = |format| {
        transcript(&format!(
            "compare --solver mrv --mode sequential --runs 1 --budget 60s --format {format} \
             small.txt"
        ))
    };
    let measured = [
        // The machine may be busy, and the start may be a large part of so short a run.
        (r#" *"(The machine was busy|Starting takes).*\n"#, ""),
        (r"- (The machine was busy|Starting takes).*\n(  .*\n)*", ""),
        (r"The machine was busy:.*? from them\. |Starting takes .*? --repeat \d+\. ", ""),
        (r"sequential\?", "sequential"),
        (r"\s\?:\sother[^.]*\.", ""),
        // The mark of a busy machine moves the breaks in the key.
        (r"--details\s[^.]*\.", "--details shows every entry and figure."),
        (r#"("contended": |,,,)true"#, "${1}false"),
        (r"(?s)small\.txt; .*?\n\n", "small.txt; MACHINE\n\n"),
        (r#""(processor|system|instruction_set)": ".*""#, r#""$1": MACHINE"#),
        (r"\d{1,3}(,\d{3})+ ", "N "),
        (r"\b\d[\d.]*(e-\d+|ns|µs|ms|[skM]\b)?", "N"),
        (r" +", " "),
    ];
    assert_snapshot("compare", &measured, ["table", "markdown", "csv", "json"].map(each).concat());
}

#[test]
fn advice_names_the_flag() {
    let runs = [
        "--format line --mode sequential notations.txt",
        "--format line --mode sequential --solver bands small.txt",
        "compare --solver bands small.txt",
        "generate --clues 16",
        "generate --size 6 --samurai",
        "generate --level easy --technique x-wing",
    ];
    assert_snapshot("advice", &UNSTEADY, runs.map(transcript).concat());
}

#[test]
fn data_sets() {
    assert_in_every_format("canonical", "canonical statuses.txt");
    assert_in_every_format("dedupe", "dedupe --show all statuses.txt statuses.txt");
    assert_in_every_format("shuffle", "shuffle --copies 2 --seed 1 statuses.txt");
    assert_in_every_format("minimise", "minimise statuses.txt");
}
