//! The hidden command that a copy of the runner is started with, to be one worker process.

use anyhow::{Context, Result};
use sudoku_compare::Race;
use sudoku_modes::{Job, RunError, serve};
use sudoku_tasks::{
    Candidates, Canonical, Check, Completions, Count, Dedupe, Explain, Generation, Minimise,
    Neighbours, Rate, Shuffle, Solve,
};

use crate::exit::Exit;
use crate::jobs::TaskJob;

type Server = fn() -> Result<(), RunError>;

fn server<J: Job>() -> (&'static str, Server) {
    (J::NAME, serve::<J>)
}

pub fn run(job: &str) -> Result<Exit> {
    let servers = [
        server::<TaskJob<Solve>>(),
        server::<TaskJob<Check>>(),
        server::<TaskJob<Rate>>(),
        server::<TaskJob<Explain>>(),
        server::<TaskJob<Canonical>>(),
        server::<TaskJob<Minimise>>(),
        server::<TaskJob<Dedupe>>(),
        server::<TaskJob<Shuffle>>(),
        server::<TaskJob<Count>>(),
        server::<TaskJob<Candidates>>(),
        server::<TaskJob<Neighbours>>(),
        server::<Completions>(),
        server::<Generation>(),
        server::<Race>(),
    ];
    let found = servers.into_iter().find(|&(name, _)| name == job);
    let (_, serve) = found.with_context(|| format!("no job is called {job}"))?;
    serve()?;
    Ok(Exit::Success)
}
