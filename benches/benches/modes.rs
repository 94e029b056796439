//! The modes with each solver and on skewed data, on every core, in puzzles per second.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::ops::ControlFlow;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use sudoku_benches::{dataset, is_on_a_card, solvers, verify};
use sudoku_core::{Limits, Outcome, Puzzle, Solver};
use sudoku_kit::SolverName;
use sudoku_modes::{Mode, Plan, WorkProfile, cores, run};

fn solve(solver: &dyn Solver, mode: Mode, mut puzzles: &[Puzzle]) -> Vec<Outcome> {
    let (plan, limits) = (Plan::new(mode, cores()), Limits::default());
    let mut outcomes = Vec::with_capacity(puzzles.len());
    let keep = |done: sudoku_modes::Done<_>| {
        outcomes.extend(done.output);
        ControlFlow::Continue(())
    };
    run(
        &plan,
        WorkProfile::with_lanes(solver.lanes()),
        &mut puzzles,
        |_, batch| solver.solve_batch(batch, &limits),
        keep,
    )
    .expect("the run");
    outcomes
}

fn race(
    criterion: &mut Criterion,
    name: &str,
    solver: &dyn Solver,
    modes: &[Mode],
    puzzles: &[Puzzle],
) {
    let mut group = criterion.benchmark_group(format!("modes-{name}"));
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .throughput(Throughput::Elements(puzzles.len() as u64));
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_millis(800));
    for &mode in modes {
        let mut verified = false;
        group.bench_function(mode.name(), |bencher| {
            if !std::mem::replace(&mut verified, true) {
                verify(puzzles, &solve(solver, mode, puzzles));
            }
            bencher.iter(|| solve(solver, mode, puzzles));
        });
    }
}

fn by_solver(criterion: &mut Criterion) {
    for solver in solvers() {
        // Each core gets 20 ms of work or more, so that starting the workers is a small part of a run.
        let puzzles = match solver.name() {
            "naive" => dataset("easy1000", 1000 * cores()),
            "simd" => dataset("hard1000", 20_000 * cores()),
            "bands" => dataset("hard1000", 10_000 * cores()),
            "deduction" | "rules" => dataset("hard1000", 700 * cores()),
            _ if is_on_a_card(solver) => dataset("hard1000", 16 * solver.lanes()),
            "mrv" => dataset("hard1000", 300 * cores()),
            _ => dataset("hard1000", 150 * cores()),
        };
        race(
            criterion,
            solver.name(),
            solver,
            &[Mode::Sequential, Mode::Threads, Mode::Rayon],
            &puzzles,
        );
    }
}

/// The same puzzles, with the hard ones spread evenly or all at the end.
fn by_skew(criterion: &mut Criterion) {
    let solver = "deduction".parse::<SolverName>().expect("a solver").solver();
    let modes = Vec::from_iter(
        Mode::ALL.iter().copied().filter(|&mode| mode != Mode::Processes && !mode.splits_search()),
    );
    let (easy, hard) = (dataset("easy1000", 1350 * cores()), dataset("hard1000", 450 * cores()));
    let even = easy.chunks(3).zip(&hard).flat_map(|(easy, hard)| easy.iter().chain([hard]));
    race(criterion, "even", solver, &modes, &Vec::from_iter(even.cloned()));
    race(criterion, "skewed", solver, &modes, &[easy, hard].concat());
}

criterion_group!(benches, by_solver, by_skew);
criterion_main!(benches);
