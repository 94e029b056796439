//! What a worker writes about one batch.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use sudoku_core::read::Entry;
use sudoku_core::{Cancel, End, Limits, Outcome, Puzzle, Solver};
use sudoku_deduction::Study;

use crate::input::Chunk;
use crate::output::terminal::status_cell;
use crate::output::{Format, Record, Value, draw};
use crate::solvers::{self, Solving};
use crate::status::{Status, Verdict};

/// How results are to look.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Style {
    /// `None` if they are not shown at all.
    pub format: Option<Format>,
    pub colour: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    pub source: String,
    /// Lines and causes.
    pub diagnostics: Vec<(u64, String)>,
    pub failure: Option<(u64, String)>,
    pub tally: Tally,
    /// Whether the batch was cancelled before its end. What the report does hold is whole.
    pub is_cut_short: bool,
}

/// The figures behind the summary.
#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    pub statuses: [u64; Status::ALL.len()],
    /// How many puzzles make the exit status 1.
    pub shortfalls: u64,
    pub guesses: u64,
    /// The time of each puzzle that was worked on.
    pub nanos: Vec<u64>,
    /// The time, index and line of the slowest.
    pub slowest: Option<(u64, u64, u64)>,
    /// The solvers used, each with its instruction set and whether its times are apportioned.
    pub solvers: Vec<(String, String, bool)>,
    /// A command's own counts.
    pub counts: BTreeMap<String, u64>,
}

impl Tally {
    /// Notes which solvers gave these outcomes.
    pub fn used(&mut self, solving: Solving, puzzles: &[Puzzle], outcomes: &[Outcome]) {
        let mut has_plain = false;
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            if !puzzle.is_plain() || !std::mem::replace(&mut has_plain, true) {
                self.note(solvers::for_puzzle(solving.solver, puzzle, outcome));
            }
        }
    }

    pub fn note(&mut self, solver: &dyn Solver) {
        if self.solvers.iter().all(|(name, ..)| name != solver.name()) {
            self.solvers.push((
                solver.name().to_owned(),
                solver.instruction_set().to_owned(),
                solver.lanes() > 1,
            ));
        }
    }

    pub fn count(&mut self, what: &str, by: u64) {
        *self.counts.entry(what.to_owned()).or_default() += by;
    }
}

/// One entry and what became of it.
pub struct Row<'a> {
    pub index: u64,
    pub entry: Entry<'a>,
    pub outcome: &'a Outcome,
    pub verdict: Verdict,
    pub nanos: u64,
}

impl Row<'_> {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.entry.puzzle.ok()
    }

    /// The puzzle and its solution, if it has one to show.
    pub fn solved(&self) -> Option<(&Puzzle, &[u8])> {
        self.puzzle()
            .zip(self.outcome.solution.as_deref())
            .filter(|_| self.verdict.status.has_solution())
    }

    /// Has `reason` work on the puzzle, if it has a solution, and adds that to the row's time.
    /// The outer `None` means cancelled; the inner, no solution or out of time.
    pub fn study<T>(
        &mut self,
        limits: &Limits,
        reason: impl FnOnce(Study) -> Result<T, End>,
    ) -> Option<Option<T>> {
        let started = Instant::now();
        let study = self.solved().and_then(|(puzzle, _)| Study::new(puzzle, self.outcome));
        let limits = limits
            .clone()
            .with_timeout(limits.timeout.map(|timeout| timeout.saturating_sub(self.outcome.time)));
        let result = study.map(|study| reason(study.with_limits(&limits))).transpose();
        self.nanos += started.elapsed().as_nanos() as u64;
        if matches!(result, Err(End::TimedOut)) {
            self.verdict.status = Status::Timeout;
        }
        (!matches!(result, Err(End::Cancelled))).then(|| result.ok().flatten())
    }

    /// Adds a cause to the row's error.
    pub fn fault(&mut self, cause: String) {
        match self.verdict.error.as_deref_mut() {
            Some((_, earlier)) => *earlier += &format!("; {cause}"),
            None => self.verdict.error = Some(Box::new((self.entry.line, cause))),
        }
    }
}

/// A report in the making.
pub struct Page<'a> {
    chunk: &'a Chunk,
    worker: usize,
    pub style: Style,
    pub report: Report,
}

impl<'a> Page<'a> {
    pub fn new(chunk: &'a Chunk, worker: usize, style: Style) -> Self {
        let shift = |line: u64| chunk.lines_before + line;
        let warnings = chunk
            .batch
            .warnings()
            .iter()
            .map(|warning| (shift(warning.line()), format!("warning: {warning}")));
        let bytes_each = match style.format {
            None => 0,
            Some(Format::Line) => 82,
            Some(_) => 320,
        };
        let report = Report {
            text: Vec::with_capacity(bytes_each * chunk.batch.len()),
            source: chunk.source.clone(),
            diagnostics: warnings.collect(),
            failure: chunk.failure.clone().map(|(line, cause)| (shift(line), cause)),
            tally: Tally { nanos: Vec::with_capacity(chunk.batch.len()), ..Tally::default() },
            is_cut_short: false,
        };
        Self { chunk, worker, style, report }
    }

    /// Solves the batch, and then does as [`Page::fill`].
    #[inline]
    pub fn solve(
        mut self,
        solving: Solving,
        cancel: &Cancel,
        answer: impl FnMut(&mut Self, &mut Row<'_>) -> Option<bool>,
    ) -> Report {
        let (puzzles, limits) = (self.chunk.batch.puzzles(), solving.limits(cancel));
        let outcomes = solvers::get(solving.solver).solve_batch(puzzles, &limits);
        self.report.tally.used(solving, puzzles, &outcomes);
        self.fill(&outcomes, &limits, answer)
    }

    /// Pairs each entry with its puzzle's outcome, has `answer` write it, and tallies it. `answer`
    /// says whether the puzzle is as it should be, or `None` if it was cancelled.
    #[inline]
    pub fn fill(
        mut self,
        outcomes: &[Outcome],
        limits: &Limits,
        mut answer: impl FnMut(&mut Self, &mut Row<'_>) -> Option<bool>,
    ) -> Report {
        let (chunk, unread) = (self.chunk, Outcome::default());
        let mut outcomes = outcomes.iter();
        for (index, entry) in (chunk.first_index..).zip(chunk.batch.entries()) {
            let outcome = entry.puzzle.ok().and_then(|_| outcomes.next()).unwrap_or(&unread);
            let Some(verdict) = Verdict::new(&entry, outcome, limits) else {
                return self.cut_short();
            };
            let mut row =
                Row { index, entry, outcome, verdict, nanos: outcome.time.as_nanos() as u64 };
            let Some(is_well) = answer(&mut self, &mut row) else { return self.cut_short() };
            self.tally(row, is_well);
        }
        self.report
    }

    fn cut_short(self) -> Report {
        Report { is_cut_short: true, ..self.report }
    }

    #[inline]
    fn tally(&mut self, row: Row<'_>, is_well: bool) {
        let (tally, lines_before) = (&mut self.report.tally, self.chunk.lines_before);
        tally.statuses[row.verdict.status as usize] += 1;
        tally.shortfalls += u64::from(!is_well);
        tally.guesses += row.outcome.guesses;
        if row.entry.puzzle.is_ok() {
            tally.nanos.push(row.nanos);
            if tally.slowest.is_none_or(|(nanos, ..)| row.nanos > nanos) {
                tally.slowest = Some((row.nanos, row.index, lines_before + row.entry.line));
            }
        }
        if let Some(error) = row.verdict.error {
            self.report.diagnostics.push((lines_before + error.0, error.1));
        }
    }

    pub fn line(&mut self, text: std::fmt::Arguments<'_>) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.report.text, "{text}");
    }

    /// A row of a table: the number, the status and the rest.
    pub fn table_row(&mut self, row: &Row<'_>, rest: std::fmt::Arguments<'_>) {
        let status = status_cell(row.verdict.status, self.style.colour);
        self.line(format_args!("{:>7}  {status}  {rest}", row.index));
    }

    /// Draws `cells`, or else the row's puzzle.
    pub fn grid(&mut self, row: &Row<'_>, caption: &str, cells: Option<&[u8]>) {
        let drawn = row.puzzle().map(|puzzle| (puzzle, cells.unwrap_or(puzzle.clues())));
        self.line(format_args!("{}", draw::captioned(row.index, caption, drawn)));
    }

    /// A record with the fields that all commands have, and a command's `own` between them.
    pub fn record<const N: usize>(&mut self, row: &Row<'_>, names: &[&str], own: [Value<'_>; N]) {
        let Some(format) = self.style.format else { return };
        let puzzle = row.puzzle().map_or(Value::Null, Value::Puzzle);
        let line = Value::Integer(self.chunk.lines_before + row.entry.line);
        let error =
            row.verdict.error.as_deref().map_or(Value::Null, |(_, cause)| Value::Text(cause));
        Record::new(&mut self.report.text, format, names)
            .with([
                Value::Integer(row.index),
                Value::Text(&self.chunk.source),
                line,
                puzzle,
                Value::Text(row.verdict.status.word()),
            ])
            .with(own)
            .with([Value::Integer(row.nanos), Value::Integer(self.worker as u64), error])
            .end();
    }
}

/// The names for [`Page::record`], given a command's own.
macro_rules! fields {
    ($($own:literal),*) => {
        &["index", "source", "line", "puzzle", "status", $($own,)* "nanos", "worker", "error"]
    };
}
pub(crate) use fields;
