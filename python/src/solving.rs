//! Solving and counting.

use pyo3::prelude::*;
use sudoku_kit::{Answer, Puzzle, Status};

use crate::arguments::{seed_of, within};
use crate::call::{Call, Fields};
use crate::column::Rows;
use crate::input::Argument;
use crate::table::Table;

#[pyfunction]
pub fn solve<'py>(puzzles: Argument<'py>, call: Call<'py>) -> Fields<'py> {
    let puzzles = call.puzzles(&puzzles)?;
    call.run_in_batches(&puzzles, |options, puzzles, table| {
        table.answers(puzzles, options.solve_all(puzzles).iter());
    })
}

#[pyfunction]
pub fn count<'py>(puzzles: Argument<'py>, limit: Option<i128>, call: Call<'py>) -> Fields<'py> {
    const LARGEST: u64 = i64::MAX as u64;
    let limit = limit.map_or(Ok(LARGEST), |limit| within("limit", limit, 1..=LARGEST))?;
    let puzzles = call.puzzles(&puzzles)?;
    call.run(&puzzles, |options, puzzles, table| {
        add_counts(puzzles, options.count_all(puzzles, limit).iter(), table);
    })
}

#[pyfunction]
pub fn estimate<'py>(puzzles: Argument<'py>, seed: i128, call: Call<'py>) -> Fields<'py> {
    let (puzzles, seed) = (call.puzzles(&puzzles)?, seed_of(seed)?);
    call.run(&puzzles, |options, puzzles, table| {
        let results = options.estimate_all(puzzles, seed);
        add_counts(puzzles, results.iter().map(|(answer, _)| answer), table);
        let found = || results.iter().map(|(_, found)| found.as_ref().ok());
        table.add(
            "estimate",
            Rows::scalars(found().map(|each| each.map_or(f64::NAN, |each| each.solutions))),
        );
        let mut ranges = Rows::shaped(vec![2], puzzles.len());
        found().for_each(|each| {
            _ = ranges.push(each.map_or([f64::NAN; 2], |each| each.range).into_iter())
        });
        table.add("estimate_range", ranges);
    })
}

fn add_counts<'a>(
    puzzles: &'a [Puzzle],
    answers: impl Iterator<Item = &'a Answer> + Clone,
    table: &mut Table,
) {
    table.answers(puzzles, answers.clone());
    table.counts("counts", answers.clone().map(|answer| answer.solutions));
    table.flags("exact", answers.map(|answer| answer.is_exact && answer.status != Status::Invalid));
}
