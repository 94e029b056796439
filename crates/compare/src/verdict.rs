//! Who wins, by how much, and why.

use sudoku_report::units::figures;

use crate::entry::Entry;
use crate::settings::LimitNames;

/// `ranked` is the complete entries, fastest first.
pub fn verdict(ranked: &[&Entry], all: &[Entry], names: LimitNames) -> Vec<String> {
    let Some(&best) = ranked.first() else {
        let LimitNames { budget, timeout } = names;
        return vec![format!(
            "No entry answered every puzzle, so none wins. Raise {budget} or {timeout}."
        )];
    };
    let mut lines = vec![format!(
        "{} wins, at {} puzzles a second.",
        best.name(),
        figures(best.puzzles_per_second)
    )];
    let ties = Vec::from_iter(
        ranked.iter().filter(|entry| entry.ties_with_best).map(|entry| entry.name()),
    );
    lines.extend((!ties.is_empty()).then(|| {
        format!(
            "It cannot be told apart from {}: the difference is within the noise.",
            ties.join(", ")
        )
    }));
    lines.extend((best.runs < 2).then(|| "One run does not measure the noise.".to_owned()));
    if let Some(rival) = ranked.iter().find(|entry| entry.solver != best.solver) {
        let [lead, ours, theirs] = [
            best.puzzles_per_second / rival.puzzles_per_second,
            best.guesses_per_puzzle,
            rival.guesses_per_puzzle,
        ]
        .map(figures);
        let why = if best.guesses_per_puzzle < rival.guesses_per_puzzle / 2.0 {
            "it searches less"
        } else {
            "its steps are cheaper"
        };
        let why = if rival.ties_with_best { String::new() } else { format!(": {why}") };
        lines.push(format!(
            "It is {lead}x as fast as the next solver ({}){why}, with {ours} guesses a puzzle \
             against {theirs}.",
            rival.name()
        ));
    }
    let most_threads = ranked
        .iter()
        .filter(|entry| entry.solver == best.solver && entry.threads > 1)
        .min_by_key(|entry| entry.wall_nanos);
    if let Some((parallel, speedup)) = most_threads.and_then(|entry| Some((entry, entry.speedup?)))
    {
        let busy = parallel.busy.iter().sum::<f64>() / parallel.threads as f64;
        let why =
            if busy < 0.75 { "; starting them and the last batches take the rest" } else { "" };
        lines.push(format!(
            "{} runs at {speedup:.2}x sequential, its workers busy {:.0}% of the time{why}.",
            parallel.name(),
            100.0 * busy
        ));
    }
    let mut unfinished = Vec::from_iter(
        all.iter().filter(|entry| !entry.is_complete()).map(|entry| entry.solver.as_str()),
    );
    unfinished.dedup();
    lines.extend(
        (!unfinished.is_empty())
            .then(|| format!("Unfinished entries of {} are not ranked.", unfinished.join(", "))),
    );
    lines
}
