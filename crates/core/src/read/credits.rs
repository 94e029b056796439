//! What a setter says of a puzzle, beside its clues and rules.

use crate::Grid;

/// What a link or its JSON has beside the puzzle. A text that it lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Credits {
    /// The puzzle's title.
    pub title: String,
    /// Who set it.
    pub author: String,
    /// Its rules, in the setter's words.
    pub rules: String,
    /// The setter's solution. It has not been checked.
    pub solution: Option<Grid>,
}

impl Credits {
    /// `None` if it says nothing.
    pub(super) fn boxed(self) -> Option<Box<Self>> {
        (self != Self::default()).then(|| self.into())
    }

    /// Its size in memory, in bytes.
    pub(super) fn bytes(&self) -> usize {
        self.title.len() + self.author.len() + self.rules.len()
    }
}
