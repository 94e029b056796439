//! The names that files give to puzzles and solutions: in headers, keys and headings.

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
];
const SOLUTION: &[&str] =
    &["solution", "solutions", "answer", "answers", "solved", "target", "output"];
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
pub fn puzzle_rank(name: &str) -> Option<usize> {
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
            .or(rank(&["string", "str", "the"], word))
            .is_some()
    };
    words(name).any(|word| rank(SOLUTION, word).is_some()) && words(name).all(known)
}

/// What a line of text announces; `None` if it does not read as a heading.
pub fn heading(text: &str) -> Option<Heading> {
    let first = words(text).next()?;
    if is_solution(text) || first.eq_ignore_ascii_case("solution") {
        Some(Heading::Solution)
    } else if text.starts_with('[') && rank(PROGRESS, first).is_some() {
        Some(Heading::Progress)
    } else {
        let titled =
            rank(PUZZLE, first).or(rank(TITLE, first)).is_some() || text.ends_with([':', ']']);
        titled.then_some(Heading::Title)
    }
}
