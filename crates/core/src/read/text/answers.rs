//! Whether a grid or some words in free text are the answer to the puzzle before them.

use crate::Puzzle;
use crate::read::cells::split::DELIMITERS;
use crate::read::draft::Draft;
use crate::read::notation::answer::{Fill, is_answer};
use crate::read::words::{Stated, names};

/// Whether a grid under a caption such as `Solution` answers the `last` puzzle, which is `None` if it is damaged.
/// A caption such as `Solutions: 1` may also be followed by the next puzzle.
pub fn is_captioned_answer(last: Option<&Puzzle>, draft: &Draft) -> bool {
    let cells = &draft.cells.clues;
    Fill::of(cells) == Fill::Filled
        || last.map(Puzzle::clues).is_some_and(|clues| cells == clues || is_answer(clues, cells))
}

/// The same for a grid that has no caption.
pub fn is_bare_answer(last: &Puzzle, draft: &Draft) -> bool {
    let (clues, cells) = (last.clues(), &draft.cells.clues);
    let is_like_it = cells.len() == clues.len() && draft.rules.is_empty() && clues.contains(&0);
    is_like_it && Fill::of(cells) < Fill::Open && is_answer(clues, cells)
}

/// Whether a grid is filled, and has lost so many of the last puzzle's clues that it is no attempt at that one.
pub fn solves_another(last: &Puzzle, draft: &Draft) -> bool {
    let cells = &draft.cells.clues;
    let clues = || last.clues().iter().zip(cells.iter()).filter(|(clue, _)| **clue > 0);
    Fill::of(cells) == Fill::Filled
        && 2 * clues().filter(|(clue, own)| clue != own).count() > clues().count()
}

/// The words `after` a one-line puzzle, if they stand where its answer should and are no rule.
pub fn words_after_puzzle(after: &str) -> Option<&str> {
    let is_empty_field =
        after.strip_prefix(DELIMITERS).is_some_and(|rest| rest.starts_with(DELIMITERS));
    let (words, mut stated) =
        (after.trim_start_matches([',', ';', '\t', ' ', ':']), Stated::default());
    stated.add_labels(words);
    let is_text = words.contains(char::is_alphabetic) && !words.contains('=');
    (is_text && !is_empty_field && !stated.any()).then_some(words)
}

/// The words of a line such as `Solution: none found`.
pub fn words_after_caption(text: &str) -> Option<&str> {
    let (label, words) = text.split_once(':')?;
    let is_caption = names::is_answer(label) && !names::may_be_a_count(label);
    (is_caption && words.contains(char::is_alphabetic)).then(|| words.trim())
}
