//! Arranges the inferences of a forcing chain as a tree.

use std::collections::HashSet;

use super::{Branch, Cases, Claim, Focus, Inference};

impl Cases {
    /// Where the branches begin.
    pub(crate) fn focus(self) -> Focus {
        match self {
            Self::Contradiction { assumption, .. } | Self::BothWays { assumption, .. } => {
                Focus::Cells(vec![assumption.cell])
            }
            Self::Cell { cell, .. } => Focus::Cells(vec![cell]),
            Self::House { house, .. } => Focus::House(house),
        }
    }
}

impl Branch {
    /// The assumption comes first. Each other inference is hung on the last of its premises to be said.
    pub(crate) fn new(mut inferences: Vec<Inference>) -> Self {
        Self::grow(inferences.remove(0), &mut inferences, &mut HashSet::new())
    }

    fn grow(inference: Inference, waiting: &mut Vec<Inference>, said: &mut HashSet<Claim>) -> Self {
        said.insert(inference.claim);
        let is_ready = |next: &mut Inference| {
            next.from.contains(&inference.claim)
                && next.from.iter().all(|claim| said.contains(claim))
        };
        let ready = Vec::from_iter(waiting.extract_if(.., is_ready));
        Self {
            inference,
            next: ready.into_iter().map(|next| Self::grow(next, waiting, said)).collect(),
        }
    }
}
