//! Who wins, by how much, and why.

use std::time::Duration;

use sudoku_report::text::escape_controls;
use sudoku_report::units::{count, figures, time};

use crate::entry::Entry;
use crate::settings::LimitNames;

/// `ranked` is the complete entries, fastest first.
pub fn verdict(ranked: &[&Entry], all: &[Entry], names: LimitNames) -> Vec<String> {
    let LimitNames { budget, timeout } = names;
    let (ours, programs): (Vec<&Entry>, Vec<&Entry>) =
        ranked.iter().partition(|entry| entry.mode.is_some());
    let Some(&best) = ranked.first() else {
        return vec![format!(
            "No entry answered every puzzle, so none wins. Raise {budget} or {timeout}."
        )];
    };
    let scope = if programs.is_empty() { "" } else { "Solving alone: " };
    let mut lines = Vec::from_iter(winner(&ours).map(|winner| format!("{scope}{winner}")));
    lines.extend((best.runs < 2).then(|| "One run does not measure the noise.".to_owned()));
    lines.extend(lead(&ours));
    lines.extend(speedup(&ours));
    lines.extend(device(&ours));
    if let Some(winner) = winner(&programs) {
        lines.push(format!("As whole programs, starting and reading included: {winner}"));
    }
    let overran = all.iter().filter(|entry| entry.mode.is_none() && !entry.is_complete());
    lines.extend(overran.map(|entry| format!("{} overran {budget} and was ended.", entry.solver)));
    let mut unfinished = Vec::from_iter(
        all.iter().filter(|entry| !entry.is_complete()).map(|entry| entry.solver.as_str()),
    );
    unfinished.dedup();
    lines.extend(
        (!unfinished.is_empty())
            .then(|| format!("Unfinished entries of {} are not ranked.", unfinished.join(", "))),
    );
    if all.iter().any(|entry| entry.oversubscribed) {
        lines.push(
            "Some entries have more workers than there are cores, so their workers had to take turns."
                .to_owned(),
        );
    }
    lines
}

fn winner(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let (name, rate) = (best.name(), figures(best.puzzles_per_second));
    let ties = Vec::from_iter(
        ranked.iter().filter(|entry| entry.ties_with_best).map(|entry| entry.name()),
    );
    Some(if ties.is_empty() {
        format!("{name} wins, at {rate} puzzles/s.")
    } else {
        format!(
            "{name}, {} tie within the noise as the fastest, at about {rate} puzzles/s.",
            ties.join(", ")
        )
    })
}

/// What the device's start costs, and from how many puzzles on that is made up.
fn device(ranked: &[&Entry]) -> Option<String> {
    /// Fewer puzzles leave a large card's threads idle for much of the run.
    const ENOUGH_TO_FILL: usize = 1_000_000;
    let (entry, gpu) = ranked.iter().find_map(|entry| Some((entry, entry.gpu.as_ref()?)))?;
    let kind = if gpu.software {
        ", a software adapter whose speed says nothing of a card's,"
    } else {
        ""
    };
    let (adapter, start) = (escape_controls(&gpu.adapter), time(gpu.start_nanos as f64));
    let mut line = format!(
        "{} runs on {adapter}{kind} and takes {start} to start, which is not in its times.",
        entry.solver
    );
    if let Some(rival) = ranked.iter().find(|entry| entry.gpu.is_none()).map(|entry| entry.name()) {
        line += &match gpu.break_even_puzzles {
            Some(puzzles) => format!(
                " With that, it beats {rival} from about {} such puzzles on.",
                count(puzzles)
            ),
            None => format!(" At these rates it never beats {rival}."),
        };
    }
    if !gpu.software && entry.answered < ENOUGH_TO_FILL {
        line += " It takes about a million puzzles to show a card's full rate.";
    }
    Some(line)
}

/// The fastest solver against the next.
fn lead(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let rival = ranked
        .iter()
        .find(|entry| entry.solver != best.solver)
        .filter(|rival| !rival.ties_with(best))?;
    let (ours, theirs) = (best.guesses_per_puzzle?, rival.guesses_per_puzzle?);
    let why = match best.gpu {
        _ if ours < theirs / 2.0 => "it searches less",
        Some(_) => "it takes many more steps at once",
        None => "its steps are cheaper",
    };
    let [lead, ours, theirs] =
        [best.puzzles_per_second / rival.puzzles_per_second, ours, theirs].map(figures);
    Some(format!(
        "{} is {lead}x as fast as the next solver ({}): {why}, with {ours} guesses per puzzle \
         against {theirs}.",
        best.solver,
        rival.name()
    ))
}

/// The fastest solver's best parallel entry, and where its workers' time went.
fn speedup(ranked: &[&Entry]) -> Option<String> {
    let own = || ranked.iter().filter(|entry| entry.solver == ranked[0].solver);
    let parallel = own().find(|entry| entry.threads > 1)?;
    let (speedup, run) = (parallel.speedup?, &parallel.stats);
    let percent = |time: Duration| {
        100.0 * time.as_secs_f64() / run.wall.as_secs_f64() / parallel.threads as f64
    };
    let busy = percent(run.work());
    let before =
        percent(run.batches.iter().map(|own| own.first().map_or(run.wall, |first| first.0)).sum());
    let after = percent(
        run.batches.iter().filter_map(|own| Some(run.wall.saturating_sub(own.last()?.1))).sum(),
    );
    let mut line = format!(
        "{} runs at {speedup:.2}x sequential, its workers busy {busy:.0}% of the time",
        parallel.name()
    );
    if busy < 85.0 {
        let between = (100.0 - busy - before - after).max(0.0);
        line += &format!(
            ": {before:.0}% passes before their first batch, {between:.0}% between batches and {after:.0}% after their last"
        );
    }
    let alone = own().find(|entry| entry.is_sequential())?;
    let dearer = run.work().as_secs_f64() / alone.stats.work().as_secs_f64();
    if dearer > 1.2 {
        line += &format!("; in parallel, the solving itself takes {dearer:.2}x as long");
    }
    Some(line + ".")
}
