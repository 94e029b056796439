//! The forms that variants come in, and what the validator says of them.

mod common;

use serde_json::{Value, json};
use sudoku_core::{Puzzle, validate};

const EMPTY: &str = "................";

fn read(text: &str) -> String {
    common::read(text.as_bytes()).join("\n")
}

fn fpuzzles(mut rules: Value) -> String {
    (rules["size"], rules["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    rules.to_string()
}

#[test]
fn fpuzzles_json_is_read_alone_a_line_each_and_as_a_field() {
    let json = fpuzzles(json!({
        "title": "Small",
        "antiking": false,
        "negative": ["xv"],
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}],
        "arrow": [{"cells": ["R4C1"], "lines": [["R4C1", "R3C1", "R3C2"]]}],
        "littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": "7"}],
    }));
    let line =
        format!("{EMPTY} all-xv cage=3:r1c1+r1c2 arrow=r4c1+r3c1+r3c2 little-killer=7:r1c2-r3c4");
    assert_eq!(read(&json), line);
    assert_eq!(read(&format!("{json}\n{json}\n")), format!("{line}\n{line}"));
    assert_eq!(read(&format!("{{\"id\": 7, \"puzzle\": {json}}}")), line);
    assert_eq!(read(&line), line);
}

#[test]
fn a_whole_number_may_be_written_as_a_float() {
    let killer = |sum| fpuzzles(json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": sum}]}));
    let line = format!("{EMPTY} cage=3:r1c1+r1c2");
    assert_eq!(read(&killer(json!(3.0)).replace("\"size\":4", "\"size\":4.0")), line);
    assert_eq!(read(&killer(json!("3.0"))), line);
    for sum in [3.5, -3.0, 65539.0] {
        assert_eq!(read(&killer(json!(sum))), format!("{EMPTY} cage=r1c1+r1c2 unread"), "{sum}");
    }
}

#[test]
fn progress_is_no_clue_and_a_drawing_is_a_rule_that_was_not_read() {
    let mut json: Value =
        serde_json::from_str(&fpuzzles(json!({"circle": [{"cells": ["R1C1"]}]}))).unwrap();
    (json["grid"][0][0], json["grid"][0][1]) =
        (json!({"value": 1, "given": true}), json!({"value": 2}));
    assert_eq!(read(&json.to_string()), "1............... unread");
}

/// The words that follow the cells of an empty 4x4 with these keys.
fn words(keys: Value) -> String {
    read(&fpuzzles(keys)).trim_start_matches(['.', ' ']).to_owned()
}

#[test]
fn whatever_is_shown_or_said_and_may_be_a_rule_is_unread() {
    let (line, other) = (json!([["R1C1", "R1C2"]]), json!([["R3C1", "R3C2"]]));
    let drawn = |tag: &str| json!([{"lines": line, "fromConstraint": tag}]);
    for keys in [
        json!({"ruleset": "Normal sudoku rules do not apply."}),
        json!({"ruleset": "Place the digits 1-9 in each row, column and box."}),
        json!({"rules": ["Normal rules apply.", "Anti-knight."]}),
        json!({"metadata": {"rules": "Anti-knight."}}),
        json!({"metadata": {"kropki": true}}),
        json!({"metadata": {"tags": ["hard", "anti-knight"]}}),
        json!({"metadata": "rules: anti-knight"}),
        json!({"cage": [{"value": "rules: Anti-knight."}]}),
        json!({"cage": [{"cells": ["R2C1", "R2C2"], "value": "3:4"}]}),
        json!({"cage": [{"cells": ["R2C1", "R2C2"], "value": "product: 4"}]}),
        json!({"cage": [{"value": "antiknight: sometimes"}]}),
        json!({"line": drawn("Parity Line")}),
        json!({"line": drawn("Renban")}),
        json!({"line": [{"lines": line, "isNewConstraint": true}]}),
    ] {
        assert_eq!(words(keys.clone()), "unread", "{keys}");
    }
    for (keys, rule) in [
        (json!({"line": drawn("Nabner"), "renban": [{"lines": line}]}), "renban=r1c1+r1c2"),
        (json!({"line": drawn("Renban"), "renban": [{"lines": other}]}), "renban=r3c1+r3c2"),
        (
            json!({"killercage": [{"cells": ["R1C1"], "value": "3:4"}], "ruleset": "Ratios."}),
            "cage=r1c1",
        ),
    ] {
        assert_eq!(words(keys), format!("{rule} unread"));
    }
    for (cell, words) in [
        (r##"{"c":"#A8A8A8"}"##, " unread"),
        (r##"{"cArray":["#FFA0A0"]}"##, " unread"),
        (r##"{"c":"#FFFFFF"}"##, ""),
    ] {
        assert_eq!(read(&fpuzzles(json!({})).replacen("{}", cell, 1)), format!("{EMPTY}{words}"));
    }
}

#[test]
fn fog_metadata_and_the_drawing_of_a_stated_rule_add_nothing() {
    let line = json!([["R1C1", "R1C2"]]);
    for keys in [
        json!({"ruleset": "Place 1-4 in each row, column and 2x2 box."}),
        json!({"metadata": {"title": "Killer", "source": "A book", "rules": "Normal rules apply.", "antiking": false}}),
        json!({"cage": [{"cells": ["R1C1"], "value": "FOW"}, {"cells": ["R1C1"], "value": "msgcorrect: Yes!"}]}),
        json!({"metadata": {"type": "classic", "rules": ["Each row has 1-4", "Each column and box has 1-4"]}}),
        json!({"cage": [{"value": "source: A book"}, {"value": "antiknight: false"}]}),
        json!({"killercage": [{"cells": ["R1C1", "R2C3"], "value": "FOGLIGHT"}], "fogofwar": ["R1C1"]}),
        json!({"littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": "?"}]}),
    ] {
        assert_eq!(words(keys.clone()), "", "{keys}");
    }
    let drawn = json!([{"lines": line, "fromConstraint": "German Whispers"}]);
    assert_eq!(words(json!({"line": drawn, "whispers": [{"lines": line}]})), "whisper=r1c1+r1c2");
}

#[test]
fn a_rule_among_the_metadata_is_a_rule() {
    assert_eq!(words(json!({"cage": [{"value": "antiknight: true"}]})), "antiknight");
    assert_eq!(words(json!({"metadata": {"antiking": true}, "antiking": true})), "antiking");
    assert!(words(json!({"metadata": {"norowcol": true}})).contains("`norowcol`"));
}

#[test]
fn the_texts_of_a_killer_agree() {
    let numbered = String::from_iter((0..81).map(|cell| format!("{}:", 45 * 256 + cell % 9)));
    let colours = String::from_iter((0..81).map(|cell| ["1", "2"][cell % 9 % 2]));
    let wiki = format!("{colours},{}{}", "45".repeat(9), "00".repeat(72));
    let cages =
        String::from_iter((1..=9).map(|column| format!(" cage=45:r1c{column}-r9c{column}")));
    for text in [
        format!("3x3::k:{numbered}"),
        format!("{}{}", "j".repeat(9), "^".repeat(72)),
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={wiki}"),
    ] {
        assert_eq!(read(&text), ".".repeat(81) + &cages, "{text}");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_with_its_cause() {
    for (text, cause) in [
        (fpuzzles(json!({"snake": [{"lines": [["R1C1", "R1C2"]]}]})), "`snake`"),
        (fpuzzles(json!({"thermometer": [{"lines": [["R1C1", "R5C1"]]}]})), "outside the grid"),
        ("https://sudokupad.app/abc123".into(), "needs its server"),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8Q".into(), "cut short"),
        (format!("><{}", "^".repeat(79)), "in a circle"),
        (format!("{EMPTY} cage=3:r1c1+r1c1"), "r1c1 twice"),
        (format!("{EMPTY} sandwich=5:r1c1-r1c3"), "a whole row or column"),
    ] {
        assert!(read(&text).contains(cause), "{text}: {}", read(&text));
    }
}

#[test]
fn the_validator_names_the_rule_and_its_cells() {
    let solved = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let broken = |rules: &str| {
        let puzzle: Puzzle = format!("{EMPTY} {rules}").parse().unwrap();
        validate::describe(&validate::solution(&puzzle, &solved))
    };
    assert_eq!(broken("thermo=r1c1-r1c4 cage=3:r1c1+r1c2 skyscraper=4:r1c1-r1c4 v=r2c2+r2c3"), "");
    assert_eq!(broken("thermo=r2c1-r2c4"), "the rule `thermo` is broken at r2c2, r2c3");
    assert_eq!(broken("cage=4:r1c1+r1c2"), "the rule `cage` is broken at r1c1, r1c2");
}

#[test]
fn a_rule_word_counts_on_any_line_and_before_any_field() {
    let cells = ".".repeat(81);
    for rule in ["all-ratios", "all-xv", "unread", "diagonal+", "v=r1c1+r1c2", "ratio=3:r1c1+r1c2"]
    {
        let line = format!("{cells} {rule}");
        for after in ["", " by Bob", ",Title", "\tTitle"] {
            let read = read(&format!("{cells}\n{line}{after}\n"));
            assert_eq!(read, format!("{cells}\n{line}"), "{after}");
        }
    }
    for parted in ["cage=7:r2c1 + r2c2", "cage=7:r2c1, r2c2", "cage=7:r2c1,r2c2"] {
        assert!(read(&format!("{cells} {parted}")).contains("stands apart"), "{parted}");
    }
}

#[test]
fn the_words_round_a_killer_are_read() {
    let killer = format!("{}{}", "j".repeat(9), "^".repeat(72));
    let line = read(&killer);
    assert_eq!(read(&format!("{killer},Title")), line);
    assert_eq!(read(&format!("{killer} odd=r1c1 by Bob")), format!("{line} odd=r1c1"));
    assert_eq!(read(&format!("{killer} {killer}")), format!("{line}\n{line}"));
    assert!(read(&format!("{killer} snake=r1c1")).contains("`snake`"));
    assert!(read("https://sudokupad.app/abc123 by Bob").contains("needs its server"));
    let cells = format!("1{}", ".".repeat(80));
    assert_eq!(read(&format!("https://sudokupad.app/abc123 {cells}")), cells);
}

#[test]
fn the_rules_of_fpuzzles_count_wherever_they_are_stored() {
    let (clue, line) =
        (json!([{"cell": "R0C1", "value": "5"}]), format!("{EMPTY} sandwich=5:r1c1-r4c1"));
    let whole = fpuzzles(json!({"sandwichsum": clue}));
    let solved = whole.replace("{}", r#"{"value":1}"#);
    let beside = json!({"puzzle": EMPTY, "sandwichsum": clue}).to_string();
    for text in [solved, beside, json!({"puzzle": whole}).to_string()] {
        assert_eq!(read(&text), line, "{text}");
    }
}

#[test]
fn a_renban_may_be_a_loop() {
    let open = format!("{EMPTY} renban=r1c1+r1c2+r2c2+r2c1");
    assert_eq!(read(&format!("{open}+r1c1")), open);
}

#[test]
fn a_line_that_never_leaves_its_cell_says_nothing() {
    for line in [json!(["R1C1"]), json!(["R1C1", "R1C1"])] {
        assert_eq!(read(&fpuzzles(json!({"renban": [{"lines": [line]}]}))), EMPTY);
    }
}
