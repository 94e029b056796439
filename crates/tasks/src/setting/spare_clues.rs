//! Finds the clues of a proper puzzle that could each go.

use sudoku_core::{End, Limits, Outcome, Puzzle, Solver};
use sudoku_simd::Simd;

use crate::answer::Answer;
use crate::fault::Fault;
use crate::status::Status;

/// The trials of so many puzzles are solved together.
const PUZZLES_AT_ONCE: usize = 256;
/// A longer trial is left for later, where the puzzle's time limit applies.
const FIRST_LOOK_GUESSES: u64 = 2000;

/// For each clue of a puzzle, whether it is spare, if that is known.
pub type Known = Vec<Option<bool>>;

/// The cells that have a clue.
fn clue_cells(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    (0..puzzle.clues().len()).filter(|&cell| puzzle.clues()[cell] != 0)
}

/// The puzzle without a cell's clue.
fn trial(puzzle: &Puzzle, cell: usize) -> Puzzle {
    let mut clues = puzzle.clues().clone();
    clues[cell] = 0;
    puzzle.with_clues(clues).expect("fewer clues fit the same shape")
}

fn is_spare(trial: &Outcome) -> Option<bool> {
    matches!(trial.end, End::Exhausted | End::Enough).then_some(trial.end == End::Exhausted)
}

/// Settles the quick trials of many puzzles in the lanes, and adds that work to each one's time.
pub fn first_look(puzzles: &[Puzzle], outcomes: &mut [Outcome], limits: &Limits) -> Vec<Known> {
    let (simd, mut known) = (Simd::new(), vec![Known::new(); puzzles.len()]);
    let limits = limits.clone().with_guesses(limits.guesses.min(FIRST_LOOK_GUESSES));
    let is_fit = |&at: &usize| outcomes[at].is_unique() && simd.takes(&puzzles[at]);
    for some in Vec::from_iter((0..puzzles.len()).filter(is_fit)).chunks(PUZZLES_AT_ONCE) {
        let all = some
            .iter()
            .flat_map(|&at| clue_cells(&puzzles[at]).map(move |cell| trial(&puzzles[at], cell)));
        let tried = simd.solve_batch(&Vec::from_iter(all), &limits);
        let mut tried = tried.iter();
        for &at in some {
            for trial in tried.by_ref().take(puzzles[at].clue_count()) {
                outcomes[at].time += trial.time;
                known[at].push(is_spare(trial));
            }
        }
    }
    known
}

/// The cells of a proper puzzle whose clue could go by itself. `None` for any other puzzle, or if a
/// limit ends the work; `answer` then says why.
pub fn find(
    puzzle: &Puzzle,
    known: &Known,
    answer: &mut Answer,
    solver: &dyn Solver,
    limits: &Limits,
) -> Option<Vec<usize>> {
    if answer.status == Status::Unique && puzzle.marks().is_some() {
        answer.refuse(Fault::PencilMarks);
    }
    let mut spare = (answer.status == Status::Unique).then(Vec::new)?;
    for (at, cell) in clue_cells(puzzle).enumerate() {
        let is_spare = known.get(at).copied().flatten().or_else(|| {
            let outcome = solver.solve(&trial(puzzle, cell), &limits.after(answer.time));
            answer.time += outcome.time;
            is_spare(&outcome).or_else(|| {
                answer.cut_short(outcome.end);
                None
            })
        })?;
        spare.extend(is_spare.then_some(cell));
    }
    Some(spare)
}
