//! The commands, a file each.

pub mod check;
pub mod compare;
pub mod count;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod play;
pub mod print;
pub mod rate;
pub mod solve;
mod teller;

use std::io::IsTerminal;

use anyhow::{Result, bail};
use clap::CommandFactory;

use crate::Exit;
use crate::cli::{Cli, Command};
use crate::output::Destination;
use crate::pipeline::Job;

pub fn run(cli: Cli) -> Result<Exit> {
    match cli.command {
        None if cli.solve.batch.input.inputs.is_empty() && std::io::stdin().is_terminal() => {
            Cli::command().print_help()?;
            Ok(Exit::Failure)
        }
        None => solve::run(&cli.solve),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Compare(args)) => compare::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Hint(args)) => hint::run(&args),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Print(args)) => print::run(&args),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "runner", &mut script);
            Destination::Stdout.write(&script).map(|()| Exit::Success)
        }
        Some(Command::Worker { job }) => work(&job).map(|()| Exit::Success),
    }
}

fn work(job: &str) -> Result<()> {
    let served = match job {
        solve::Solve::NAME => sudoku_modes::serve::<solve::Solve>(),
        check::Check::NAME => sudoku_modes::serve::<check::Check>(),
        count::Probe::NAME => sudoku_modes::serve::<count::Probe>(),
        count::Pieces::NAME => sudoku_modes::serve::<count::Pieces>(),
        compare::Race::NAME => sudoku_modes::serve::<compare::Race>(),
        explain::Explain::NAME => sudoku_modes::serve::<explain::Explain>(),
        hint::Hint::NAME => sudoku_modes::serve::<hint::Hint>(),
        rate::Rate::NAME => sudoku_modes::serve::<rate::Rate>(),
        generate::Generate::NAME => sudoku_modes::serve::<generate::Generate>(),
        _ => bail!("no job is called {job}"),
    };
    Ok(served?)
}
