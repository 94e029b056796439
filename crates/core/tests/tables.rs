//! The same records give the same verdicts in every container, layout, order and size.

mod common;

use common::{A, B, SOLVED_A};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sudoku_core::read::{Options, Reader};
use sudoku_core::validate;

/// A puzzle, a rule and an answer, and what must come of them.
type Record = ([&'static str; 3], &'static str);

const WRONG: &str =
    "816594237573628419942371658235147896697853142418269375864715923721936584359482761";
const RECORDS: [Record; 11] = [
    ([A, "", SOLVED_A], "right"),
    ([A, "classic", SOLVED_A], "right"),
    ([A, "", WRONG], "wrong"),
    ([B, "", SOLVED_A], "wrong"),
    ([A, "", "I cannot solve it"], "wrong"),
    ([A, "", "0"], "wrong"),
    ([A, "", ""], "missing"),
    ([A, "diagonal", SOLVED_A], "wrong"),
    ([A, "anti-knight", SOLVED_A], "wrong"),
    ([A, "thermo", SOLVED_A], "invalid"),
    (["", "", SOLVED_A], "invalid"),
];

fn verdicts(text: &str) -> Vec<&'static str> {
    let mut options = Options::default();
    options.scores = true;
    let (mut reader, mut found) = (Reader::new(text.as_bytes(), options), Vec::new());
    while let Some(batch) = reader.next_batch(1000).unwrap() {
        assert_eq!(batch.warnings(), []);
        found.extend(batch.entries().map(|entry| match (entry.puzzle, entry.solution) {
            (Err(_), _) => "invalid",
            (_, None) => "missing",
            (Ok(puzzle), Some(Ok(cells))) if validate::solution(puzzle, cells).is_empty() => {
                "right"
            }
            _ => "wrong",
        }));
    }
    found
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    Vec::from_iter(parts).join(between)
}

fn layouts(names: [&str; 3], records: &[Record]) -> Vec<String> {
    let rows = |write: &dyn Fn([&str; 3]) -> String, between| {
        joined(records.iter().map(|record| write(record.0)), between)
    };
    let fields = |write: &dyn Fn(usize) -> String, between| joined((0..3).map(write), between);
    let object = |values: [&str; 3]| {
        format!("{{{}}}", fields(&|at| format!("{:?}: {:?}", names[at], values[at]), ", "))
    };
    let column = |at: usize| rows(&|values| format!("{:?}", values[at]), ", ");
    let keyed = |at: usize, is_reversed: bool| {
        let mut members = Vec::from_iter(
            records.iter().zip(0..).map(|(record, key)| format!("\"{key}\": {:?}", record.0[at])),
        );
        if is_reversed {
            members.reverse();
        }
        format!("{:?}: {{{}}}", names[at], members.join(", "))
    };
    let element =
        |values: [&str; 3]| fields(&|at| format!("<{0}>{1}</{0}>", names[at], values[at]), "");
    let attributes =
        |values: [&str; 3]| fields(&|at| format!("{}={:?}", names[at], values[at]), " ");
    vec![
        format!("{}\n{}", names.join(","), rows(&|values| values.join(","), "\n")),
        format!(
            "{}\t{}\t{}\r\n{}",
            names[2],
            names[1],
            names[0],
            rows(&|[a, b, c]| [c, b, a].join("\t"), "\r\n")
        ),
        rows(&object, "\n"),
        format!("[{}]", rows(&object, ",\n")),
        format!("{{\"title\": \"x\", \"data\": [{}], \"count\": 5}}", rows(&object, ",")),
        format!("{{{}}}", fields(&|at| format!("{:?}: [{}]", names[2 - at], column(2 - at)), ",")),
        format!("{{{}}}", fields(&|at| keyed(at, false), ",")),
        format!("{{{}}}", fields(&|at| keyed(at, at == 2), ",")),
        format!(
            "{{\"columns\": {names:?}, \"data\": [{}]}}",
            rows(&|values| format!("{values:?}"), ",")
        ),
        fields(&|at| format!("{} = [{}]", names[at], column(at).replace(", ", ",\n")), "\n\n"),
        format!(
            "<?xml version='1.0'?><all><name>x</name>{}</all>",
            rows(&|values| format!("<one>{}</one>", element(values)), "\n")
        ),
        format!("<data>{}</data>", rows(&element, "")),
        format!(
            "<?xml version='1.0'?><all>{}</all>",
            rows(&|values| format!("<one {}/>", attributes(values)), "")
        ),
    ]
}

fn assert_alike(names: [&str; 3], records: &[Record]) {
    let expected = Vec::from_iter(records.iter().map(|record| record.1));
    for text in layouts(names, records) {
        let found = verdicts(&text);
        assert!(
            found == expected,
            "{:?}\n{:?}\n{text:.3000}",
            &found[..found.len().min(12)],
            &expected[..expected.len().min(12)]
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_layout_gives_the_same_verdicts_in_any_order(
        // One grid under a name that says nothing is what shows it to be a column of answers.
        records in prop::collection::vec(select(RECORDS.to_vec()), 1..12).prop_flat_map(|some| Just([&some[..], &RECORDS[..1]].concat()).prop_shuffle()),
        names in (select(vec!["puzzle", "Puzzles"]), select(vec!["variant", "Type"]), select(vec!["solution", "model_a"])),
    ) {
        assert_alike(names.into(), &records);
    }
}

#[test]
fn size_changes_no_verdict() {
    let names = ["puzzle", "variant", "model_a"];
    for count in [9, 16, 36, 81, 101, 1000] {
        // The only grid among the answers comes last.
        let excuses = RECORDS[4..7].iter().copied().cycle().take(count - 1);
        assert_alike(names, &Vec::from_iter(excuses.chain([RECORDS[0]])));
    }
}

#[test]
fn a_column_whose_first_answer_comes_late_is_an_error_that_names_it() {
    let text = format!("puzzle,model_a\n{}{A},{SOLVED_A}\n", format!("{A},sorry\n").repeat(5000));
    let mut options = Options::default();
    options.scores = true;
    let found = common::entries(Reader::new(text.as_bytes(), options), 1000);
    assert_eq!(found.len(), 5001);
    assert!(found[5000].starts_with("5002: the first answer under `model_a`"), "{}", found[5000]);
}

#[test]
fn the_last_grid_in_a_reply_counts_whatever_surrounds_it() {
    let rows = |grid: &str, write: &dyn Fn(usize, String) -> String, between: &str| {
        let cells = |row: &str| joined(row.chars().map(String::from), between);
        joined(
            common::rows(grid).into_iter().zip(1..).map(|(row, number)| write(number, cells(row))),
            "\n",
        )
    };
    let replies = |grid: &str, other: &str| {
        let plain = |grid| rows(grid, &|_, row| row, " ");
        [
            format!(
                "Draft: {other}\n[\n{}\n]",
                rows(grid, &|_, row| format!(" [\n  {row}\n ],"), ",\n  ")
            ),
            format!("{}\n\nEach row has 123456789.", plain(grid)),
            format!(
                "<table>{}</table>",
                rows(grid, &|_, row| format!("<tr><td>{row}</td></tr>"), "</td><td>")
            ),
            format!(
                "\\begin{{bmatrix}}{}\\end{{bmatrix}}",
                rows(grid, &|_, row| row, "&").replace('\n', "\\\\")
            ),
            format!("So: \\boxed{{{grid}}}. That took 3 steps."),
            format!("A draft: {other}\nFinal: **{grid}**."),
            format!(
                "First:\n{}\nNo, wait:\n```\n{}\n```\nColumn 1: 1 5 9 2 6 4 8 7 3",
                plain(other),
                plain(grid)
            ),
            format!(
                "Done!\n{}\nIt solves {A}",
                rows(grid, &|number, row| format!("Row {number}: {row}"), ", ")
            ),
            rows(grid, &|number, row| format!("{number}. {row}"), ""),
            format!(
                "|   |1|2|3|4|5|6|7|8|9|\n|--|--|\n{}\nEnjoy",
                rows(grid, &|number, row| format!("|{number}|{row}|"), "|")
            ),
            format!(
                "\\begin{{array}}{{ccc|ccc|ccc}}{}\\end{{array}}",
                rows(grid, &|_, row| row + " \\\\ \\hline", " & ").replace('\n', " ")
            ),
            format!("{{\"answer\": [{}]}}", rows(grid, &|_, row| format!("[{row}],"), ", ")),
        ]
    };
    for (grid, other, verdict) in [(SOLVED_A, WRONG, "right"), (WRONG, SOLVED_A, "wrong")] {
        for reply in replies(grid, other) {
            assert_eq!(
                verdicts(&format!("{{\"puzzle\": {A:?}, \"reply\": {reply:?}}}")),
                [verdict],
                "{reply}"
            );
        }
    }
}

#[test]
fn a_rule_is_honoured_or_named_in_its_usual_spellings() {
    let read = |text: String| common::read(text.as_bytes()).remove(0);
    let keyed = |field: &str| read(format!("{{\"puzzle\": {A:?}, {field}}}"));
    for field in [
        r#""Diagonal": true"#,
        r#""is_diagonal": 1"#,
        r#""type": "Sudoku-X""#,
        r#""rules": {"diagonal": true, "antiKing": false}"#,
        r#""constraints": ["diagonal"]"#,
    ] {
        assert_eq!(keyed(field), format!("{A} diagonal"), "{field}");
    }
    let labels = Vec::from_iter((0..81).map(|cell| cell / 9));
    let cells = Vec::from_iter((0..9).map(|row| Vec::from_iter(9 * row..9 * row + 9)));
    let pairs =
        Vec::from_iter((1..10).map(|row| Vec::from_iter((1..10).map(|column| [row, column]))));
    let letters = String::from_iter(labels.iter().map(|&label| char::from(b'A' + label)));
    let jigsaw = read(format!("{A} regions={letters}"));
    for map in [
        format!("{labels:?}"),
        format!("{:?}", Vec::from_iter(labels.chunks(9))),
        format!("{cells:?}"),
        format!("{pairs:?}"),
        format!("{letters:?}"),
    ] {
        assert_eq!(keyed(&format!("\"Regions\": {map}")), jigsaw, "{map}");
    }
    let boxes = Vec::from_iter((0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3));
    let harmless = [
        r#""cages": []"#,
        r#""title": "Killer""#,
        r#""region": "EU""#,
        r#""type": "sudoku_9x9""#,
        r#""model_variant": "instruct""#,
        r#""diagonal": "no""#,
        r#""variant": "ClassicSudoku""#,
        r#""variant": "standard_9x9""#,
        r#""rules": "Normal sudoku rules apply.""#,
        &format!("\"regions\": {boxes:?}"),
    ];
    harmless.iter().for_each(|field| assert_eq!(keyed(field), A, "{field}"));
    let honoured = [
        (keyed(r#""meta": {"antiKnight": true}"#), "antiknight"),
        (keyed(r#""cages": [{"sum": 3, "cells": [0, 1]}]"#), "cage=3:r1c1+r1c2"),
        (keyed(r#""cages": [[3, [[9, 8], [9, 9]]]]"#), "cage=3:r9c8+r9c9"),
        (keyed(r#""thermometer": [{"lines": [["R1C1", "R1C2"]]}]"#), "thermo=r1c1+r1c2"),
        (
            read(format!(r#"{{"rules": ["classic", "anti-king"], "puzzles": [{A:?}, {B:?}]}}"#)),
            "antiking",
        ),
        (keyed(r#""rules": "Digits in the same place in each box must be different.""#), "unread"),
        (keyed(r#""rules": "Each row, column, box and both diagonals hold 1-9.""#), "diagonal"),
        (keyed(r#""variant": "Diagonal Sudoku""#), "diagonal"),
        (read(format!("{A} Windoku\n")), "windoku"),
        (read(format!("puzzle,non_consecutive\n{A},yes")), "nonconsecutive"),
    ];
    honoured.iter().for_each(|(found, word)| assert_eq!(*found, format!("{A} {word}")));
    let refused = [
        (
            read(format!("<puzzles><puzzle grid={A:?}><antiknight/></puzzle></puzzles>")),
            "`antiknight`",
        ),
        (keyed(r#""cages": [{"sum": 3, "cells": [[1, 1], [1, 2]]}]"#), "from 0 or from 1"),
        (keyed(r#""rules": "Normal rules apply. Grey cells hold even digits.""#), "`rules`"),
        (keyed(r#""variant": "Snake""#), "`Snake`"),
        (keyed(r#""killercage": [{"sum": 3}]"#), "`killercage`"),
        (keyed(r#""metadata": "{\"variant\": \"killer\"}""#), "without its cages"),
        (read(format!("puzzle: {A}\nconstraints:\n  - antiknight")), "`constraints`"),
        (keyed(r#""type": "jigsaw""#), "without a map"),
        (read(format!("{A} snake=r1c1+r1c2 diagonal\n")), "`snake`"),
        (read(format!("puzzle: {A}\nantiKing: true")), "`antiKing`"),
        (read(format!("board = [{A:?}]\ncages = [[1, 2], [3, 4]]\n")), "`cages`"),
    ];
    refused.iter().for_each(|(found, name)| assert!(found.contains(name), "{found}"));
}

#[test]
fn a_right_key_passes_no_excuse_and_a_puzzle_that_is_given_twice_is_one() {
    let worst = |text: String| {
        let mut options = Options::default();
        options.scores = true;
        let batch = Reader::new(text.as_bytes(), options).next_batch(9).unwrap().unwrap();
        let by_column = batch.answers(0).iter().map(|given| &given.grids[0]);
        let mut grids = by_column.chain(batch.entries().filter_map(|entry| entry.solution));
        (batch.len(), grids.any(Result::is_err))
    };
    let texts = [
        format!("puzzle,solution,y_pred\n{A},{SOLVED_A},I give up"),
        format!("Puzzle: {A}\nSolution: {SOLVED_A}\nPrediction: I give up"),
        format!(r#"{{"question": "Solve {A}", "answer": "no", "metadata": {{"puzzle": {A:?}}}}}"#),
        format!(r#"{{"doc": {{"puzzle": {A:?}}}, "arguments": [{A:?}], "reply": "no"}}"#),
        r#"{"puzzles": [[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]], "solutions": ["no idea"]}"#.to_owned(),
    ];
    texts.into_iter().for_each(|text| assert_eq!(worst(text.clone()), (1, true), "{text}"));
}
