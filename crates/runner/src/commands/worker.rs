//! The hidden command that a copy of the runner is started with, to be one worker process.

use anyhow::{Context, Result};
use sudoku_compare::Race;
use sudoku_modes::RunError;
use sudoku_modes::internal::{Job, serve};
use sudoku_tasks::{Canonical, Check, Explain, Generation, Minimise, Pieces, Rate, Solve};

use super::count::FirstLook;
use super::dedupe::Classify;
use super::shuffle::Shuffling;
use crate::exit::Exit;
use crate::pipeline::BatchJob;

type Server = fn() -> Result<(), RunError>;

fn server<J: Job>() -> (&'static str, Server) {
    (J::NAME, serve::<J>)
}

pub fn run(job: &str) -> Result<Exit> {
    let servers = [
        server::<BatchJob<Solve>>(),
        server::<BatchJob<Check>>(),
        server::<BatchJob<Rate>>(),
        server::<BatchJob<Explain>>(),
        server::<BatchJob<Canonical>>(),
        server::<BatchJob<Minimise>>(),
        server::<Classify>(),
        server::<Shuffling>(),
        server::<FirstLook>(),
        server::<Pieces>(),
        server::<Generation>(),
        server::<Race>(),
    ];
    let found = servers.into_iter().find(|&(name, _)| name == job);
    let (_, serve) = found.with_context(|| format!("no job is called {job}"))?;
    serve()?;
    Ok(Exit::Success)
}
