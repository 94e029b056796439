//! Writes the batches' texts and diagnostics in order, and ends with the summary.

use std::cell::LazyCell;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use sudoku_core::read::Credits;
use sudoku_modes::Plan;
use sudoku_report::{Epilogue, Format, Frame, Kept, Place, Record, RunSummary, units};
use sudoku_tasks::{Status, Summary};

use super::{BatchOutput, Destination, Writing};
use crate::advice;
use crate::exit::Exit;
use crate::input::{Inputs, Origin};
use crate::terminal::{Diagnostics, Progress, interrupt, say, say_escaped, stdout_wants_colour};

pub struct OutputOptions {
    /// `None` for standard output.
    pub path: Option<PathBuf>,
    pub writing: Writing,
    /// Whether to keep the results off standard output.
    pub is_quiet: bool,
    pub has_headings: bool,
    /// Whether a given solution that belongs to no puzzle is a shortfall, since it goes unchecked.
    pub checks_answers: bool,
}

pub struct Printer {
    destination: Destination,
    pub writing: Writing,
    frame: Frame,
    has_results: bool,
    /// Whether a write has failed.
    is_broken: bool,
    has_solver_failed: bool,
    checks_answers: bool,
    diagnostics: Diagnostics,
    line_correction: LazyCell<u64, Box<dyn FnOnce() -> u64>>,
    has_true_numbers: bool,
    pub progress: Option<Progress>,
    pub summary: Summary,
    slowest_source: String,
    started: Instant,
    /// The least that the exit status will be.
    pub exit: Exit,
}

impl Printer {
    /// A printer of records of type `R`. It fails now if they could not be saved.
    pub fn open<R: Record>(options: &OutputOptions, inputs: &[Origin]) -> Result<Self> {
        let Writing { mut style, statuses, kept, credits, rows_per_puzzle, .. } =
            options.writing.clone();
        ensure!(
            kept.is_empty() || style.format.is_some_and(Format::has_fields),
            "--keep needs a format with fields: csv, json or jsonl"
        );
        ensure!(
            style.format != Some(Format::Html) || R::HAS_PICTURES,
            "--format html is for explain and hint"
        );
        ensure!(
            credits == Credits::default() || style.format == Some(Format::Fpuzzles),
            "--title, --author and --rules-text need --format fpuzzles"
        );
        let (destination, kept) =
            (Destination::open(options.path.as_deref(), inputs)?, Kept::names_beside::<R>(&kept));
        style.format.take_if(|_| options.is_quiet && destination.is_stdout());
        style.colour = destination.is_stdout() && stdout_wants_colour();
        Ok(Self {
            frame: Frame::new::<R>(style, options.has_headings, &kept),
            writing: Writing {
                credits,
                style,
                statuses,
                kept,
                rows_per_puzzle,
                is_gzip: destination.is_gzip(),
            },
            destination,
            has_results: false,
            is_broken: false,
            has_solver_failed: false,
            checks_answers: options.checks_answers,
            diagnostics: Diagnostics::default(),
            line_correction: LazyCell::new(Box::new(|| 0)),
            has_true_numbers: true,
            progress: None,
            summary: Summary::default(),
            slowest_source: String::new(),
            started: Instant::now(),
            exit: Exit::Success,
        })
    }

    /// Shows progress through `inputs`, and takes line numbers from them.
    pub fn follow(&mut self, inputs: &Inputs) {
        self.progress = Some(Progress::start("puzzles", inputs.expected()));
        self.line_correction = LazyCell::new(Box::new(inputs.line_correction()));
        self.has_true_numbers = inputs.has_true_numbers();
    }

    pub fn print(&mut self, output: BatchOutput) -> Result<ControlFlow<()>> {
        let progress = self.progress.take();
        let written = match &progress {
            Some(progress) => {
                progress.advance(output.tally.puzzles());
                progress.aside(|| self.write(&output))
            }
            None => self.write(&output),
        };
        self.progress = progress;
        written?;
        self.exit =
            self.exit.max(Exit::shortfall_if(self.checks_answers && output.has_stray_answers()));
        let slowest = self.summary.slowest();
        self.summary.add(output.tally);
        if self.summary.slowest() != slowest {
            self.slowest_source = output.source;
        }
        Ok(if output.is_cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn write(&mut self, output: &BatchOutput) -> Result<()> {
        if !output.text.is_empty() {
            let is_first = !std::mem::replace(&mut self.has_results, true);
            let before = if is_first { &self.frame.header } else { self.frame.separator };
            let written = if output.is_compressed {
                self.destination.write_member(before, &output.text, self.frame.ending)
            } else {
                let text =
                    if before.is_empty() { &output.text } else { &[before, &output.text].concat() };
                self.destination.write_records(text, self.frame.ending, |fitted| {
                    self.frame.whole_length(fitted)
                })
            };
            self.is_broken = written.is_err();
            written?;
        }
        if let Some(failure) = &output.tally.solver_failure
            && !std::mem::replace(&mut self.has_solver_failed, true)
        {
            say_escaped(format!(
                "warning: {failure}; the default solver takes the batches that fail"
            ));
        }
        let place = |line: &u64| Place {
            source: output.source.as_str().into(),
            line: line + *self.line_correction,
        };
        output
            .warnings
            .iter()
            .for_each(|warning| self.diagnostics.warning(&place(&warning.line()), warning));
        output
            .faults
            .iter()
            .for_each(|(line, faults)| self.diagnostics.faults(&place(line), faults));
        if let Some(failure) = &output.failure {
            say_escaped(format!(
                "{}: {}",
                place(&failure.line()),
                advice::on_cause(failure.cause())
            ));
            self.exit = Exit::Failure;
        }
        Ok(())
    }

    /// Ends a run that `ended` well or with an error.
    pub fn finish(mut self, ended: Result<()>, plan: &Plan, epilogue: Epilogue) -> Result<Exit> {
        self.progress = None;
        let summary = RunSummary {
            summary: &self.summary,
            counts: &epilogue.counts,
            plan,
            wall: self.started.elapsed(),
            slowest_source: &self.slowest_source,
            has_true_numbers: self.has_true_numbers,
            is_interrupted: interrupt::happened(),
            is_brief: epilogue.is_for_player,
        };
        let exit = match summary.is_interrupted {
            true => Exit::Interrupted,
            false => self
                .exit
                .max(Exit::shortfall_if(self.summary.shortfalls() > 0 || epilogue.is_short)),
        };
        if !self.is_broken {
            self.diagnostics.finish();
        }
        let has_failed = exit == Exit::Failure || ended.is_err();
        if self.is_broken || (has_failed && self.summary.puzzles() == 0 && !self.has_results) {
            return ended.map(|()| exit);
        }
        let is_void = !self.has_results
            && self.summary.puzzles() > 0
            && self.summary.with_status(Status::Invalid) == self.summary.puzzles();
        if is_void && self.destination.would_replace() {
            say!(
                "nothing was answered, so the old output is left as it is\n{}{summary}",
                epilogue.text
            );
            return ended.map(|()| exit);
        }
        let header = if self.has_results { &[][..] } else { &self.frame.header };
        self.destination.write(&[header, &self.frame.footer(&summary)].concat())?;
        ended?;
        if exit == Exit::Interrupted {
            say!("interrupted after {}", units::plural(self.summary.puzzles(), "puzzle"));
        }
        if exit <= Exit::Shortfall {
            self.destination.commit()?;
        } else {
            drop(self.destination);
        }
        if self.summary.with_status(Status::Conditional) > 0 {
            say!(
                "a conditional puzzle's solution may break a rule that is only drawn or told in words; {}",
                advice::ON_UNREAD
            );
        }
        say!("{}{summary}", epilogue.text);
        Ok(exit)
    }
}
