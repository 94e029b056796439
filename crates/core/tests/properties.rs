//! Seeded properties of the reader. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` to search further.

mod common;

use std::io::{self, Read};

use common::{A, B, SOLVED_A, entries, forms};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_core::guard::{guard, unguard};
use sudoku_core::read::{Batch, BlockReader, Handover, Options, ReadError, Reader, Start};
use sudoku_core::{Digits, Puzzle, Shape, Symbols};

fn seeded() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        ProptestConfig { rng_seed: RngSeed::Fixed(2026), ..config }
    } else {
        config
    }
}

fn scoring(scores: bool) -> Options {
    let mut options = Options::default();
    options.scores = scores;
    options
}

/// Hands out its bytes in reads of the given sizes, round and round.
struct Trickle<'a>(&'a [u8], std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.next().unwrap_or(1).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// Real forms, joined and then damaged, which gets much further into the reader than noise does.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let texts = prop::collection::vec(
        select(Vec::from_iter(forms().into_iter().map(|(_, text)| text))),
        1..4,
    );
    let byte = prop_oneof![any::<u8>(), select(&b"\n\r \t,;|[]{}\"'<>=.-019Ax#"[..])];
    (
        texts,
        prop::collection::vec(
            (any::<Index>(), 0..12usize, prop::collection::vec(byte, 0..3)),
            0..6,
        ),
    )
        .prop_map(|(texts, edits)| {
            let mut bytes = texts.concat().into_bytes();
            for (at, removed, inserted) in edits {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + removed), inserted);
            }
            bytes
        })
}

fn shapes() -> Vec<Shape> {
    let boxed = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4), (5, 5), (6, 6)];
    let mut shapes =
        Vec::from_iter(boxed.map(|(rows, columns)| Shape::boxed(rows, columns).unwrap()));
    shapes.push(Shape::classic().with_diagonals());
    shapes.push(Shape::jigsaw(&Vec::from_iter("AAABBAACBBDCCCBDDCEEDDEEE".chars())).unwrap());
    shapes.push(Shape::overlapping(3, 3, &[(0, 6), (6, 0)]).unwrap());
    shapes.push(Shape::overlapping(3, 3, &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]).unwrap());
    shapes
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let alphabets = [
        "",
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "123456789abcdefghijklmnopqrstuvwxyzΩ",
        "ZYXWVUTSRQPONMLKJIHGFEDCBAαβγδεζηθικ",
    ];
    (select(shapes()), select(alphabets.to_vec()), 0.001..0.999, any::<bool>()).prop_flat_map(
        |(shape, alphabet, density, marked)| {
            let size = shape.size();
            let cell = (prop::option::weighted(density, 1..=size as u8), any::<u64>());
            prop::collection::vec(cell, shape.cell_count()).prop_map(move |cells| {
                let clues = Vec::from_iter(cells.iter().map(|cell| cell.0.unwrap_or(0)));
                let symbols = Symbols::alphabet(alphabet.chars().take(size)).unwrap();
                let puzzle =
                    Puzzle::new(&shape, clues.as_slice()).unwrap().with_symbols(symbols).unwrap();
                let marks = cells
                    .iter()
                    .map(|cell| Digits::from_bits(cell.1) & Digits::up_to(size))
                    .collect();
                if marked { puzzle.with_marks(marks).unwrap() } else { puzzle }
            })
        },
    )
}

/// Lines of fields that are, or nearly are, the reader's commonest cases.
fn lines_of_fields() -> impl Strategy<Value = String> {
    let (zeros, nearly_full) = (A.replace('.', "0"), SOLVED_A.replacen('1', ".", 3));
    let map = String::from_iter((0..81).map(|cell| char::from(b'1' + cell / 9)));
    let usual = [A, A, &zeros, SOLVED_A, SOLVED_A, "12", "7.1", "a/b.txt"].map(str::to_owned);
    let odd = [
        &nearly_full,
        &map,
        &A[..80],
        &A[..39],
        "",
        "diagonal",
        "two words",
        "1.5E+80",
        "#",
        "[",
        "\"",
        "Solution:",
        "puzzle",
        "solution",
        "box=3x3",
        "Windoku",
        "\"a, b\"",
        "some longer words about this puzzle, and more",
        &format!("\"{A}\""),
        "x",
        "easy",
    ];
    let field = prop_oneof![
        4 => select(usual.to_vec()),
        1 => select(odd.map(str::to_owned).to_vec()),
    ];
    let lines = prop::collection::vec(prop::collection::vec(field, 1..4), 1..12);
    let header = select(vec![
        "",
        "",
        "puzzle,solution",
        "id,quiz",
        "answer,question",
        "quiz,mine",
        "left,right",
        "puzzle,type,guess",
    ]);
    (header, lines, select(vec![",", ";", "\t", " "])).prop_map(|(header, lines, between)| {
        let rows = lines.iter().map(|fields| fields.join(between) + "\n");
        format!("{}\n{}", header.replace(',', between), String::from_iter(rows))
    })
}

/// The same for JSON Lines.
fn lines_of_records() -> impl Strategy<Value = String> {
    let [open, solved, short] = [A, SOLVED_A, &A[..80]].map(|text| format!("{text:?}"));
    let odd = [
        &open,
        &solved,
        &short,
        "null",
        "5.0",
        "true",
        "[1]",
        "\"\"",
        "\"a\\u00e9\"",
        "\"killer\"",
        "NaN",
        "1}",
    ];
    let value = |usual: &str| prop_oneof![5 => Just(usual.to_owned()), 1 => select(odd.map(str::to_owned).to_vec())];
    let keys = (
        select(vec!["id", "type", "quiz"]),
        select(vec!["puzzle", "grid", "a"]),
        select(vec!["solution", "b", "note"]),
    );
    let rows = prop::collection::vec((value("7"), value(&open), value(&solved)), 1..8);
    (keys, rows).prop_map(|((first, second, third), rows)| {
        String::from_iter(
            rows.iter().map(|(a, b, c)| {
                format!("{{\"{first}\": {a}, \"{second}\":{b},\"{third}\": {c}}}\n")
            }),
        )
    })
}

/// Any puzzle's line, perhaps with a rule.
fn puzzle_lines() -> impl Strategy<Value = String> {
    let rules = ["", "", " antiknight", " thermo=r1c2-r2c2-r3c2", " cage=3:r1c2+r1c3"];
    (puzzles(), select(rules.to_vec()))
        .prop_map(|(puzzle, rule)| format!("{puzzle}{rule}"))
        // Empty 4x4s could as well be the rows of a 16x16.
        .prop_filter("it has a clue, and its shape takes the rule", |line| {
            line.parse::<Puzzle>().is_ok_and(|puzzle| puzzle.clues().iter().any(|&clue| clue > 0))
        })
}

/// What stands above the puzzles, round each, between them and below them.
const WRAPPINGS: [[&str; 4]; 13] = [
    ["", "#12 {}", "\n", ""],
    ["", "7: {} ED=3.4", "\r\n", "\r\n"],
    ["", "a49f4086e764\t{}\tGolden nugget", "\n", "\n"],
    ["", "{} # from the forum", "\n\n", "\n"],
    ["", "> {}", "\n", "\n"],
    ["My favourites\n\n", "{}", "\n\nHard:\n", "\n% the end\n"],
    ["id,puzzle,note\n", "1,\"{}\",\"two\nlines\"", "\n", "\n"],
    ["source\tquestion\n", "forum\t{}", "\n", "\n"],
    ["", r#"{"id": 1, "puzzle": "{}"}"#, "\n", "\n"],
    ["[", "\"{}\"", ",\n", "]"],
    [r#"{"title": "Mine", "puzzles": ["#, r#"{"grid": "{}", "rating": 1.5}"#, ", ", "]}"],
    ["puzzles = [\n", "    '{}'", ",\n", ",\n]\n"],
    ["<puzzles>", "<game data=\"{}\"/>", "\n", "</puzzles>"],
];

/// All that is read, with the warnings last since they need not come with the same batch.
fn described(batches: impl Iterator<Item = Result<Batch, ReadError>>) -> Vec<String> {
    let (mut found, mut warnings) = (Vec::new(), Vec::new());
    for batch in batches {
        let Ok(batch) = batch.map_err(|error| found.push(format!("{error:?}"))) else { continue };
        found.extend(batch.entries().map(|entry| format!("{entry:?}")));
        found.extend(batch.failure().map(|error| format!("{error:?}")));
        warnings.extend(batch.warnings().iter().map(|warning| format!("{warning:?}")));
    }
    [found, warnings].concat()
}

/// The layout is decided from the start of an input, so blocks are cut only where it is long.
fn assert_workers_agree(bytes: Vec<u8>, most: usize, scores: bool) {
    let reader = || Reader::new(io::Cursor::new(bytes.clone()), scoring(scores));
    let (mut alone, mut blocks) =
        (reader(), BlockReader::new(reader(), Start::default(), Handover::Later));
    let alone = described(std::iter::from_fn(|| alone.next_batch(100_000).transpose()));
    let pending = Vec::from_iter(std::iter::from_fn(|| blocks.next_batch(most)));
    // The last block is opened first, as a quick worker might.
    let batches = Vec::from_iter(pending.into_iter().rev().map(Batch::from));
    let shared = described(batches.into_iter().rev().map(Ok));
    assert_eq!(shared.iter().zip(&alone).find(|(a, b)| a != b), None);
    assert_eq!(shared.len(), alone.len().max(1));
}

#[test]
fn workers_agree_where_the_end_of_a_block_misleads() {
    let note = format!("2,{B},x\n").repeat(12);
    assert_workers_agree(
        format!("id,puzzle,note\n1,{A},\"\n{note}\"\n").repeat(1500).into(),
        256,
        false,
    );
    let bands = common::rows(A).chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    assert_workers_agree(bands.repeat(5000).into(), 256, false);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 16, ..seeded() })]

    #[test]
    fn workers_read_what_one_thread_would(part in damaged(), most in 256..700usize, scores: bool) {
        assert_workers_agree(part.repeat(300_000 / part.len()), most, scores);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_puzzle_reads_the_same_in_any_wrapping(
        line in puzzle_lines(),
        count in 1..4usize,
        [head, round, between, foot] in select(WRAPPINGS.to_vec()),
    ) {
        let text = format!("{head}{}{foot}", vec![round.replace("{}", &line); count].join(between));
        prop_assert_eq!(common::read(text.as_bytes()), vec![common::read(line.as_bytes()).remove(0); count], "{}", text);
    }

    /// Comments, headings, borders and the title of a grid are passed over on purpose, so these lines are none of them.
    #[test]
    fn an_inserted_line_changes_the_result_or_is_named(
        (name, text) in select(forms()),
        inserted in "[1-9][1-9.]\\.[1-9.]{4,90}[1-9]|([1-9] \\. ){3,6}[1-9]|anti-?knight|thermo=r1c1-r1c2",
        at: Index,
    ) {
        let mut lines = Vec::from_iter(text.lines());
        let at = at.index(lines.len() + 1);
        // Inside a quoted field or among the words of a document, it is part of that text.
        prop_assume!(lines[..at].concat().matches('"').count() % 2 == 0 && !text.starts_with('<'));
        lines.insert(at, &inserted);
        let changed = lines.join("\n") + "\n";
        let batch = Reader::new(changed.as_bytes(), Options::default()).next_batch(99).unwrap_or_default().unwrap_or_default();
        let is_named = batch.warnings().iter().any(|warning| warning.line().abs_diff(at as u64 + 1) <= 9);
        prop_assert!(is_named || common::read(changed.as_bytes()) != [A, B], "{name}:\n{changed}");
    }

    #[test]
    fn whatever_is_written_reads_back(puzzle in puzzles()) {
        let read: Puzzle = puzzle
            .to_string()
            .parse()
            .map_err(|error| TestCaseError::fail(format!("{puzzle}: {error}")))?;
        prop_assert_eq!(
            (read.shape(), read.symbols(), read.clues()),
            (puzzle.shape(), puzzle.symbols(), puzzle.clues())
        );
        prop_assert!(
            (0..puzzle.clues().len()).all(|cell| read.allowed(cell) == puzzle.allowed(cell))
        );
    }

    #[test]
    fn guarded_text_is_inert_and_comes_back(text in "(['=@ \t\r\n\x1b\u{202e}}5a-]|\\\\u\\{){0,8}") {
        let guarded = guard(&text);
        prop_assert!(!guarded.trim_start().starts_with(['=', '@']) && !guarded.contains('\x1b'));
        prop_assert_eq!(unguard(&guarded), text);
    }

    /// The first branch, for the commonest lines, takes only those that end in LF.
    #[test]
    fn the_commonest_lines_read_as_any_others_would(text in prop_oneof![lines_of_fields(), lines_of_records()], scores: bool) {
        let read = |text: String| {
            let batch = Reader::new(text.as_bytes(), scoring(scores)).next_batch(999)?.unwrap_or_default();
            let each = |(at, entry)| format!("{entry:?} {:?}", batch.answers(at).get(1..).unwrap_or_default());
            Ok::<_, ReadError>((Vec::from_iter(batch.entries().enumerate().map(each)), batch.warnings().to_vec()))
        };
        prop_assert_eq!(read(text.replace('\n', "\r")), read(text));
    }

    #[test]
    fn any_bytes_read_the_same_however_they_are_cut(
        bytes in prop_oneof![4 => damaged(), 1 => prop::collection::vec(any::<u8>(), 0..400)],
        reads in prop::collection::vec(1..200usize, 1..8),
        most in 1..5usize,
        scores: bool,
    ) {
        let whole = entries(Reader::new(bytes.as_slice(), scoring(scores)), 1000);
        let trickle = Trickle(&bytes, reads.into_iter().cycle());
        prop_assert_eq!(entries(Reader::new(trickle, scoring(scores)), most), whole);
    }
}
