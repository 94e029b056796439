//! What the verdict says of our own solvers and modes.

use sudoku_modes::Mode;
use sudoku_report::text::escape_controls;
use sudoku_report::units::{count, figures, time};

use super::usage::Usage;
use crate::entry::Entry;

/// What the device's start costs, and from how many puzzles on that is made up.
pub fn device(ranked: &[&Entry]) -> Option<String> {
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
pub fn lead(ranked: &[&Entry]) -> Option<String> {
    let best = ranked.first()?;
    let rival = ranked
        .iter()
        .find(|entry| entry.solver != best.solver)
        .filter(|rival| !rival.pace().ties_with(best.pace()))?;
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
pub fn sharing(own: &[&Entry]) -> Option<String> {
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
    let moments = ["before their first batch", "between batches", "after their last batch"];
    line += &format!(", its workers {}", Usage::of(parallel)?.describe(moments));
    let each = |entry: &Entry| entry.stats.work().as_secs_f64() / entry.answered as f64;
    let dearer = each(parallel) / each(alone);
    if dearer > 1.2 {
        line += &format!("; in parallel, the solving itself takes {dearer:.2}x as long");
    }
    Some(line + ".")
}

/// Why fixed parts lose, if the work is skewed.
pub fn chunks(own: &[&Entry]) -> Option<String> {
    let chunks = own
        .iter()
        .filter(|entry| entry.mode == Some(Mode::Chunks))
        .max_by_key(|entry| entry.threads)?;
    let rival = own
        .iter()
        .find(|entry| entry.threads == chunks.threads)
        .filter(|rival| !rival.pace().ties_with(chunks.pace()))?;
    let usage = Usage::of(chunks).filter(Usage::is_uneven)?;
    Some(format!(
        "{} takes {:.2}x as long as {} because its parts are fixed beforehand: one worker got {}.",
        chunks.name(),
        rival.puzzles_per_second / chunks.puzzles_per_second,
        rival.mode_name(),
        usage.describe_largest_part()
    ))
}
