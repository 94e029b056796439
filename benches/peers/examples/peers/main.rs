//! Times this project's solver beside the `sudoku` crate: the same shuffled puzzles, taking turns, answers
//! compared.

mod entrants;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Parser;
use sudoku_core::read::{Options, Reader};
use sudoku_core::{Puzzle, shuffle};

use entrants::Entrant;

#[derive(Parser)]
#[command(about)]
struct Args {
    /// Files of classic puzzles
    #[arg(default_values = ["datasets/minimal1000.txt", "datasets/hard1000.txt", "datasets/top95.txt"])]
    files: Vec<PathBuf>,
    /// How many shuffled puzzles to draw from each file; 0 takes each puzzle once
    #[arg(long, default_value_t = 20_000)]
    puzzles: usize,
    /// How many turns each solver gets; its best counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Also time this project's solver one call at a time, and its deduction solver
    #[arg(long)]
    all: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut entrants = vec![Entrant::Batch, Entrant::Bands, Entrant::SudokuCrate];
    entrants.extend(
        args.all.then_some([Entrant::OneAtATime, Entrant::Deduction]).into_iter().flatten(),
    );
    println!("Microseconds per puzzle, and in brackets as a multiple of simd's.\n");
    println!("| set | {} |", Vec::from_iter(entrants.iter().map(Entrant::name)).join(" | "));
    println!("|---{}|", "|---".repeat(entrants.len()));
    for file in &args.files {
        let puzzles = sample(file, args.puzzles).with_context(|| file.display().to_string())?;
        let times = race(&entrants, &puzzles, args.rounds)?;
        let cells = times.iter().map(|time| {
            format!("{:.2} ({:.2}x)", time * 1e6 / puzzles.len() as f64, time / times[0])
        });
        println!(
            "| {} | {} |",
            file.file_stem().unwrap_or_default().display(),
            Vec::from_iter(cells).join(" | ")
        );
    }
    Ok(())
}

/// Puzzles spread evenly over a file, each shuffled differently.
fn sample(file: &PathBuf, count: usize) -> Result<Vec<Puzzle>> {
    let mut reader = Reader::new(std::fs::File::open(file)?, Options::default());
    let mut all = Vec::new();
    while let Some(batch) = reader.next_batch(4096)? {
        for entry in batch.entries() {
            match entry.puzzle {
                Ok(puzzle) if puzzle.is_plain() => all.push(puzzle.clone()),
                _ => bail!("line {}: not a classic puzzle", entry.line),
            }
        }
    }
    if all.is_empty() {
        bail!("no puzzle found");
    }
    let count = if count == 0 { all.len() } else { count };
    let stride = (all.len() / count).max(1);
    Ok((0..count).map(|draw| shuffle(&all[draw * stride % all.len()], draw as u64)).collect())
}

/// Each entrant's best time in seconds. A wrong answer voids the race.
fn race(entrants: &[Entrant], puzzles: &[Puzzle], rounds: u32) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; entrants.len()];
    let mut agreed = None;
    for _ in 0..rounds {
        for (entrant, best) in entrants.iter().zip(&mut best) {
            let (time, answers) = entrant.solve(puzzles)?;
            let agreed = agreed.get_or_insert_with(|| answers.clone());
            if let Some(at) = (0..puzzles.len()).find(|&at| answers.get(at) != agreed.get(at)) {
                bail!("{} and {} disagree on {}", entrants[0].name(), entrant.name(), puzzles[at]);
            }
            *best = best.min(time.as_secs_f64());
        }
    }
    Ok(best)
}
