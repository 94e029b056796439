//! The formats of ISS, SudokuPad and Sudoku Maker, and rules below a grid.

use serde_json::{Value, json};
use sudoku_core::Puzzle;
use sudoku_core::read::{Batch, Options, Reader};

const EMPTY: &str = "................";
const GRID: &str = "1...\n....\n....\n....\n";

fn batch(text: &str) -> Batch {
    Reader::new(text.as_bytes(), Options::default()).next_batch(10_000).unwrap().unwrap()
}

/// Each entry's words after its cells, or its line and error, and then the warnings.
fn read(text: &str) -> Vec<String> {
    let batch = batch(text);
    let entries = batch.entries().map(|entry| match entry.puzzle {
        Ok(puzzle) => {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
            puzzle.to_string().trim_start_matches('.').trim().to_owned()
        }
        Err(error) => format!("{}: {error}", error.line()),
    });
    entries.chain(batch.warnings().iter().map(|each| format!("{}: {each}", each.line()))).collect()
}

fn assert_reads(text: &str, start: &str) {
    assert!(
        matches!(&read(text)[..], [only] if only.starts_with(start)),
        "{text}: {:?}",
        read(text)
    );
}

#[test]
fn each_kind_of_iss_item_becomes_its_words() {
    for (items, words) in [
        (".Cage~0~R1C1~r1c2.Whisper~R2C1~R2C2", "cage=r1c1+r1c2 whisper=5:r2c1+r2c2"),
        (".WhiteDot~R1C1~R1C2~R2C2", "difference=r1c1+r1c2 difference=r1c2+r2c2"),
        (".PillArrow~2~R1C2~R1C1~R2C2~R3C2", "arrow=2:r1c1+r1c2-r3c2"),
        (
            ".XSum~R3~~7.XSum~R3~~6.LittleKiller~5~R1C2",
            "xsum=6:r3c4-r3c1 little-killer=5:r1c2+r2c1",
        ),
        (".Sum~0_=_2_-1~R1C1~R1C2", "sum=0:2*r1c1-1*r1c2"),
        (".SumLine~5~R1C1~R1C2~R2C2~LOOP", "sum-line=5:r1c1+r1c2+r2c2+r1c1"),
        (
            ".Pair~CB~_name~R1C1~R1C2~~R2C1~R2C2",
            "relation=12|23:r1c1+r1c2 relation=12|23:r2c1+r2c2",
        ),
        (".Regex~MXsxLDJ9Lio~R1C1~R2C3~R3C2", "regex=1{1,2}.*:r1c1+r2c3+r3c2"),
        // Its start state goes on by a 1 or a 3 to one that accepts.
        (".NFA~QPLg~R1C1", "automaton=13>1/!:r1c1"),
        (
            ".Or.~R1C1_1_2.And.V~R1C1~R1C2.X~R3C1~R3C2.End.End",
            "either=(regex=[12]:r1c1)(v=r1c1+r1c2&x=r3c1+r3c2)",
        ),
        (
            ".AntiConsecutive.BlackDot~R1C1~R1C2",
            "nonconsecutive ratio=r1c1+r1c2 relation=1[134]|2[24]|3[13]|4[124]:r1c1+r1c2",
        ),
        (".Diagonal~1.Diagonal~-1.SearchPriority~5~R1C1", "diagonal"),
        (".Jigsaw~0001021122312333.NoBoxes", "regions=AAABACBBCCDBCDDD"),
    ] {
        assert_eq!(read(&format!(".Shape~4x4{items}")), [words]);
    }
    let marked: Puzzle = ".~R1C1_1_2~R1C2_3_4.~R1C1_2_3".parse().unwrap();
    assert_eq!((marked.clues()[0], marked.allowed(1).len()), (2, 2));
    let link =
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.V~R1C1~R1C2&other=1";
    assert_eq!(read(link), ["v=r1c1+r1c2"]);
}

#[test]
fn lines_of_iss_text_are_one_puzzle_up_to_a_blank_line() {
    let text = ".Shape~4x4\n# a note\n.Thermo~R1C1\n  ~R1C2\n\n.Shape~4x4\n.AntiKing\n";
    assert_eq!(read(text), ["thermo=r1c1+r1c2", "antiking"]);
    let joined = read(".Shape~4x4.V~R1C1~R1C2\n.Shape~4x4.X~R2C1~R2C2\n");
    assert!(
        matches!(&joined[..], [_, warning] if warning.starts_with("2: lines of ISS text are one"))
    );
    assert!(read(&format!("{GRID}\n.V~R1C1~R1C2"))[2].contains("a puzzle of its own"));
}

#[test]
fn a_bad_item_is_refused_by_its_name_and_line() {
    assert_reads(".AntiKing\n.FullRank~R1~3~", "2: it has the rule `FullRank`");
    assert_reads(".AntiKing\n#\n.Cage~x~R1C1", "3: cannot make sense of `Cage~x~R1C1`");
    assert_reads(".Thermo~R1C1~RaC1", "1: cannot make sense of");
    assert_reads(".Shape~4x6", "1: its grid is oblong");
    assert_reads(".Or.V~R1C1~R1C2", "1: `Or` has no `End`");
    assert_reads(&".Or".repeat(100_000).replacen(".Or", ".V~R1C1~R1C2", 1), "1: brackets nested");
    assert_reads(
        &format!("{EMPTY} {}odd=r1c1{}", "either=(".repeat(50), ")".repeat(50)),
        "1: cannot make sense",
    );
}

fn packed(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

fn maker(constraints: Value) -> Value {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let constraints = [&[boxes], &constraints.as_array().unwrap()[..]].concat();
    json!({"formatVersion": "1.5.0", "puzzle": {"name": "Lane", "size": 4, "cells": vec![json!({}); 16], "constraints": constraints}})
}

#[test]
fn sudoku_makers_constraints_are_read_from_a_link_and_from_json() {
    let dot = json!({"type": 201, "clues": [{"edge": 5, "value": 2}]});
    for (constraints, words) in [
        (
            json!([{"type": 12, "disabled": true}, {"type": 300, "thermometers": [[0, 1]]}]),
            "thermo=r1c1+r1c2",
        ),
        (json!([dot, {"type": 15}]), "nonconsecutive ratio=r1c2+r2c2"),
        (
            json!([dot, {"type": 202, "clues": [], "negative": [3]}]),
            "ratio=r1c2+r2c2 relation=1[134]|2[234]|3[1234]|4[1234]:r1c1+r1c2 ",
        ),
        (
            json!([{"type": 303, "clues": [{"corner": 6, "digits": [1, 2]}]}]),
            "quad=1+2:r1c1+r1c2+r2c1+r2c2",
        ),
        (
            json!([{"type": 500, "clues": [{"outerCell": 3, "value": 5, "diagonal": 1}]}]),
            "little-killer=5:r1c2+r2c1",
        ),
        (
            json!([{"type": 504, "clues": [{"outerCell": 11, "value": 2}, {"outerCell": 6}]}]),
            "numbered-room=2:r1c4-r1c1",
        ),
        (json!([{"type": 2002, "symbols": [[1, 1]]}]), "unread"),
        (json!([{"type": 1000}]), "1: it has the rule `custom constraint`"),
        (
            json!([{"type": 300, "thermometers": 3}]),
            "1: cannot make sense of what is under `type 300`",
        ),
    ] {
        let json = maker(constraints);
        assert_reads(&format!("{json:#}"), words);
        assert_reads(
            &format!(
                "https://sudokumaker.app/?puzzle={}",
                packed(&json.to_string()).replace('/', "-")
            ),
            words,
        );
    }
    assert_eq!(batch(&maker(json!([])).to_string()).credits(0).unwrap().title, "Lane");
}

#[test]
fn sudokupads_own_forms_give_what_is_not_only_drawn() {
    let boxes = Vec::from_iter(
        [[0, 0], [0, 2], [2, 0], [2, 2]]
            .map(|[r, c]| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]),
    );
    let short = |more: &str| {
        let cages = r"ca:[{unique:t,ce:[[0,0],[0,1]],v:3},{v:'title: Ann\'s'}]";
        format!("{{id:'a',ce:[[,,,],[,,,],[,,,],[,,,]],re:{},{cages}{more}}}", json!(boxes))
    };
    let link = |more| format!("https://sudokupad.app/scl{}?setting-nogrid=0", packed(&short(more)));
    assert_eq!(read(&link(",metadata:{antiking:t}")), ["antiking cage=3:r1c1+r1c2"]);
    assert_eq!(
        read(&link(",l:[{wp:[[0.5,0.5],[1.5,1.5]],c:000000}]")),
        ["cage=3:r1c1+r1c2 unread"]
    );
    assert_reads(&link(",metadata:{norowcol:t}"), "1: it has the rule `norowcol`");
    assert_eq!(batch(&format!("ctc{}", packed(&short("")))).credits(0).unwrap().title, "Ann's");
    let json =
        json!({"cells": vec![vec![json!({}); 4]; 4], "regions": boxes, "global": ["antiknight"]});
    assert_eq!(read(&json.to_string()), ["antiknight"]);

    let compact =
        batch(&format!("https://sudokupad.app/scf5{}*wtTwo%20**%20three*aAnn", "o".repeat(14)));
    assert_eq!(compact.puzzles()[0].to_string(), format!("5{} windoku", ".".repeat(80)));
    assert_eq!(
        compact.credits(0).map(|each| [&*each.title, &*each.author]),
        Some(["Two * three", "Ann"])
    );
    assert!(
        read("https://sudokupad.app/ann/scl-one")[0]
            .contains("open https://sudokupad.app/api/puzzle/ann/scl-one and")
    );
}

#[test]
fn a_grid_takes_the_rules_on_the_lines_below_it() {
    let rules = "antiking\n# a note\nv=r1c1+r1c2\nregex=1{1,2}.*:r1c1-r1c3\n";
    let expected = "1............... antiking v=r1c1+r1c2 regex=1{1,2}.*:r1c1-r1c3";
    assert_eq!(read(&format!("{GRID}{rules}{GRID}\n{rules}\n")), [expected; 2]);
    assert_reads(&format!("{GRID}v=r1c1+r1c2\ntermo=r1c1-r1c3\n"), "6: it has the rule `termo`");
    assert_eq!(
        read(&format!("{GRID}v=r1c1+r1c2 # top\nantiking # note\n")),
        ["1............... v=r1c1+r1c2 antiking"]
    );
    assert_reads(
        &format!("{GRID}v=r1c1+r1c2\nantikng\nodd=r2c2\n"),
        "6: it has the rule `antikng`",
    );
    assert_reads(
        &format!("{GRID}sum=1:r1c1-r1c2\n"),
        "5: cannot make sense of `sum=1:r1c1-r1c2`; write",
    );
    assert_reads("1............... odd=r1c1 nonconsecutve", "1: it has the rule `nonconsecutve`");
    // This may be the heading of the second grid.
    assert!(read(&format!("{GRID}\nantiking\n{GRID}"))[1].contains("on a line of its own"));
}

#[test]
fn a_short_line_is_a_small_puzzle_once_the_file_has_shown_that_size() {
    let classic = ".".repeat(81);
    assert!(read(&format!("{classic}\n1...............\n"))[1].contains("16 cells, expected 81"));
    for word in ["odd=r1c1", "box=2x2"] {
        let mixed = format!("{classic}\n{EMPTY} {word}\n1...............\n1{}\n", ".".repeat(35));
        assert_eq!(read(&mixed)[2], "1...............");
        assert!(read(&mixed)[3].contains("36 cells, expected 81"));
    }
}

#[test]
fn ignoring_the_rules_of_iss_keeps_the_diagonals_and_makes_no_clue_of_an_alternative() {
    let mut options = Options::default();
    options.ignores_rules = true;
    for rules in [
        ".Or.Bogus~R1C1.~R1C1_2.End".to_owned(),
        ".Thermo~R1C1~R1C2".repeat(2001) + ".Or.~R1C1_1.~R1C2_2.End",
    ] {
        let text = format!(".Shape~4x4{rules}.Diagonal~1.Diagonal~-1.~R4C4_3");
        let batch = Reader::new(text.as_bytes(), options.clone()).next_batch(1).unwrap().unwrap();
        let puzzle = batch.entries().next().unwrap().puzzle.unwrap().to_string();
        assert_eq!(puzzle, "...............3 diagonal");
    }
}
