//! The names that files give to puzzles and solutions: in headers, keys and headings.

use crate::read::Options;

/// Best first, for a header that has several.
const PUZZLE: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "quizzle",
    "question",
    "questions",
    "problem",
    "mission",
    "givens",
    "unsolved",
    "sudoku",
    "board",
    "grid",
    "input",
    "prompt",
];
const SOLUTION: &[&str] = &[
    "solution",
    "answer",
    "solutions",
    "answers",
    "target",
    "output",
    "response",
    "completion",
    "prediction",
    "pred",
    "guess",
    "reply",
    "attempt",
    "solved",
];
const TITLE: &[&str] =
    &["level", "easy", "medium", "hard", "expert", "evil", "diabolical", "game", "set", "no"];
const PROGRESS: &[&str] = &["state", "pencilmarks"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Title,
    /// The next grid solves the one before.
    Solution,
    /// The next grid is somebody's progress on the one before.
    Progress,
}

fn rank(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// How sure it is that a column or key holds the puzzle; lower is surer.
pub fn puzzle_rank(name: &str, options: &Options) -> Option<usize> {
    if let Some(wanted) = &options.column {
        return is_same(name, wanted).then_some(0);
    }
    let filler = |word: &&str| rank(&["string", "str", "text", "initial", "data"], word).is_some();
    let ranks: Option<Vec<usize>> =
        words(name).filter(|word| !filler(word)).map(|word| rank(PUZZLE, word)).collect();
    ranks?.into_iter().min().filter(|_| {
        !name.contains(|character: char| character.is_ascii_digit() || character == '#')
    })
}

/// Whether a column, key or variable holds a solution.
pub fn is_solution(name: &str) -> bool {
    let known = |word| {
        rank(SOLUTION, word)
            .or(rank(PUZZLE, word))
            .or(rank(
                &["string", "str", "the", "model", "predicted", "given", "correct", "final"],
                word,
            ))
            .is_some()
    };
    words(name).any(|word| rank(SOLUTION, word).is_some()) && words(name).all(known)
}

/// Which of some names is the likeliest to be that of the solution.
pub fn best_answer<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    let ranked = names.zip(0..).filter(|(name, _)| is_solution(name));
    ranked
        .min_by_key(|(name, _)| words(name).filter_map(|word| rank(SOLUTION, word)).min())
        .map(|best| best.1)
}

/// Whether a name may also be that of how many solutions there are, or of whether there is one.
pub fn may_be_a_count(name: &str) -> bool {
    words(name).any(|word| rank(&["solutions", "answers", "solved", "attempt"], word).is_some())
}

pub fn is_same(name: &str, wanted: &str) -> bool {
    name.trim().to_lowercase() == wanted.trim().to_lowercase()
}

/// What a line of text announces; `None` if it does not read as a heading.
pub fn heading(text: &str) -> Option<Heading> {
    let first = words(text).next().filter(|_| !has_cells(text))?;
    if is_solution(text) || first.eq_ignore_ascii_case("solution") {
        Some(Heading::Solution)
    } else if text.starts_with('[') && rank(PROGRESS, first).is_some() {
        Some(Heading::Progress)
    } else {
        let titled =
            rank(PUZZLE, first).or(rank(TITLE, first)).is_some() || text.ends_with([':', ']']);
        // What programs print between puzzles: `Number of Givens: 25`, a sentence, a table's header.
        let is_remark = text.split_once(": ").is_some_and(|(label, _)| label.contains(first))
            || text.ends_with('.') && words(text).count() >= 4
            || text.contains([',', ';', '\t'])
                && words(text).any(|word| rank(PUZZLE, word).is_some());
        (titled || is_remark).then_some(Heading::Title)
    }
}

/// Whether a text holds what may be a row or more of a puzzle, and so must not pass unmentioned.
pub fn has_cells(text: &str) -> bool {
    let cells = |run: &str| run.matches(|c: char| c.is_ascii_digit() || c == '.').count();
    let is_row = |run: &str| {
        cells(run) >= 9
            && (run.contains("..") || run.matches(['0', '.']).count() >= 4)
            && !run.contains(['-', ':'])
    };
    text.split(char::is_alphabetic).any(|run| is_row(run.trim_start_matches([':', ' '])))
}
