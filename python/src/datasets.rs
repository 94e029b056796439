//! Cleaning and augmenting a data set.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use sudoku_kit::read::find_answers;
use sudoku_kit::{
    Exchange, Fault, Grid, Minimised, Occurrence, Options, Puzzle, Reply, Status, shuffle_solved,
};

use crate::arguments::{seed_of, value_error, within};
use crate::call::{Call, Fields};
use crate::column::{Column, Rows, Texts};
use crate::input::{Argument, Grids};
use crate::table::{Table, status_of, status_of_error};

#[pyfunction]
pub fn canonical<'py>(puzzles: Argument<'py>, call: Call<'py>) -> Fields<'py> {
    let puzzles = call.puzzles(&puzzles)?;
    call.run_in_batches(&puzzles, |options, puzzles, table| {
        let forms = options.canonical_all(puzzles);
        table.statuses(forms.iter().map(|form| status_of(form, Status::Valid)));
        table.puzzles("forms", forms.iter().map(|form| form.as_ref().ok()));
    })
}

#[pyfunction]
pub fn dedupe<'py>(puzzles: Argument<'py>, against: Argument<'py>, call: Call<'py>) -> Fields<'py> {
    let (puzzles, against) = (call.puzzles(&puzzles)?, call.puzzles(&against)?);
    let (first, against_errors) = (against.rows(), OnceLock::<BTreeMap<_, _>>::new());
    let fields = call.run(&puzzles, |options, puzzles, table| {
        // They go in as one list, since the kit says nothing of the puzzles that others are held against.
        let (known, unreadable) = against.batch(0..first);
        let mut results = options.dedupe(&[&known, puzzles].concat(), &[]);
        let mut others = Table::new(0..first, None);
        others.statuses(results[..first].iter().map(|found| status_of(found, Status::Valid)));
        against_errors.get_or_init(|| others.errors.into_iter().chain(unreadable).collect());
        results.drain(..first);
        table.statuses(results.iter().map(|found| status_of(found, Status::Valid)));
        table.flags("kept", results.iter().map(|found| matches!(found, Ok(Occurrence::First))));
        let earlier = || {
            results
                .iter()
                .map(|found| if let Ok(Occurrence::Repeats(at)) = found { Some(*at) } else { None })
        };
        table.indices("repeats", earlier().map(|at| at?.checked_sub(first)));
        table.indices("excluded", earlier().map(|at| at.filter(|&at| at < first)));
    })?;
    fields.set_item("against_errors", against_errors.into_inner())?;
    Ok(fields)
}

#[pyfunction]
pub fn minimise<'py>(
    puzzles: Argument<'py>,
    seed: i128,
    rules: bool,
    call: Call<'py>,
) -> Fields<'py> {
    let (puzzles, seed) = (call.puzzles(&puzzles)?, seed_of(seed)?);
    call.with(rules, Options::removing_rules).run(&puzzles, |options, puzzles, table| {
        let results = options.minimise_all(puzzles, seed);
        table.statuses(results.iter().map(|made| status_of(made, Status::Unique)));
        let made = || results.iter().map(|made| made.as_ref().ok());
        let counts =
            |count: fn(&Minimised) -> usize| made().map(move |each| each.map_or(0, count) as u64);
        table.puzzles("puzzles", made().map(|each| each.map(|own| &own.puzzle)));
        table.counts("removed", counts(|own| own.removed));
        table.counts("rules_removed", counts(|own| own.rules_removed));
        table.flags("minimal", made().map(|each| each.is_some_and(|own| own.is_minimal)));
    })
}

#[pyfunction]
pub fn shuffle<'py>(
    puzzles: Argument<'py>,
    solutions: Option<Argument<'py>>,
    copies: i128,
    seed: i128,
    call: Call<'py>,
) -> Fields<'py> {
    let (puzzles, known) =
        (call.puzzles(&puzzles)?, solutions.as_ref().map(Argument::grids).transpose()?);
    let (copies, seed) = (within("copies", copies, 1..=100_000)? as usize, seed_of(seed)?);
    if let Some(count) = known.as_ref().map(Grids::len).filter(|&count| count != puzzles.rows()) {
        return Err(value_error(format!("{count} solutions for {} puzzles", puzzles.rows())));
    }
    call.run_in_batches(&puzzles, |options, puzzles, table| {
        let answers = if known.is_none() { options.solve_all(puzzles) } else { Vec::new() };
        let (room, size) = (puzzles.len() * copies, table.form.map_or(1, |form| form.size));
        let (mut made, mut solutions) = (table.grid_column(room), table.grid_column(room));
        let (mut cells, mut digits) =
            (Rows::growing(size * size, room), Rows::growing(size + 1, room));
        let mut failures = Vec::with_capacity(puzzles.len());
        for ((at, row), puzzle) in table.rows.clone().enumerate().zip(puzzles) {
            let given = known.as_ref().map(|known| grid_in(known.get(row), puzzle));
            let solution = given.as_deref().or_else(|| answers[at].solution.as_deref());
            let (mut missing, found) = (
                copies,
                solution.map(|solution| shuffle_solved(puzzle, solution, row, copies, seed)),
            );
            let written = found.transpose().map(|found| {
                for copy in found.into_iter().flatten() {
                    made.push_puzzle(Some(&copy.puzzle));
                    solutions.push(puzzle, Some(&copy.solution));
                    cells.push(copy.permutation.cells().into_iter().map(|cell| cell as i16));
                    digits.push(copy.permutation.digits().iter().copied());
                    missing -= 1;
                }
            });
            failures.push(written.err().map(Box::new));
            for _ in 0..missing {
                made.push_puzzle(None);
                solutions.push_puzzle(None);
                cells.push([].into_iter());
                digits.push([].into_iter());
            }
        }
        table.statuses(failures.iter().enumerate().map(|(at, failure)| {
            match (failure, answers.get(at)) {
                (Some(error), _) => status_of_error(error),
                (None, Some(answer)) => (answer.status, &answer.faults[..]),
                (None, None) => (Status::Valid, &[] as &[Fault]),
            }
        }));
        for (&row, error) in &mut table.errors {
            known
                .iter()
                .filter_map(|known| known.advice_if_shifted(row))
                .for_each(|advice| *error = format!("in the solution, {advice}"));
        }
        table.begin_own_rows();
        table.add_grids("puzzles", made);
        table.add_grids("solutions", solutions);
        table.add("cells", cells);
        table.add("digits", digits);
    })
}

/// It has no cells if it is missing or cannot be read.
#[inline]
fn grid_in(given: Option<Reply<'_>>, puzzle: &Puzzle) -> Grid {
    match given {
        Some(Reply::Cells(cells)) => Some(cells.into()),
        Some(Reply::Text(text)) => find_answers(text, puzzle).pop().and_then(Result::ok),
        None => None,
    }
    .unwrap_or_else(|| Grid::blank(0))
}

#[pyfunction]
pub fn neighbours<'py>(
    starts: Argument<'py>,
    against: Argument<'py>,
    reach: (i128, i128, Option<i128>),
    call: Call<'py>,
) -> Fields<'py> {
    let (remove, add) = (within("remove", reach.0, 0..=3)?, within("add", reach.1, 0..=2)?);
    let rounds = reach
        .2
        .map_or(Ok(u64::from(u32::MAX)), |rounds| within("rounds", rounds, 1..=u32::MAX.into()))?;
    let exchange = Exchange::new(remove as usize, add as usize).map_err(value_error)?;
    let (starts, against) = (call.puzzles(&starts)?, call.puzzles(&against)?);
    let (known, unreadable) = against.batch(0..against.rows());
    if let Some((at, error)) = unreadable.first() {
        return Err(value_error(format!("against[{at}]: {error}")));
    }
    call.run(&starts, |options, starts, table| {
        let results = options.neighbours(starts, exchange, rounds as u32, &known);
        table.statuses(
            results
                .iter()
                .map(|near| near.error.as_ref().map_or((Status::Valid, &[][..]), status_of_error)),
        );
        let found = || results.iter().flat_map(|near| &near.found);
        table.begin_own_rows();
        table.puzzles("puzzles", found().map(|each| Some(&each.puzzle)));
        table.grids("solutions", found().map(|each| (&each.puzzle, Some(&*each.solution))));
        table.puzzles("parents", found().map(|each| Some(&each.parent)));
        table.counts(
            "start",
            (0..).zip(&results).flat_map(|(at, near)| near.found.iter().map(move |_| at)),
        );
        table.counts("round", found().map(|each| each.round.into()));
    })
}

#[pyfunction]
pub fn to_strings<'py>(py: Python<'py>, grids: Argument<'py>) -> PyResult<Bound<'py, PyAny>> {
    let grids = grids.grids()?;
    let form = grids
        .form()
        .ok_or_else(|| PyTypeError::new_err("expected an array of integers, not strings"))?;
    let (size, mut texts) = (form.size, Texts::new(grids.len()));
    for at in 0..grids.len() {
        match grids.get(at) {
            Some(Reply::Cells(cells))
                if size <= 9 && cells.iter().all(|&cell| usize::from(cell) <= size) =>
            {
                texts.push(&String::from_iter(
                    cells.iter().map(|&cell| char::from(b".123456789"[usize::from(cell)])),
                ));
            }
            _ => {
                let usual =
                    || format!("expected cells from 0 to 9 at most, in a {size}x{size} grid");
                return Err(value_error(grids.advice_if_shifted(at).unwrap_or_else(usual)));
            }
        }
    }
    Box::new(texts).into_python(py, grids.is_single)
}
