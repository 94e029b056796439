//! The commonest lines of all, in free text and in a table alike: a classic puzzle, and perhaps its solution. They are
//! taken straight from the bytes, and anything else is read in the general way, which would give the same for these.

use super::cells::regions::is_map_word;
use super::lines::{Chunk, Extent};
use super::notation::answer::Fill;
use super::output::Output;
use crate::one_line::plain_cells;

/// Takes such lines for as long as another follows. In a table, each has its solution after the `delimiter`.
pub fn take(chunk: Chunk<'_>, delimiter: Option<u8>, out: &mut Output<'_>) -> Extent {
    let (mut taken, mut last, mut has_answers) = (Extent::default(), Extent::default(), false);
    let (scores, takes_classic) = (out.layout.options.scores, out.layout.takes_classic());
    while takes_classic
        && let rest = &chunk.bytes[taken.bytes..]
        && let Some(clues) = rest.get(..81).and_then(plain_cells)
        && !(scores && Fill::of(&clues) < Fill::Open)
    {
        let line = chunk.first_line + taken.lines;
        let length = if let (Some(length), None) = (line_length(rest, 81), delimiter) {
            out.batch.push_classic(line, clues, None);
            length
        } else if let Some(length) = line_length(rest, 163)
            && delimiter.map_or(b", \t;".contains(&rest[81]), |own| own == rest[81])
            && let Some(solution) = plain_solution(&clues, &rest[82..163])
        {
            out.batch.push_classic(line, clues, Some(solution));
            has_answers = true;
            length
        } else {
            break;
        };
        (last, taken) = (taken, taken + Extent { bytes: length, lines: 1 });
    }
    if taken.lines > 0 {
        out.batch.pop();
    }
    if let Some(survey) = out.survey.as_mut().filter(|_| last.lines > 0) {
        survey.note_side(chunk.first_line, 9);
        survey.has_answers_on_lines |= has_answers;
    }
    last
}

/// The length of a line with its break, if that comes after so many bytes.
#[inline]
fn line_length(bytes: &[u8], before: usize) -> Option<usize> {
    match bytes.get(before..)? {
        [b'\n', ..] => Some(before + 1),
        [b'\r', b'\n', ..] => Some(before + 2),
        _ => None,
    }
}

/// The cells after a puzzle on its line, if they may be its solution.
#[inline(always)]
fn plain_solution(clues: &[u8; 81], cells: &[u8]) -> Option<[u8; 81]> {
    let is_solution =
        |grid: &[u8; 81]| (Fill::of(clues), Fill::of(grid)) == (Fill::Open, Fill::Filled);
    plain_cells(cells).filter(|grid| is_solution(grid) && !is_map_word(cells))
}
