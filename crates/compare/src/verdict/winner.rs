//! Names the fastest of some entries, as far as the noise allows.

use sudoku_report::units::{figures, percent};

use crate::entry::Entry;

const MOST_NAMED: usize = 4;

/// `ranked` has the fastest first.
pub fn winner(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let (name, rate) = (best.name(), figures(best.puzzles_per_second));
    let mut ties = Vec::from_iter(
        ranked[1..].iter().filter(|entry| entry.ties_with(best)).map(|entry| entry.name()),
    );
    if ties.len() > MOST_NAMED {
        let more = ties.drain(MOST_NAMED - 1..).count();
        ties.push(format!("and {more} more"));
    }
    Some(match ranked.get(1) {
        _ if !ties.is_empty() => format!(
            "{name}, {} tie within the noise as the fastest, at about {rate} puzzles/s.",
            ties.join(", ")
        ),
        Some(next) if best.distance_from(next) <= best.noise_with(next) => format!(
            "{name} leads {} by {}, at {rate} puzzles/s, but their runs vary by more than that.",
            next.name(),
            percent(best.distance_from(next))
        ),
        _ => format!("{name} wins, at {rate} puzzles/s."),
    })
}
