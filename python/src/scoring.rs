//! Scoring a model's answers.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use sudoku_kit::{Move, Options, Puzzle, Reply, Score, Technique};

use crate::arguments::{value_error, within};
use crate::call::{Call, Fields};
use crate::column::Objects;
use crate::input::{Argument, Grids, Puzzles};
use crate::table::Table;

/// `counts` says how many of the answers each puzzle has, if they came in groups.
#[pyfunction]
pub fn check<'py>(
    puzzles: Argument<'py>,
    answers: Argument<'py>,
    counts: Option<Vec<usize>>,
    call: Call<'py>,
) -> Fields<'py> {
    let answers = answers.grids()?;
    let puzzles = paired(call.puzzles(&puzzles)?, &answers, counts)?;
    // Shifted puzzles have that advice among their errors.
    if puzzles.rows() > 0
        && (0..answers.len()).all(|at| answers.advice_if_shifted(at).is_some())
        && let (Some(advice), None) =
            (answers.advice_if_shifted(0), puzzles.grids.advice_if_shifted(0))
    {
        return Err(value_error(format!("in the answers, {advice}")));
    }
    call.run_in_batches(&puzzles, |options, puzzles, table| {
        let replies = table.rows.clone().map(|row| answers.get(row).unwrap_or(Reply::Text("")));
        add_scores(
            puzzles,
            &options.score_all(&Vec::from_iter(puzzles.iter().cloned().zip(replies))),
            table,
        );
    })
}

#[pyfunction]
pub fn check_moves<'py>(
    puzzles: Argument<'py>,
    moves: Argument<'py>,
    rows_from: i128,
    call: Call<'py>,
) -> Fields<'py> {
    let (replies, from_zero) = (moves.grids()?, within("rows_from", rows_from, 0..=1)? == 0);
    let puzzles = paired(call.puzzles(&puzzles)?, &replies, None)?;
    call.with(from_zero, Options::with_rows_from_zero).run(&puzzles, |options, puzzles, table| {
        let text = |row| if let Some(Reply::Text(text)) = replies.get(row) { text } else { "" };
        let pairs = Vec::from_iter(puzzles.iter().cloned().zip(table.rows.clone().map(text)));
        let scores = options.check_moves_all(&pairs);
        add_scores(puzzles, &scores, table);
        table.indices("first_wrong", scores.iter().map(Score::first_wrong));
        let moves = |score: Score| Vec::from_iter(score.moves.into_iter().map(MoveRecord));
        table.add("moves", Objects(scores.into_iter().map(moves).collect()));
    })
}

/// Gives the puzzles a row for each answer.
fn paired<'a>(
    mut puzzles: Puzzles<'a>,
    answers: &Grids<'_>,
    counts: Option<Vec<usize>>,
) -> PyResult<Puzzles<'a>> {
    let count = puzzles.rows();
    let counts = counts.or_else(|| (count == 1 && !answers.is_single).then(|| vec![answers.len()]));
    let given = counts.as_ref().map_or(answers.len(), Vec::len);
    if given != count {
        return Err(value_error(format!(
            "{given} answers for {count} puzzles; give each puzzle one, or one list of several"
        )));
    }
    let places = |counts: Vec<usize>| {
        (0..).zip(counts).flat_map(|(at, times)| std::iter::repeat_n(at, times)).collect()
    };
    puzzles.places = counts.map(places);
    Ok(puzzles)
}

fn add_scores(puzzles: &[Puzzle], scores: &[Score], table: &mut Table) {
    table.answers(puzzles, scores.iter().map(|score| &score.answer));
    table.flags("right", scores.iter().map(Score::is_right));
    table.texts("verdict", scores.iter().map(|score| score.verdict.name()));
    table.counts("blanks", scores.iter().map(|score| score.blanks));
    table.counts("cells_right", scores.iter().map(|score| score.cells_right));
    table.flags("readable", scores.iter().map(|score| score.is_readable));
}

struct MoveRecord(Move);

impl<'py> IntoPyObject<'py> for MoveRecord {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let (record, own) = (CLASS.import(py, "sudoku_kit._records", "Move")?.call0()?, self.0);
        record.set_item(intern!(py, "row"), own.row)?;
        record.set_item(intern!(py, "column"), own.column)?;
        record.set_item(intern!(py, "digit"), own.digit)?;
        record.set_item(intern!(py, "is_right"), own.is_right)?;
        record.set_item(intern!(py, "technique"), own.technique.map_or("", Technique::name))?;
        Ok(record)
    }
}
