//! What is decided once, from the start of an input, so that each record can then be parsed by itself.

use super::options::Options;
use super::words::RuleLine;
use super::words::names::Role;

/// The layout is decided from at least so many records, where their content matters.
pub const SAMPLE: usize = 1000;

/// What an input is, as far as cutting it into records goes.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Container {
    #[default]
    Text,
    Csv(Header),
    JsonLines,
    /// The members of one long list, which come one by one.
    JsonList,
    /// Values of any length, each of which is held until it ends.
    Json,
    Xml,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Header {
    pub delimiter: u8,
    /// There are none if the table begins with a row.
    pub titles: Vec<String>,
    /// The columns that hold one cell each.
    pub cells: std::ops::Range<usize>,
}

#[derive(Clone, Default)]
pub struct Layout {
    pub options: Options,
    pub container: Container,
    /// The field that holds the puzzles, if their content shows it.
    puzzle: Option<String>,
    /// The fields that hold answers, whether their names say so or not.
    answers: Vec<String>,
    /// Whether a puzzle's line has its answer, so that other words in that place are a wrong one.
    pub has_answers_on_lines: bool,
    /// The first line that is a 9x9, after which a shorter one has been cut.
    first_classic: Option<u64>,
    /// A bit for each side that some line shows by more than its length, so that it is no sign of a cut.
    shown_sides: u64,
    /// The rules above all the puzzles.
    pub top_rules: Vec<RuleLine>,
}

/// What the parser meets at the start of an input, for the layout to learn from.
#[derive(Default)]
pub struct Survey {
    /// How many records had their puzzle under each name.
    pub puzzles: Vec<(String, usize)>,
    pub answers: Vec<String>,
    pub has_answers_on_lines: bool,
    /// The first line that is a 9x9, and whether a smaller puzzle has a line after it.
    pub first_classic: Option<u64>,
    pub has_short_line: bool,
    pub shown_sides: u64,
    pub top_rules: Vec<RuleLine>,
    /// The line and the value of a number above all the puzzles.
    pub count: Option<(u64, u64)>,
    /// The line and the names of the first record, and which of the names to keep any record has.
    pub first_record: Option<(u64, Vec<String>)>,
    pub kept: Vec<String>,
}

impl Survey {
    /// Takes note of a one-line puzzle of this side.
    pub fn note_side(&mut self, line: u64, side: usize) {
        self.first_classic = self.first_classic.or((side == 9).then_some(line));
        self.has_short_line |= side < 9 && self.first_classic.is_some();
    }
}

impl Layout {
    pub fn new(options: Options, container: Container) -> Self {
        Self { options, container, ..Self::default() }
    }

    /// Takes in a survey, and returns whether the records that it covers may now be read in another way.
    pub fn learn(&mut self, survey: &Survey) -> bool {
        let is_unnamed = |name: &str| Role::of(name, &self.options) == Role::Unknown;
        if let [(name, 2..)] = &survey.puzzles[..]
            && Role::of(name, &self.options) != Role::Puzzle(0)
        {
            self.puzzle = Some(name.clone());
        }
        (self.first_classic, self.shown_sides) = (survey.first_classic, survey.shown_sides);
        self.answers.clone_from(&survey.answers);
        self.has_answers_on_lines = survey.has_answers_on_lines && self.options.scores;
        self.top_rules.clone_from(&survey.top_rules);
        self.puzzle.is_some()
            || self.answers.len() > 1
            || self.answers.iter().any(|name| is_unnamed(name))
            || self.has_answers_on_lines
            || survey.has_short_line
            || !self.top_rules.is_empty()
    }

    /// What a field is, by its name and by what such fields held at the start.
    pub fn role(&self, name: &str) -> Role {
        match (Role::of(name, &self.options), &self.puzzle) {
            (_, Some(puzzle)) if puzzle == name => Role::Puzzle(0),
            (Role::Puzzle(0), Some(_)) => Role::Puzzle(1),
            (Role::Unknown, _) if self.holds_answers(name) => Role::Answer(usize::MAX),
            (role, _) => role,
        }
    }

    pub fn holds_answers(&self, name: &str) -> bool {
        self.answers.iter().any(|known| known == name)
    }

    /// Whether answers must be told apart by their names.
    pub fn has_several_answers(&self) -> bool {
        self.answers.len() > 1
    }

    /// A short line among 9x9s has been cut, however well it reads as a small puzzle.
    pub fn is_cut(&self, line: u64, side: usize) -> bool {
        side < 9
            && self.shown_sides >> side & 1 == 0
            && self.first_classic.is_some_and(|first| first < line)
            && self.options.box_size.is_none()
    }

    /// Whether a classic puzzle can go into a batch as it is.
    pub fn takes_classic(&self) -> bool {
        self.options.expects_classic() && self.top_rules.is_empty()
    }
}
