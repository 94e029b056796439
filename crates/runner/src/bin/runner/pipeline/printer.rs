//! Writes the reports in order, and ends with the summary.

use std::cell::LazyCell;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use anyhow::Result;

use super::{Report, Style, Summary};
use crate::cli::{ModeArgs, OutputArgs};
use crate::input::{Inputs, Origin, Shard};
use crate::output::terminal::{harmless, say, wants_colour};
use crate::output::{Destination, Diagnostics, Format, Progress, Value, csv_line, units};
use crate::{Exit, interrupt};

/// The version of the `json` document.
const SCHEMA: u32 = 1;

/// What stands round a command's results.
pub struct Layout {
    /// The names of the fields in `csv` and `json`.
    pub fields: &'static [&'static str],
    /// The table's first line, if it has one.
    pub heading: String,
    /// The command's own lines in the summary.
    pub epilogue: fn(&Summary) -> String,
}

impl Layout {
    /// A table that begins with the number and the status.
    pub fn new(fields: &'static [&'static str], other_headings: &str) -> Self {
        Self {
            fields,
            heading: format!("{:>7}  {:<10}  {other_headings}\n", "#", "status"),
            epilogue: |_| String::new(),
        }
    }
}

pub struct Printer {
    destination: Destination,
    style: Style,
    /// What goes before the first result, until that is written.
    opening: Option<Vec<u8>>,
    has_results: bool,
    epilogue: fn(&Summary) -> String,
    diagnostics: Diagnostics,
    line_correction: LazyCell<u64, Box<dyn FnOnce() -> u64>>,
    pub progress: Option<Progress>,
    pub summary: Summary,
    exit: Exit,
}

impl Printer {
    pub fn open(
        args: &OutputArgs,
        default: Format,
        layout: Layout,
        inputs: &[Origin],
        shard: Option<Shard>,
    ) -> Result<Self> {
        let destination = Destination::open(args.output.as_deref(), inputs)?;
        let format = Some(args.format.unwrap_or(default))
            .filter(|_| !args.quiet || !destination.is_stdout());
        let style =
            Style { format, colour: destination.is_stdout() && wants_colour(&std::io::stdout()) };
        // Only the first shard has a heading, so that the shards' outputs join up.
        let has_heading = shard.is_none_or(Shard::is_first);
        let opening = match format {
            Some(Format::Table) if has_heading => layout.heading.into_bytes(),
            Some(Format::Csv) if has_heading => {
                csv_line(layout.fields.iter().map(|name| Value::Text(name)))
            }
            Some(Format::Json) => format!("{{\"schema\":{SCHEMA},\"puzzles\":[").into_bytes(),
            _ => Vec::new(),
        };
        Ok(Self {
            destination,
            style,
            opening: Some(opening),
            has_results: false,
            epilogue: layout.epilogue,
            diagnostics: Diagnostics::default(),
            line_correction: LazyCell::new(Box::new(|| 0)),
            progress: None,
            summary: Summary::new(),
            exit: Exit::Success,
        })
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// Shows progress through `inputs`, and takes line numbers from them.
    pub fn follow(&mut self, inputs: &Inputs) {
        let gauge = inputs.gauge();
        self.progress =
            Some(Progress::start("puzzles", move || gauge.expected.load(Ordering::Relaxed)));
        self.line_correction = LazyCell::new(Box::new(inputs.line_correction()));
        self.summary.has_true_numbers = inputs.has_true_numbers();
    }

    pub fn print(&mut self, report: Report) -> Result<ControlFlow<()>> {
        let progress = self.progress.take();
        let written = match &progress {
            Some(progress) => {
                progress.advance(report.tally.statuses.iter().sum());
                progress.aside(|| self.write(&report))
            }
            None => self.write(&report),
        };
        self.progress = progress;
        written?;
        self.summary.add(&report.source, report.tally);
        Ok(if report.is_cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn write(&mut self, report: &Report) -> Result<()> {
        if !report.text.is_empty() {
            self.write_opening()?;
            let has_needless_comma = self.style.format == Some(Format::Json) && !self.has_results;
            self.destination.write(&report.text[usize::from(has_needless_comma)..])?;
            self.has_results = true;
        }
        let place = |line: u64| format!("{}:{}", report.source, line + *self.line_correction);
        report
            .diagnostics
            .iter()
            .for_each(|(line, cause)| self.diagnostics.show(&place(*line), cause));
        if let Some((line, cause)) = &report.failure {
            say!("{}", harmless(&format!("{}: {cause}", place(*line))));
            self.exit = Exit::Failure;
        }
        Ok(())
    }

    fn write_opening(&mut self) -> Result<()> {
        self.opening.take().map_or(Ok(()), |opening| self.destination.write(&opening))
    }

    pub fn finish(mut self, mode: ModeArgs) -> Result<Exit> {
        self.progress = None;
        self.summary.stop();
        let exit = match self.summary.shortfalls {
            _ if interrupt::happened() => Exit::Interrupted,
            0 => self.exit,
            _ => self.exit.max(Exit::Shortfall),
        };
        self.diagnostics.finish();
        if exit == Exit::Failure && self.summary.puzzles() == 0 {
            return Ok(exit);
        }
        self.write_opening()?;
        if self.style.format == Some(Format::Json) {
            self.destination
                .write(format!("\n],\"summary\":{}}}\n", self.summary.to_json(mode)).as_bytes())?;
        }
        if exit == Exit::Interrupted {
            say!("interrupted after {}", units::plural(self.summary.puzzles(), "puzzle"));
        }
        if exit <= Exit::Shortfall {
            self.destination.commit()
        } else {
            self.destination.keep_partial()
        }?;
        say!("{}{}", (self.epilogue)(&self.summary), self.summary.to_text(mode));
        Ok(exit)
    }
}
