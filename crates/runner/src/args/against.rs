//! The flag that names puzzles that are known already.

use std::path::PathBuf;

use anyhow::Result;
use sudoku_core::Cancel;

use crate::input::{InputOptions, Inputs, Origin};
use crate::output::Destination;
use crate::pipeline::BatchOptions;

#[derive(clap::Args)]
pub struct AgainstArgs {
    /// Also drop the puzzles that this file has, in any disguise; may be given several times
    #[arg(long, value_name = "FILE")]
    against: Vec<PathBuf>,
}

impl AgainstArgs {
    /// Checks the files before the output is touched, and gives the means to read them as the run's own are.
    pub fn checked(
        &self,
        run: &BatchOptions,
    ) -> Result<impl FnOnce(&Cancel) -> Result<Inputs> + use<>> {
        let mut reading = run.input.reading.clone();
        reading.keep.clear();
        let options = InputOptions { paths: self.against.clone(), shard: None, reading };
        let origins =
            Result::<Vec<_>>::from_iter(self.against.iter().map(|path| Origin::new(path)))?;
        Destination::refuse_inputs(run.output.path.as_deref(), &origins)?;
        Ok(move |cancel: &Cancel| Inputs::new(&origins, &options, true, cancel))
    }
}
