//! What `explain` and `hint` share: from a puzzle to its steps on the page.

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End};
use sudoku_deduction::{Step, Study};
use sudoku_runner::Plan;

use crate::cli::BatchArgs;
use crate::difficulty::Place;
use crate::input::Chunk;
use crate::output::{Format, Value, steps};
use crate::pipeline::{Layout, Page, Report, Row, Style, fields};
use crate::solvers::Solving;
use crate::status::Status;

const FIELDS: &[&str] = fields!["steps"];

pub fn layout() -> Layout {
    Layout { heading: String::new(), ..Layout::new(FIELDS, "") }
}

/// How much of a step is given away.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Detail {
    /// Only where to look
    Where,
    /// Only the technique
    Technique,
    /// The whole step
    Step,
}

#[derive(Serialize, Deserialize)]
pub struct Teller {
    solving: Solving,
    style: Style,
    grids: bool,
    techniques: Vec<Place>,
}

impl Teller {
    pub fn new(args: &BatchArgs, style: Style, grids: bool, techniques: &[Place]) -> Self {
        let solving = Solving { solver: None, solutions: 2, timeout: args.limit.timeout };
        Self {
            solving,
            style,
            grids: grids || style.format == Some(Format::Grid),
            techniques: techniques.to_vec(),
        }
    }

    /// One puzzle's steps can run to a hundred kilobytes.
    pub fn plan(mut plan: Plan) -> Plan {
        (plan.largest_batch, plan.in_flight) = (16, 64.max(2 * plan.workers));
        plan
    }

    /// `choose` passes each step that is to be told to its second argument, with the position
    /// before it.
    pub fn tell(
        &self,
        chunk: &Chunk,
        worker: usize,
        cancel: &Cancel,
        detail: Detail,
        choose: impl Fn(Study, &mut dyn FnMut(&Study, &Step)) -> Result<(), End>,
    ) -> Report {
        let techniques = Vec::from_iter(self.techniques.iter().map(|place| place.technique()));
        Page::new(chunk, worker, self.style).solve(self.solving, cancel, |page, row| {
            let (puzzle, mut told) = (row.entry.puzzle.ok(), Vec::new());
            row.study(&self.solving.limits(cancel), |study| {
                let study = if techniques.is_empty() { study } else { study.only(&techniques) };
                choose(study, &mut |study, step| {
                    let is_drawn = self.grids && detail == Detail::Step;
                    let grid = puzzle.filter(|_| is_drawn).map(|puzzle| {
                        steps::candidate_grid(puzzle, study, step, self.style.colour)
                    });
                    told.push((step.clone(), grid));
                })
            })?;
            self.write(page, row, &told, detail);
            Some(row.verdict.status.has_solution())
        })
    }

    fn write(
        &self,
        page: &mut Page<'_>,
        row: &Row<'_>,
        told: &[(Step, Option<String>)],
        detail: Detail,
    ) {
        let words = |step: &Step| match detail {
            Detail::Where => format!("Look at {}.", step.place),
            Detail::Technique => format!("{}.", steps::title(step)),
            Detail::Step => format!("{}. {}", steps::title(step), step.text),
        };
        let remark = match row.verdict.status {
            Status::Multiple => Some(
                "This has more than one solution, so no step relies on uniqueness, and guesses \
                 lead to just one.",
            ),
            Status::Unsolvable => {
                Some("This position has no solution: some digit or pencil mark in it is wrong.")
            }
            Status::Unique
                if told.is_empty()
                    && row.puzzle().is_some_and(|puzzle| !puzzle.clues().contains(&0)) =>
            {
                Some("The grid is full and right.")
            }
            Status::Unique if told.is_empty() => Some("No such step is available here."),
            _ => None,
        };
        match page.style.format {
            None => {}
            Some(Format::Line) if told.is_empty() => page.line(format_args!(
                "{}",
                if row.verdict.status.has_solution() { "none" } else { row.verdict.status.word() }
            )),
            Some(Format::Line) => page.line(format_args!(
                "{}",
                Vec::from_iter(told.iter().map(|(step, _)| words(step))).join(" | ")
            )),
            Some(Format::Table | Format::Grid) => {
                let key = if told.iter().any(|(_, grid)| grid.is_some()) {
                    format!("; {}", steps::KEY)
                } else {
                    String::new()
                };
                page.line(format_args!("Puzzle {}: {}{key}", row.index, row.verdict.status.word()));
                remark.inspect(|remark| page.line(format_args!("{remark}")));
                for ((step, grid), number) in told.iter().zip(1..) {
                    page.line(format_args!("{}", steps::paragraph(number, &words(step))));
                    grid.as_ref().inspect(|grid| page.line(format_args!("{grid}")));
                }
                page.line(format_args!(""));
            }
            Some(_) => {
                let each = |(step, _): &(Step, _)| {
                    let mut all = steps::to_json(row.puzzle()?, step);
                    let kept: &[&str] =
                        if detail == Detail::Where { &["where"] } else { &["technique", "rating"] };
                    for (name, value) in all.as_object_mut()?.iter_mut().filter(|(name, _)| {
                        detail != Detail::Step && !kept.contains(&name.as_str())
                    }) {
                        *value = match value {
                            _ if name == "text" => words(step).into(),
                            serde_json::Value::Array(_) => serde_json::json!([]),
                            _ => serde_json::Value::Null,
                        };
                    }
                    Some(all)
                };
                page.record(row, FIELDS, [Value::Json(&told.iter().filter_map(each).collect())]);
            }
        }
    }
}
