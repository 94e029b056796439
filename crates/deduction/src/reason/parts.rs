//! The parts of an argument for those who draw it or ask what it rests on.

use super::{Argument, Branch, Claim, Inference, InnerPattern};

impl Argument {
    /// The placed digits that it names.
    pub fn blockers(&self) -> Vec<Claim> {
        match self {
            Self::HiddenSingle { digit, blockers, .. } => blockers
                .iter()
                .map(|&(cell, _)| Claim { cell, digit: *digit, holds: true })
                .collect(),
            Self::NakedSingle { blockers, .. } => blockers.clone(),
            _ => Vec::new(),
        }
    }

    /// Those of a forcing chain, and of any chains within it.
    pub(crate) fn inferences(&self) -> Vec<&Inference> {
        let mut all = self.own_inferences();
        for at in 0..all.len() {
            if let Some(InnerPattern::Chain(inner)) = &all[at].pattern {
                all.extend(inner.inferences());
            }
        }
        all
    }

    fn own_inferences(&self) -> Vec<&Inference> {
        let Self::Forcing { branches, .. } = self else { return Vec::new() };
        let (mut waiting, mut all): (Vec<&Branch>, _) = (branches.iter().collect(), Vec::new());
        while let Some(branch) = waiting.pop() {
            all.push(&branch.inference);
            waiting.extend(&branch.next);
        }
        all
    }
}
