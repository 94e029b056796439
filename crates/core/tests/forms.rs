//! Each form that the reader knows, and the near misses that it must name.

mod common;

use std::io::Write;

use common::{A, B, SOLVED_A, entries, forms, grid, read, rows};
use sudoku_core::read::{Options, Reader};
use sudoku_core::{Digits, Puzzle};

#[track_caller]
fn assert_reads_both(name: &str, bytes: &[u8]) {
    assert_eq!(read(bytes), [A, B], "{name}:\n{}", String::from_utf8_lossy(bytes));
}

#[test]
fn every_form_is_read() {
    forms().iter().for_each(|(name, text)| assert_reads_both(name, text.as_bytes()));
}

#[test]
fn every_form_is_read_however_it_was_saved() {
    for (name, text) in forms() {
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(text.as_bytes()).unwrap();
        let gzip = gzip.finish().unwrap();
        assert_reads_both(name, &[&gzip[..], &[0; 40_000]].concat());
        assert_eq!(read(&[&gzip[..], &[0; 3], &gzip].concat()), read(text.repeat(2).as_bytes()));
        assert_reads_both(
            name,
            &Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes)),
        );
        assert_reads_both(
            name,
            &Vec::from_iter(
                format!("\u{feff}\n\n{text}").encode_utf16().flat_map(u16::to_be_bytes),
            ),
        );
        let edits = [("\n", "\r\n"), ("\n", "\r"), (" ", "\u{a0}"), ("...", "…")];
        edits
            .iter()
            .for_each(|(from, to)| assert_reads_both(name, text.replace(from, to).as_bytes()));
        assert_reads_both(name, format!("\u{feff}{}", text.trim_end_matches('\n')).as_bytes());
    }
}

#[test]
fn near_misses_are_named_and_keep_their_place() {
    let (a, zeros) = (grid(A, ""), A.replace('.', "0"));
    let short = String::from_iter(rows(A)[1..].iter().map(|row| format!("{row}\n")));
    let cases = [
        (A[1..].to_owned(), "1: 80 cells, expected 81"),
        (format!("{A}1"), "1: 82 cells, expected 81"),
        (A[..64].to_owned(), "1: 64 cells, expected 81"),
        (A[..36].to_owned(), "1: 36 cells, expected 81"),
        (A[..20].to_owned(), "1: 20 cells, expected 81"),
        (zeros.replacen('0', "O", 1), "1: cell 2: the letter O"),
        (A.replacen('.', "$", 1), "1: cell 2: `$`"),
        (format!("{},{SOLVED_A}", &zeros[2..]), "1: 79 cells"),
        (format!("1.509E+78,{SOLVED_A}"), "1: `1.509E+78` is a puzzle that a spreadsheet"),
        (
            format!("quizzes;solutions\n1,509E+78;{SOLVED_A}"),
            "2: `1,509E+78` is a puzzle that a spreadsheet",
        ),
        (format!("puzzle,solution\n,{SOLVED_A}"), "2: the puzzle is empty"),
        (short, "1: a grid of 8 rows, expected 9"),
        (format!("{a}{}", rows(B)[0]), "1: a grid of 10 rows, expected 9"),
        (a.replacen("94.", "94", 1), "3: a row of 8 cells, expected 9"),
        (
            format!(
                "[[{}]]",
                rows(&zeros)[..8]
                    .iter()
                    .map(|row| Vec::from_iter(row.chars().map(String::from)).join(","))
                    .collect::<Vec<_>>()
                    .join("],[")
            ),
            "1: a grid of 8 rows",
        ),
        (
            A.replace('9', ".")
                .chars()
                .map(|c| if c == '.' { c } else { char::from(c as u8 + 20) })
                .collect(),
            "1: only 8 different letters",
        ),
    ];
    for (text, expected) in cases {
        let is_table = text.starts_with(['p', 'q']);
        let next = if is_table { B.to_owned() } else { grid(B, "") };
        let found = read(format!("{text}\n\n{next}").as_bytes());
        assert!(
            found.len() == 2 && found[0].starts_with(expected) && found[1] == B,
            "{expected}: {found:?}"
        );
    }
}

#[test]
fn a_lost_puzzle_keeps_its_row_and_its_solution_is_not_taken_for_it() {
    let wrappers: [&dyn Fn(&str) -> String; 6] = [
        &|puzzle| format!("{puzzle},{SOLVED_A}"),
        &|puzzle| format!("{SOLVED_A}\t{puzzle}\teasy"),
        &|puzzle| format!("https://example.org/?p={puzzle}&s={SOLVED_A}"),
        &|puzzle| format!("{{\"puzzle\": \"{puzzle}\"}}"),
        &|puzzle| format!("{{\"board\": \"{puzzle}\", \"answer\": \"{SOLVED_A}\"}}"),
        &|puzzle| format!("quiz,result\n{puzzle},{SOLVED_A}"),
    ];
    let (with_letters, with_a_gap) = (A.replace('.', "O"), format!("{} {}", &A[..40], &A[41..]));
    for damaged in ["", "NaN", "#NUM!", &B[..9], &B[..36], "1.5E+80", &with_letters, &with_a_gap] {
        for wrap in wrappers {
            let text = [A, damaged, B].map(wrap).join("\n");
            let found = read(text.as_bytes());
            assert!(found.len() == 3 && found[1].contains(": "), "{text}\n{found:?}");
            assert_eq!([&found[0], &found[2]], [A, B]);
        }
    }
}

#[test]
fn a_damaged_record_spoils_no_other() {
    let texts = [
        format!("[\"{A}\", null, \"{B}\"]"),
        format!("[\"{A}\", \"{}\", \"{B}\"]", &B[..20]),
        format!("[{:?}, [], {:?}]", rows(A), rows(B)),
        format!("{{\"puzzle\": \"{A}\"}}\n{{\"puzzle\": \"1.6\n{{\"puzzle\": \"{B}\"}}"),
        format!("puzzle,name\n{A},a\n{A},\"b\n{B},\"c\""),
    ];
    for text in texts {
        let found = read(text.as_bytes());
        assert!(found.len() == 3 && found[1].contains(": "), "{text}\n{found:?}");
        assert_eq!([&found[0], &found[2]], [A, B]);
    }
}

#[test]
fn a_missing_row_among_stacked_grids_spoils_them_rather_than_shifting_them() {
    let found = read(format!("{}{}", &grid(A, "")[10..], grid(B, "")).as_bytes());
    assert!(found.len() == 2 && found.iter().all(|entry| entry.contains("17 rows")), "{found:?}");
}

#[test]
fn a_short_line_among_classic_ones_is_not_a_smaller_puzzle() {
    let found = read(format!("{A}\n1..2............\n{B}\n").as_bytes());
    assert!(found[1].starts_with("2: 16 cells, expected 81"), "{found:?}");
}

#[test]
fn solutions_go_with_their_puzzles() {
    let texts = [
        format!("{A},{SOLVED_A}"),
        format!("{SOLVED_A}\t{A}"),
        format!("puzzle,result\n{A},{SOLVED_A}"),
        format!("Puzzle: {A}\nSolution: {SOLVED_A}"),
        format!("[[\"{A}\", \"{SOLVED_A}\"]]"),
        format!("{{\"a\": \"{SOLVED_A}\", \"q\": \"{A}\"}}"),
        format!("Puzzle\n{A}\nSolution\n{SOLVED_A}"),
        format!("[7, \"{A}\", \"{SOLVED_A}\"]"),
        format!("{{\"puzzle\": \"{A}\", \"solution\": \"{SOLVED_A}\", \"solved\": false}}"),
        format!("puzzle,solved,solution\n{A},true,{SOLVED_A}"),
        format!("puzzle,grid,solution\n1,{A},{SOLVED_A}"),
        format!("answer,question\n{SOLVED_A},{A}"),
        format!("{{\"solution\": \"{SOLVED_A}\", \"puzzle\": \"{A}\"}}"),
        format!("Puzzle\n{}Solution\n{}", grid(A, " "), grid(SOLVED_A, " ")),
    ];
    for text in texts {
        let batch =
            Reader::new(text.as_bytes(), Options::default()).next_batch(9).unwrap().unwrap();
        let entry = batch.entries().next().unwrap();
        let (puzzle, solution) = (entry.puzzle.unwrap(), entry.solution.unwrap().as_ref().unwrap());
        assert_eq!(
            (batch.len(), puzzle.to_string(), puzzle.format_cells(solution)),
            (1, A.to_owned(), SOLVED_A.to_owned())
        );
    }
}

#[test]
fn a_filled_grid_in_a_longer_list_is_a_puzzle() {
    assert_eq!(read(format!("{:?}", [A, SOLVED_A, B]).as_bytes()), [A, SOLVED_A, B]);
}

#[test]
fn pencil_marks_are_read_from_a_grid_or_a_line() {
    let lists: Vec<String> = A
        .chars()
        .map(|clue| if clue == '.' { "2478".to_owned() } else { clue.to_string() })
        .collect();
    let as_grid = String::from_iter(lists.chunks(9).map(|row| format!("| {} |\n", row.join("  "))));
    let as_line =
        String::from_iter(lists.iter().flat_map(|list| {
            ('1'..='9').map(|digit| if list.contains(digit) { digit } else { '.' })
        }));
    let as_table = String::from_iter(lists.chunks(9).map(|row| row.join(",") + "\n"));
    let (in_braces, as_json) =
        (as_grid.replace("2478", "{2478}"), format!("{:?}", Vec::from_iter(lists.chunks(9))));
    for text in [as_grid, as_table, in_braces, as_json, as_line.clone()] {
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(
            (puzzle.allowed(0), puzzle.allowed(1)),
            (Digits::only(1), Digits::from_iter([2, 4, 7, 8]))
        );
        assert_eq!(puzzle.to_string(), as_line);
    }
}

#[test]
fn a_wrong_count_is_a_warning() {
    let warnings = |count: u32| {
        let text = format!("{count}\n{A}\n{B}\n");
        let batch =
            Reader::new(text.as_bytes(), Options::default()).next_batch(9).unwrap().unwrap();
        Vec::from_iter(batch.warnings().iter().map(ToString::to_string))
    };
    assert!(warnings(2).is_empty());
    assert_eq!(warnings(3), ["this line announces 3 puzzles, but there are 2"]);
}

#[test]
fn limits_and_other_files_are_refused_after_what_came_before() {
    let refusal = |bytes: &[u8]| read(bytes).pop().unwrap();
    assert!(refusal(b"PK\x03\x04\x14\0").contains("workbook"));
    assert!(refusal(b"\xff\xd8\xff\xe0").contains("picture"));
    assert!(refusal(b"\x7fELF\x02\x01\0\0").contains("binary"));
    assert!(refusal(b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x33").contains("cut short"));
    assert!(refusal(&[b'['; 100]).contains("nested more than 64"));
    assert!(refusal(format!("[\"{A}\", [").as_bytes()).contains("never closed"));
    let endless =
        std::io::Read::chain(A.as_bytes(), std::io::Read::chain(&b"\n"[..], std::io::repeat(b'1')));
    let found = entries(Reader::new(endless, Options::default()), 100);
    assert!(
        found[0].ends_with(A) && found[1].starts_with("2: a line longer than 1 MiB"),
        "{found:?}"
    );
}

#[test]
fn long_inputs_stream() {
    let one_line = format!("[{}]", vec![format!("\"{A}\""); 20_000].join(","));
    let sheet = grid(A, ",").replace('.', "") + ",,,,,,,,\n";
    for (text, count) in [
        (one_line, 20_000),
        (grid(A, "").repeat(1000), 1000),
        ((grid(A, " ") + "\n").repeat(1000), 1000),
        (sheet.repeat(1000), 1000),
    ] {
        let found = read(text.as_bytes());
        assert_eq!((found.len(), found.iter().find(|&entry| entry != A)), (count, None));
    }
}

#[test]
fn what_is_not_understood_gets_one_refusal_that_says_what_it_is() {
    let long_row = Vec::from_iter((1..=49).map(|value| value.to_string())).join(" ") + "\n";
    let cases = [
        (
            format!("https://example.org/?load={}", "N4IgzglgXgpiBcBOANC".repeat(4)),
            "the link is damaged",
        ),
        (format!("https://example.org/?bd={}", "S9B09064c015y2o5w05".repeat(4)), "a link"),
        ("3x3:c3d1_3c6a2b1_9_7g8l7a5b2_6d8b1a4_2c9_5a9_8c2d6e".to_owned(), "a game ID"),
        (long_row.repeat(49), "a side over 36"),
        ("12.5 7 300\n14.5 8 410\n9.0 11 52\n".repeat(50), "no form that can be read"),
        (
            format!("{}\n", "QmFzZTY0IGlzIG5vIHB1enpsZQ".repeat(3)).repeat(30),
            "no form that can be read",
        ),
        ("{\"id\": 1}\n".repeat(30), "holds no puzzle"),
    ];
    for (text, cause) in cases {
        assert!(matches!(&read(text.as_bytes())[..], [only] if only.contains(cause)), "{text}");
    }
}

#[test]
fn text_round_puzzles_neither_loses_a_row_nor_makes_one() {
    let counts = [
        (format!("{A}\nNo data\n{B}"), 3),
        (format!("[\n{A},{SOLVED_A}\n{A},{SOLVED_A}"), 3),
        (format!("3,in.txt,{A},valid,{B}"), 1),
        (
            format!(
                "puzzles.example\n{}0_Easy\n{}{}",
                grid(A, ","),
                grid(B, ","),
                ",,,,,,,,\n".repeat(12)
            ),
            2,
        ),
        (format!("Puzzle: {}Answer: {}", grid(A, " "), grid(SOLVED_A, " ")), 1),
        (format!("board:\n  - {}", rows(A).join("\n  - ")), 1),
    ];
    for (text, count) in counts {
        let found = read(text.as_bytes());
        assert!(found.len() == count && found.contains(&A.to_owned()), "{text}\n{found:?}");
    }
}
