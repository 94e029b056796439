//! The names that files give to their fields, in headers, keys and headings, and the role that each implies.

use super::vocabulary::{Meaning, WordList, kind_named, terms, words};
use crate::KindDetails;
use crate::read::cells::token::has_cells;
use crate::read::options::Options;

/// The best name comes first, for a record that has several.
static PUZZLE: WordList = WordList::new(
    "puzzle puzzles quiz quizzes quizzle question questions problem mission givens unsolved sudoku board grid \
    input prompt",
);
static ANSWER: WordList = WordList::new(
    "solution answer solutions answers target output response completion prediction pred guess reply attempt \
    solved targets outputs responses completions predictions preds replies attempts generated generation",
);
/// What else the name of a puzzle, or of an answer, may say.
static OF_A_PUZZLE: WordList = WordList::new("string str text initial data");
static OF_AN_ANSWER: WordList = WordList::new(
    "string str the model predicted given correct final text y raw llm user parsed extracted",
);
/// Fields that describe a puzzle or a run, and so are no place for an answer.
static NOTE: WordList = WordList::new(
    "id ids uid uuid index idx number num name title source url link author date time timestamp created updated \
    year seconds ms nanos duration rating ratings level difficulty score scores rank clues count size width \
    height rows cols columns seed hash note notes comment description status error line worker guesses technique \
    techniques steps split version format tokens minimal spare given blanks ed ep er se singles pairs triples \
    backtracks intersections unnamed above exact kept removed verdict symmetry copy canonical original start \
    history parent round dtype readable moves",
);
/// Fields that hold another form of their record's puzzle.
static COPY: WordList = WordList::new("canonical original start history parent");
static RULES: WordList =
    WordList::new("rule rules ruleset variant variants variation constraint constraints");
/// What else a name for the puzzle's rules may say, unlike `model_variant`.
static OF_THE_RULES: WordList =
    WordList::new("sudoku puzzle game extra additional special global text name type list set");
static LABELS: WordList = WordList::new(
    "type subtype game genre kind tag tags category style mode system instruction instructions",
);
/// These are rules only as the name of a list or of some cells.
static MARKINGS: WordList = WordList::new(
    "lines dots sums even odd evens odds circles overlays underlays elements ratio difference minimum maximum \
    between skyscraper skyscrapers",
);

/// What a field is, going by its name alone. A lower rank is surer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Puzzle(usize),
    Answer(usize),
    Rule(Topic),
    Note,
    #[default]
    Unknown,
}

/// What a field's name says that it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// A map. A name that is not `sure`, such as `boxes`, may also be that of something else.
    Regions {
        sure: bool,
    },
    /// One rule, such as `antiKnight` or `cages`.
    Flag(Meaning),
    Marking,
    /// Rules in sentences, all of which must be understood.
    Rules,
    /// Labels such as a `type`, among which only the name of a variant counts.
    Labels,
    /// What stands beside a puzzle on its line.
    Words,
}

impl Role {
    pub fn of(name: &str, options: &Options) -> Self {
        let answer = || words(name).filter_map(|word| ANSWER.rank(word)).min();
        if options.answer_names().any(|wanted| is_same(name, wanted)) {
            Self::Answer(0)
        } else if let Some(rank) = puzzle_rank(name, options) {
            Self::Puzzle(rank)
        } else if let Some(rank) = answer().filter(|_| is_answer(name)) {
            Self::Answer(1 + rank)
        } else if let Some(topic) = Topic::of(name) {
            Self::Rule(topic)
        } else if is_note(name) {
            Self::Note
        } else {
            Self::Unknown
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

impl Topic {
    pub fn of(name: &str) -> Option<Self> {
        static NO_RULE: WordList = WordList::new("symmetry symmetric count id");
        static OF_A_FLAG: WordList = WordList::new("is has use with rule constraint sudoku x");
        static AREAS: WordList =
            WordList::new("region areas boxes blocks groups houses zones layout");
        let has = |wanted: &str| words(name).any(|word| word.eq_ignore_ascii_case(wanted));
        let says_no_more = || {
            terms(name).filter(|(term, meaning)| meaning.is_some() || !OF_A_FLAG.has(term)).count()
                == 1
        };
        let is_of_rules = |word| RULES.has(word) || OF_THE_RULES.has(word);
        Some(match terms(name).find_map(|(_, meaning)| meaning) {
            _ if NO_RULE.has_word_of(name) => return None,
            Some(Meaning::Jigsaw) => Self::Regions { sure: true },
            Some(meaning) if says_no_more() => Self::Flag(meaning),
            Some(_) => Self::Flag(Meaning::Variant),
            None if MARKINGS.has_word_of(name) || name == "negative" => Self::Marking,
            // The shortest names, such as `x`, and those of the general rules are as often those of other things.
            None if name.len() > 5
                && kind_named(name).is_some_and(|kind| !kind.is_general_or_rare()) =>
            {
                Self::Flag(Meaning::Variant)
            }
            None if has("regions") || has("region") && has("map") => Self::Regions { sure: true },
            None if RULES.has_word_of(name) && words(name).all(is_of_rules) => Self::Rules,
            None if AREAS.has_word_of(name) => Self::Regions { sure: false },
            None if RULES.has_word_of(name) || LABELS.has_word_of(name) => Self::Labels,
            None => return None,
        })
    }
}

pub fn puzzle_rank(name: &str, options: &Options) -> Option<usize> {
    match &options.column {
        Some(wanted) => is_same(name, wanted).then_some(0),
        None => usual_puzzle_rank(name),
    }
}

fn usual_puzzle_rank(name: &str) -> Option<usize> {
    let is_numbered = name.contains(|sign: char| sign.is_ascii_digit() || sign == '#');
    let ranks = words(name).filter(|word| !OF_A_PUZZLE.has(word)).map(|word| PUZZLE.rank(word));
    // `None` is the least, so one word of another kind spoils the name.
    ranks.min().flatten().filter(|_| !is_numbered)
}

/// Whether a column, key or variable holds an answer.
pub fn is_answer(name: &str) -> bool {
    ANSWER.has_word_of(name)
        && words(name).all(|word| ANSWER.has(word) || PUZZLE.has(word) || OF_AN_ANSWER.has(word))
}

pub fn is_note(name: &str) -> bool {
    NOTE.has(name) || NOTE.has_word_of(name) || name == "cells_right"
}

/// Whether a name is that of a puzzle or of an answer.
pub fn heads_a_grid(name: &str) -> bool {
    is_answer(name) || usual_puzzle_rank(name).is_some()
}

/// Whether an answer's name may also be that of a count, a flag or a date.
pub fn may_be_a_count(name: &str) -> bool {
    static COUNTS: WordList =
        WordList::new("solutions answers solved attempt attempts correct generated generation");
    COUNTS.has_word_of(name)
}

/// Whether the name of a field inside an answer says no more than that the answer is there.
pub fn is_wrapper(name: &str) -> bool {
    static WRAPPERS: WordList =
        WordList::new("choices candidates message content text value grid board");
    WRAPPERS.has(name)
}

pub fn is_copy(name: &str) -> bool {
    COPY.has_word_of(name) || name.starts_with("input_")
}

/// What `easy_puzzles` has in common with `easy_solutions`, and `grid2` with `answer2`.
pub fn qualifier(name: &str) -> String {
    static OTHER_KINDS: WordList = WordList::new("regions x y");
    let is_kind = |word: &str| PUZZLE.has(word) || ANSWER.has(word) || OTHER_KINDS.has(word);
    let others = words(name).filter(|word| !is_kind(word)).chain(name.matches(char::is_numeric));
    String::from_iter(others).to_lowercase()
}

pub fn is_same<'a>(name: &'a str, wanted: &'a str) -> bool {
    let small = |text: &'a str| text.trim().chars().flat_map(char::to_lowercase);
    small(name).eq(small(wanted))
}

/// Where a name is among others. An exact match goes before one that ignores case.
pub fn place_of<'a>(
    wanted: &str,
    mut names: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    let exact = names.clone().position(|name| name == wanted);
    exact.or_else(|| names.position(|name| is_same(name, wanted)))
}

/// What a line of text says of the next grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Title,
    /// It solves the one before.
    Solution,
    /// It may do so, or begin a section with the solutions of a whole list.
    Solutions,
    /// It may do so, or be the next puzzle, as after `Solutions: 1`.
    Count,
    /// It is somebody's progress on the one before.
    Progress,
}

/// Whether a word is of the kind that titles begin with.
pub fn is_title_word(word: &str) -> bool {
    static TITLES: WordList =
        WordList::new("level easy medium hard expert evil diabolical game set sudokus");
    PUZZLE.has(word) || TITLES.has(word)
}

/// `None` if a line of text does not read as a heading.
pub fn heading(text: &str) -> Option<Heading> {
    static FAILURES: WordList = WordList::new("error failed failure invalid timeout missing");
    static PROGRESS: WordList = WordList::new("state pencil pencilmarks");
    let first = words(text).next().filter(|first| !has_cells(text) && !FAILURES.has(first))?;
    if is_answer(text) || first.eq_ignore_ascii_case("solution") {
        return Some(match may_be_a_count(text) {
            true if text.ends_with(char::is_numeric) => Heading::Count,
            true if first.ends_with(['s', 'S']) => Heading::Solutions,
            _ => Heading::Solution,
        });
    } else if text.starts_with('[') && PROGRESS.has(first) {
        return Some(Heading::Progress);
    }
    let is_title = is_title_word(first) && !text.contains("://")
        || text.ends_with([':', ']'])
        || first.eq_ignore_ascii_case("no") && text.contains(char::is_numeric);
    // What programs print between puzzles: `Number of Givens: 25`, a sentence, a table's header.
    let is_remark = || {
        text.split_once(": ").is_some_and(|(label, _)| label.contains(first))
            || text.ends_with('.') && words(text).count() >= 4
            || text.contains([',', ';', '\t']) && PUZZLE.has_word_of(text)
    };
    (is_title || is_remark()).then_some(Heading::Title)
}
