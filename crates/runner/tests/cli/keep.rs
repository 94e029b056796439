//! `--keep`.

use serde_json::json;

use super::*;

#[test]
fn every_command_and_mode_carries_columns_along() {
    let rows = (0..600).map(|row| format!("{row:04},{},x\n", &EASY[usize::from(row == 7)..]));
    let table = "id,puzzle,status\n".to_owned() + &String::from_iter(rows);
    let commands = [
        "solve",
        "check",
        "count",
        "rate",
        "hint",
        "canonical",
        "shuffle",
        "minimise",
        "dedupe --show all",
    ];
    for (command, mode) in commands.into_iter().zip(MODES.into_iter().cycle()) {
        let ran =
            piped(&format!("{command} --keep status,id --format jsonl --mode {mode}"), &*table);
        assert_eq!(
            ran.column("id"),
            Value::from_iter((0..600).map(|row| format!("{row:04}"))),
            "{command}"
        );
        assert_eq!(ran.column("input_status"), Value::from(vec!["x"; 600]));
    }
    let listed = piped("count --list --keep id --format jsonl", &*table);
    assert_eq!(listed.exactly(599)[7]["id"], "0008");
}

#[test]
fn columns_stay_with_their_rows_when_the_workers_parse() {
    let note = |row: usize| if row == 9000 { "a:b".to_owned() } else { format!("n{row}") };
    let rows = (0..12_000).map(|row| format!("{EASY},{}\n", note(row)));
    let ran = piped(
        "--keep note --format jsonl --threads 3",
        "puzzle,note\n".to_owned() + &String::from_iter(rows),
    );
    assert!(ran.ok().column("note") == Value::from_iter((0..12_000).map(note)));
}

#[test]
fn text_stays_text_after_the_commands_own_columns() {
    let table = format!("note,puzzle,input_line,line\n\"=1,\"\"2\"\"\",{EASY},-0.5,-1+1\n");
    let ran = piped("--keep note,line,input_line,note", table).ok();
    assert!(ran.lines()[0].ends_with(",error,note,input_input_line,input_line"), "{}", ran.out);
    assert!(ran.lines()[1].ends_with(",\"'=1,\"\"2\"\"\",'-1+1,-0.5"), "{}", ran.out);
}

#[test]
fn keys_come_as_they_were_written() {
    let values = ["5.0", "12345678901234567890123", "true", r#"["a",{"b":null}]"#];
    let records = values
        .into_iter()
        .chain(["null", "\"null\""])
        .map(|value| format!(r#"{{"k": {value}, "puzzle": "{EASY}"}}"#));
    let lines = Vec::from_iter(
        records.chain([format!(r#"{{"puzzle": "{EASY}"}}"#), r#"{"k": "lost"}"#.to_owned()]),
    );
    let expected = json!([values[0], values[1], values[2], values[3], null, "null", null, "lost"]);
    for text in [lines.join("\n"), format!("[{}]", lines.join(",\n"))] {
        assert_eq!(piped("--keep k --format jsonl", text).column("k"), expected);
    }
    let nested = format!(r#"{{"set": "a", "id": [1, 2], "puzzle": ["{EASY}", "{EASY}"]}}"#);
    let ran = piped("--keep set,id --format jsonl", nested).ok();
    assert_eq!((ran.column("set"), ran.column("id")), (json!(["a", "a"]), json!(["1", "2"])));
}

#[test]
fn a_name_that_the_input_lacks_is_an_error_that_lists_the_others() {
    let refused = |input: String, message| {
        assert_eq!(piped("--keep id,nope", input).fails(2, message).out, "")
    };
    refused(
        format!("id,puzzle\n1,{EASY}\n"),
        "<stdin>:1: no column is called `nope`; the titles are: `id`, `puzzle`",
    );
    refused(
        format!(r#"{{"id": 1, "puzzle": "{EASY}"}}"#),
        "no record has the key `nope`; those of the first are: `id`, `puzzle`",
    );
    refused(format!("{EASY}\n{EASY}\n"), "there is no header");
    piped("--keep id --format line", EASY).fails(2, "csv, json or jsonl");
}

#[test]
fn all_is_every_other_field_of_any_record() {
    let lines = [json!({"id": 1, "puzzle": EASY}), json!({"puzzle": EASY, "extra": {}, "id": 2})];
    let text = format!("{}\n{}", lines[0], lines[1]);
    let ran = piped("--keep all", text.clone()).ok();
    assert!(
        ran.lines()[0].ends_with(",error,id,extra") && ran.lines()[2].ends_with(",2,{}"),
        "{}",
        ran.out
    );
    assert_eq!(
        piped("--keep extra --format jsonl", text).ok().column("extra"),
        json!([null, "{}"])
    );
}

#[test]
fn kept_text_comes_back_from_the_runners_own_csv() {
    let notes = ["a\r\nb", "a\\nb", "'=1", "@home", "\x1b[0m"];
    let records = Value::from_iter(notes.map(|note| json!({"puzzle": EASY, "note": note})));
    let twice = piped("--keep note", piped("--keep note", records.to_string()).ok().out).ok().out;
    assert_eq!(piped("--keep note --format jsonl", twice).column("note"), json!(notes));
}

#[test]
fn a_field_too_many_shifts_no_kept_column() {
    let table = format!("id,puzzle,level\ntwo, three,{EASY},hard\n4,{EASY},very, hard\n");
    let ran = piped("--keep level --format jsonl", table.clone())
        .fails(1, "<stdin>:3: 4 fields, expected 3");
    assert_eq!(ran.column("level"), json!(["hard", null]));
    piped("", table).ok();
}
