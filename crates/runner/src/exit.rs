//! The exit statuses.

/// How a command ended, mildest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success = 0,
    /// Some puzzle fell short; the others were still answered.
    Shortfall = 1,
    /// Wrong usage, no puzzle, or reading or writing failed.
    Failure = 2,
    /// The process dies of the signal.
    Interrupted,
}

impl Exit {
    pub fn shortfall_if(is_short: bool) -> Self {
        if is_short { Self::Shortfall } else { Self::Success }
    }
}
