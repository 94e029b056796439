//! Seeded properties of the reader. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` to search further.

mod common;

use std::io::{self, Read};

use common::{A, SOLVED_A, entries, forms};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_core::guard::{guard, unguard};
use sudoku_core::read::{Options, ReadError, Reader};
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
    (select(shapes()), select(alphabets.to_vec()), 0.0..1.0, any::<bool>()).prop_flat_map(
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

/// Lines of fields that are, or nearly are, what the reader's quick ways take.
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

proptest! {
    #![proptest_config(seeded())]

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

    /// The quick ways take only lines that end in LF.
    #[test]
    fn the_quick_ways_read_what_the_forms_would(text in prop_oneof![lines_of_fields(), lines_of_records()], scores: bool) {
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
