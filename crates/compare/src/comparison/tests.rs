//! Spread, ties and the verdict, on runs whose times are fixed.

use std::time::Duration;

use sudoku_modes::{Mode, Plan};
use sudoku_report::Place;
use sudoku_tasks::SolveOptions;

use super::*;
use crate::Format;
use crate::race::{Entrant, RunStats, StartedDevice};

const PUZZLES: usize = 100;

fn workload() -> Workload {
    let mut workload = Workload::default();
    let place = |line| Place { source: "in.txt".into(), line };
    (0..PUZZLES as u64)
        .for_each(|line| workload.push(".".repeat(81).parse().unwrap(), place(line)));
    workload
}

/// An entrant whose runs took so many milliseconds, after a slow one to warm up.
fn entrant(solver: &str, mode: Mode, workers: usize, millis: &[u64], guesses: u64) -> Entrant {
    let mut entrant =
        Entrant::new(solver.parse().unwrap(), SolveOptions::default(), Plan::new(mode, workers));
    entrant.runs.extend([9000].iter().chain(millis).map(|&millis| {
        let wall = Duration::from_millis(millis);
        let batches = vec![vec![(Duration::ZERO, wall * 9 / 10)]; workers];
        RunStats {
            wall,
            answered: PUZZLES,
            guesses: guesses * PUZZLES as u64,
            batches,
            ..RunStats::default()
        }
    }));
    entrant.times = vec![1e3; PUZZLES];
    entrant
}

fn compared(entrants: &[Entrant]) -> Comparison {
    let workload = workload();
    let entries = entrants.iter().map(|entrant| Entry::new(entrant, &workload.places));
    Comparison::new(
        entries.collect(),
        &workload,
        LimitNames { budget: "the budget", timeout: "the timeout" },
    )
}

#[test]
fn the_wall_time_is_the_median_and_the_spread_half_the_interquartile_range() {
    let runs = [130, 90, 100, 500, 104, 96, 80];
    let entry = &compared(&[entrant("mrv", Mode::Sequential, 1, &runs, 0)]).entries[0];
    assert_eq!((entry.wall_nanos, entry.runs), (100_000_000, 7));
    assert!((entry.spread - 0.2).abs() < 1e-9 && (entry.puzzles_per_second - 1000.0).abs() < 1e-6);
}

#[test]
fn an_entry_ties_within_two_percent_or_twice_the_spreads() {
    let ties = |best: &[u64], other: &[u64]| {
        let entrants = [("mrv", best), ("sat", other)]
            .map(|(solver, runs)| entrant(solver, Mode::Sequential, 1, runs, 0));
        compared(&entrants).entries[1].ties_with_best
    };
    assert!(ties(&[1000; 3], &[1019; 3]) && !ties(&[1000; 3], &[1021; 3]));
    let noisy = [950, 1000, 1050];
    assert!(ties(&noisy, &[1090; 3]) && !ties(&noisy, &[1110; 3]));
}

#[test]
fn the_verdict_names_the_winner_its_lead_and_its_speedup() {
    let comparison = compared(&[
        entrant("mrv", Mode::Sequential, 1, &[1000; 3], 200),
        entrant("deduction", Mode::Sequential, 1, &[400; 3], 5),
        entrant("deduction", Mode::Threads, 2, &[250; 3], 5),
    ]);
    assert_eq!(
        Vec::from_iter(comparison.entries.iter().map(|entry| entry.rank)),
        [3, 2, 1].map(Some)
    );
    assert_eq!(
        comparison.verdict,
        [
            "deduction threads×2 wins, at 400 puzzles/s.",
            "deduction is 4.00x as fast as the next solver (mrv sequential): it searches less, with \
             5.00 guesses per puzzle against 200.",
            "deduction threads×2 runs at 1.60x sequential, its workers busy 90% of the time; in \
             parallel, the solving itself takes 1.25x as long.",
        ]
    );
}

#[test]
fn an_unfinished_entry_does_not_win() {
    let mut partial = entrant("mrv", Mode::Sequential, 1, &[10], 0);
    partial.runs[1].answered = 40;
    let comparison = compared(&[partial]);
    assert!(!comparison.has_winner() && comparison.verdict[0].contains("none wins"));
}

#[test]
fn every_solver_is_charted_however_many_there_are() {
    let names = Vec::from_iter((1..=11).map(|number| format!("solver{number:02}")));
    let mut comparison = compared(&[0; 11].map(|_| entrant("mrv", Mode::Sequential, 1, &[10], 0)));
    comparison.entries.iter_mut().zip(&names).for_each(|(entry, name)| entry.solver = name.clone());
    let page = String::from_utf8(comparison.write(Format::Html).unwrap()).unwrap();
    for chart in page.split("<svg").skip(1).take(2).map(|rest| rest.split("</svg>").next().unwrap())
    {
        assert!(names.iter().all(|name| chart.contains(name)));
    }
}

#[test]
fn entries_that_tie_have_no_winner() {
    let comparison =
        compared(&["mrv", "sat"].map(|name| entrant(name, Mode::Sequential, 1, &[1000; 3], 0)));
    assert_eq!(
        comparison.verdict,
        [
            "mrv sequential, sat sequential tie within the noise as the fastest, at about 100 puzzles/s."
        ]
    );
}

#[test]
fn idle_time_is_accounted_for_from_the_batches() {
    let mut uneven = entrant("mrv", Mode::Chunks, 2, &[800; 3], 0);
    let at = Duration::from_millis;
    for run in &mut uneven.runs {
        run.batches = vec![vec![(at(80), at(160))], vec![(at(80), at(400)), (at(480), at(800))]];
    }
    let comparison = compared(&[entrant("mrv", Mode::Sequential, 1, &[1000; 3], 0), uneven]);
    assert!(comparison.verdict[1].ends_with("busy 45% of the time: 10% passes before their first batch, 5% between batches and 40% after their last."));
    let serial = comparison.entries[1].serial_fraction;
    assert_eq!(serial.map(|share| (100.0 * share).round()), (cores() > 1).then_some(60.0));
}

#[test]
fn a_gpu_wins_once_it_has_made_up_for_its_start() {
    let verdict = |millis| {
        let mut gpu = entrant("gpu", Mode::Sequential, 1, &[millis], 0);
        let adapter = "Card".to_owned();
        gpu.device = Some(StartedDevice {
            adapter,
            software: false,
            start_nanos: 750_000_000,
            break_even_puzzles: None,
        });
        compared(&[entrant("simd", Mode::Sequential, 1, &[100], 0), gpu]).verdict.join(" ")
    };
    assert!(
        verdict(25).contains("750 ms to start")
            && verdict(25).contains("beats simd sequential from about 1,000 such")
    );
    assert!(verdict(200).contains("never beats simd sequential"));
}
