//! The one function that finds the answer in a reply: a bare grid, several, or a grid among words.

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
    let whole = decode(text, puzzle.shape().size(), puzzle.symbols());
    if whole.as_ref().is_ok_and(|cells| cells.len() == count) {
        return vec![whole];
    }
    let mut finder = Finder { puzzle, grids: Vec::new(), rows: Vec::new(), has_words: false };
    in_lines(text).lines().for_each(|line| finder.read(line));
    finder.end_rows();
    let Finder { mut grids, has_words, .. } = finder;
    // A reply may quote its puzzle, before its answer or after.
    if grids.iter().any(|grid| *grid != **puzzle.clues()) {
        grids.retain(|grid| *grid != **puzzle.clues());
    }
    if has_words {
        grids = Vec::from_iter(grids.pop());
    }
    match grids[..] {
        [] if has_words && !is_scientific(text) && text.len() != count => {
            vec![Err(Cause::NoGridInAnswer(excerpt(text)))]
        }
        [] => vec![whole],
        _ => grids.into_iter().map(|cells| Ok(Grid::from_iter(cells))).collect(),
    }
}

/// A reply with each row of a grid on a line, whether it is in LaTeX, HTML or indented JSON, or escaped twice.
fn in_lines(text: &str) -> String {
    let text = text.strip_suffix("|.").or(text.strip_suffix("*.")).unwrap_or(text);
    let breaks = ["\r\n", "\r", "\\\\", "\\n", "</tr>", "<br>"];
    let text = breaks.iter().fold(text.to_owned(), |text, sign| text.replace(sign, "\n"));
    let text = ["<td>", "</td>", "<tr>", "<th>", "</th>", "].", ")."]
        .iter()
        .fold(text, |text, tag| text.replace(tag, " "));
    let mut lines = String::new();
    for line in text.replace('\\', " \\").lines() {
        let goes_on =
            lines.ends_with(',') && line.trim().len() <= 5 && !line.contains(char::is_alphabetic);
        lines.extend([if goes_on { " " } else { "\n" }, line]);
    }
    lines
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    grids: Vec<Vec<u8>>,
    /// The cells of the rows since the last words.
    rows: Vec<u8>,
    has_words: bool,
}

impl Finder<'_> {
    /// The cells of a word; `None` if it is one of a sentence.
    fn cells(&self, word: &str) -> Option<Vec<u8>> {
        let (size, symbols) = (self.puzzle.shape().size(), self.puzzle.symbols());
        let before_stop = word.strip_suffix('.').filter(|rest| {
            [1, 1 + size / 10, size, self.puzzle.clues().len()].contains(&rest.len())
                && !rest.contains('.')
        });
        let word = before_stop.unwrap_or(word);
        let is_one_cell = size > 9 && symbols.characters().is_none();
        let cells = if is_one_cell { vec![word] } else { characters(word).collect() };
        // A digit that is too high makes a wrong grid, not a word.
        cells.into_iter().map(|cell| digit(cell, size.max(9), symbols)).collect()
    }

    fn read(&mut self, line: &str) {
        let (size, count) = (self.puzzle.shape().size(), self.puzzle.clues().len());
        let is_part = |sign: char| sign.is_alphanumeric() || matches!(sign, '.' | '_' | '\\');
        let (mut runs, mut words) = (vec![Vec::new()], Vec::new());
        for word in line.split(|sign| !is_part(sign)).filter(|word| !word.is_empty()) {
            match self.cells(word) {
                Some(cells) if cells.len() + size >= count => runs.extend([cells, Vec::new()]),
                Some(cells) => runs.last_mut().into_iter().for_each(|run| run.extend(&cells)),
                None if word.starts_with('\\') => self.has_words = true,
                None => {
                    words.push(word.to_lowercase());
                    runs.push(Vec::new());
                }
            }
        }
        self.has_words |= !words.is_empty();
        // A reply that checks its work lists the columns and the boxes too.
        let is_other_house = words
            .iter()
            .any(|word| ["col", "box", "block"].iter().any(|start| word.starts_with(start)));
        if !words.is_empty() && runs[0].is_empty() && self.rows.len() >= count {
            self.end_rows();
        }
        let mut has_row = false;
        for run in runs {
            // The rows so far may include a header, or a whole grid.
            let above = self.rows.len() / size;
            let row = match run.split_first() {
                _ if run.len() + size >= count => {
                    self.end_rows();
                    self.add(run);
                    continue;
                }
                _ if is_other_house => continue,
                _ if self.repeats_clues(&run, above % size) => &run[size..],
                Some((&first, rest))
                    if rest.len() == size
                        && [1, above, above % size + 1].contains(&first.into()) =>
                {
                    rest
                }
                _ if run.len().is_multiple_of(size)
                    || words.is_empty() && run.len() + 2 >= size =>
                {
                    &run
                }
                _ => continue,
            };
            has_row |= !row.is_empty();
            self.rows.extend(row);
        }
        if !has_row && !words.is_empty() {
            self.end_rows();
        }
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
        self.add(cells);
    }

    /// A grid that has lost or gained some cells is still somebody's answer.
    fn add(&mut self, cells: Vec<u8>) {
        let count = self.puzzle.clues().len();
        if cells.len().is_multiple_of(count) {
            self.grids.extend(cells.chunks(count).map(<[u8]>::to_vec));
        } else if 3 * cells.len() >= 2 * count {
            self.grids.push(cells);
        }
    }
}
