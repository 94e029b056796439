//! The words by which advice refers to the caller's options.

/// What the caller's users know its options by.
#[derive(Clone, Copy, Debug)]
pub struct OptionNames {
    /// The limit for one run.
    pub budget: &'static str,
    /// The limit for each puzzle.
    pub timeout: &'static str,
    /// What chooses the solvers.
    pub solver: &'static str,
    /// What takes the input several times.
    pub repeat: &'static str,
    /// What shows every entry and figure.
    pub details: &'static str,
}
