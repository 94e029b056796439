//! The commands, a file each: its flags, and how they become a call of the libraries.

pub mod candidates;
pub mod canonical;
pub mod check;
pub mod compare;
pub mod count;
pub mod dedupe;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod house;
pub mod minimise;
pub mod neighbours;
pub mod play;
pub mod print;
pub mod rate;
pub mod shuffle;
pub mod solve;
pub mod worker;
