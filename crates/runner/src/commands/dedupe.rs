//! `runner dedupe`. The workers find the least forms. Which puzzle of a form came first can only be told
//! in order, so the rows are written here.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_core::read::Batch;
use sudoku_modes::internal::{Job, run_job};
use sudoku_modes::{Done, WorkProfile};
use sudoku_report::{BatchWriter, Format, Sifted, units};
use sudoku_tasks::{Canonical, Fingerprint, Solved, Summary, Tally, Task};

use crate::advice;
use crate::args::{BatchArgs, values};
use crate::exit::Exit;
use crate::input::{InputOptions, Inputs, Origin};
use crate::output::{BatchOutput, Destination, Printer};
use crate::pipeline::{
    Run, {self},
};

/// The names of the summary's counts.
const KEPT: &str = "kept";
const REPEATED: &str = "repeated";
const EXCLUDED: &str = "excluded";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner dedupe all.txt > distinct.txt
  runner dedupe --against test.txt train.txt > clean.txt    no puzzle of the test set, in any disguise
  runner dedupe --show dropped --format csv all.txt         which line does each repeat?")]
pub struct DedupeArgs {
    /// Also drop the puzzles that this file has; may be given several times
    #[arg(long, value_name = "FILE")]
    against: Vec<PathBuf>,
    /// Which puzzles to write
    #[arg(long, default_value = "kept")]
    #[arg(value_parser = values::one_of([("kept", Show::Kept), ("dropped", Show::Dropped), ("all", Show::All)]))]
    show: Show,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq)]
enum Show {
    Kept,
    Dropped,
    All,
}

pub fn run(args: &DedupeArgs) -> Result<Exit> {
    let options = args.batch.options_with(Format::Line);
    ensure!(
        options.input.shard.is_none(),
        "a shard would miss the repeats of the others; dedupe the whole input"
    );
    let mut reading = options.input.reading.clone();
    reading.keep.clear();
    let against = InputOptions { paths: args.against.clone(), shard: None, reading };
    let origins = Result::<Vec<_>>::from_iter(against.paths.iter().map(|path| Origin::new(path)))?;
    Destination::refuse_inputs(options.output.path.as_deref(), &origins)?;
    let Run { mut inputs, mut printer, plan } = Run::open::<Sifted<'_>>(options)?;
    let mut met = Met::default();
    let mut others = Inputs::new(&origins, &against, true, &plan.cancel)?;
    others.share_parsing(&plan);
    let mut ended =
        run_job(&Classify, &plan, &mut others, |done| met.exclude(done.output, &mut printer));
    met.excluded_sources = met.sources.len();
    if ended.is_ok() && printer.exit < Exit::Failure {
        ended =
            run_job(&Classify, &plan, &mut inputs, |done| met.sift(done, args.show, &mut printer));
    }
    printer.finish(ended, &plan, epilogue)
}

/// What a worker has found out about one entry.
#[derive(Serialize, Deserialize)]
pub struct Classified {
    /// Or why there is none.
    fingerprint: Result<Fingerprint, String>,
    nanos: u64,
}

type Output = (Batch, Vec<Classified>, BatchOutput);

#[derive(Serialize, Deserialize)]
pub struct Classify;

impl Job for Classify {
    const NAME: &'static str = "classify";
    type Input = Batch;
    type Output = Output;

    fn profile(&self) -> WorkProfile {
        Canonical.profile()
    }

    fn run(&self, batch: Batch, _worker: usize, cancel: &Cancel) -> Output {
        let mut found = Vec::with_capacity(batch.len());
        let output = pipeline::examine(&Canonical, &batch, Solved::default(), cancel, |answered| {
            let fingerprint = answered.finding.as_ref().map(Fingerprint::of);
            found.push(Classified {
                fingerprint: fingerprint.ok_or_else(|| advice::on_faults(&answered.answer.faults)),
                nanos: answered.answer.time.as_nanos() as u64,
            });
        });
        (batch, found, output)
    }
}

/// Where each form was first met.
#[derive(Default)]
struct Met {
    /// The source's number above [`Met::LINE_BITS`] of the line, so that an entry takes 24 bytes.
    places: HashMap<Fingerprint, u64>,
    sources: Vec<String>,
    /// How many of those are files of `--against`.
    excluded_sources: usize,
}

impl Met {
    const LINE_BITS: u32 = 44;

    /// The source's number and the line where a form was met before. If it never was, this is the place.
    fn meet(&mut self, fingerprint: Fingerprint, source: &str, line: u64) -> Option<(usize, u64)> {
        if self.sources[self.excluded_sources..].last().is_none_or(|last| last != source) {
            self.sources.push(source.to_owned());
        }
        match self.places.entry(fingerprint) {
            Entry::Occupied(first) => Some((
                (first.get() >> Self::LINE_BITS) as usize,
                first.get() % (1 << Self::LINE_BITS),
            )),
            Entry::Vacant(place) => {
                place.insert((self.sources.len() as u64 - 1) << Self::LINE_BITS | line);
                None
            }
        }
    }

    /// Takes in a batch of `--against`. Its faults are reported, but it is no part of the summary.
    fn exclude(
        &mut self,
        (batch, found, output): Output,
        printer: &mut Printer,
    ) -> Result<ControlFlow<()>> {
        for (entry, found) in batch.entries().zip(found) {
            if let Ok(fingerprint) = found.fingerprint {
                self.meet(fingerprint, batch.source(), entry.line);
            }
        }
        printer.exit = printer.exit.max(Exit::shortfall_if(!output.faults.is_empty()));
        printer.print(BatchOutput { tally: Tally::default(), ..output })
    }

    fn sift(
        &mut self,
        done: Done<Output>,
        show: Show,
        printer: &mut Printer,
    ) -> Result<ControlFlow<()>> {
        let ((batch, found, mut output), worker) = (done.output, done.worker);
        let mut writer = BatchWriter::new(printer.writing.style, found.len());
        let (mut kept, mut repeated, mut excluded) = (0, 0, 0);
        for (entry, found) in batch.entries().zip(found) {
            let index = entry.index;
            let place = (batch.source(), entry.line);
            let first =
                found.fingerprint.as_ref().ok().and_then(|&own| self.meet(own, place.0, place.1));
            let row = Sifted {
                index,
                place,
                repeats: first.map(|(source, line)| (self.sources[source].as_str(), line)),
                puzzle: entry.puzzle.ok(),
                error: found.fingerprint.as_ref().err().map(String::as_str),
                nanos: found.nanos,
                worker,
            };
            match first {
                Some((source, _)) if source < self.excluded_sources => excluded += 1,
                Some(_) => repeated += 1,
                None => kept += u64::from(row.is_kept()),
            }
            let fate = if row.is_kept() { Show::Kept } else { Show::Dropped };
            if [fate, Show::All].contains(&show) && printer.writing.admits(row.status()) {
                printer.writing.push(&mut writer, &row, &batch, index);
            }
        }
        for (what, count) in [(KEPT, kept), (REPEATED, repeated), (EXCLUDED, excluded)] {
            output.tally.count(what, count);
        }
        printer.print(BatchOutput { text: writer.take(), ..output })
    }
}

fn epilogue(summary: &Summary) -> String {
    let [kept, repeated, excluded] =
        [KEPT, REPEATED, EXCLUDED].map(|what| units::count(summary.count(what)));
    format!(
        "{kept} kept; dropped: {repeated} repeating an earlier puzzle, {excluded} found in --against\n"
    )
}
