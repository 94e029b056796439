//! Spread, ties and the verdict, on runs whose times are fixed.

use std::time::Duration;

use sudoku_modes::{Mode, Plan};
use sudoku_report::Place;
use sudoku_tasks::SolveOptions;

use super::*;
use crate::activity::Span;
use crate::contention::Contention;
use crate::race::{Entrant, RunStats, StartedDevice};
use crate::{Baseline, Format, Peer, gate};

const PUZZLES: usize = 100;
const NAMES: OptionNames = OptionNames {
    budget: "the budget",
    timeout: "the timeout",
    solver: "solver",
    repeat: "repeat",
    details: "details",
};

fn workload() -> Workload {
    let mut workload = Workload::default();
    let place = |line| Place { source: "in.txt".into(), line };
    (0..PUZZLES as u64)
        .for_each(|line| workload.push(".".repeat(81).parse().unwrap(), place(line)));
    workload
}

fn span(start: u64, end: u64) -> Span {
    let [start, end] = [start, end].map(Duration::from_millis);
    Span { start, end, own: end - start }
}

/// An entrant whose runs took so many milliseconds, after a slow one to warm up.
fn entrant(solver: &str, mode: Mode, workers: usize, millis: &[u64], guesses: u64) -> Entrant {
    let mut entrant =
        Entrant::new(solver.parse().unwrap(), SolveOptions::default(), Plan::new(mode, workers));
    entrant.runs.extend([9000].iter().chain(millis).map(|&millis| {
        let wall = Duration::from_millis(millis);
        let batches = vec![vec![span(0, millis * 9 / 10)]; workers];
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
    compared_beside(&Contention::default(), entrants)
}

fn compared_beside(contention: &Contention, entrants: &[Entrant]) -> Comparison {
    let workload = workload();
    let entries = entrants.iter().map(|entrant| Entry::new(entrant, &workload.places, contention));
    Comparison::new(entries.collect(), Input::new(&workload, false, false), NAMES, false)
}

fn crowd() -> Contention {
    Contention { threads: 2, free_cores: vec![0.7] }
}

#[test]
fn the_wall_time_is_the_median_and_the_spread_half_the_interquartile_range() {
    let runs = [130, 90, 100, 500, 104, 96, 80];
    let entry = &compared(&[entrant("mrv", Mode::Sequential, 1, &runs, 0)]).entries[0];
    assert_eq!((entry.wall_nanos, entry.runs), (100_000_000, 7));
    assert!((entry.spread - 0.2).abs() < 1e-9 && (entry.puzzles_per_second - 1000.0).abs() < 1e-6);
}

#[test]
fn an_entry_ties_within_two_percent_or_twice_the_spreads_but_never_beyond_ten() {
    let ties = |best: &[u64], other: &[u64]| {
        let entrants = [("mrv", best), ("sat", other)]
            .map(|(solver, runs)| entrant(solver, Mode::Sequential, 1, runs, 0));
        compared(&entrants).entries[1].ties_with_best
    };
    assert!(ties(&[1000; 3], &[1019; 3]) && !ties(&[1000; 3], &[1021; 3]));
    let noisy = [950, 1000, 1050];
    assert!(ties(&noisy, &[1090; 3]) && !ties(&noisy, &[1110; 3]));
    assert!(!ties(&[500, 1000, 2000], &[1400; 3]));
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
            "deduction sequential is 2.50x as fast as the next solver, mrv sequential: it searches less, with \
             5.00 guesses per puzzle against 200.",
            "deduction threads×2 runs at 1.60x sequential, its workers busy 90% of the time; they lose 10% after their last batch; in \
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
    for run in &mut uneven.runs {
        run.batches = vec![vec![span(80, 160)], vec![span(80, 400), span(500, 800)]];
    }
    let comparison = compared(&[entrant("mrv", Mode::Sequential, 1, &[1000; 3], 0), uneven]);
    let losses = "busy 44% of the time; they lose 10% before their first batch, 6% between batches, 40% after their last batch.";
    assert!(comparison.verdict[1].ends_with(losses), "{:?}", comparison.verdict);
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

#[test]
fn chunks_are_blamed_only_on_skewed_work() {
    let verdict = |first_ends| {
        let mut chunks = entrant("mrv", Mode::Chunks, 2, &[800; 3], 0);
        chunks
            .runs
            .iter_mut()
            .for_each(|run| run.batches = vec![vec![span(0, first_ends)], vec![span(0, 800)]]);
        compared(&[entrant("mrv", Mode::Threads, 2, &[500; 3], 0), chunks]).verdict.join(" ")
    };
    assert!(verdict(200).contains(
        "1.60x as long as threads×2 because its parts are fixed beforehand: one worker got 80%"
    ));
    assert!(!verdict(750).contains("chunks"));
}

#[test]
fn a_contended_entry_is_busy_by_its_own_clock_and_teaches_nothing() {
    let mut held_up = entrant("mrv", Mode::Threads, 2, &[1000; 3], 0);
    let spans = held_up.runs.iter_mut().flat_map(|run| run.batches.iter_mut().flatten());
    spans.for_each(|span| span.own /= 3);
    let comparison =
        compared_beside(&crowd(), &[entrant("mrv", Mode::Sequential, 1, &[1500; 3], 0), held_up]);
    let Entry { contended, busy, serial_fraction, .. } = &comparison.entries[1];
    assert!(*contended && (busy[0] - 0.3).abs() < 1e-6 && serial_fraction.is_none());
    assert!(
        comparison.verdict[0].starts_with("The machine was busy")
            && comparison.verdict[0].contains("67%")
    );
    assert_eq!(comparison.verdict.len(), 2);
}

#[test]
fn a_slowdown_has_no_serial_fraction() {
    let entrants = [(Mode::Sequential, 1, 10), (Mode::Spawn, 2, 900)]
        .map(|(mode, workers, millis)| entrant("mrv", mode, workers, &[millis], 0));
    assert_eq!(compared(&entrants).entries[1].serial_fraction, None);
}

#[test]
fn a_regression_is_a_slowdown_of_every_run_that_waiting_for_a_core_does_not_explain() {
    let runs = |walls: &[u64], excused| {
        let mut entrant = entrant("mrv", Mode::Sequential, 1, walls, 0);
        for run in &mut entrant.runs {
            (run.processor, run.excused) =
                (Some(Duration::from_millis(100)), Duration::from_millis(excused));
        }
        compared_beside(&if excused > 0 { crowd() } else { Contention::default() }, &[entrant])
    };
    let stored = |old: Comparison| String::from_utf8(old.write(Format::Json).unwrap()).unwrap();
    let (idle, busy) = (stored(runs(&[100; 3], 0)), stored(runs(&[300; 3], 200)));
    let without_net_time = busy.replace("net_nanos", "other");
    for old in [idle, busy, without_net_time] {
        let old = Baseline::read(old.as_bytes()).unwrap();
        let fails = |new: Comparison| old.change(&new.entries[0], 10.0).unwrap().regression;
        assert!(fails(runs(&[115; 3], 0)) && !fails(runs(&[150, 150, 104], 0)));
        assert!(!fails(runs(&[400; 3], 297)));
        assert!(fails(runs(&[1300; 3], 200)), "it has begun to sleep");
    }
}

/// A peer whose one run took so many milliseconds, with each thread at work for one span.
fn peer(name: &str, workers: usize, millis: u64, spans: &[Span]) -> Entrant {
    let peer = Peer { name: name.into(), command: "{threads}".into(), note: None };
    let batches = spans.iter().map(|&span| vec![span]).collect();
    let run = RunStats {
        wall: Duration::from_millis(millis),
        answered: PUZZLES,
        batches,
        ..RunStats::default()
    };
    Entrant { runs: vec![run; 4], ..Entrant::program(peer, workers) }
}

#[test]
fn a_required_speedup_allows_for_waiting_on_a_busy_machine_only() {
    let mut entrants = [peer("mine", 1, 1000, &[]), peer("mine", 2, 800, &[])];
    entrants[1].runs.iter_mut().for_each(|run| run.excused = Duration::from_millis(300));
    let shortfalls =
        |contention| gate::shortfalls(&compared_beside(&contention, &entrants).entries, 1.5);
    assert!(shortfalls(Contention::default())[0].starts_with("mine gains 1.25x from 2 workers"));
    assert!(shortfalls(crowd()).is_empty());
}

#[test]
fn the_verdict_tells_each_peers_story_once() {
    let class = [
        ("static", 900, [span(0, 200), span(0, 900)]),
        ("dynamic", 520, [span(0, 520), span(0, 500)]),
        ("serial", 1000, [span(0, 1000), span(0, 1)]),
        ("guided", 600, [span(0, 600), span(0, 580)]),
        ("late", 800, [span(0, 800), span(600, 800)]),
    ];
    let entrants = class.iter().flat_map(|(name, millis, spans)| {
        [peer(name, 1, 1000, &[]), peer(name, 2, *millis, spans)]
    });
    let mut entries = compared(&Vec::from_iter(entrants)).entries;
    // The idle thread of `static` wakes to print.
    entries[1].stats.batches[0].push(span(899, 900));
    entries.iter_mut().for_each(|entry| entry.oversubscribed = false);
    let lines = verdict(&entries, 1, NAMES);
    let expected = [
        "Of the peers, dynamic program×2 wins",
        "1.92x with 2 workers, its threads busy 98% of the time. Much the same holds for guided (1.67x).",
        "they lose 38% before they start.",
        "static has a speed-up of 1.11x with 2 workers: one thread did 82% of the work, where an even share is 50%",
        "one thread did 100% of the work",
    ];
    assert_eq!(lines.len(), expected.len(), "{lines:#?}");
    assert!(lines.iter().zip(expected).all(|(line, part)| line.contains(part)), "{lines:#?}");
}

#[test]
fn a_run_that_is_mostly_starting_is_told_how_to_get_longer() {
    let advice = |start, repeat| {
        let mut threads = entrant("simd", Mode::Threads, 2, &[100; 3], 0);
        threads.runs.iter_mut().for_each(|run| run.batches = vec![vec![span(start, 100)]; 2]);
        let entries =
            compared(&[entrant("mrv", Mode::Sequential, 1, &[900; 3], 0), threads]).entries;
        verdict(&entries, repeat, NAMES).into_iter().find(|line| line.starts_with("Starting"))
    };
    assert_eq!(advice(9, 1), None);
    assert!(advice(40, 1).unwrap().ends_with("use solver simd repeat 20."));
    assert!(advice(40, 10).unwrap().ends_with("repeat 200."));
}

#[test]
fn each_peer_of_a_class_has_a_timeline_in_its_own_colour() {
    let class =
        (0..40).map(|number| peer(&format!("p{number}"), 2, 100, &[span(0, 100), span(0, 30)]));
    let page =
        String::from_utf8(compared(&Vec::from_iter(class)).write(Format::Html).unwrap()).unwrap();
    let bar_colour = |chart: &str| {
        chart.split("<rect").nth(3).unwrap().split("fill=").nth(1).unwrap()[..8].to_owned()
    };
    let colours = std::collections::HashSet::<_>::from_iter(
        page.split("</figcaption>").skip(1).map(bar_colour),
    );
    assert_eq!(colours.len(), 40);
    assert!(!page.contains("Time per puzzle"));
}
