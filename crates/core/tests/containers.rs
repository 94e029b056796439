//! CSV, JSON and XML are read as what they are, and nothing is lost or invented in a stack of grids.

mod common;

use common::{A, B, SOLVED_A, entries, grid, read, rows};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sudoku_core::read::{InputFormat, Options, Reader};
use sudoku_core::{Digits, Puzzle, shuffle};

/// For each entry: `-` with no answer, `=` with the right one to [`A`], `x` with any other.
fn answers(text: &str, mut options: Options) -> String {
    options.scores = true;
    let batch = Reader::new(text.as_bytes(), options).next_batch(99).unwrap().unwrap();
    let sign = |entry: sudoku_core::read::Entry<'_>| match entry.solution {
        _ if entry.puzzle.is_err() => '!',
        None => '-',
        Some(Ok(cells)) if cells.to_string() == SOLVED_A => '=',
        Some(_) => 'x',
    };
    batch.entries().map(sign).collect()
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[test]
fn every_record_gets_one_row() {
    let texts = [
        format!("id,puzzle\n,\n1,{A}\n,\n2,\n3,{B}\n\"\",\"\""),
        format!("id,puzzle,note\n1,{A},x\n2,,{B}\n# 3,{B},y"),
        format!("puzzle\n{A}\n\"\"\n{B}"),
        format!("{{\"puzzle\": \"{A}\"}}\n{{}}\n{{\"puzzle\": \"{B}\", \"score\": NaN}}"),
        format!("{{\"puzzle\": \"{A}\"}}\n{{\"puzzle\": \"{A}\",\n{{\"puzzle\": \"{B}\"}}"),
        format!(
            "[{{\"puzzle\": \"{A}\"}}, {{\"puzzle\": null, \"like\": \"{A}\"}}, {{\"puzzle\": \"{B}\"}}]"
        ),
        format!("{{\"data\": [{{\"quiz\": \"{A}\"}}, {{\"id\": 2}}, {{\"quiz\": \"{B}\"}}]}}"),
        format!("{{\"puzzle\": {{\"0\": \"{A}\", \"1\": null, \"2\": \"{B}\"}}}}"),
        format!("<puzzles><puzzle>{A}</puzzle><puzzle/><puzzle><![CDATA[{B}]]></puzzle></puzzles>"),
        format!("<opensudoku><game data='{A}'/><game/><game data='{B}'/></opensudoku>"),
    ];
    for text in texts {
        let found = read(text.as_bytes());
        assert!(found.len() == 3 && found[1].contains(": "), "{text}\n{found:?}");
        assert_eq!([&found[0], &found[2]], [A, B]);
    }
}

#[test]
fn an_answer_with_a_blank_a_lost_cell_or_other_text_is_still_an_answer() {
    let (blank, lost) = (format!("0{}", &SOLVED_A[1..]), &SOLVED_A[1..]);
    let each = |write: &dyn Fn(&str) -> String| {
        [SOLVED_A, &blank, lost, "sorry", ""].map(write).join("\n")
    };
    let chat = |reply: &str| {
        let turns =
            [("system", "Be brief."), ("user", &format!("Solve this: {A}")), ("assistant", reply)];
        let turns = turns
            .map(|(role, content)| format!("{{\"role\": \"{role}\", \"content\": \"{content}\"}}"));
        format!("{{\"messages\": [{}]}}", turns.join(", "))
    };
    let column = |values: String| {
        String::from_iter(
            (0..).zip(values.split('\n')).map(|(at, value)| format!(",\"{at}\":\"{value}\"")),
        )[1..]
            .to_owned()
    };
    let texts = [
        format!("puzzle,solution\n{}", each(&|answer| format!("{A},{answer}"))),
        format!("puzzle;mine\n{}", each(&|answer| format!("{A};{answer}"))),
        each(&|answer| format!("{{\"puzzle\": \"{A}\", \"answer\": \"{answer}\"}}")),
        each(&chat),
        format!(
            "{{\"puzzle\":{{{}}},\"solution\":{{{}}}}}",
            column(each(&|_| A.into())),
            column(each(&|answer| answer.into()))
        ),
        format!(
            "<?xml version='1.0'?><all>{}</all>",
            each(&|answer| format!("<one puzzle='{A}'><solution>{answer}</solution></one>"))
        ),
    ];
    texts.iter().for_each(|text| assert_eq!(answers(text, Options::default()), "=xxx-", "{text}"));
    assert_eq!(answers(&format!("{A} {blank}\n{A} {lost}"), Options::default()), "xx");
    assert_eq!(answers(&format!("puzzle,solutions\n{A},1"), Options::default()), "-");
}

#[test]
fn names_settle_what_the_content_cannot() {
    let table = format!("left,right,solution,guess\n{B},{A},{SOLVED_A},{}\n", &SOLVED_A[1..]);
    let json = format!(
        "{{\"left\": \"{B}\", \"right\": \"{A}\", \"solution\": \"{SOLVED_A}\", \"guess\": \"no\"}}"
    );
    let right = options(|options| options.column = Some("Right".into()));
    for text in [&table, &json] {
        assert_eq!(answers(text, right.clone()), "=");
        assert_eq!(
            answers(
                text,
                options(
                    |options| (*options, options.answers) = (right.clone(), Some("guess".into()))
                )
            ),
            "x"
        );
    }

    let refusal = |text: &str| {
        entries(
            Reader::new(text.as_bytes(), options(|options| options.column = Some("quiz".into()))),
            9,
        )
    };
    assert!(
        refusal(&table)[0].starts_with("1: no column is called `quiz`; the titles are: `left`")
    );
    assert!(refusal(A)[0].contains("no header"));
    let headless = format!("# 1,{A}\n%2,{B}\n");
    let as_table = options(|options| options.format = Some(InputFormat::Csv));
    assert_eq!(
        entries(Reader::new(headless.as_bytes(), as_table), 9),
        [format!("1 {A}"), format!("2 {B}")]
    );
}

#[test]
fn what_programs_write_is_read() {
    let cells = |blank: &str, end: &str, between: &str| {
        let cell = |cell| if cell == '.' { blank.to_owned() } else { format!("{cell}{end}") };
        Vec::from_iter(
            rows(A).iter().map(|row| Vec::from_iter(row.chars().map(cell)).join(between)),
        )
    };
    let game = |version, clue: &dyn Fn(char) -> String, blank: &str| {
        let data = String::from_iter(
            A.chars().map(|cell| if cell == '.' { blank.to_owned() } else { clue(cell) }),
        );
        format!(
            "<opensudoku><game data=\"version: {version}&#10;{data}\" note=\"„x\"/></opensudoku>"
        )
    };
    let triples = |first| {
        String::from_iter(
            A.char_indices()
                .filter(|cell| cell.1 != '.')
                .map(|(at, digit)| format!("{} {} {digit}\n", at / 9 + first, at % 9 + first)),
        )
    };
    let texts = [
        game(1, &|digit| format!("{digit}|-|0|"), "5|1,2,|1|"),
        game(2, &|digit| format!("{digit}|0||0|"), "0|12||1|"),
        game(3, &|digit| format!("{digit}|0|0|"), "0|511|1|"),
        game(4, &|digit| format!("{digit}|0|0|0|"), "3|0|7|1|"),
        format!("[[{}]]", cells("0.", ".", " ").join("]\n [")),
        cells("0.000e+00", ".000e+00", " ").join("\n"),
        format!("n = 9;\nstart = [|\n{}|];", cells("0", "", ", ").join("|\n")),
        format!("problem(1, [[{}]]).", cells("_", "", ",").join("],\n  [")),
        format!("grid:\n  - [{}]", cells("0", "", ", ").join("]\n  - [")),
        format!("int g[9][9] = {{{{{}}}}};", cells("0", "", ",").join("},\n{")),
        cells("0", "", ",").join(";"),
        format!("9 9\n{}", grid(A, " ")),
        format!("{}  (hard)", grid(A, " ").trim_end()),
        format!("{}\nI009\nE80004\n", grid(A, "")),
        format!("{A}\nNumber of Givens: 38\nDifficulty: Easy\n{}\n", "-".repeat(81)),
        format!(":0000:x:{}:::", A.replace('5', "+5")),
        format!(
            "{{\"title\": \"\\u0413\", \"columns\": [\"puzzle\"], \"index\": [0], \"data\": [[\"{A}\"]]}}"
        ),
        format!(
            r#"{{"a": -Infinity, "b": "\"NaN \ud83d \ud83d\ude00 \\ud83d\ude00", "puzzle": "{A}"}}"#
        ),
        triples(0),
        triples(1),
    ];
    texts.iter().for_each(|text| assert_eq!(read(text.as_bytes()), [A], "{text}"));

    let position: Puzzle = format!(":0000:x:{A}:712 812::").parse().unwrap();
    assert_eq!(position.allowed(1), Digits::up_to(9) - Digits::from_iter([7, 8]));
    let marked = cells("*2478", "", " ").join("\n").replace('1', "u1").replace('5', "<5>");
    assert_eq!(marked.parse::<Puzzle>().unwrap().allowed(1), Digits::from_iter([2, 4, 7, 8]));
}

#[test]
fn a_record_is_told_from_a_grid_a_chat_and_a_wrapper() {
    let texts = [
        format!(
            r#"{{"id": "1001", "year": "2024", "rating": "1500", "puzzle": "{A}"}} {{"puzzle": "{B}"}}"#
        ),
        format!(
            r#"{{"puzzle": "{A}", "more": [{{"role": "user", "content": "hi", "puzzle": "{B}"}}]}}"#
        ),
        format!(r#"{{"status": "ok", "response": {{"grid": "{A}", "puzzles": ["{B}"]}}}}"#),
        format!(r#"[{{"0": "{A}", "1": "{SOLVED_A}"}}, {{"0": "{B}", "1": null}}]"#),
        format!("```csv\nid,puzzle,notes...\n1,{A},{B}\n2,{B},\n```"),
    ];
    texts.iter().for_each(|text| assert_eq!(read(text.as_bytes()), [A, B], "{text}"));
    let numbered = |parts: Vec<String>| {
        let members = parts.iter().enumerate().map(|(at, part)| format!("\"{at}\": {part}"));
        format!("{{{}}}", Vec::from_iter(members).join(", "))
    };
    let each = |row: &&str| numbered(row.replace('.', "0").chars().map(String::from).collect());
    assert!(
        read(numbered(rows(A).iter().map(each).collect()).as_bytes())[0]
            .contains("by rows or by columns")
    );
}

#[test]
fn another_encoding_is_read_if_it_is_named_or_touches_no_puzzle() {
    let saved = |text: &str| encoding_rs::WINDOWS_1251.encode(text).0.into_owned();
    let named = options(|options| options.encoding = "cp1251".parse().ok());
    for text in [grid(A, "\u{a0}"), A.replace("...", "…"), grid(A, "").replace('.', "·")] {
        let bytes = saved(&text);
        assert_eq!(entries(Reader::new(&bytes[..], named.clone()), 9), [format!("1 {A}")]);
        assert!(matches!(&read(&bytes)[..], [only] if only.ends_with("not UTF-8")), "{text}");
    }
    let table = format!("puzzle,note\n{A},Привет");
    for text in [&table, &format!("Задача 1\n{}", grid(A, " ")), &format!("{A} – Привет")]
    {
        assert_eq!(read(&saved(text)), [A], "{text}");
    }
    let keeping = options(|options| options.keep = vec!["note".into()]);
    assert_eq!(
        entries(Reader::new(&saved(&table)[..], keeping), 9),
        ["2: bytes that are not UTF-8"]
    );
}

#[test]
fn a_document_of_any_length_keeps_its_order_and_its_gaps() {
    let members = [format!("\"{A}\""), "null".to_owned(), format!("\"{B}\"")].join(",\n");
    let text =
        format!("{{\"first\": [\"{B}\"], \"puzzles\": [{}]}}", vec![members; 22_000].join(","));
    let found = read(text.as_bytes());
    assert_eq!((found.len(), found[0].as_str()), (66_001, B));
    assert!(
        found[1..]
            .chunks(3)
            .all(|three| three[0] == A && three[1].contains("null") && three[2] == B)
    );
}

fn other_text() -> impl Strategy<Value = String> {
    let pieces = [
        A, B, SOLVED_A, "\n", "\r\n", "\"", "'", ",", ";", "#", "[", "{", "]]>", "<game", "&", "“",
        "„", "\\", "puzzle", "// ", " ",
    ];
    let piece = prop_oneof![3 => select(pieces.to_vec()).prop_map(str::to_owned), 1 => "\\PC{0,8}"];
    prop::collection::vec(piece, 0..5).prop_map(|pieces| pieces.concat())
}

/// A stack's layouts: how a row is written, and what stands after each grid.
const STACKS: [(&str, &str, &str, &str); 6] = [
    ("", "", "\n", ""),
    ("", " ", "\n\n", ""),
    ("[", ", ", "]\n", ""),
    ("", ",", "\n", ",,,,,,,,\n"),
    ("| ", " ", " |\n", "+---+\n"),
    ("", "", "\n", "12\n"),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn other_fields_never_change_which_puzzles_are_read(notes in prop::array::uniform4(other_text())) {
        let records = [(&notes[0], A, &notes[1]), (&notes[2], B, &notes[3])];
        let write = |escape: &dyn Fn(&str) -> String, [open, first, second, close]: [&str; 4], between| {
            let each = |(before, puzzle, after): (&String, _, &String)| [open, &escape(before), first, puzzle, second, &escape(after), close].concat();
            records.map(each).join(between)
        };
        let csv = |text: &str| if text.contains(['"', ',', '\n']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() };
        let json = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
        let xml = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let object = ["{\"title\": \"", "\", \"puzzle\": \"", "\", \"note\": \"", "\"}"];
        for text in [
            format!("title,puzzle,note\n{}", write(&csv, ["", ",", ",", ""], "\n")),
            write(&json, object, "\n"),
            format!("[{}]", write(&json, object, ",\n")),
            format!("<opensudoku>{}</opensudoku>", write(&xml, ["<game name=\"", "\" data=\"", "\">", "</game>"], "\n")),
            format!("<?xml version=\"1.0\"?><all>{}</all>", write(&xml, ["<one name=\"", "\"><puzzle>", "</puzzle><note>", "</note></one>"], "")),
        ] {
            prop_assert_eq!(read(text.as_bytes()), [A, B], "{}", text);
        }
    }

    #[test]
    fn a_stack_that_lacks_a_row_invents_no_puzzle(
        count in prop_oneof![30 => 1..24u64, 1 => 440..460u64, 1 => 890..910u64],
        (open, between, close, after) in select(STACKS.to_vec()),
        lost: prop::sample::Index,
    ) {
        let puzzles = Vec::from_iter((0..count).map(|seed| shuffle(&A.parse().unwrap(), seed).to_string()));
        let stack = |lost: usize| {
            let lines = puzzles.iter().flat_map(|puzzle| rows(puzzle)).zip(0..).map(|(row, at)| {
                let cells = Vec::from_iter(row.replace('.', "0").chars().map(String::from)).join(between);
                let is_inner_end = at % 9 == 8 && at + 1 < 9 * puzzles.len();
                (if at == lost { String::new() } else { [open, &cells, close].concat() }) + if is_inner_end { after } else { "" }
            });
            read(String::from_iter(lines).as_bytes())
        };
        prop_assert_eq!(&stack(usize::MAX), &puzzles);
        // Two grids of a sheet that lack a row look just like two that have an empty one.
        prop_assume!(count != 2 || between != ",");
        let found = stack(lost.index(9 * puzzles.len()));
        prop_assert!(found.iter().any(|entry| entry.contains(": ")));
        prop_assert!(found.iter().all(|entry| entry.contains(": ") || puzzles.contains(entry)));
    }
}

#[test]
fn records_of_small_numbers_beside_a_puzzle_are_not_the_rows_of_a_grid() {
    let record =
        format!(r#"{{"id":1,"line":2,"nanos":2367,"worker":0,"puzzle":"{}"}}"#, ".".repeat(81));
    let text = format!(r#"{{"puzzles":[{}]}}"#, vec![record; 29].join(","));
    let mut reader = sudoku_core::read::Reader::new(text.as_bytes(), Default::default());
    assert_eq!(reader.next_batch(100).unwrap().unwrap().puzzles().len(), 29);
}

#[test]
fn a_quoted_field_keeps_its_line_breaks_and_one_past_the_limit_is_refused() {
    let text = format!("note,puzzle\n\"a\r\nb\nc\r\n\",{A}\n");
    let mut reader =
        Reader::new(text.as_bytes(), options(|options| options.keep = vec!["note".into()]));
    let batch = reader.next_batch(9).unwrap().unwrap();
    assert_eq!((batch.puzzles().len(), batch.kept(0)), (1, &[Some("a\r\nb\nc\r\n".into())][..]));
    let long = format!("puzzle,note\n{A},x\n{A},\"{}\"", format!("{B},\n").repeat(14_000));
    assert!(
        matches!(&read(long.as_bytes())[..], [_, last] if last.starts_with("3: a quoted field longer"))
    );
}

#[test]
fn a_broken_document_gives_the_puzzles_before_its_fault() {
    for text in [
        format!("<set><puzzle>{A}</puzzle>\n<puzzle>{B}</puzzle>\n<puzzle>12"),
        format!("{{\"puzzles\": [\"{A}\",\n\"{B}\",\n\"12"),
    ] {
        let found = read(text.as_bytes());
        assert!(found[..2] == [A, B] && found[2].contains("never closed"), "{found:?}");
    }
}
