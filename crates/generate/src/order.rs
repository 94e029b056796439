//! What is asked for, and whether it can be had.

use std::ops::RangeInclusive;

use sudoku_core::{KindDetails, Puzzle, Rule, RuleKind, Scope, Shape};
use sudoku_logic::{Level, Technique};

use crate::{Layout, OrderError, Symmetry, fill};

/// No proper classic puzzle has fewer clues.
pub const FEWEST_CLUES: usize = 17;

/// On a larger grid, the proofs that a killer is proper take too long.
const LARGEST_KILLER: usize = 12;

/// Classic puzzles with fewer clues, or a higher rating, are searched for. A symmetry takes a clue more.
const FEWEST_BY_CHANCE: usize = 20;
const HIGHEST_BY_CHANCE: f64 = 9.0;
/// No known puzzle is rated higher.
const HIGHEST_KNOWN: f64 = 11.9;

/// What the puzzles are to be like. By default: classic, minimal, and of any difficulty.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Order {
    /// The shape.
    pub layout: Layout,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// Exactly this many clues, rather than as few as will do.
    pub clues: Option<usize>,
    /// With `clues`: any number from that up to this.
    pub most_clues: Option<usize>,
    /// One of these levels; any if it is empty.
    pub levels: Vec<Level>,
    /// A rating in this range. For classic 9x9 only.
    pub ratings: Option<RangeInclusive<f64>>,
    /// A technique that the puzzle must need, and that is the hardest which it needs.
    pub technique: Option<Technique>,
    /// For each of the 81 cells of a classic puzzle, whether it has a clue.
    pub pattern: Option<Vec<bool>>,
    /// For a beginner: many clues, and only singles that show within one box.
    pub is_gentle: bool,
    /// Cages with sums over the whole grid, in place of clues.
    pub is_killer: bool,
    /// Rules for the whole grid, such as [`RuleKind::AntiKnight`].
    pub rules: Vec<RuleKind>,
}

impl Default for Order {
    fn default() -> Self {
        let layout = Layout::Fixed(Shape::classic().clone());
        Self {
            layout,
            symmetry: Symmetry::None,
            clues: None,
            most_clues: None,
            levels: Vec::new(),
            ratings: None,
            technique: None,
            pattern: None,
            is_gentle: false,
            is_killer: false,
            rules: Vec::new(),
        }
    }
}

fn require(holds: bool, otherwise: OrderError) -> Result<(), OrderError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Order {
    /// Whether the puzzles have rules beyond their houses.
    pub fn is_variant(&self) -> bool {
        self.is_killer || !self.rules.is_empty()
    }

    /// Whether they are classic 9x9.
    pub fn is_classic(&self) -> bool {
        self.layout.is_classic() && !self.is_variant()
    }

    /// The numbers of clues that will do, if any are asked for.
    pub(crate) fn clue_range(&self) -> Option<RangeInclusive<usize>> {
        self.clues.map(|fewest| fewest..=self.most_clues.unwrap_or(fewest))
    }

    pub(crate) fn allows_clues(&self, count: usize) -> bool {
        self.clue_range().is_none_or(|range| range.contains(&count))
    }

    pub(crate) fn most_clues(&self) -> Option<usize> {
        self.clue_range().map(|range| *range.end())
    }

    /// Each of the rules once.
    fn whole_grid_rules(&self) -> Vec<Rule> {
        let kinds = RuleKind::ALL.iter().filter(|kind| self.rules.contains(kind));
        kinds.copied().map(Rule::everywhere).collect()
    }

    /// The grid without clues, if it has rules for the whole of it.
    pub(crate) fn empty_with_rules(&self) -> Option<Puzzle> {
        let Layout::Fixed(shape) = &self.layout else { return None };
        fill::empty(shape).with_rules(self.whole_grid_rules()).ok().filter(Puzzle::is_variant)
    }

    /// Whether attempts will be turned down for being too easy or too hard.
    pub fn limits_difficulty(&self) -> bool {
        !self.levels.is_empty()
            || self.ratings.is_some()
            || self.technique.is_some()
            || self.is_gentle
    }

    /// Whether chance would hardly ever meet the options, so that each attempt is a search.
    pub(crate) fn needs_search(&self) -> bool {
        let fewest = FEWEST_BY_CHANCE + usize::from(self.symmetry != Symmetry::None);
        let has_few_clues = self.most_clues().is_some_and(|clues| clues < fewest);
        self.is_classic()
            && (self.pattern.is_some()
                || self.least_rating() > HIGHEST_BY_CHANCE
                || has_few_clues && !self.has_fixed_cells())
    }

    /// Whether every clue that can go is meant to.
    pub(crate) fn wants_minimal(&self) -> bool {
        self.clues.is_none() && self.pattern.is_none() && !self.is_gentle && !self.is_killer
    }

    /// Whether a search must leave the clues in their cells. It cannot move four at once.
    pub(crate) fn has_fixed_cells(&self) -> bool {
        self.pattern.is_some() || self.symmetry == Symmetry::Rotate90
    }

    pub(crate) fn least_rating(&self) -> f64 {
        self.ratings.as_ref().map_or(0.0, |ratings| *ratings.start())
    }

    /// Refuses what is known to be impossible, and returns the symmetry's orbits.
    pub(crate) fn check(&self) -> Result<Vec<Vec<usize>>, OrderError> {
        let shape = self.layout.outline()?;
        let orbits =
            self.symmetry.orbits(&shape).ok_or(OrderError::AsymmetricShape(shape.clone()))?;
        if self.is_variant() {
            self.check_variant(&shape)?;
        }
        if let Some(range) = self.clue_range() {
            require(!range.is_empty(), OrderError::EmptyClueRange)?;
            require(*range.end() <= shape.cell_count(), OrderError::TooManyClues(shape.clone()))?;
            // One number that is possible is enough.
            range
                .map(|clues| self.check_clues(clues, &shape, &orbits))
                .reduce(Result::or)
                .transpose()?;
        }
        self.pattern.as_ref().map_or(Ok(()), |cells| self.check_pattern(cells, &shape, &orbits))?;
        self.check_difficulty(&shape)?;
        Ok(orbits)
    }

    fn check_variant(&self, shape: &Shape) -> Result<(), OrderError> {
        let is_drawn =
            |kind: &&RuleKind| kind.scope() != Scope::Everywhere || **kind == RuleKind::Unread;
        self.rules
            .iter()
            .find(is_drawn)
            .map_or(Ok(()), |&kind| Err(OrderError::DrawnRule(kind)))?;
        let has_clues = self.clues.is_some() || self.is_gentle || self.symmetry != Symmetry::None;
        require(
            !self.is_killer || shape.size() <= LARGEST_KILLER,
            OrderError::KillerSize(LARGEST_KILLER),
        )?;
        require(!(self.is_killer && has_clues), OrderError::KillerWithClues)?;
        require(
            self.rules.is_empty() || matches!(self.layout, Layout::Fixed(_)),
            OrderError::RuledJigsaw,
        )?;
        let cage = self.is_killer.then(|| Rule::new(RuleKind::Cage, None, [shape.coordinates(0)]));
        let rules = self.whole_grid_rules().into_iter().chain(cage).collect();
        fill::empty(shape).with_rules(rules).map(drop).map_err(OrderError::Rules)
    }

    fn check_pattern(
        &self,
        pattern: &[bool],
        shape: &Shape,
        orbits: &[Vec<usize>],
    ) -> Result<(), OrderError> {
        require(self.is_classic(), OrderError::PatternShape)?;
        require(pattern.len() == shape.cell_count(), OrderError::PatternLength(pattern.len()))?;
        let clues = pattern.iter().filter(|&&is_clue| is_clue).count();
        require(clues < pattern.len(), OrderError::FullPattern)?;
        require(self.allows_clues(clues), OrderError::PatternClues(clues))?;
        let is_alike =
            |orbit: &Vec<usize>| orbit.iter().all(|&cell| pattern[cell] == pattern[orbit[0]]);
        require(orbits.iter().all(is_alike), OrderError::AsymmetricPattern)?;
        self.check_clues(clues, shape, orbits)?;
        for (lines, across, along) in [("rows", 9, 1), ("columns", 1, 9)] {
            let is_empty = |line: &usize| (0..9).all(|at| !pattern[line * across + at * along]);
            let empty = Vec::from_iter((0..9).filter(is_empty));
            if let Some(&[first, second]) = empty.windows(2).find(|pair| pair[0] / 3 == pair[1] / 3)
            {
                return Err(OrderError::EmptyLines(lines, first + 1, second + 1));
            }
        }
        Ok(())
    }

    fn check_difficulty(&self, shape: &Shape) -> Result<(), OrderError> {
        require(self.ratings.is_none() || self.is_classic(), OrderError::UnratedShape)?;
        let (lowest, highest) =
            self.ratings.clone().map_or((0.0, f64::INFINITY), RangeInclusive::into_inner);
        require(lowest <= highest && highest >= 1.0, OrderError::EmptyRatingRange)?;
        require(lowest <= HIGHEST_KNOWN, OrderError::UnheardOfRating)?;
        let is_any = self.ratings.is_none() && self.technique.is_none();
        let may_be_easy = self.levels.is_empty() || self.levels.contains(&Level::Easy);
        require(!self.is_gentle || (is_any && may_be_easy), OrderError::GentleAndHard)?;
        let allowed = Level::ALL
            .into_iter()
            .filter(|level| self.levels.is_empty() || self.levels.contains(level));
        let mut allowed = Vec::from_iter(allowed);

        if let Some(technique) = self.technique {
            let (name, needed) = (technique.name(), technique.level());
            require(!name.starts_with("direct"), OrderError::DirectTechnique(technique))?;
            require(!technique.is_nested(), OrderError::NestedTechnique(technique))?;
            require(!technique.is_for_variants(), OrderError::VariantTechnique(technique))?;
            require(technique != Technique::RemotePair, OrderError::RemotePair)?;
            if technique == Technique::FullHouse {
                // No minimal classic puzzle comes near so many clues.
                let fewest = shape.cell_count().saturating_sub(shape.houses().len());
                let has_enough =
                    self.most_clues().map_or(!shape.is_classic(), |clues| clues >= fewest);
                require(has_enough, OrderError::TooManyBlanks(fewest))?;
            }
            allowed.retain(|&level| {
                level == needed || (level, needed) == (Level::Hard, Level::Medium)
            });
            require(!allowed.is_empty(), OrderError::TechniqueOfAnotherLevel(technique))?;
        }
        allowed.retain(|&level| {
            let (least, most) = match level {
                Level::Easy => (1.0, 2.3),
                Level::Medium | Level::Hard => (1.7, 5.4),
                Level::Expert => (3.2, f64::INFINITY),
                Level::Diabolical => (6.5, f64::INFINITY),
            };
            lowest <= most && highest >= least
        });
        require(!allowed.is_empty(), OrderError::RatingOfAnotherLevel)?;
        let in_pattern =
            self.pattern.as_ref().map(|cells| cells.iter().filter(|&&is_clue| is_clue).count());
        let blanks =
            self.clues.or(in_pattern).map_or(usize::MAX, |clues| shape.cell_count() - clues);
        let is_trivial = blanks < 4
            || (shape.cell_count() == 16 && shape.box_size().is_some() && !shape.has_diagonals());
        require(
            !is_trivial || self.is_variant() || allowed.contains(&Level::Easy),
            OrderError::AlwaysEasy,
        )
    }

    fn check_clues(
        &self,
        clues: usize,
        shape: &Shape,
        orbits: &[Vec<usize>],
    ) -> Result<(), OrderError> {
        let is_plain =
            shape.box_size().is_some() && shape.origins().len() == 1 && !shape.has_diagonals();
        // Proved by exhaustive searches. Any puzzle must at least show all its digits but one.
        let fewest = match shape.size() {
            _ if self.is_variant() => 1,
            4 if is_plain => 4,
            6 if is_plain => 8,
            9 if is_plain => FEWEST_CLUES,
            size => size - 1,
        };
        require(clues >= fewest, OrderError::TooFewClues { shape: shape.clone(), clues, fewest })?;
        let mut sums = vec![false; shape.cell_count() + 1];
        sums[0] = true;
        for orbit in orbits {
            (orbit.len()..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - orbit.len()]);
        }
        require(sums[clues], OrderError::AsymmetricClues(clues))
    }
}
