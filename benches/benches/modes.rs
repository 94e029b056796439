//! Each mode with each solver, on every core, in puzzles a second.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use sudoku_benches::{dataset, solvers, verify};
use sudoku_core::{Limits, Outcome, Puzzle, Solver};
use sudoku_modes::{Mode, Plan, run};

fn solve(solver: &dyn Solver, mode: Mode, mut puzzles: &[Puzzle]) -> Vec<Outcome> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let (plan, limits) = (Plan::new(mode, cores).with_lanes(solver.lanes()), Limits::default());
    let mut outcomes = Vec::with_capacity(puzzles.len());
    let keep = |done: sudoku_modes::Done<_>| {
        outcomes.extend(done.output);
        ControlFlow::Continue(())
    };
    run(&plan, &mut puzzles, |_, batch| solver.solve_batch(batch, &limits), keep).expect("the run");
    outcomes
}

fn by_solver(criterion: &mut Criterion) {
    for solver in solvers() {
        // Each solver gets some tens of milliseconds of work.
        let puzzles = match solver.name() {
            "naive" => dataset("easy1000", 1000),
            "simd" => dataset("hard1000", 20_000),
            _ => dataset("hard1000", 200),
        };
        let mut group = criterion.benchmark_group(format!("modes-{}", solver.name()));
        group
            .sampling_mode(SamplingMode::Flat)
            .sample_size(10)
            .throughput(Throughput::Elements(puzzles.len() as u64));
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        for (name, mode) in
            [("sequential", Mode::Sequential), ("threads", Mode::Threads), ("rayon", Mode::Rayon)]
        {
            let mut verified = false;
            group.bench_function(name, |bencher| {
                if !std::mem::replace(&mut verified, true) {
                    verify(&puzzles, &solve(solver, mode, &puzzles));
                }
                bencher.iter(|| solve(solver, mode, &puzzles));
            });
        }
    }
}

criterion_group!(benches, by_solver);
criterion_main!(benches);
