//! The compiled part of the Python package. `_calls.py` in package/ checks the arguments, names the
//! columns and documents each call.

mod columns;
mod input;
mod run;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::exceptions::{PyTimeoutError, PyValueError};
    use pyo3::prelude::*;
    use sudoku_kit::{
        Cancel, Error, Exchange, Layout, Level, Neighbour, Occurrence, Order, Status, Symmetry,
        Technique,
    };

    use crate::columns::{Columns, code};
    use crate::input::{Argument, shape_of};
    use crate::run::{Settings, watched};

    /// The words of the statuses, the levels and the techniques.
    #[pyfunction]
    fn words() -> [Vec<&'static str>; 3] {
        [
            Status::ALL.iter().map(|status| status.name()).collect(),
            Level::ALL.iter().map(|level| level.name()).collect(),
            Technique::ALL.iter().map(|technique| technique.name()).collect(),
        ]
    }

    #[pyfunction]
    fn solve(py: Python<'_>, puzzles: Argument<'_>, settings: Settings) -> PyResult<Columns> {
        let input = puzzles.input(settings.ignores_unread)?;
        // One small puzzle takes less time than starting a thread.
        if let Some(Ok(only)) = (input.len() == 1).then(|| input.puzzle(0))
            && !only.is_variant()
            && only.clues().len() <= 81
            && settings.has_default_solver()
        {
            let mut columns = Columns::new(0..1, input.cell_count());
            columns.push_answer(
                &only,
                &py.detach(|| settings.options(&Cancel::default()).solve(&only)),
            );
            return Ok(columns);
        }
        settings.run_in_batches(py, &input, |options, puzzles, _, columns| {
            for (puzzle, answer) in puzzles.iter().zip(&options.solve_all(puzzles)) {
                columns.push_answer(puzzle, answer);
            }
        })
    }

    #[pyfunction]
    fn check(
        py: Python<'_>,
        puzzles: Argument<'_>,
        answers: Argument<'_>,
        settings: Settings,
    ) -> PyResult<Columns> {
        let (input, answers) =
            (puzzles.input(settings.ignores_unread)?, answers.input(settings.ignores_unread)?);
        if answers.len() != input.len() {
            return Err(PyValueError::new_err(format!(
                "{} answers for {} puzzles",
                answers.len(),
                input.len()
            )));
        }
        settings.run_in_batches(py, &input, |options, puzzles, places, columns| {
            let pairs =
                Vec::from_iter(puzzles.iter().cloned().zip(places.map(|at| answers.answer(at))));
            for (puzzle, checked) in puzzles.iter().zip(options.check_all(&pairs)) {
                columns.push_answer(puzzle, &checked.answer);
                columns.flags.push(checked.is_right());
            }
        })
    }

    #[pyfunction]
    fn count(
        py: Python<'_>,
        puzzles: Argument<'_>,
        limit: u64,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            for (puzzle, answer) in puzzles.iter().zip(options.count_all(puzzles, limit)) {
                columns.push_count(puzzle, &answer);
            }
        })
    }

    /// Each puzzle has three figures: the estimate, and the ends of its range.
    #[pyfunction]
    fn estimate(
        py: Python<'_>,
        puzzles: Argument<'_>,
        seed: u64,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            for (puzzle, (answer, found)) in puzzles.iter().zip(options.estimate_all(puzzles, seed))
            {
                columns.push_count(puzzle, &answer);
                let figures = found.map(|found| [found.solutions, found.range[0], found.range[1]]);
                columns.figures.extend(figures.unwrap_or([f64::NAN; 3]));
            }
        })
    }

    /// The flags are three cubes of row, column and digit for each puzzle: its true candidates, the open ones, and
    /// those that would leave one solution. The only count is their side: `size`, or that of the largest puzzle.
    #[pyfunction]
    fn candidates(
        py: Python<'_>,
        puzzles: Argument<'_>,
        size: Option<usize>,
        proper: bool,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            let options = if proper { &options.clone().with_proper_clues() } else { options };
            let results = Vec::from_iter(puzzles.iter().zip(options.candidates_all(puzzles)));
            let valid = results.iter().filter(|(_, (_, found))| found.is_ok());
            let size = size.or(valid.map(|(puzzle, _)| puzzle.shape().size()).max()).unwrap_or(9);
            columns.counts.push(size as u64);
            for (puzzle, (answer, found)) in results {
                columns.push_answer(puzzle, &answer);
                columns.push_candidates(puzzle, found.ok(), size);
            }
        })
    }

    /// Each puzzle has three lists: the parts, the culprits, and the sentence if there is one.
    #[pyfunction]
    fn conflict(py: Python<'_>, puzzles: Argument<'_>, settings: Settings) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            for (puzzle, (answer, found)) in puzzles.iter().zip(options.conflict_all(puzzles)) {
                columns.push_answer(puzzle, &answer);
                let found = found.ok().flatten();
                columns.flags.push(found.as_ref().is_some_and(|found| found.is_minimal));
                let lists = found.map(|found| {
                    let sentence = vec![found.to_string()];
                    [found.parts, found.culprits, sentence]
                });
                columns.lists.extend(lists.unwrap_or_default());
            }
        })
    }

    /// Each puzzle has two lists: its spare clues, and its spare rules.
    #[pyfunction]
    fn spare(py: Python<'_>, puzzles: Argument<'_>, settings: Settings) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            for (puzzle, (_, found)) in puzzles.iter().zip(options.spare_all(puzzles)) {
                let (cells, rules) = columns.push_result(found, Status::Unique).unwrap_or_default();
                let clue = |cell| {
                    let digit = puzzle.symbols().name(puzzle.clues()[cell]);
                    format!("{}={digit}", puzzle.shape().coordinates(cell))
                };
                columns.lists.extend([cells.into_iter().map(clue).collect(), rules]);
            }
        })
    }

    #[pyfunction]
    fn rate(
        py: Python<'_>,
        puzzles: Argument<'_>,
        deep: bool,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            let options = if deep { &options.clone().deep() } else { options };
            let results = options.solve_and_rate_all(puzzles);
            for (puzzle, (answer, rated)) in puzzles.iter().zip(results) {
                let found = columns.push_result(rated, Status::Unique);
                let unrated = if found.is_some_and(|found| found.is_above()) {
                    f64::INFINITY
                } else {
                    f64::NAN
                };
                let ratings = found.map_or([None; 3], |found| [found.rating, found.ep, found.ed]);
                columns
                    .figures
                    .extend(ratings.map(|rating| rating.map_or(unrated, |rating| rating.value())));
                columns.levels.push(code(&Level::ALL, found.map(|found| found.level)));
                columns
                    .techniques
                    .push(code(Technique::ALL, found.and_then(|found| found.technique)));
                columns.solutions.push(puzzle, answer.solution.as_deref());
                columns.guesses.push(answer.guesses);
                columns.counts.push(if answer.status == Status::Invalid {
                    0
                } else {
                    puzzle.clue_count() as u64
                });
            }
        })
    }

    #[pyfunction]
    fn explain(py: Python<'_>, puzzles: Argument<'_>, settings: Settings) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            let results = options.solve_and_explain_all(puzzles);
            for (puzzle, (answer, steps)) in puzzles.iter().zip(results) {
                let steps = columns.push_result(steps, answer.status);
                columns.push_steps(puzzle, steps.unwrap_or_default());
            }
        })
    }

    #[pyfunction]
    fn canonical(py: Python<'_>, puzzles: Argument<'_>, settings: Settings) -> PyResult<Columns> {
        settings.run_in_batches(
            py,
            &puzzles.input(settings.ignores_unread)?,
            |options, puzzles, _, columns| {
                for (puzzle, form) in puzzles.iter().zip(options.canonical_all(puzzles)) {
                    let form = columns.push_result(form, Status::Valid);
                    columns.puzzles.push_puzzle(puzzle, form.as_ref());
                }
            },
        )
    }

    /// The rows are those of `against` and then those of `puzzles`. Each count is the row, from 1, that it
    /// repeats.
    #[pyfunction]
    fn dedupe(
        py: Python<'_>,
        puzzles: Argument<'_>,
        against: Argument<'_>,
        settings: Settings,
    ) -> PyResult<Columns> {
        let (against, input) =
            (against.input(settings.ignores_unread)?, puzzles.input(settings.ignores_unread)?);
        watched(py, |cancel| {
            let (mut all, mut unreadable) = against.batch(0..against.len());
            let (own, errors) = input.batch(0..input.len());
            unreadable.extend(errors.into_iter().map(|(at, error)| (all.len() + at, error)));
            all.extend(own);
            let mut columns = Columns::new(0..0, None);
            for found in settings.options(cancel).dedupe(&all, &[]) {
                let found = columns.push_result(found, Status::Valid);
                columns.flags.push(found == Some(Occurrence::First));
                columns.counts.push(if let Some(Occurrence::Repeats(at)) = found {
                    at as u64 + 1
                } else {
                    0
                });
            }
            columns.errors.extend(unreadable);
            Ok(columns)
        })
    }

    /// Each puzzle has two counts: the clues that went, and the rules.
    #[pyfunction]
    fn minimise(
        py: Python<'_>,
        puzzles: Argument<'_>,
        seed: u64,
        rules: bool,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            let options = if rules { &options.clone().removing_rules() } else { options };
            for (puzzle, made) in puzzles.iter().zip(options.minimise_all(puzzles, seed)) {
                let made = columns.push_result(made, Status::Unique);
                columns.puzzles.push_puzzle(puzzle, made.as_ref().map(|made| &made.puzzle));
                let removed =
                    made.as_ref().map_or([0; 2], |made| [made.removed, made.rules_removed]);
                columns.counts.extend(removed.map(|count| count as u64));
                columns.flags.push(made.is_some_and(|made| made.is_minimal));
            }
        })
    }

    #[pyfunction]
    fn shuffle(
        py: Python<'_>,
        puzzles: Argument<'_>,
        copies: usize,
        seed: u64,
        settings: Settings,
    ) -> PyResult<Columns> {
        settings.run_whole(py, &puzzles, |options, puzzles, _, columns| {
            let results = options.solve_and_shuffle_all(puzzles, copies, seed);
            for (puzzle, (answer, made)) in puzzles.iter().zip(results) {
                let made = columns.push_result(made, answer.status).unwrap_or_default();
                for copy in (0..copies).map(|nth| made.get(nth)) {
                    columns.puzzles.push_puzzle(puzzle, copy.map(|copy| &copy.puzzle));
                    columns.solutions.push(puzzle, copy.map(|copy| &*copy.solution));
                }
            }
        })
    }

    /// The rows are the starts. The grids are each neighbour and then its parent, and the counts are its start
    /// and then its round.
    #[pyfunction]
    fn neighbours(
        py: Python<'_>,
        starts: Argument<'_>,
        against: Argument<'_>,
        reach: (usize, usize, u32),
        settings: Settings,
    ) -> PyResult<Columns> {
        let (remove, add, rounds) = reach;
        let exchange =
            Exchange::new(remove, add).map_err(|error| PyValueError::new_err(error.to_string()))?;
        let against = against.input(settings.ignores_unread)?;
        let (known, unreadable) = against.batch(0..against.len());
        if let Some((at, error)) = unreadable.first() {
            return Err(PyValueError::new_err(format!("against[{at}]: {error}")));
        }
        settings.run_whole(py, &starts, |options, starts, _, columns| {
            for (at, near) in (0..).zip(options.neighbours(starts, exchange, rounds, &known)) {
                columns.push_result(near.error.map_or(Ok(()), Err), Status::Valid);
                for Neighbour { puzzle, solution, parent, round, .. } in near.found {
                    columns.puzzles.push_puzzle(&puzzle, Some(&puzzle));
                    columns.puzzles.push_puzzle(&puzzle, Some(&parent));
                    columns.solutions.push(&puzzle, Some(&solution));
                    columns.counts.extend([at, round.into()]);
                }
            }
        })
    }

    #[pyfunction]
    fn clue_cells(pattern: &str) -> Vec<bool> {
        sudoku_kit::clue_cells(pattern)
    }

    #[derive(FromPyObject)]
    #[pyo3(from_item_all)]
    struct Wanted {
        size: usize,
        clues: Option<usize>,
        symmetry: String,
        levels: Vec<String>,
        ratings: Option<(f64, f64)>,
        pattern: Option<Vec<bool>>,
        gentle: bool,
    }

    #[pyfunction]
    fn generate(
        py: Python<'_>,
        count: usize,
        seed: u64,
        wanted: Wanted,
        settings: Settings,
    ) -> PyResult<Columns> {
        let Wanted { size, clues, symmetry, levels, ratings, pattern, gentle } = wanted;
        let mut order = Order::default();
        (order.ratings, order.pattern, order.is_gentle) =
            (ratings.map(|(least, most)| least..=most), pattern, gentle);
        (order.layout, order.clues) = (Layout::Fixed(shape_of(size)?), clues);
        order.symmetry = named(Symmetry::ALL, Symmetry::name, &symmetry)?;
        order.levels = levels
            .iter()
            .map(|level| named(&Level::ALL, Level::name, level))
            .collect::<PyResult<_>>()?;
        let made = watched(py, |cancel| {
            settings.options(cancel).generate(&order, count, seed).map_err(|error| match error {
                Error::Timeout => PyTimeoutError::new_err("the timeout passed with no new puzzle"),
                _ => PyValueError::new_err(error.to_string()),
            })
        })?;
        let mut columns = Columns::new(0..0, Some(size * size));
        for made in made {
            columns.puzzles.push_puzzle(&made.puzzle, Some(&made.puzzle));
            columns.solutions.push(&made.puzzle, Some(&made.solution));
        }
        Ok(columns)
    }

    fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, given: &str) -> PyResult<T> {
        all.iter().copied().find(|&each| name(each) == given).ok_or_else(|| {
            let names = Vec::from_iter(all.iter().map(|&each| name(each))).join(", ");
            PyValueError::new_err(format!("{given:?} is not one of {names}"))
        })
    }
}
