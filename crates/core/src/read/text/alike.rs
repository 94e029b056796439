//! Lines that differ from the one before them only in their clues, as those of a data set do. That one has been read
//! in the general way, so these need only their cells decoded, whatever their shape and rules.

use crate::Grid;
use crate::read::lines::Lines;
use crate::read::notation::answer::Fill;
use crate::read::notation::numbers;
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
        let (clues, rest) = numbers::at_start(line, size)?;
        if !has_answer {
            return Some(Self { clues, answer: None, words: rest });
        }
        let (answer, words) = numbers::at_start(rest.strip_prefix([',', ' ', '\t', ';'])?, size)?;
        (Fill::of(&answer) == Fill::Filled).then_some(Self { clues, answer: Some(answer), words })
    }
}

fn has_repeat(clues: &[u8]) -> bool {
    let digits = clues.iter().fold(0u64, |digits, &clue| digits | 1 << (clue % 64)) >> 1;
    clues.iter().filter(|&&clue| clue != 0).count() > digits.count_ones() as usize
}
