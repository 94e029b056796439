//! Lines that differ from the one before them only in their clues, as those of a data set do. That one has been read
//! in the general way, so these need only their cells decoded, whatever their shape and rules.

use crate::Grid;
use crate::one_line::{digits_without_repeats, shows_side};
use crate::read::lines::Lines;
use crate::read::notation::answer::Fill;
use crate::read::output::Output;

/// Takes such lines after `line`, which must have given the last entry. Returns the number of the last one.
pub fn take(line: &str, lines: &mut Lines<'_>, out: &mut Output<'_>) -> Option<u64> {
    let (Some(model), has_answer) = out.batch.last()? else { return None };
    let shape = model.shape();
    let is_in_numbers = model.marks().is_none() && model.symbols().characters().is_none();
    let has_more_answers = !out.batch.answers(out.batch.len() - 1).is_empty();
    let (size, scores) = (shape.size(), out.layout.options.scores);
    let first = Cells::of(line, size, has_answer)
        .filter(|first| is_in_numbers && !has_more_answers && first.clues == *model.clues())?;
    let (model, mut ahead, mut last) = (model.clone(), lines.clone(), None);
    let mut kept = out.batch.len();
    while let Some((number, line)) = ahead.next()
        && let Some(Cells { clues, answer, words }) = Cells::of(line, size, has_answer)
        && words == first.words
        && (Fill::of(&clues) == Fill::Open || !scores && !has_answer && words.is_empty())
    {
        // A line that may be the row of a large grid is a puzzle only if one follows that cannot be.
        let may_be_row = size <= 6 && !has_answer && words.is_empty() && !has_repeat(&clues);
        let Ok(puzzle) = model.with_clues(clues) else { break };
        out.batch.push_puzzle(number, puzzle, answer);
        if !may_be_row {
            (*lines, kept, last) = (ahead.clone(), out.batch.len(), Some(number));
        }
    }
    out.batch.pop_to(kept);
    last
}

/// A line that begins with its cells.
struct Cells<'t> {
    clues: Grid,
    answer: Option<Grid>,
    words: &'t str,
}

impl<'t> Cells<'t> {
    #[inline(always)]
    fn of(line: &'t str, size: usize, has_answer: bool) -> Option<Self> {
        let (clues, rest) = grid(line, size)?;
        if !has_answer {
            return Some(Self { clues, answer: None, words: rest });
        }
        let (answer, words) = grid(rest.strip_prefix([',', ' ', '\t', ';'])?, size)?;
        (Fill::of(&answer) == Fill::Filled).then_some(Self { clues, answer: Some(answer), words })
    }
}

/// The grid of numbers at the start of a text, and the rest. It must leave no doubt of its side or its blanks.
#[inline(always)]
fn grid(text: &str, size: usize) -> Option<(Grid, &str)> {
    let mut cells = Grid::blank(size * size);
    let length = if size <= 9 { unspaced(text, &mut cells) } else { spaced(text, &mut cells) }?;
    // A few zeros may be a digit.
    let zeros = text.as_bytes()[..length].iter().filter(|&&sign| sign == b'0').count();
    let tens = || cells.iter().filter(|&&cell| cell > 0 && cell % 10 == 0).count();
    let has_clear_blanks = zeros == 0 || !(1..=size).contains(&(zeros - tens()));
    let is_clear = has_clear_blanks && shows_side(digits_without_repeats(&cells, size)?, size);
    is_clear.then_some((cells, text.get(length..)?))
}

/// Reads a digit or a dot for each cell, and returns how many bytes those take.
#[inline(always)]
fn unspaced(text: &str, cells: &mut [u8]) -> Option<usize> {
    let signs = text.as_bytes().get(..cells.len())?;
    for (cell, &sign) in cells.iter_mut().zip(signs) {
        *cell = if sign == b'.' { 0 } else { sign.wrapping_sub(b'0') };
    }
    (cells.iter().fold(0, |most, &cell| most.max(cell)) <= 9).then_some(cells.len())
}

/// The same for numbers with a space between them.
fn spaced(text: &str, cells: &mut [u8]) -> Option<usize> {
    let mut rest = text.as_bytes();
    for (at, cell) in cells.iter_mut().enumerate() {
        (*cell, rest) = match if at == 0 { rest } else { rest.strip_prefix(b" ")? } {
            [tens @ b'1'..=b'3', ones @ b'0'..=b'9', rest @ ..] => {
                (10 * (tens - b'0') + ones - b'0', rest)
            }
            [digit @ b'0'..=b'9', rest @ ..] => (digit - b'0', rest),
            [b'.', rest @ ..] => (0, rest),
            _ => return None,
        };
    }
    Some(text.len() - rest.len())
}

fn has_repeat(clues: &[u8]) -> bool {
    let digits = clues.iter().fold(0u64, |digits, &clue| digits | 1 << (clue % 64)) >> 1;
    clues.iter().filter(|&&clue| clue != 0).count() > digits.count_ones() as usize
}
