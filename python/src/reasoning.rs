//! Ratings, hints and explanations.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use sudoku_kit::{
    Candidate, Coordinates, Difficulty, Options, Rating, Scope, Shape, Status, Step, Technique,
    Trial,
};

use crate::arguments::{technique_named, value_error};
use crate::call::{Call, Fields};
use crate::column::{Objects, Rows};
use crate::input::Argument;
use crate::table::status_of;

#[pyfunction]
pub fn rate<'py>(puzzles: Argument<'py>, deep: bool, mut call: Call<'py>) -> Fields<'py> {
    // Here the guesses are a label, which must not depend on how many puzzles are rated at once.
    call.may_skip_lanes = false;
    let puzzles = call.puzzles(&puzzles)?;
    call.with(deep, Options::deep).run(&puzzles, |options, puzzles, table| {
        let results = options.solve_and_rate_all(puzzles);
        table.statuses(results.iter().map(|(_, rated)| status_of(rated, Status::Unique)));
        table.solutions(puzzles, results.iter().map(|(answer, _)| answer));
        let found = || results.iter().map(|(_, rated)| rated.as_ref().ok());
        let figures = |rating_of: fn(&Difficulty) -> Option<Rating>| {
            let figure = |own: &Difficulty| {
                rating_of(own).map(Rating::value).or(own.is_above().then_some(f64::INFINITY))
            };
            Rows::scalars(found().map(|each| each.and_then(figure).unwrap_or(f64::NAN)))
        };
        table.add("rating", figures(|own| own.rating));
        table.add("ep", figures(|own| own.ep));
        table.add("ed", figures(|own| own.ed));
        table.texts("level", found().map(|each| each.map_or("", |own| own.level.name())));
        table.texts(
            "technique",
            found().map(|each| each.and_then(|own| own.technique).map_or("", Technique::name)),
        );
        let is_valid = results.iter().map(|(answer, _)| answer.status != Status::Invalid);
        table.counts(
            "clues",
            puzzles
                .iter()
                .zip(is_valid)
                .map(|(own, is_valid)| own.clue_count() as u64 * u64::from(is_valid)),
        );
    })
}

/// The keywords of `explain` and `hint`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Wanted {
    scope: String,
    cell: Option<String>,
    techniques: Vec<String>,
    deep: bool,
    candidates: bool,
    language: String,
}

#[pyfunction]
pub fn steps<'py>(puzzles: Argument<'py>, wanted: Wanted, mut call: Call<'py>) -> Fields<'py> {
    let Wanted { scope, cell, techniques, deep, candidates, language } = wanted;
    let scope = match (scope.as_str(), cell) {
        (_, Some(cell)) => {
            Scope::ToACell(Coordinates::named(&cell.to_lowercase()).ok_or_else(|| {
                value_error(format!("cell must be a name such as \"r4c7\", not {cell:?}"))
            })?)
        }
        ("to the end", _) => Scope::ToTheEnd,
        ("to a digit", _) => Scope::ToADigit,
        ("available", _) => Scope::Available,
        _ => Scope::Next,
    };
    let techniques =
        techniques.iter().map(|name| technique_named(name)).collect::<PyResult<Vec<_>>>()?;
    let options = call.options.with_techniques(&techniques).in_language(&language);
    call.options =
        options.ok_or_else(|| value_error(format!("there is no language {language:?}")))?;
    let puzzles = call.puzzles(&puzzles)?;
    let call = call.with(deep, Options::deep).with(candidates, Options::with_step_candidates);
    call.run(&puzzles, |options, puzzles, table| {
        let results = options.steps_all(puzzles, scope);
        table.statuses(results.iter().map(|(answer, steps)| status_of(steps, answer.status)));
        let lists = puzzles.iter().zip(results).map(|(puzzle, (_, steps))| {
            Vec::from_iter(
                steps.into_iter().flatten().map(|step| StepRecord(step, puzzle.shape().clone())),
            )
        });
        table.add("steps", Objects(lists.collect()));
    })
}

struct StepRecord(Step, Shape);

impl<'py> IntoPyObject<'py> for StepRecord {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static STEP: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        static TRIAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let Self(step, shape) = self;
        let triple = |&Candidate { cell, digit }: &Candidate| {
            let (row, column) = shape.position(cell);
            (row, column, digit)
        };
        let triples = |all: &[Candidate]| Vec::from_iter(all.iter().map(triple));
        let trial = |own: &Trial| {
            let record = TRIAL.import(py, "sudoku_kit._records", "Trial")?.call0()?;
            record.set_item(intern!(py, "depth"), own.depth)?;
            record.set_item(intern!(py, "tried"), triple(&own.tried))?;
            record.set_item(intern!(py, "singles"), triples(&own.singles))?;
            record.set_item(intern!(py, "ending"), own.ending)?;
            Ok(record)
        };
        // A list of bytes would become `bytes`.
        let candidates = step.candidates.map(|cells| {
            Vec::from_iter(cells.into_iter().map(|digits| Vec::from_iter(digits.map(u16::from))))
        });
        let record = STEP.import(py, "sudoku_kit._records", "Step")?.call0()?;
        record.set_item(intern!(py, "technique"), step.technique.name())?;
        record.set_item(intern!(py, "text"), step.text)?;
        record.set_item(intern!(py, "placements"), triples(&step.placements))?;
        record.set_item(intern!(py, "eliminations"), triples(&step.eliminations))?;
        record.set_item(intern!(py, "rating"), step.rating.map(Rating::value))?;
        record.set_item(intern!(py, "where"), step.place)?;
        record.set_item(intern!(py, "pattern"), triples(&step.pattern))?;
        record.set_item(
            intern!(py, "trials"),
            step.trials.iter().map(trial).collect::<PyResult<Vec<_>>>()?,
        )?;
        record.set_item(intern!(py, "candidates"), candidates)?;
        Ok(record)
    }
}
