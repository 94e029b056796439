//! The tasks, a file each.

pub mod candidates;
pub mod canonical;
pub mod check;
pub mod count;
pub mod dedupe;
pub mod explain;
pub mod list;
pub mod minimise;
pub mod neighbours;
pub mod rate;
pub mod shuffle;
pub mod solve;
