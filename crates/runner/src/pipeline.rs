//! The one way through: inputs, batches, a task and a writer on some worker, the output in order.

use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sudoku_core::Limits;
use sudoku_logic::NestedSearch;
use sudoku_modes::{Done, Plan, cores, run_job};
use sudoku_report::{BatchWriter, Epilogue, Format, OutputStyle, Record};
use sudoku_tasks::{Ordered, Row, Sharing, Tally, Task, Totals, nested_search_on};

use crate::exit::Exit;
use crate::heap;
use crate::input::{InputOptions, Inputs, Origin, field_names};
use crate::jobs::{ExamineJob, WriteJob};
use crate::output::{BatchOutput, Destination, OutputOptions, Printer, Trace, Traced};
use crate::terminal::{Progress, interrupt};

/// A task that streams has its rows printed whenever this many bytes wait, or have waited this long.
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
    task: PhantomData<T>,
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
        Ok(Self {
            inputs,
            printer,
            trace,
            task: PhantomData,
            lends_workers: options.lends_workers,
            plan,
        })
    }

    /// Answers every puzzle of the input, and prints the results.
    pub fn answer(self, task: T, epilogue: impl FnOnce(T::Totals) -> Epilogue) -> Result<Exit> {
        task.solving().solver().start()?;
        heap::keep_freed_buffers(task.profile().most_items);
        let sharing = self.sharing();
        let Self { mut inputs, mut printer, plan, trace, .. } = self;
        let (mut totals, events) =
            (T::Totals::default(), trace.as_ref().map(|trace| trace.events.clone()));
        let job = WriteJob { task, writing: printer.writing.clone(), sharing };
        let ended = run_job(&job, &plan, &mut Traced(&mut inputs, events.clone()), |done| {
            let Done { output: (output, own), worker, started, elapsed } = done;
            totals.add(own);
            let (written, puzzles, flow) =
                (Instant::now(), output.tally.puzzles(), printer.print(output));
            events
                .iter()
                .for_each(|events| events.batch(worker, (started, elapsed), written, puzzles));
            flow
        });
        let exit = printer.finish(ended, &plan, epilogue(totals))?;
        trace.map_or(Ok(()), Trace::save).map(|()| exit)
    }

    fn sharing(&self) -> Option<Sharing> {
        let idle =
            || Sharing::when_idle(self.plan.workers.min(cores())).filter(|_| self.lends_workers);
        Sharing::of(&self.plan).or_else(idle)
    }

    /// A search for nested chains on this run's threads, which shows how far it has got.
    pub fn nested_search(&self) -> NestedSearch {
        let nesting = nested_search_on(self.plan.workers);
        let Some(note) = self.noter() else { return nesting };
        nesting.with_progress(move |blanks| note(format!("({blanks} blanks left)")))
    }

    /// What puts a note beside the progress bar, if there is one.
    pub fn noter(&self) -> Option<impl Fn(String) + Send + Sync + use<T>> {
        self.printer.progress.as_ref().map(Progress::noter)
    }
}

impl<T: Ordered> Run<T>
where
    for<'a> Row<'a, T>: Record,
{
    /// Like [`Run::answer`], for a task with a stage in order.
    pub fn answer_in_order(
        mut self,
        task: T,
        mut state: T::State,
        epilogue: impl FnOnce(T::Totals) -> Epilogue,
    ) -> Result<Exit> {
        task.solving().solver().start()?;
        let mut totals = T::Totals::default();
        let ended = self.pass(task, &mut state, Some(&mut totals));
        let exit = self.printer.finish(ended, &self.plan, epilogue(totals))?;
        self.trace.map_or(Ok(()), Trace::save).map(|()| exit)
    }

    /// Takes other inputs through the stage first. Their faults are reported, but they get no rows and are no
    /// part of the summary.
    pub fn preload(&mut self, task: T, state: &mut T::State, mut others: Inputs) -> Result<()> {
        others.share_parsing(&self.plan);
        let own = std::mem::replace(&mut self.inputs, others);
        self.pass(task, state, None)?;
        // After a failure, the run's own inputs are not read at all.
        if self.printer.exit < Exit::Failure {
            self.inputs = own;
        }
        Ok(())
    }

    /// The rows can be written only after the stage, and so on this thread. Without `totals` there are none.
    fn pass(
        &mut self,
        task: T,
        state: &mut T::State,
        mut totals: Option<&mut T::Totals>,
    ) -> Result<()> {
        let job = ExamineJob(task, self.sharing());
        let Self { inputs, printer, plan, trace, .. } = self;
        let events = trace.as_ref().map(|trace| trace.events.clone());
        let style = totals.as_ref().map_or(OutputStyle::new(None), |_| printer.writing.style);
        let (mut writer, mut last_print) = (BatchWriter::new(style, 0), Instant::now());
        run_job(&job, plan, &mut Traced(inputs, events.clone()), |done| {
            let Done { output: (examined, batch), worker, started, elapsed } = done;
            let (written, mut printed) = (Instant::now(), Ok(()));
            let mut write = |row: &mut Row<'_, T>| {
                printer.writing.push(&mut writer, row)?;
                if T::STREAMS && (writer.bytes() >= PRINT_AT || last_print.elapsed() >= PRINT_AFTER)
                {
                    let output = BatchOutput { text: writer.take(), ..BatchOutput::default() };
                    (printed, last_print) = (printer.print(output).map(drop), Instant::now());
                }
                if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let show = |row: &mut Row<'_, T>, limits: &Limits| {
                job.0.show_in_order(state, row, limits, &mut write)
            };
            let examiner = examined.resume(&job.0, &plan.cancel);
            let digest = examiner.show_rows(&batch, worker, show)?;
            printed?;
            let (mut output, own) = BatchOutput::new(&batch, writer.take(), digest);
            if let Some(totals) = &mut totals {
                totals.add(own);
            } else {
                printer.exit = printer.exit.max(Exit::shortfall_if(!output.faults.is_empty()));
                output.tally = Tally::default();
            }
            let flow = printer.print(output);
            events.iter().for_each(|events| {
                events.batch(worker, (started, elapsed), written, batch.len() as u64)
            });
            flow
        })
    }
}

pub fn no_epilogue((): ()) -> Epilogue {
    Epilogue::default()
}
