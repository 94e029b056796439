//! The one function that finds the answer in a reply: a bare grid, several, or a grid among words.

use std::borrow::Cow;

use super::answer::decode;
use crate::read::cells::split::unquoted;
use crate::read::cells::symbols::digit;
use crate::read::cells::tidy::tidy;
use crate::read::cells::token::{characters, is_blank, is_scientific};
use crate::read::error::{Cause, excerpt};
use crate::{Grid, Puzzle};

/// The grids that a reply gives as its answer to a puzzle; none if it is empty. They have not been checked.
///
/// Among words, the last grid counts, whether it is one word, rows, a list or a table. Several grids with no words
/// between them are a list of solutions.
///
/// ```
/// use sudoku_core::{Puzzle, read::find_answers};
///
/// let puzzle: Puzzle = ".1.2.4.........3".parse()?;
/// let found = find_answers("Not 1234123412341234, but <answer>3142243113244213</answer>.", &puzzle);
/// assert!(matches!(&found[..], [Ok(grid)] if grid.to_string() == "3142243113244213"));
/// # Ok::<(), sudoku_core::read::ReadError>(())
/// ```
pub fn find_answers(reply: &str, puzzle: &Puzzle) -> Vec<Result<Grid, Cause>> {
    let (text, count) = (tidy(reply), puzzle.clues().len());
    let text = unquoted(&text);
    if is_blank(text) || ["null", "n/a", "#n/a"].iter().any(|none| none.eq_ignore_ascii_case(text))
    {
        return Vec::new();
    }
    let whole = || decode(text, puzzle.shape().size(), puzzle.symbols());
    // No blank has a name of five letters, so such a word spares a long reply this attempt.
    let is_word = |letters: &[u8]| letters.iter().all(|letter| matches!(letter, b'a'..=b'w'));
    let is_prose = text.len() != count
        && puzzle.symbols().characters().is_none()
        && text.as_bytes().windows(5).any(is_word);
    if !is_prose
        && let Ok(cells) = whole()
        && cells.len() == count
    {
        return vec![Ok(cells)];
    }
    let mut finder = Finder::new(puzzle);
    in_lines(text).lines().for_each(|line| finder.read(line));
    finder.end_rows();
    let Finder { mut grids, has_words, .. } = finder;
    // A reply may quote its puzzle, before its answer or after.
    if grids.iter().any(|grid| grid != puzzle.clues()) {
        grids.retain(|grid| grid != puzzle.clues());
    }
    if has_words {
        grids = Vec::from_iter(grids.pop());
    }
    match grids[..] {
        [] if has_words && !is_scientific(text) && text.len() != count => {
            vec![Err(Cause::NoGridInAnswer(excerpt(text)))]
        }
        [] => vec![whole()],
        _ => grids.into_iter().map(Ok).collect(),
    }
}

/// A reply with each row of a grid on a line, whether it is in LaTeX, HTML or indented JSON, or escaped twice.
fn in_lines(text: &str) -> String {
    let text = text.strip_suffix("|.").or(text.strip_suffix("*.")).unwrap_or(text);
    let breaks = ["\r\n", "\r", "\\\\", "\\n", "</tr>", "<br>"].map(|sign| (sign, "\n"));
    let gaps = ["<td>", "</td>", "<tr>", "<th>", "</th>", "].", ")."].map(|sign| (sign, " "));
    let mut text = Cow::from(text);
    for (old, new) in breaks.into_iter().chain(gaps).chain([("\\", " \\")]) {
        // Looking is far quicker than replacing.
        if text.contains(old) {
            text = text.replace(old, new).into();
        }
    }
    let mut lines = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        let goes_on =
            lines.ends_with(',') && line.trim().len() <= 5 && !line.contains(char::is_alphabetic);
        lines.extend([if goes_on { " " } else { "\n" }, line]);
    }
    lines
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    grids: Vec<Grid>,
    /// The cells of the rows since the last words.
    rows: Vec<u8>,
    has_words: bool,
    /// Room for the cells of one line, and for where each run of them ends.
    line: (Vec<u8>, Vec<usize>),
}

impl<'a> Finder<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let room = || Vec::with_capacity(puzzle.clues().len());
        Self {
            puzzle,
            grids: Vec::new(),
            rows: room(),
            has_words: false,
            line: (room(), Vec::new()),
        }
    }

    /// Appends the cells of a word, and returns whether it has any. One of a sentence has not.
    fn add_cells(&self, word: &str, cells: &mut Vec<u8>) -> bool {
        let (size, symbols, before) =
            (self.puzzle.shape().size(), self.puzzle.symbols(), cells.len());
        let before_stop = word.strip_suffix('.').filter(|rest| {
            [1, 1 + size / 10, size, self.puzzle.clues().len()].contains(&rest.len())
                && !rest.contains('.')
        });
        let word = before_stop.unwrap_or(word);
        // A digit that is too high makes a wrong grid, not a word.
        let mut add =
            |cell| digit(cell, size.max(9), symbols).map(|digit| cells.push(digit)).is_some();
        let are_cells = match symbols.characters() {
            None if size > 9 => add(word),
            None if word.bytes().all(|sign| sign.is_ascii_digit()) => {
                cells.extend(word.bytes().map(|sign| sign - b'0'));
                true
            }
            _ => characters(word).all(add),
        };
        cells.truncate(if are_cells { cells.len() } else { before });
        are_cells
    }

    fn read(&mut self, line: &str) {
        let (size, count) = (self.puzzle.shape().size(), self.puzzle.clues().len());
        let is_part = |sign: char| sign.is_alphanumeric() || matches!(sign, '.' | '_' | '\\');
        let (mut cells, mut ends) = std::mem::take(&mut self.line);
        let (mut has_words, mut is_other_house) = (false, false);
        for word in line.split(|sign| !is_part(sign)).filter(|word| !word.is_empty()) {
            let before = cells.len();
            match self.add_cells(word, &mut cells) {
                true if cells.len() - before + size >= count => ends.extend([before, cells.len()]),
                true => {}
                false if word.starts_with('\\') => self.has_words = true,
                false => {
                    // A reply that checks its work lists the columns and the boxes too.
                    let begins = |start: &&str| {
                        word.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
                    };
                    (has_words, is_other_house) =
                        (true, is_other_house || ["col", "box", "block"].iter().any(begins));
                    ends.push(before);
                }
            }
        }
        ends.push(cells.len());
        self.has_words |= has_words;
        if has_words && ends[0] == 0 && self.rows.len() >= count {
            self.end_rows();
        }
        let (mut has_row, mut start) = (false, 0);
        for end in ends.drain(..) {
            let run = &cells[std::mem::replace(&mut start, end)..end];
            // The rows so far may include a header, or a whole grid.
            let above = self.rows.len() / size;
            let row = match run.split_first() {
                None => continue,
                _ if run.len() + size >= count => {
                    self.end_rows();
                    self.add(run);
                    continue;
                }
                _ if is_other_house => continue,
                _ if self.repeats_clues(run, above % size) => &run[size..],
                Some((&first, rest))
                    if rest.len() == size
                        && [1, above, above % size + 1].contains(&first.into()) =>
                {
                    rest
                }
                _ if run.len().is_multiple_of(size) || !has_words && run.len() + 2 >= size => run,
                _ => continue,
            };
            has_row |= !row.is_empty();
            self.rows.extend(row);
        }
        if !has_row && has_words && !self.rows.is_empty() {
            self.end_rows();
        }
        cells.clear();
        self.line = (cells, ends);
    }

    /// Whether a run is this row of the puzzle, and then the same row filled in.
    fn repeats_clues(&self, run: &[u8], row: usize) -> bool {
        let size = self.puzzle.shape().size();
        let clues = self.puzzle.clues().chunks(size).nth(row).unwrap_or_default();
        let is_filled = |rest: &[u8]| rest.len() == size && !rest.contains(&0);
        run.strip_prefix(clues)
            .is_some_and(|rest| is_filled(rest) && (clues.contains(&0) || rest == clues))
    }

    fn end_rows(&mut self) {
        let (size, mut cells) = (self.puzzle.shape().size(), std::mem::take(&mut self.rows));
        let has_header = cells.iter().take(size).map(|&label| usize::from(label)).eq(1..=size);
        if has_header && cells.len() == self.puzzle.clues().len() + size {
            cells.drain(..size);
        }
        self.add(&cells);
    }

    /// A grid that has lost or gained some cells is still somebody's answer.
    fn add(&mut self, cells: &[u8]) {
        let count = self.puzzle.clues().len();
        if cells.len().is_multiple_of(count) {
            self.grids.extend(cells.chunks(count).map(Grid::from));
        } else if 3 * cells.len() >= 2 * count {
            self.grids.push(cells.into());
        }
    }
}
