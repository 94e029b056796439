//! Making minimal classic puzzles on one thread, in puzzles per second.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use sudoku_benches::verify;
use sudoku_core::{Cancel, Limits, Solver};
use sudoku_generate::{Generator, Order};

const COUNT: u64 = 2000;

fn minimal(criterion: &mut Criterion) {
    let generator = Generator::new(Order::default(), 1).expect("the default order");
    let make = || generator.attempt(0..COUNT, &Cancel::default());
    let puzzles = Vec::from_iter(make().into_iter().map(|made| made.puzzle));
    verify(&puzzles, &sudoku_deduction::Deduction.solve_batch(&puzzles, &Limits::default()));
    let mut group = criterion.benchmark_group("generate");
    group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(COUNT));
    group.bench_function("minimal", |bencher| bencher.iter(make));
}

criterion_group!(benches, minimal);
criterion_main!(benches);
