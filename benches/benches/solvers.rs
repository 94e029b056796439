//! Each solver on each dataset, on one thread, in puzzles per second.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use sudoku_benches::{dataset, is_on_a_card, solvers, verify};
use sudoku_core::Limits;

fn by_dataset(criterion: &mut Criterion) {
    for (name, count) in [
        ("easy1000", 1000),
        ("minimal1000", 1000),
        ("hard1000", 1000),
        ("top95", 95),
        ("killers", 40),
    ] {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        // Of the solvers that know cages, only one finishes.
        for solver in
            solvers().into_iter().filter(|solver| name != "killers" || solver.name() == "rules")
        {
            // The textbook solver would need minutes for the whole of a hard set.
            let count = if solver.name() == "naive" && name != "easy1000" { 10 } else { count };
            let count = if is_on_a_card(solver) { 4 * solver.lanes() } else { count };
            let (puzzles, limits) = (dataset(name, count), Limits::default());
            group.throughput(Throughput::Elements(count as u64));
            let mut verified = false;
            group.bench_function(solver.name(), |bencher| {
                if !std::mem::replace(&mut verified, true) {
                    verify(&puzzles, &solver.solve_batch(&puzzles, &limits));
                }
                bencher.iter(|| solver.solve_batch(&puzzles, &limits));
            });
        }
    }
}

criterion_group!(benches, by_dataset);
criterion_main!(benches);
