//! One thing that a setter adds to a grid.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use sudoku_core::{
    Coordinates, KindDetails, PuzzleError, Rule, RuleError, RuleKind, Scope, ShapeError, seen_from,
};
use sudoku_language::{Language, rule_name, rule_sentence};

/// Why a part cannot be added.
#[derive(Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum SettingError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("select its cells first")]
    NoCells,
    #[error("a region needs {0} cells")]
    RegionSize(usize),
    #[error("select the cell at the edge, and then the next one that the clue looks at")]
    Direction,
    #[error("select two cells that touch")]
    Neighbours,
    #[error("the value `{0}` does not suit this rule")]
    Value(String),
}

/// A kind of rule, or of something that belongs to a puzzle's shape. It displays as its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A rule beyond the houses.
    Rule(RuleKind),
    /// The two long diagonals, as houses.
    Diagonals,
    /// A region of a jigsaw.
    Region,
}

/// A rule, the diagonals or a region. It displays as a word that parses back, which for the first two is that of
/// the one-line notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A rule beyond the houses.
    Rule(Rule),
    /// The two long diagonals, as houses.
    Diagonals,
    /// A region of a jigsaw, with its cells in order.
    Region(Vec<Coordinates>),
}

impl PartKind {
    /// Those that can be made from some cells and a value.
    pub fn all() -> impl Iterator<Item = Self> {
        use RuleKind::{Automaton, Either, Unread};
        let rules = RuleKind::ALL.iter().filter(|kind| ![Automaton, Either, Unread].contains(kind));
        [Self::Region, Self::Diagonals].into_iter().chain(rules.copied().map(Self::Rule))
    }

    /// What cells it is given.
    pub fn scope(self) -> Scope {
        match self {
            Self::Rule(kind) => kind.scope(),
            Self::Diagonals => Scope::Everywhere,
            Self::Region => Scope::Group,
        }
    }

    /// What players call it.
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Rule(kind) => rule_name(kind, language),
            Self::Diagonals => language.words("part-diagonals"),
            Self::Region => language.words("part-region"),
        }
    }

    /// What it means in a grid of this side.
    pub fn sentence(self, size: usize, language: Language) -> String {
        match self {
            Self::Rule(kind) => language.say(&rule_sentence(&Rule::everywhere(kind), size)),
            Self::Diagonals => language.words("rule-diagonals"),
            Self::Region => language.words("part-region-help"),
        }
    }
}

impl fmt::Display for PartKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rule(kind) => kind.name(),
            Self::Diagonals => "diagonal",
            Self::Region => "region",
        })
    }
}

impl Part {
    /// From a value as it was typed, and cells in the order in which they were selected. Whether a rule has the
    /// cells and numbers that it needs shows when it joins a puzzle.
    pub fn new(
        kind: PartKind,
        value: &str,
        mut cells: Vec<Coordinates>,
        size: usize,
    ) -> Result<Self, SettingError> {
        let kind = match kind {
            PartKind::Rule(kind) => kind,
            PartKind::Diagonals => return Ok(Self::Diagonals),
            PartKind::Region if cells.len() != size => return Err(SettingError::RegionSize(size)),
            PartKind::Region => {
                cells.sort_by_key(|cell| (cell.row, cell.column));
                return Ok(Self::Region(cells));
            }
        };
        match kind.scope() {
            Scope::Everywhere => return Ok(Self::Rule(Rule::everywhere(kind))),
            Scope::Outside => cells = line_of_sight(&cells, size).ok_or(SettingError::Direction)?,
            Scope::Pair if !are_neighbours(&cells) => return Err(SettingError::Neighbours),
            _ if cells.is_empty() => return Err(SettingError::NoCells),
            _ => {}
        }
        let word = format!("{kind}={}:{}", in_notation(kind, value, size), names(&cells, "+"));
        word.parse().map_err(|_| SettingError::Value(value.trim().to_owned()))
    }

    /// What it is.
    pub fn kind(&self) -> PartKind {
        match self {
            Self::Rule(rule) => PartKind::Rule(rule.kind),
            Self::Diagonals => PartKind::Diagonals,
            Self::Region(_) => PartKind::Region,
        }
    }

    /// The cells that it was given.
    pub fn cells(&self) -> &[Coordinates] {
        match self {
            Self::Rule(rule) => &rule.cells,
            Self::Diagonals => &[],
            Self::Region(cells) => cells,
        }
    }

    /// Its numbers or its pattern, as they may be typed.
    pub fn value(&self) -> String {
        let word = self.to_string();
        let head = word.split_once('=').and_then(|(_, rest)| rest.split_once(':'));
        head.map_or("", |(head, _)| head).to_owned()
    }

    /// Whether it is all that its kind, its value and its cells make. A sum's factors, for one, are more.
    pub fn can_be_remade(&self, size: usize) -> bool {
        PartKind::all().any(|kind| kind == self.kind())
            && Self::new(self.kind(), &self.value(), self.cells().to_vec(), size).as_ref()
                == Ok(self)
    }

    /// Whether a puzzle cannot have both.
    pub fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Region(own), Self::Region(others)) => {
                own.iter().any(|cell| others.contains(cell))
            }
            _ => self == other,
        }
    }

    /// Its name, its value and its cells, in words.
    pub fn describe(&self, language: Language) -> String {
        let name = self.kind().name(language);
        if self.cells().is_empty() {
            return name;
        }
        let cells = names(self.cells(), " ");
        match self {
            // The words alone would leave out its factors, its states or its choices.
            Self::Rule(rule)
                if matches!(rule.kind, RuleKind::Sum | RuleKind::Automaton | RuleKind::Either) =>
            {
                format!("{name} ({rule})")
            }
            _ => format!("{} ({cells})", format!("{name} {}", self.value()).trim_end()),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => rule.fmt(f),
            Self::Diagonals => self.kind().fmt(f),
            Self::Region(cells) => write!(f, "{}={}", self.kind(), names(cells, "+")),
        }
    }
}

impl FromStr for Part {
    type Err = RuleError;

    fn from_str(word: &str) -> Result<Self, RuleError> {
        match word.strip_prefix("region=") {
            Some(cells) => {
                let cells = cells.split('+').map(Coordinates::named).collect::<Option<_>>();
                cells.map(Self::Region).ok_or(RuleError::Word)
            }
            None if word == "diagonal" => Ok(Self::Diagonals),
            None => word.parse().map(Self::Rule),
        }
    }
}

/// What stands before the cells in a rule's word. Setters part numbers in many ways, and a list of digits not at all.
fn in_notation(kind: RuleKind, value: &str, size: usize) -> String {
    use RuleKind::{AllPairs, Contains, ContainsExactly, Quadruple, Regex, Relation};
    let numbers = value.split([' ', ',', '.', ';', '+']).filter(|number| !number.is_empty());
    if [Relation, AllPairs, Regex].contains(&kind) {
        value.trim().to_owned()
    } else if [Quadruple, Contains, ContainsExactly].contains(&kind) && size <= 9 {
        Vec::from_iter(numbers.flat_map(str::chars).map(String::from)).join("+")
    } else {
        Vec::from_iter(numbers).join("+")
    }
}

fn names(cells: &[Coordinates], between: &str) -> String {
    Vec::from_iter(cells.iter().map(Coordinates::to_string)).join(between)
}

fn are_neighbours(cells: &[Coordinates]) -> bool {
    matches!(*cells, [from, to] if from.step_to(to).map(isize::abs).iter().max() == Some(&1))
}

/// All that a clue outside the grid sees, from the first two cells that it looks at.
fn line_of_sight(cells: &[Coordinates], size: usize) -> Option<Vec<Coordinates>> {
    let start = cells.get(..2).filter(|start| are_neighbours(start))?;
    let [down, across] = start[0].step_to(start[1]);
    // There, rows and columns count from 1.
    let clue = [start[0].row as isize + 1 - down, start[0].column as isize + 1 - across];
    let is_outside = clue.iter().any(|&at| at == 0 || at == size as isize + 1);
    is_outside.then(|| seen_from(clue, [down, across], size))
}
