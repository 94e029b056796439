//! Lines that are taken for their likeness to the one before must read as they do in the general way.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::read::{Options, ReadError, Reader};
use sudoku_core::{Puzzle, Shape, shuffle};

/// Each entry's puzzle or fault, and its answer.
fn read(text: &str, scores: bool) -> Vec<String> {
    let mut options = Options::default();
    options.scores = scores;
    let (mut reader, mut all) = (Reader::new(text.as_bytes(), options), Vec::new());
    while let Some(batch) = reader.next_batch(1000).unwrap_or_else(|error| {
        all.push(error.to_string());
        None
    }) {
        all.extend(batch.entries().map(|entry| {
            let puzzle = entry.puzzle.map(|puzzle| format!("{puzzle:#}"));
            let answer = entry.solution.map(|grid| grid.as_ref().map_err(ToString::to_string));
            // An error may quote the comment.
            let cause = |error: &ReadError| error.to_string().split('#').next().map(str::to_owned);
            format!("{:?} {answer:?}", puzzle.map_err(cause))
        }));
    }
    all
}

/// A puzzle's line, which is now and then sparse, full or damaged.
fn line(solved: &Puzzle, blank: &str, separator: Option<&str>, rng: &mut impl Rng) -> String {
    let solved = shuffle(solved, rng.random());
    let share = *[0.4, 0.4, 0.4, 0.4, 0.25, 0.1, 0.85, 1.0].choose(rng).unwrap();
    let mut clues = solved.clues().clone();
    clues.iter_mut().for_each(|clue| *clue *= u8::from(rng.random_bool(share)));
    let mut text = solved.format_cells(&clues).replace('.', blank);
    text.extend(separator.map(|between| between.to_owned() + &solved.format_cells(solved.clues())));
    if rng.random_bool(0.1) {
        let at = rng.random_range(0..text.len());
        text.replace_range(at..=at, ["0", "1", "7", ".", "", "12"].choose(rng).unwrap());
    }
    text
}

#[test]
fn a_line_reads_the_same_after_its_like_as_after_a_comment() {
    let rng = &mut ChaCha8Rng::seed_from_u64(35);
    let boxes = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4)];
    for (rows, columns) in boxes.into_iter().cycle().take(700) {
        let size = rows * columns;
        let digit =
            |cell: usize| (cell / size % rows * columns + cell / size / rows + cell) % size + 1;
        let cells = Vec::from_iter((0..size * size).map(|cell| digit(cell) as u8));
        let solved = Puzzle::new(&Shape::boxed(rows, columns).unwrap(), &cells[..]).unwrap();
        let words =
            ["", "", " diagonal", " antiking", " easy", "0", " 3", " ."].choose(rng).unwrap();
        let (blank, scores) = (*[".", "0"].choose(rng).unwrap(), rng.random());
        let separator = *[None, None, Some(","), Some(" ")].choose(rng).unwrap();
        let lines = Vec::from_iter((0..12).map(|_| line(&solved, blank, separator, rng) + words));
        // A comment after the cells differs from line to line, so no line is like the one before it.
        let numbered = lines.iter().zip(0..).map(|(line, number)| format!("{line} # {number}\n"));
        let alike = lines.iter().map(|line| format!("{line} # 0\n"));
        let (general, alike) = (String::from_iter(numbered), String::from_iter(alike));
        assert_eq!(read(&alike, scores), read(&general, scores), "{alike}");
        let (bare, parted) = (lines.join("\n"), lines.join("\n# comment\n"));
        if lines
            .iter()
            .all(|line| matches!(&read(line, scores)[..], [only] if only.starts_with("Ok")))
        {
            assert_eq!(read(&bare, scores), read(&parted, scores), "{bare}");
        }
    }
}
