//! Times one of the kit's calls on a file of proper puzzles, for `scripts/time_commands.py`.
//!
//! Usage: `calls COMMAND FILE`. It prints the microseconds for a puzzle with a call for each, and then with one call
//! for all. A call that fails ends the program.

use std::error::Error;
use std::slice::from_ref;
use std::time::{Duration, Instant};

use sudoku_kit::{Answer, Exchange, Grid, Layout, Options, Order, Puzzle, Scope, Status};

/// The single calls stop after this long.
const BUDGET: Duration = Duration::from_millis(200);

fn main() -> Result<(), Box<dyn Error>> {
    let [_, command, file] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: calls COMMAND FILE".into());
    };
    let text = std::fs::read_to_string(file)?;
    let puzzles: Vec<Puzzle> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let kit = Options::default().with_threads(1);
    let solutions = kit.solve_all(&puzzles).into_iter().map(|answer| answer.solution);
    let solutions: Vec<Grid> = solutions.collect::<Option<_>>().ok_or("a puzzle is unsolved")?;
    let pairs = Vec::from_iter(puzzles.iter().cloned().zip(solutions));

    let (started, mut calls) = (Instant::now(), 0);
    while calls < pairs.len() && started.elapsed() < BUDGET {
        one(&kit, command, &pairs[calls], calls as u64).then_some(()).ok_or("a call failed")?;
        calls += 1;
    }
    let single = started.elapsed().div_f64(calls as f64);
    let started = Instant::now();
    many(&kit, command, &puzzles, &pairs).then_some(()).ok_or("the call for all failed")?;
    let together = started.elapsed().div_f64(puzzles.len() as f64);
    println!("{} {}", single.as_secs_f64() * 1e6, together.as_secs_f64() * 1e6);
    Ok(())
}

fn is_unique(answer: &Answer) -> bool {
    answer.status == Status::Unique
}

/// The order for more puzzles like this one.
fn order_like(puzzle: &Puzzle) -> Order {
    let (mut order, shape) = (Order::default(), puzzle.shape());
    order.layout = match shape.box_size() {
        Some(_) => Layout::Fixed(shape.clone()),
        None => Layout::Jigsaw { size: shape.size(), diagonal: false },
    };
    order.rules = puzzle.rules().iter().map(|rule| rule.kind).collect();
    order
}

/// Whether the call for one puzzle succeeds.
fn one(kit: &Options, command: &str, pair: &(Puzzle, Grid), seed: u64) -> bool {
    let (puzzle, solution) = pair;
    match command {
        "solve" => is_unique(&kit.solve(puzzle)),
        "check" => kit.check(puzzle, solution).passes(),
        "count" => is_unique(&kit.count(puzzle, 1_000_000)),
        "rate" => kit.rate(puzzle).is_ok(),
        "explain" => kit.explain(puzzle).is_ok(),
        "hint" => kit.hint(puzzle).is_ok(),
        "minimise" => kit.minimise(puzzle, 1).is_ok(),
        "canonical" => kit.canonical(puzzle).is_ok(),
        "generate" => kit.generate(&order_like(puzzle), 1, seed).is_ok(),
        // The others have only a call for slices.
        _ => many(&kit.clone().one_by_one(), command, from_ref(puzzle), from_ref(pair)),
    }
}

/// Whether the call for all puzzles succeeds.
fn many(kit: &Options, command: &str, puzzles: &[Puzzle], pairs: &[(Puzzle, Grid)]) -> bool {
    match command {
        "solve" => kit.solve_all(puzzles).iter().all(is_unique),
        "check" => kit.check_all(pairs).iter().all(|checked| checked.passes()),
        "count" => kit.count_all(puzzles, 1_000_000).iter().all(is_unique),
        "rate" => kit.rate_all(puzzles).iter().all(Result::is_ok),
        "explain" => kit.explain_all(puzzles).iter().all(Result::is_ok),
        "hint" => kit.steps_all(puzzles, Scope::Next).iter().all(|(_, steps)| steps.is_ok()),
        "minimise" => kit.minimise_all(puzzles, 1).iter().all(Result::is_ok),
        "canonical" => kit.canonical_all(puzzles).iter().all(Result::is_ok),
        "dedupe" => kit.dedupe(puzzles, &[]).iter().all(Result::is_ok),
        "shuffle" => kit.shuffle_all(puzzles, 1, 1).iter().all(Result::is_ok),
        "neighbours" => Exchange::new(1, 1)
            .is_ok_and(|exchange| kit.neighbours(puzzles, exchange, 1, &[]).len() == puzzles.len()),
        "generate" => kit.generate(&order_like(&puzzles[0]), puzzles.len(), 1).is_ok(),
        _ => false,
    }
}
