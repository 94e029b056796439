//! Who wins, by how much, and why.

use std::time::Duration;

use sudoku_modes::Mode;
use sudoku_report::text::escape_controls;
use sudoku_report::units::{count, figures, time};

use crate::entry::Entry;

const MOST_NAMED: usize = 4;

/// What the caller's users know the two time limits by.
#[derive(Clone, Copy, Debug)]
pub struct LimitNames {
    /// The limit for one run.
    pub budget: &'static str,
    /// The limit for each puzzle.
    pub timeout: &'static str,
}

pub fn verdict(all: &[&Entry], names: LimitNames) -> Vec<String> {
    let LimitNames { budget, timeout } = names;
    let mut ranked = Vec::from_iter(all.iter().copied().filter(|entry| entry.is_complete()));
    ranked.sort_by_key(|entry| entry.rank);
    let (ours, programs): (Vec<&Entry>, Vec<&Entry>) =
        ranked.iter().partition(|entry| entry.mode.is_some());
    let mut lines = Vec::from_iter(contention(all));
    if ranked.is_empty() {
        lines.push(format!(
            "No entry answered every puzzle, so none wins. Raise {budget} or {timeout}."
        ));
    }
    let scope = if programs.is_empty() { "" } else { "Solving alone: " };
    lines.extend(winner(&ours).map(|winner| format!("{scope}{winner}")));
    lines.extend(
        ranked
            .first()
            .filter(|best| best.runs < 2)
            .map(|_| "One run does not measure the noise.".to_owned()),
    );
    if !ours.iter().any(|entry| entry.contended) {
        let own =
            Vec::from_iter(ours.iter().copied().filter(|entry| entry.solver == ours[0].solver));
        lines.extend([lead(&ours), sharing(&own), chunks(&own)].into_iter().flatten());
    }
    lines.extend(device(&ours));
    lines.extend(
        winner(&programs)
            .map(|winner| format!("As whole programs, starting and reading included: {winner}")),
    );
    for &entry in all {
        lines.extend(match (entry.status, &entry.note) {
            ("wrong", Some(fault)) => {
                Some(format!("{} is wrong, and is not ranked: {fault}.", entry.solver))
            }
            ("partial", _) if entry.mode.is_none() => Some(format!(
                "{} overran {budget} and was ended.",
                if entry.threads > 1 { entry.name() } else { entry.solver.clone() }
            )),
            (_, note) => note.clone(),
        });
    }
    lines.dedup();
    let unfinished = all
        .iter()
        .filter(|entry| !entry.is_complete() && entry.mode.is_some() && !ranked.is_empty());
    let mut unfinished = Vec::from_iter(unfinished.map(|entry| entry.solver.as_str()));
    unfinished.dedup();
    lines.extend(
        (!unfinished.is_empty())
            .then(|| format!("Unfinished entries of {} are not ranked.", unfinished.join(", "))),
    );
    if all.iter().any(|entry| entry.oversubscribed) {
        lines.push("Some entries have more workers than there are cores, so their workers had to take turns.".to_owned());
    }
    lines
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn contention(all: &[&Entry]) -> Option<String> {
    let worst = all
        .iter()
        .filter(|entry| entry.contended)
        .max_by(|a, b| a.waiting.total_cmp(&b.waiting))?;
    let waited = format!(
        " ({} waited for a core for {} of its batches' time)",
        worst.name(),
        percent(worst.waiting)
    );
    Some(format!(
        "The machine was busy: the entries marked ? are contended{}. Their wall times and ranks say little, and no lesson is drawn from them.",
        if worst.waiting >= 0.1 { &waited } else { "" }
    ))
}

fn winner(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let (name, rate) = (best.name(), figures(best.puzzles_per_second));
    let mut ties = Vec::from_iter(
        ranked.iter().filter(|entry| entry.ties_with_best).map(|entry| entry.name()),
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

/// The fastest solver against the next, each on one worker if it ran so.
fn lead(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let rival = ranked
        .iter()
        .find(|entry| entry.solver != best.solver)
        .filter(|rival| !rival.ties_with(best))?;
    let alone =
        |of: &Entry| ranked.iter().find(|entry| entry.solver == of.solver && entry.is_sequential());
    let (best, rival) = alone(best).zip(alone(rival)).unwrap_or((best, rival));
    let (ours, theirs) = (best.guesses_per_puzzle?, rival.guesses_per_puzzle?);
    let lead =
        Some(best.puzzles_per_second / rival.puzzles_per_second).filter(|&lead| lead > 1.0)?;
    let why = match () {
        // Would the fewer guesses alone give most of the lead?
        () if theirs > 1.0 && (theirs / ours.max(1.0)).powi(2) > lead => "it searches less",
        () if best.times_apportioned => "it works on many positions at once",
        () => "its steps are cheaper",
    };
    let [lead, ours, theirs] = [lead, ours, theirs].map(figures);
    Some(format!(
        "{} is {lead}x as fast as the next solver, {}: {why}, with {ours} guesses per puzzle against {theirs}.",
        best.name(),
        rival.name()
    ))
}

/// What the winner gains from its workers, or why it does better without. `own` is its solver's entries.
fn sharing(own: &[&Entry]) -> Option<String> {
    let (best, parallel) = (own.first()?, own.iter().find(|entry| entry.threads > 1)?);
    let (alone, speedup) = (own.iter().find(|entry| entry.is_sequential())?, parallel.speedup?);
    let mut line = match best.threads {
        1 => format!(
            "It wins on one worker because sharing {} of work does not pay: {} runs at {speedup:.2}x sequential",
            time(alone.stats.work().as_nanos() as f64),
            parallel.name()
        ),
        _ => format!("{} runs at {speedup:.2}x sequential", parallel.name()),
    };
    if parallel.splits_search {
        let search = parallel.guesses_per_puzzle? / alone.guesses_per_puzzle?.max(1e-9);
        return Some(format!("{line}; its workers together make {search:.2}x the guesses."));
    }
    let run = &parallel.stats;
    let share =
        |time: Duration| time.as_secs_f64() / run.wall.as_secs_f64() / parallel.threads as f64;
    let before = run.batches.iter().map(|own| own.first().map_or(run.wall, |first| first.start));
    let after = run.batches.iter().filter_map(|own| Some(run.wall.saturating_sub(own.last()?.end)));
    let inside = run.batches.iter().flatten().map(|span| span.end - span.start);
    let [busy, before, after, inside] =
        [run.work(), before.sum(), after.sum(), inside.sum()].map(share);
    line += &format!(", its workers busy {} of the time", percent(busy));
    let losses = [
        (before, "before their first batch"),
        (inside - busy, "waiting for a core"),
        (1.0 - inside - before - after, "between batches"),
        (after, "after their last batch"),
    ];
    let losses = losses
        .iter()
        .filter(|loss| loss.0 >= 0.05)
        .map(|(lost, when)| format!("{} {when}", percent(*lost)));
    let losses = Vec::from_iter(losses);
    if !losses.is_empty() {
        line += &format!("; they lose {}", losses.join(", "));
    }
    let each = |entry: &Entry| entry.stats.work().as_secs_f64() / entry.answered as f64;
    let dearer = each(parallel) / each(alone);
    if dearer > 1.2 {
        line += &format!("; in parallel, the solving itself takes {dearer:.2}x as long");
    }
    Some(line + ".")
}

/// Why fixed parts lose, if the work is skewed.
fn chunks(own: &[&Entry]) -> Option<String> {
    let chunks = own
        .iter()
        .filter(|entry| entry.mode == Some(Mode::Chunks))
        .max_by_key(|entry| entry.threads)?;
    let rival = own
        .iter()
        .find(|entry| entry.threads == chunks.threads)
        .filter(|rival| !rival.ties_with(chunks))?;
    let largest = chunks.stats.shares().max()?.as_secs_f64() / chunks.stats.work().as_secs_f64();
    let fair = 1.0 / chunks.threads as f64;
    (largest > 1.25 * fair).then(|| {
        format!(
            "{} takes {:.2}x as long as {} because its parts are fixed beforehand: one worker got {} of the work, where an even share is {}.",
            chunks.name(),
            rival.puzzles_per_second / chunks.puzzles_per_second,
            rival.mode_name(),
            percent(largest),
            percent(fair)
        )
    })
}
