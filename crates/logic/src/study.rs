//! Works through a position step by step.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::rc::Rc;

use sudoku_core::{Digits, End, Grid, Instant, Limits, Outcome, Puzzle, Symbols};
use sudoku_deduction::{Board, Candidate};
use sudoku_rules::Reasoner;

use crate::reason::Names;
use crate::step::Step;
use crate::technique::{Technique, Techniques};
use crate::techniques::cell_set::MOST_CELLS;
use crate::techniques::fruitless::Fruitless;
use crate::techniques::hypothesis;
use crate::techniques::ladder::{self, DIRECT, Ladder, TEACHING};
use crate::techniques::nested::{Nested, NestedSearch, Request};
use crate::techniques::report::{Effect, Finding, Purpose, Report};

/// The [`COSTLY`] techniques need time and memory that grow with the square of the number of candidates. So they are
/// skipped in a position that has more candidates than a hard Samurai or, if it has several solutions, than an empty 9x9.
const MOST_CANDIDATES: usize = 1800;
const MOST_CANDIDATES_IF_IMPROPER: usize = 729;
/// They know only the houses, and so find little in a variant until it is well filled.
const MOST_CANDIDATES_OF_VARIANT: usize = 200;
/// These are left out beyond a Samurai's size.
const COSTLY: &[Technique] = &[
    Technique::SueDeCoq,
    Technique::AlsXz,
    Technique::AlsXyWing,
    Technique::GroupedChain,
    Technique::AlignedTriple,
    Technique::Nishio,
    Technique::CellForcingChain,
    Technique::RegionForcingChain,
    Technique::DynamicForcingChain,
    Technique::DynamicForcingChainPlus,
];

/// A position that has a solution, and the means to reason about it.
///
/// Methods fail with [`End::TimedOut`] or [`End::Cancelled`] if [`Study::with_limits`] says so.
#[derive(Clone)]
pub struct Study {
    pub(crate) board: Board,
    /// The rules, if the puzzle is a variant.
    pub(crate) rules: Option<Rc<Reasoner>>,
    symbols: Symbols,
    solution: Grid,
    techniques: Techniques,
    most_candidates: usize,
    fruitless: Fruitless,
    nesting: Option<NestedSearch>,
    limits: Limits,
    started: Instant,
}

impl Study {
    /// `outcome` is what a solver made of `puzzle`; `None` if that is no solution. Arguments from
    /// uniqueness are used only if it proves that there is just one, and never in a variant.
    pub fn new(puzzle: &Puzzle, outcome: &Outcome) -> Option<Self> {
        use Technique::*;
        let solution =
            outcome.solution.clone().filter(|solution| solution.len() == puzzle.clues().len())?;
        let mut techniques = Techniques::ALL;
        if !puzzle.is_variant() {
            techniques = techniques.without(Technique::FOR_VARIANTS);
        }
        if !outcome.is_unique() || puzzle.is_variant() {
            techniques = techniques.without(&[UniqueRectangle, UniqueLoop, HiddenRectangle, Bug]);
        }
        if solution.len() > MOST_CELLS {
            techniques = techniques.without(COSTLY);
        }
        let (board, symbols) = (Board::new(puzzle), puzzle.symbols().clone());
        (!board.is_broken()).then(|| Self {
            board,
            rules: puzzle.is_variant().then(|| Rc::new(Reasoner::new(puzzle))),
            symbols,
            solution,
            techniques,
            most_candidates: if puzzle.is_variant() {
                MOST_CANDIDATES_OF_VARIANT
            } else if outcome.is_unique() {
                MOST_CANDIDATES
            } else {
                MOST_CANDIDATES_IF_IMPROPER
            },
            fruitless: Fruitless::default(),
            nesting: None,
            limits: Limits::default(),
            started: Instant::now(),
        })
    }

    /// Uses no techniques but these.
    pub fn only(self, techniques: &[Technique]) -> Self {
        Self {
            techniques: self
                .techniques
                .and(Techniques::of(techniques))
                .unwrap_or(Techniques::of(&[])),
            ..self
        }
    }

    /// Goes on to nested chains, if the shape is the classic one.
    pub fn with_nesting(self, nesting: NestedSearch) -> Self {
        Self { nesting: Some(nesting), ..self }
    }

    /// Gives up when cancelled, or when the timeout has passed, counted from [`Study::new`].
    pub fn with_limits(self, limits: &Limits) -> Self {
        Self { limits: limits.clone(), ..self }
    }

    /// The digits placed so far, with 0 for a blank.
    pub fn values(&self) -> &[u8] {
        self.board.values()
    }

    /// What a blank cell may still hold.
    pub fn candidates(&self, cell: usize) -> Digits {
        self.board.candidates(cell)
    }

    /// Takes a step that this study gave.
    pub fn apply(&mut self, step: &Step) {
        self.board.apply(&step.placements, &step.eliminations);
    }

    /// Puts in a digit of the solution, however it was found.
    pub fn place(&mut self, digit: Candidate) {
        self.board.apply(&[digit], &[]);
    }

    pub(crate) fn take(&mut self, effect: &Effect) {
        self.board.apply(&effect.placements, &effect.eliminations);
    }

    /// The simplest step, or a hypothesis if no technique applies; `None` once the grid is full.
    pub fn next_step(&self) -> Result<Option<Step>, End> {
        self.simplest_step(&mut None)
    }

    pub(crate) fn simplest_step(&self, nested: &mut Option<Nested>) -> Result<Option<Step>, End> {
        let mut found = self.first(TEACHING, true)?;
        if found.is_none() {
            found = self.first(DIRECT, true)?;
        }
        if found.is_none() && self.nesting.is_some() && self.is_classic() {
            found =
                self.nested_step(nested.get_or_insert_default(), Technique::NestedChain, true)?;
        }
        Ok(found.and_then(|found| found.into_step(self.names())).or_else(|| self.hypothesis(None)))
    }

    /// Every step that is available now, technique by technique, simplest first. Of the chains that prove the same thing,
    /// each technique gives its shortest.
    pub fn all_steps(&self) -> Result<Vec<Step>, End> {
        let (mut steps, mut known) = (Vec::new(), HashSet::new());
        for rung in TEACHING.iter().chain(DIRECT) {
            let first = steps.len();
            self.look(rung, Purpose::Teaching { all: true }, true, &mut |found| {
                let Effect { technique, placements, eliminations, .. } = &found.effect;
                if known.insert((*technique, placements.clone(), eliminations.clone())) {
                    steps.extend(found.into_step(self.names()));
                }
                ControlFlow::Continue(())
            })?;
            steps[first..].sort_by_key(|step: &Step| {
                rung.iter().position(|&technique| technique == step.technique)
            });
        }
        Ok(steps)
    }

    pub(crate) fn first(&self, ladder: Ladder, with_reasons: bool) -> Result<Option<Finding>, End> {
        let mut found = None;
        for rung in ladder {
            if found.is_some() || self.board.blanks() == 0 {
                break;
            }
            self.look(rung, Purpose::Teaching { all: false }, with_reasons, &mut |step| {
                found = Some(step);
                ControlFlow::Break(())
            })?;
        }
        Ok(found)
    }

    pub(crate) fn look(
        &self,
        rung: &[Technique],
        purpose: Purpose,
        with_reasons: bool,
        visit: &mut dyn FnMut(Finding) -> ControlFlow<()>,
    ) -> Result<(), End> {
        let deadline = self.deadline();
        if let Some(wanted) = self.usable(rung) {
            let (names, is_overdue) = (with_reasons.then(|| self.names()), &|| deadline().is_err());
            self.fruitless.skip(rung[0], &self.board, |digits| {
                let (rules, mut has_found) = (self.rules.as_deref(), false);
                let visit = &mut |found| {
                    has_found = true;
                    visit(found)
                };
                let report =
                    &mut Report { names, rules, purpose, wanted, digits, is_overdue, visit };
                ladder::find(rung[0], &self.board, report).is_continue() && !has_found
            });
        }
        deadline()
    }

    /// The easiest step of a classic position by dynamic chains, from `least` up.
    pub(crate) fn nested_step(
        &self,
        nested: &mut Nested,
        least: Technique,
        with_reasons: bool,
    ) -> Result<Option<Finding>, End> {
        let deadline = self.deadline();
        let request = Request {
            is_wanted: &|technique| technique.rating() >= least.rating() && self.may_use(technique),
            nesting: self.nesting.as_ref(),
            names: with_reasons.then(|| self.names()),
            is_overdue: &|| deadline().is_err(),
        };
        let found = nested.step(&self.board, &request);
        deadline().map(|()| found)
    }

    pub(crate) fn may_use(&self, technique: Technique) -> bool {
        self.usable(&[technique]).is_some()
    }

    /// The techniques of a rung that may be used here, if there are any.
    fn usable(&self, rung: &[Technique]) -> Option<Techniques> {
        let candidates =
            || self.board.blank_cells().map(|cell| self.candidates(cell).len()).sum::<usize>();
        let is_too_open = COSTLY.contains(&rung[0]) && candidates() > self.most_candidates;
        self.techniques.and(Techniques::of(rung)).filter(|_| !is_too_open)
    }

    /// A test of the limits, which any thread may call.
    pub(crate) fn deadline(&self) -> impl Fn() -> Result<(), End> + Sync {
        let (limits, started) = (&self.limits, self.started);
        move || match limits.timeout {
            _ if limits.cancel.is_cancelled() => Err(End::Cancelled),
            Some(timeout) if started.elapsed() >= timeout => Err(End::TimedOut),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.board.shape().is_classic() && self.rules.is_none()
    }

    pub(crate) fn names(&self) -> Names<'_> {
        Names { shape: self.board.shape(), symbols: &self.symbols }
    }

    /// In the cell `chosen`, or else in the best one; `None` if the grid is full.
    pub(crate) fn hypothesis(&self, chosen: Option<usize>) -> Option<Step> {
        hypothesis::find(&self.board, self.rules.as_deref(), &self.solution, chosen, self.names())?
            .into_step(self.names())
    }
}
