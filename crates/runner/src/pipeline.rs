//! The one way through: inputs, batches, a task, an optional fold, a writer, and the output in order.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sudoku_logic::NestedSearch;
use sudoku_modes::{Done, Plan, cores, run_job};
use sudoku_report::{BatchWriter, Epilogue, Format, OutputStyle, Record};
use sudoku_tasks::{Fold, Row, Sharing, Tally, Task, Totals, nested_search_on};

use crate::exit::Exit;
use crate::heap;
use crate::input::{InputOptions, Inputs, Origin, field_names};
use crate::jobs::{TaskJob, Worked};
use crate::output::{BatchOutput, Destination, OutputOptions, Printer, Trace, Traced, Writing};
use crate::terminal::{Progress, interrupt};

/// A fold has its rows printed whenever this many bytes wait, or have waited this long.
const PRINT_AT: usize = 1 << 16;
const PRINT_AFTER: Duration = Duration::from_millis(50);

pub struct BatchOptions {
    pub input: InputOptions,
    pub output: OutputOptions,
    pub plan: Plan,
    /// Where to write the trace.
    pub trace: Option<PathBuf>,
    /// Whether idle workers may join the search of a large grid.
    pub lends_workers: bool,
    /// Whether the results depend on the puzzles' numbers or lines even in a format that shows none.
    pub needs_numbers: bool,
}

/// A command's inputs and output, both checked before any work starts.
pub struct Run<T: Task> {
    inputs: Inputs,
    printer: Printer,
    trace: Option<Trace>,
    fold: Option<Box<dyn Fold<T>>>,
    lends_workers: bool,
    /// Ctrl-C cancels it.
    pub plan: Plan,
}

impl<T: Task> Run<T>
where
    for<'a> Row<'a, T>: Record,
{
    pub fn open(mut options: BatchOptions) -> Result<Self> {
        heap::share_among(options.plan.workers, cores());
        let mut origins = options.input.origins()?;
        let plan = options.plan.with_cancel(&interrupt::watch()?);
        if options.input.reading.keep == ["all"] {
            Destination::refuse_inputs(options.output.path.as_deref(), &origins)?;
            origins = origins
                .iter()
                .map(|origin| origin.rereadable(&plan.cancel))
                .collect::<Result<_>>()?;
            let reading = &mut options.input.reading;
            (reading.keep, reading.may_lack_kept) =
                (field_names(&origins, reading, &plan.cancel)?, true);
            options.output.writing.kept.clone_from(&reading.keep);
        }
        let absolute =
            |path: &Option<PathBuf>| path.as_ref().and_then(|path| std::path::absolute(path).ok());
        ensure!(
            options.trace.is_none() || absolute(&options.trace) != absolute(&options.output.path),
            "--trace and --output name the same file"
        );
        let kept = Vec::from_iter(
            origins.iter().cloned().chain(options.output.path.clone().map(Origin::File)),
        );
        let trace = options.trace.as_deref().map(|path| Trace::open(path, &kept)).transpose()?;
        let mut printer = Printer::open::<Row<'_, T>>(&options.output, &origins)?;
        let is_numbered =
            options.needs_numbers || printer.writing.style.format.is_some_and(Format::is_numbered);
        let mut inputs = Inputs::new(&origins, &options.input, is_numbered, &plan.cancel)?;
        inputs.share_parsing(&plan);
        printer.follow(&inputs);
        Ok(Self { inputs, printer, trace, fold: None, lends_workers: options.lends_workers, plan })
    }

    /// Has `fold` see the results in the input's order. They are then written on this thread.
    pub fn with_fold(self, fold: impl Fold<T> + 'static) -> Self {
        Self { fold: Some(Box::new(fold)), ..self }
    }

    /// Answers every puzzle of the input, and prints the results.
    pub fn answer(mut self, task: T, epilogue: impl FnOnce(T::Totals) -> Epilogue) -> Result<Exit> {
        task.solving().solver().start()?;
        heap::keep_freed_buffers(task.profile().most_items);
        let (mut fold, mut totals) = (self.fold.take(), T::Totals::default());
        let writing = self.printer.writing.clone();
        let ended = self.pass(task, fold.as_deref_mut(), writing, |_, own| totals.add(own));
        let exit = self.printer.finish(ended, &self.plan, epilogue(totals))?;
        self.trace.map_or(Ok(()), Trace::save).map(|()| exit)
    }

    /// Takes other inputs through a fold first. Their faults are reported, but they get no rows and are no
    /// part of the summary.
    pub fn preload(&mut self, task: T, fold: &mut dyn Fold<T>, mut others: Inputs) -> Result<()> {
        others.share_parsing(&self.plan);
        let own = std::mem::replace(&mut self.inputs, others);
        let mut has_faults = false;
        self.pass(task, Some(fold), Writing::new(OutputStyle::new(None)), |output, _| {
            has_faults |= !output.faults.is_empty();
            output.tally = Tally::default();
        })?;
        self.printer.exit = self.printer.exit.max(Exit::shortfall_if(has_faults));
        // After a failure, the run's own inputs are not read at all.
        if self.printer.exit < Exit::Failure {
            self.inputs = own;
        }
        Ok(())
    }

    /// Takes the inputs through the task and the fold. `before_printing` gets each batch's output and totals.
    fn pass(
        &mut self,
        task: T,
        mut fold: Option<&mut (dyn Fold<T> + '_)>,
        writing: Writing,
        mut before_printing: impl FnMut(&mut BatchOutput, T::Totals),
    ) -> Result<()> {
        let job = TaskJob { task, sharing: self.sharing(), writing, has_fold: fold.is_some() };
        let Self { inputs, printer, plan, trace, .. } = self;
        let events = trace.as_ref().map(|trace| trace.events.clone());
        let mut last_print = Instant::now();
        run_job(&job, plan, &mut Traced(inputs, events.clone()), |done| {
            let (Done { output, worker, started, elapsed }, written) = (done, Instant::now());
            let (mut output, totals) = match output {
                Worked::Written(output, totals) => (output, totals),
                Worked::AwaitsFold(results, batch) => {
                    let fold =
                        fold.as_mut().expect("only a run with a fold has results wait for it");
                    job.write(results, &batch, worker, &plan.cancel, |row, writer| {
                        let mut printed = Ok(());
                        fold.fold(row, &mut |row: &mut Row<'_, T>| {
                            job.writing.push(writer, row)?;
                            printed = print_if_due(printer, writer, &mut last_print);
                            if printed.is_ok() {
                                ControlFlow::Continue(())
                            } else {
                                ControlFlow::Break(())
                            }
                        })?;
                        printed
                    })?
                }
            };
            let puzzles = output.tally.puzzles();
            before_printing(&mut output, totals);
            let flow = printer.print(output);
            events
                .iter()
                .for_each(|events| events.batch(worker, (started, elapsed), written, puzzles));
            flow
        })
    }

    fn sharing(&self) -> Sharing {
        match self.lends_workers {
            true => Sharing::when_idle(self.plan.workers.min(cores())),
            false => Sharing::of(&self.plan),
        }
    }

    /// A search for nested chains on this run's threads, which shows how far it has got.
    pub fn nested_search(&self) -> NestedSearch {
        let nesting = nested_search_on(self.plan.workers, &self.plan.cancel);
        let Some(note) = self.noter() else { return nesting };
        nesting.with_progress(move |blanks| note(format!("({blanks} blanks left)")))
    }

    /// What puts a note beside the progress bar, if there is one.
    pub fn noter(&self) -> Option<impl Fn(String) + Send + Sync + use<T>> {
        self.printer.progress.as_ref().map(Progress::noter)
    }
}

/// Prints what a fold has written so far, since there may be no end to one puzzle's rows.
fn print_if_due(
    printer: &mut Printer,
    writer: &mut BatchWriter,
    last_print: &mut Instant,
) -> Result<()> {
    if writer.bytes() < PRINT_AT && last_print.elapsed() < PRINT_AFTER {
        return Ok(());
    }
    let printed = printer.print(BatchOutput { text: writer.take(), ..BatchOutput::default() });
    *last_print = Instant::now();
    printed.map(drop)
}

pub fn no_epilogue((): ()) -> Epilogue {
    Epilogue::default()
}
