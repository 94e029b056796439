//! The parts of an argument that a drawing shows.

use super::{Argument, Claim};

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
}
