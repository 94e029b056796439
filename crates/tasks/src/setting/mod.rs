//! What a setter asks of one puzzle. The tasks put these questions for each of theirs.

pub mod estimate;
pub mod ledger;
mod positions;
pub mod spare_clues;
pub mod spare_rules;
pub mod true_candidates;
