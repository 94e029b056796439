//! A puzzle between its notation and the [`Puzzle`]: its cells, and what is known of its shape and rules.

use super::cells::regions;
use super::cells::symbols::Cells;
use super::credits::Credits;
use super::error::{Cause, excerpt};
use super::links::{Variant, cages, fpuzzles};
use super::options::Options;
use super::words::Stated;
use super::words::vocabulary::{Meaning, WordList, words};
use crate::one_line::annotations::StatedShape;
use crate::rules::add_once;
use crate::{Puzzle, Rule, RuleError, RuleKind, Shape};

#[derive(Clone)]
pub struct Draft {
    pub cells: Cells,
    pub shape: StatedShape,
    pub rules: Vec<Rule>,
    /// What a link has beside its puzzle, or the solution on a field's line.
    pub credits: Option<Box<Credits>>,
    /// Whether it is from a link or a killer's text, which has all its rules in it.
    pub is_link: bool,
}

impl Draft {
    pub fn square(cells: Cells, size: usize) -> Self {
        let shape = StatedShape { size, ..StatedShape::default() };
        Self { cells, shape, rules: Vec::new(), credits: None, is_link: false }
    }

    pub fn classic(clues: [u8; 81]) -> Self {
        Self::square(Cells::of_numbers(clues), 9)
    }

    pub fn of(Variant { puzzle, credits }: Variant) -> Self {
        Self { credits: credits.boxed(), is_link: true, ..Self::of_puzzle(&puzzle) }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let (shape, marks) = (puzzle.shape(), puzzle.marks().map(<[_]>::to_vec));
        Self {
            cells: Cells {
                clues: puzzle.clues().clone(),
                marks,
                symbols: puzzle.symbols().clone(),
            },
            shape: StatedShape {
                size: shape.size(),
                box_size: shape.box_size(),
                origins: if shape.origins().len() > 1 {
                    shape.origins().to_vec()
                } else {
                    Vec::new()
                },
                regions: shape.region_labels().map(|labels| labels.chars().collect()),
                diagonal: shape.has_diagonals(),
            },
            rules: puzzle.rules().to_vec(),
            credits: None,
            is_link: false,
        }
    }

    /// Adds what is stated beside the cells, or names a rule that cannot be honoured.
    #[inline]
    pub fn with(mut self, stated: &Stated, options: &Options) -> Result<Self, Cause> {
        if stated.any() || !stated.denials.is_empty() {
            self.add(stated, options)?;
        }
        Ok(self)
    }

    fn add(&mut self, stated: &Stated, options: &Options) -> Result<(), Cause> {
        stated.shape_fault.clone().map_or(Ok(()), Err)?;
        let (known, shape) = (&stated.known, &stated.known.shape);
        self.shape.box_size = shape.box_size.or(self.shape.box_size);
        self.shape.diagonal |= shape.diagonal;
        self.cells.marks = known.marks.clone().or(self.cells.marks.take());
        if let Some(labels) = &shape.regions {
            self.set_map(labels)?;
        }
        if options.ignores_rules { Ok(()) } else { self.add_rules(stated) }
    }

    pub fn set_map(&mut self, labels: &[char]) -> Result<(), Cause> {
        if labels.len() != self.cells.clues.len() {
            return Err(Cause::UnreadableMap);
        }
        self.shape.regions = Some(labels.to_vec()).filter(|labels| !regions::are_boxes(labels));
        Ok(())
    }

    fn add_rules(&mut self, stated: &Stated) -> Result<(), Cause> {
        static CAGES: WordList = WordList::new("cage cages killer killercage killercages");
        // The objection says more about a word that makes no sense.
        if let Err(fault @ (RuleError::TooMany | RuleError::TooLarge(_))) =
            stated.known.tally.check()
        {
            return Err(Cause::Puzzle(fault.into()));
        }
        stated.objection.clone().map_or(Ok(()), Err)?;
        if self.rules.is_empty() {
            self.rules.clone_from(&stated.known.rules);
        } else {
            stated.known.rules.iter().for_each(|rule| add_once(&mut self.rules, rule.clone()));
        }
        for (name, list) in &stated.lists {
            let is_cages = words(name).all(|word| CAGES.has(word));
            let cages = cages::read(list, self.shape.size).filter(|_| is_cages);
            let as_fpuzzles = || {
                let rules = fpuzzles::rules_of(name, list, self.shape.size);
                rules.map_err(|cause| if is_cages { Cause::BadRule(excerpt(name)) } else { cause })
            };
            self.rules.extend(cages.unwrap_or_else(as_fpuzzles)?);
        }
        let is_had = |(meaning, name): &&(Meaning, String)| self.has(*meaning, name);
        // A link's title often names its kind of puzzle, in words that are no rule's.
        let is_title = |(meaning, name): &&(Meaning, String)| {
            self.is_link
                && *meaning >= Meaning::Diagonals
                && !name.to_lowercase().starts_with("anti")
        };
        let lacking = stated.mentions.iter().find(|each| !is_had(each) && !is_title(each));
        match (lacking, stated.denials.iter().find(is_had)) {
            (Some((Meaning::Jigsaw, _)), _) => Err(Cause::JigsawWithoutMap),
            (Some((Meaning::Killer, _)), _) => Err(Cause::KillerWithoutCages),
            (Some((_, name)), _) => Err(Cause::UnknownRule(name.clone())),
            (None, Some((_, name))) => Err(Cause::Contradiction(name.clone())),
            (None, None) => Ok(()),
        }
    }

    /// Whether it has the rule of this name.
    fn has(&self, meaning: Meaning, name: &str) -> bool {
        let mut kinds = self.rules.iter().map(|rule| rule.kind);
        match meaning {
            Meaning::Rule(kind) => kinds.any(|own| own == kind),
            Meaning::Diagonals => self.shape.diagonal,
            Meaning::Jigsaw => self.shape.regions.is_some(),
            Meaning::Killer => kinds.any(|own| own == RuleKind::Cage),
            // Such as `thermometers` is met by a `thermo`, and `anti-XV` by `all-xv`.
            Meaning::Variant | Meaning::Misspelt => {
                let name = String::from_iter(words(name)).to_lowercase();
                kinds.any(|own| {
                    own.name().len() > 3
                        && name.starts_with(&own.name().replace("all-", "anti").replace('-', ""))
                })
            }
        }
    }
}

/// Makes puzzles of drafts. Those of one shape share its tables.
#[derive(Default)]
pub struct Builder {
    /// An empty puzzle of the last shape.
    last: Option<(StatedShape, Puzzle)>,
}

impl Builder {
    pub fn build(&mut self, draft: Draft, options: &Options) -> Result<Puzzle, Cause> {
        let Draft { cells: Cells { clues, marks, symbols }, shape, mut rules, .. } = draft;
        let empty = match &mut self.last {
            Some((last, empty)) if *last == shape => empty,
            last => {
                let built = build_shape(shape.clone(), options)?;
                let empty = Puzzle::new(&built, &*vec![0; built.cell_count()]);
                &mut last.insert((shape, empty.map_err(Cause::Puzzle)?)).1
            }
        };
        let Options { ignores_rules, ignores_unread, .. } = *options;
        rules.retain(|rule| !(ignores_rules || ignores_unread && rule.kind == RuleKind::Unread));
        let build = || {
            let mut puzzle = empty.with_clues(clues)?.with_symbols(symbols)?;
            if let Some(marks) = marks {
                puzzle = puzzle.with_marks(marks)?;
            }
            puzzle.with_rules(rules)
        };
        build().map_err(Cause::Puzzle)
    }
}

fn build_shape(mut stated: StatedShape, options: &Options) -> Result<Shape, Cause> {
    let size = stated.size;
    stated.box_size = stated.box_size.or(options.box_size).or(Shape::default_box(size));
    stated.diagonal |= options.diagonal;
    if let (Some((rows, columns)), None) = (stated.box_size, &stated.regions)
        && rows.checked_mul(columns) != Some(size)
    {
        return Err(Cause::BoxesDoNotFit { rows, columns, size });
    }
    stated.build().ok_or(Cause::MissingMap { size })?.map_err(Cause::Shape)
}
