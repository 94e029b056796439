//! Many positions at once. Each has a *lane* of the vectors, so that one instruction advances them all, without a
//! branch.
//!
//! A [`Kernel`](kernel::Kernel) does that for one round. The [`Forest`](forest::Forest) keeps the search trees and
//! decides which of their positions go into each round, and `batch` and `lone` feed it puzzles.

pub mod batch;
mod clock;
mod forest;
pub mod houses;
mod kernel;
mod lane_set;
pub mod lone;
pub mod sorting;
mod spares;
pub mod triads;

pub use kernel::Width;
