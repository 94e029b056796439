//! Who wins, by how much, and why.

mod peers;
mod short_runs;
mod solvers;
mod usage;
mod winner;

use sudoku_report::units::percent;

use crate::entry::{Entry, by_solver};
use crate::option_names::OptionNames;

/// The input has been taken `repeat` times.
pub fn verdict(all: &[Entry], repeat: usize, names: OptionNames) -> Vec<String> {
    let OptionNames { budget, timeout, .. } = names;
    let mut ranked = Vec::from_iter(all.iter().filter(|entry| entry.is_complete()));
    ranked.sort_by_key(|entry| entry.rank);
    let mut lines = Vec::from_iter(contention(all));
    if ranked.is_empty() && !all.iter().all(Entry::is_wrong) {
        lines.push(format!(
            "No entry answered every puzzle, so none wins. Raise {budget} or {timeout}."
        ));
    }
    lines.extend(peers::verdict(all));
    for entry in all.iter().filter(|entry| entry.mode.is_none() && !entry.is_complete()) {
        lines.push(match entry.note.as_ref().filter(|_| entry.is_wrong()) {
            Some(fault) => format!("{} is wrong, and is not ranked: {fault}.", entry.solver),
            None if entry.threads > 1 => format!("{} overran {budget}.", entry.name()),
            None => format!("{} overran {budget}.", entry.solver),
        });
    }
    lines.dedup();

    let ours = Vec::from_iter(ranked.iter().copied().filter(|entry| entry.mode.is_some()));
    let own = Vec::from_iter(ours.iter().copied().filter(|entry| entry.solver == ours[0].solver));
    let has_peers = all.iter().any(Entry::is_peer);
    let scope = if has_peers {
        "Of our own entries, which are timed without reading and writing, "
    } else {
        ""
    };
    lines.extend(winner::winner(&ours).map(|winner| format!("{scope}{winner}")));
    if !ours.iter().any(|entry| entry.contended) {
        // Beside peers, the verdict is about them.
        let reasons = [solvers::lead(&ours), solvers::sharing(&own)];
        lines.extend(reasons.into_iter().flatten().filter(|_| !has_peers));
        lines.extend(solvers::chunks(&own));
    }
    lines.extend(solvers::device(&ours));

    let contenders = match has_peers {
        true => Vec::from_iter(ranked.iter().copied().filter(|entry| entry.is_peer())),
        false => own,
    };
    let has_other_solvers = !has_peers && all.iter().any(|entry| entry.solver != all[0].solver);
    if !all.iter().any(|entry| entry.contended) {
        lines.extend(short_runs::advice(&contenders, repeat, has_other_solvers, names));
    }
    if ranked.first().is_some_and(|best| best.runs < 2) {
        lines.push("One run does not measure the noise.".to_owned());
    }
    lines.extend(unfinished(all).filter(|_| !ranked.is_empty()));
    if all.iter().any(|entry| entry.oversubscribed) {
        lines.push("Some entries have more workers than there are cores, so their workers had to take turns.".to_owned());
    }
    lines
}

/// Names a solver if none of its entries has finished, and otherwise those that have not.
fn unfinished(all: &[Entry]) -> Option<String> {
    let mut names = Vec::new();
    for own in by_solver(all).filter(|own| own[0].mode.is_some()) {
        match own.iter().any(Entry::is_complete) {
            true => names.extend(own.iter().filter(|entry| !entry.is_complete()).map(Entry::name)),
            false => names.push(own[0].solver.clone()),
        }
    }
    (!names.is_empty()).then(|| format!("Unfinished, and so not ranked: {}.", names.join(", ")))
}

fn contention(all: &[Entry]) -> Option<String> {
    let worst = all
        .iter()
        .filter(|entry| entry.contended)
        .max_by(|a, b| a.waiting.total_cmp(&b.waiting))?;
    let waited = format!(
        " ({} waited for a core for {} of its working time)",
        worst.name(),
        percent(worst.waiting)
    );
    Some(format!(
        "The machine was busy: the entries marked ? are contended{}. Their wall times and ranks say little, and no lesson is drawn from them.",
        if worst.waiting >= 0.1 { &waited } else { "" }
    ))
}
