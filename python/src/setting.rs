//! A setter's questions.

use pyo3::prelude::*;
use sudoku_kit::{Candidate, Conflict, Digits, Options, Puzzle, Status, TrueCandidates};

use crate::call::{Call, Fields};
use crate::column::{Objects, Rows};
use crate::input::{Argument, ArrayForm};
use crate::table::status_of;

#[pyfunction]
pub fn candidates<'py>(puzzles: Argument<'py>, proper: bool, call: Call<'py>) -> Fields<'py> {
    let puzzles = call.puzzles(&puzzles)?;
    call.with(proper, Options::with_proper_clues).run(&puzzles, |options, puzzles, table| {
        let results = options.candidates_all(puzzles);
        table.answers(puzzles, results.iter().map(|(answer, _)| answer));
        let found = || puzzles.iter().zip(results.iter().map(|(_, found)| found.as_ref().ok()));
        let sizes = found().filter_map(|(puzzle, found)| found.map(|_| puzzle.shape().size()));
        let form = table
            .form
            .unwrap_or_else(|| ArrayForm { size: sizes.max().unwrap_or(9), is_flat: false });
        let cubes = |listed: fn(&TrueCandidates) -> Vec<Candidate>| {
            let mut cubes = Rows::shaped([form.axes(), vec![form.size]].concat(), puzzles.len());
            for (puzzle, found) in found() {
                let cube = cubes.push([].into_iter());
                for Candidate { cell, digit } in found.map(listed).unwrap_or_default() {
                    let (row, column) = puzzle.shape().position(cell);
                    cube[(row * form.size + column) * form.size + usize::from(digit) - 1] = true;
                }
            }
            cubes
        };
        table.add("candidates", cubes(|found| listed(&found.cells)));
        table.add("open", cubes(|found| listed(&found.open)));
        if proper {
            table.add("proper_with", cubes(|found| found.proper_with.clone().unwrap_or_default()));
        }
    })
}

fn listed(cells: &[Digits]) -> Vec<Candidate> {
    (0..)
        .zip(cells)
        .flat_map(|(cell, digits)| digits.map(move |digit| Candidate { cell, digit }))
        .collect()
}

#[pyfunction]
pub fn conflict<'py>(puzzles: Argument<'py>, call: Call<'py>) -> Fields<'py> {
    let puzzles = call.puzzles(&puzzles)?;
    call.run(&puzzles, |options, puzzles, table| {
        let results = options.conflict_all(puzzles);
        table.answers(puzzles, results.iter().map(|(answer, _)| answer));
        let found =
            || results.iter().map(|(_, found)| found.as_ref().ok().and_then(Option::as_ref));
        let lists = |list: fn(&Conflict) -> Vec<String>| {
            Objects(found().map(|each| each.map(list).unwrap_or_default()).collect())
        };
        table.add("conflict", lists(|own| own.parts.clone()));
        table.add("culprits", lists(|own| own.culprits.clone()));
        table.flags("minimal", found().map(|each| each.is_some_and(|own| own.is_minimal)));
        table.texts("text", found().map(|each| each.map(Conflict::to_string).unwrap_or_default()));
    })
}

#[pyfunction]
pub fn spare<'py>(puzzles: Argument<'py>, call: Call<'py>) -> Fields<'py> {
    let puzzles = call.puzzles(&puzzles)?;
    call.run(&puzzles, |options, puzzles, table| {
        let results = options.spare_all(puzzles);
        table.statuses(results.iter().map(|(_, found)| status_of(found, Status::Unique)));
        let (cells, rules): (Vec<_>, _) =
            results.into_iter().map(|(_, found)| found.unwrap_or_default()).unzip();
        let clues = |(puzzle, cells): (&Puzzle, Vec<usize>)| {
            let clue = |cell| {
                format!(
                    "{}={}",
                    puzzle.shape().coordinates(cell),
                    puzzle.symbols().name(puzzle.clues()[cell])
                )
            };
            Vec::from_iter(cells.into_iter().map(clue))
        };
        table.add("spare_clues", Objects(puzzles.iter().zip(cells).map(clues).collect()));
        table.add("spare_rules", Objects(rules));
    })
}
