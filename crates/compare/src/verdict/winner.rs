//! Names the fastest of some entries, as far as the noise allows.

use sudoku_report::Lead;
use sudoku_report::units::{figures, percent};

use crate::entry::Entry;

const MOST_NAMED: usize = 4;

/// `ranked` has the fastest first.
pub fn winner(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let (name, rate) = (best.name(), figures(best.puzzles_per_second));
    Some(match Lead::of(&Vec::from_iter(ranked.iter().map(|entry| entry.pace()))) {
        Lead::Tied(places) => {
            let mut ties = Vec::from_iter(places.into_iter().map(|at| ranked[at].name()));
            if ties.len() > MOST_NAMED {
                let more = ties.drain(MOST_NAMED - 1..).count();
                ties.push(format!("and {more} more"));
            }
            let ties = ties.join(", ");
            format!(
                "{name}, {ties} tie within the noise as the fastest, at about {rate} puzzles/s."
            )
        }
        Lead::Doubtful => format!(
            "{name} leads {} by {}, at {rate} puzzles/s, but their runs vary by more than that.",
            ranked[1].name(),
            percent(best.pace().distance_from(ranked[1].pace()))
        ),
        Lead::Clear => format!("{name} wins, at {rate} puzzles/s."),
    })
}
