//! Says how to get a longer run where starting is a large part of it.

use std::time::Duration;

use sudoku_report::units::{percent, time};

use crate::entry::Entry;
use crate::error::MOST_PUZZLES;
use crate::option_names::OptionNames;

const MOST_STARTING: f64 = 0.1;
/// What the advice aims at, so that noise does not bring it back.
const AIM: f64 = 0.05;
/// About what a shell and a small program take to start. A peer's own start cannot be told from its work.
const PROGRAM_START: Duration = Duration::from_millis(2);

/// `contenders` are the complete peers, or else the winning solver's entries. The input has been taken `repeat` times.
pub fn advice(
    contenders: &[&Entry],
    repeat: usize,
    has_other_solvers: bool,
    names: OptionNames,
) -> Option<String> {
    let share =
        |&(entry, start): &(&Entry, Duration)| start.div_duration_f64(entry.stats.wall).min(1.0);
    let starts = contenders.iter().filter_map(|&entry| Some((entry, start(entry)?)));
    let worst @ (entry, start) = starts
        .filter(|each| share(each) > MOST_STARTING)
        .max_by(|a, b| share(a).total_cmp(&share(b)))?;
    let work = match entry.mode {
        Some(_) => entry.stats.work() / entry.threads as u32,
        None => entry.stats.wall.saturating_sub(start).max(start / 2),
    };
    let times = round_up(repeat as f64 * start.div_duration_f64(work) / AIM);
    let way = match times.min(MOST_PUZZLES / (entry.puzzles / repeat)) {
        times if times <= repeat => "harder puzzles".to_owned(),
        // The slower solvers would overrun the budget.
        times if has_other_solvers => {
            format!("{} {} {} {times}", names.solver, entry.solver, names.repeat)
        }
        times => format!("{} {times}", names.repeat),
    };
    let (name, wall) = (entry.name(), time(entry.wall_nanos as f64));
    let starting = match entry.mode {
        Some(_) => {
            format!("Starting takes {} of the {wall} that {name} runs for", percent(share(&worst)))
        }
        None => format!("{name} runs for only {wall}, of which starting a program is a large part"),
    };
    Some(format!("{starting}. For a longer run, use {way}."))
}

/// How long its workers take, on average, to begin their first batch.
fn start(entry: &Entry) -> Option<Duration> {
    if entry.mode.is_none() {
        return Some(PROGRAM_START);
    }
    let starts =
        Vec::from_iter(entry.stats.batches.iter().filter_map(|own| Some(own.first()?.start)));
    starts.iter().sum::<Duration>().checked_div(starts.len() as u32)
}

/// To one significant figure.
fn round_up(value: f64) -> usize {
    let unit = 10f64.powf(value.log10().floor());
    ((value / unit).ceil() * unit) as usize
}
