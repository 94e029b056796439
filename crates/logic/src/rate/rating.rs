//! Rates a position as Sudoku Explainer does: by the hardest of the easiest steps.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use sudoku_core::End;

use crate::study::Study;
use crate::technique::{Level, Rating, Technique};
use crate::techniques::ladder::RATING;
use crate::techniques::nested::Nested;
use crate::techniques::report::{Effect, Purpose};

/// How hard a proper puzzle is. It displays as `7.1 diabolical mixed-chain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// What it asks of a player.
    pub level: Level,
    /// On the Sudoku Explainer scale. `None` for any but a classic puzzle, and for a puzzle
    /// that [is above](Difficulty::is_above) the last technique.
    pub rating: Option<Rating>,
    /// The technique that sets the rating. `None` for any but a classic puzzle.
    pub technique: Option<Technique>,
    /// The rating of the hardest step up to the first placement, if the techniques get that far.
    pub ep: Option<Rating>,
    /// The rating of the first step, if there is one.
    pub ed: Option<Rating>,
}

impl Difficulty {
    /// Whether it is too hard for every technique that the rating knows.
    pub fn is_above(&self) -> bool {
        self.technique == Some(Technique::Hypothesis)
    }
}

/// Whether a puzzle that [is above](Difficulty::is_above) must be rated by nested chains to tell if it lies in a range.
pub fn needs_nesting(ratings: &RangeInclusive<f64>) -> bool {
    let least = Technique::NestedChain.rating().map_or(0.0, Rating::value);
    *ratings.end() >= least && (*ratings.start() > least || ratings.end().is_finite())
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rating, self.technique.map(Technique::name)) {
            (Some(rating), Some(technique)) => write!(f, "{rating} {} {technique}", self.level),
            (None, Some(technique)) => write!(f, "above {} {technique}", self.level),
            (_, None) => write!(f, "{}", self.level),
        }
    }
}

impl Study {
    /// The level and, for classic 9x9, the ratings. A full grid rates as a full house.
    pub fn rate(&self) -> Result<Difficulty, End> {
        let level = self.level()?;
        if self.is_classic() {
            return self.rate_at(level);
        }
        Ok(Difficulty { level, rating: None, technique: None, ep: None, ed: None })
    }

    /// The rating alone, which saves finding the level; `None` if it is above the last technique.
    pub fn rating(&self) -> Result<Option<Rating>, End> {
        self.rate_at(Level::Easy).map(|difficulty| difficulty.rating)
    }

    /// `level` is only passed through.
    fn rate_at(&self, level: Level) -> Result<Difficulty, End> {
        let (mut study, mut nested) = (self.clone(), None);
        let mut technique = Technique::FullHouse;
        let (mut rating, mut ep, mut ed) = (technique.rating(), None, None);
        while study.board.blanks() > 0 {
            let steps = study.rating_steps(rating, &mut nested)?;
            let Some(step) = steps.first() else {
                let technique = Some(Technique::Hypothesis);
                return Ok(Difficulty { level, rating: None, technique, ep, ed });
            };
            if step.rating > rating {
                (rating, technique) = (step.rating, step.technique);
            }
            steps.iter().for_each(|step| study.take(step));
            // From here on, no single and no direct step can raise the rating.
            if rating >= Technique::DirectHiddenTriple.rating() {
                study.board.place_singles();
            }
            ed = ed.or(rating);
            ep = ep.or(rating.filter(|_| study.board.blanks() < self.board.blanks()));
        }
        Ok(Difficulty {
            level,
            rating,
            technique: Some(technique),
            ep: ep.or(rating),
            ed: ed.or(rating),
        })
    }

    /// Explainer's next step. A search for chains is dear, so below 9.0 it also yields all the others that
    /// are no harder than `reached`. That changes one rating in 3,000. Above, it would change more: a long
    /// proof's size depends much on what was removed before it.
    fn rating_steps(
        &self,
        reached: Option<Rating>,
        nested: &mut Option<Nested>,
    ) -> Result<Vec<Effect>, End> {
        let free = reached.filter(|_| reached < Technique::DynamicForcingChainPlus.rating());
        let purpose = Purpose::Rating { all_up_to: free.map_or(0, |rating| rating.0.into()) };
        let mut steps = Vec::new();
        for rung in RATING {
            if rung[0] == Technique::DynamicForcingChain && self.is_classic() {
                let found = self.nested_step(nested.get_or_insert_default(), rung[0], false)?;
                return Ok(Vec::from_iter(found.map(|found| found.effect)));
            }
            let takes_several = rung[0].level() == Level::Diabolical;
            self.look(rung, purpose, false, &mut |found| {
                let step = found.effect;
                let is_free = takes_several && step.rating <= free;
                steps.extend((is_free || steps.is_empty()).then_some(step));
                if is_free { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            if !steps.is_empty() {
                break;
            }
        }
        Ok(steps)
    }
}
