//! Lines that differ from the one before them only in their clues and answers, as those of a data set do. That one has
//! been read in the general way, so these need only their cells decoded, whatever their shape and rules.

use crate::read::cells::split::SEPARATORS;
use crate::read::lines::Lines;
use crate::read::notation::answer::Fill;
use crate::read::notation::numbers;
use crate::read::output::Output;
use crate::{Digits, Grid};

/// Takes such lines after `line`, which must have given the last entry. Returns the number of the last one.
pub fn take(line: &str, lines: &mut Lines<'_>, out: &mut Output<'_>) -> Option<u64> {
    let (model, answer) = out.batch.last_in_full()?;
    let (size, has_answer, scores) =
        (model.shape().size(), answer.is_some(), out.layout.options.scores);
    let is_open = |clues: &[u8]| Fill::of(clues) == Fill::Open;
    let is_in_numbers = model.marks().is_none() && model.symbols().characters().is_none();
    (is_in_numbers && (!scores || is_open(model.clues()))).then_some(())?;
    // The general way must have found the same grids, or the words are not what they seem.
    let first = Cells::of(line, size, has_answer).filter(|first| {
        first.words.chars().next().is_none_or(|sign| SEPARATORS.contains(&sign))
            && (&first.clues, first.answer.as_ref()) == (model.clues(), answer)
    })?;
    let (model, mut ahead, mut last) = (model.clone(), lines.clone(), None);
    let mut kept = out.batch.len();
    while let Some((number, line)) = ahead.next()
        && let Some(Cells { clues, answer, words }) = Cells::of(line, size, has_answer)
        && words == first.words
        && (is_open(&clues) || !scores && !has_answer && words.is_empty())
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
    /// The rest of the line.
    words: &'t str,
}

impl<'t> Cells<'t> {
    #[inline(always)]
    fn of(line: &'t str, size: usize, has_answer: bool) -> Option<Self> {
        let (clues, rest) = numbers::at_start(line, size)?;
        if !has_answer {
            return Some(Self { clues, answer: None, words: rest });
        }
        let (answer, words) = numbers::at_start(rest.strip_prefix(SEPARATORS)?, size)?;
        (Fill::of(&answer) == Fill::Filled).then_some(Self { clues, answer: Some(answer), words })
    }
}

fn has_repeat(clues: &Grid) -> bool {
    clues.len() - clues.blanks() > Digits::from_iter(clues.iter().copied()).len()
}
