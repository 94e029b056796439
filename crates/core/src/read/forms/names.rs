//! The names that files give to their fields, in headers, keys and headings, and the role that each implies.

use serde::{Deserialize, Serialize};

use super::rules::{Topic, words};
use crate::read::Options;

/// Best first, for a record that has several.
const PUZZLE: &str = "puzzle puzzles quiz quizzes quizzle question questions problem mission givens \
    unsolved sudoku board grid input prompt";
const ANSWER: &str = "solution answer solutions answers target output response completion prediction \
    pred guess reply attempt solved targets outputs responses completions predictions preds replies attempts generated generation";
/// Fields that describe a puzzle or a run, and so are no place for an answer.
const NOTE: &str = "id ids uid uuid index idx number num name title source url link author date time \
    timestamp created updated year seconds ms nanos duration rating ratings level difficulty score scores \
    rank clues count size width height rows cols columns seed hash note notes comment description status \
    error line worker guesses technique techniques steps split version format tokens minimal spare given \
    blanks ed ep er se singles pairs triples backtracks intersections unnamed above exact kept removed \
    verdict symmetry copy canonical original start history parent round";
/// Fields that hold another form of their record's puzzle.
const COPY: &str = "canonical original start history parent";
const TITLE: &str = "level easy medium hard expert evil diabolical game set";
const FAILURE: &str = "error failed failure invalid timeout missing";
const PROGRESS: &str = "state pencil pencilmarks";

/// What a field is, going by its name alone. A lower rank is surer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Puzzle(usize),
    Answer(usize),
    Rule(Topic),
    Note,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Title,
    /// The next grid solves the one before.
    Solution,
    /// The next grid is somebody's progress on the one before.
    Progress,
}

fn rank(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| name.eq_ignore_ascii_case(word))
}

fn has_word(names: &str, text: &str) -> bool {
    words(text).any(|word| rank(names, word).is_some())
}

impl Role {
    pub fn of(name: &str, options: &Options) -> Self {
        let is_asked_for = options.answer_names().any(|wanted| is_same(name, wanted));
        let answer = || words(name).filter_map(|word| rank(ANSWER, word)).min();
        if is_asked_for {
            Self::Answer(0)
        } else if let Some(rank) = puzzle_rank(name, options) {
            Self::Puzzle(rank)
        } else if let Some(rank) = answer().filter(|_| is_solution(name)) {
            Self::Answer(1 + rank)
        } else if let Some(topic) = Topic::of(name) {
            Self::Rule(topic)
        } else if has_word(NOTE, name) || name == "cells_right" {
            Self::Note
        } else {
            Self::Unknown
        }
    }

    pub fn rank(self) -> Option<usize> {
        if let Self::Puzzle(rank) = self { Some(rank) } else { None }
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

pub fn puzzle_rank(name: &str, options: &Options) -> Option<usize> {
    if let Some(wanted) = &options.column {
        return is_same(name, wanted).then_some(0);
    }
    let is_filler = |word: &&str| rank("string str text initial data", word).is_some();
    let ranks: Option<Vec<usize>> =
        words(name).filter(|word| !is_filler(word)).map(|word| rank(PUZZLE, word)).collect();
    ranks?.into_iter().min().filter(|_| {
        !name.contains(|character: char| character.is_ascii_digit() || character == '#')
    })
}

/// Whether a column, key or variable holds a solution.
pub fn is_solution(name: &str) -> bool {
    let lists = [
        ANSWER,
        PUZZLE,
        "string str the model predicted given correct final text y raw llm user parsed extracted",
    ];
    has_word(ANSWER, name)
        && words(name).all(|word| lists.iter().any(|names| rank(names, word).is_some()))
}

pub fn heads_a_grid(text: &str) -> bool {
    is_solution(text) || puzzle_rank(text, &Options::default()).is_some()
}

/// Whether a name may also be that of how many solutions there are, or of whether there is one.
pub fn may_be_a_count(name: &str) -> bool {
    has_word("solutions answers solved attempt attempts correct", name)
}

/// Whether the name of a field inside an answer says no more than that the answer is there.
pub fn is_wrapper(name: &str) -> bool {
    rank("choices candidates message content text value grid board", name).is_some()
}

pub fn is_copy(name: &str) -> bool {
    has_word(COPY, name) || name.starts_with("input_")
}

/// What `easy_puzzles` has in common with `easy_solutions`, and `grid2` with `answer2`.
pub fn qualifier(name: &str) -> String {
    let is_kind = |word: &&str| {
        [PUZZLE, ANSWER, "regions x y"].iter().any(|names| rank(names, word).is_some())
    };
    let others = words(name).filter(|word| !is_kind(word)).chain(name.matches(char::is_numeric));
    String::from_iter(others).to_lowercase()
}

pub fn is_same(name: &str, wanted: &str) -> bool {
    name.trim().to_lowercase() == wanted.trim().to_lowercase()
}

/// What a line of text announces; `None` if it does not read as a heading.
pub fn heading(text: &str) -> Option<Heading> {
    let first =
        words(text).next().filter(|first| !has_cells(text) && rank(FAILURE, first).is_none())?;
    if is_solution(text) || first.eq_ignore_ascii_case("solution") {
        Some(Heading::Solution)
    } else if text.starts_with('[') && rank(PROGRESS, first).is_some() {
        Some(Heading::Progress)
    } else {
        let titled = rank(PUZZLE, first).or(rank(TITLE, first)).is_some()
            || text.ends_with([':', ']'])
            || first.eq_ignore_ascii_case("no") && text.contains(char::is_numeric);
        // What programs print between puzzles: `Number of Givens: 25`, a sentence, a table's header.
        let is_remark = text.split_once(": ").is_some_and(|(label, _)| label.contains(first))
            || text.ends_with('.') && words(text).count() >= 4
            || text.contains([',', ';', '\t']) && has_word(PUZZLE, text);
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
