//! Finds the rules of a proper puzzle that could go.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sudoku_core::{End, Limits, Outcome, Puzzle, Solver};

use crate::answer::Answer;
use crate::conflict::rule_words;
use crate::status::Status;

/// When rules are taken away, one stays if the proof that it can go takes more guesses.
const LONGEST_PROOF: u64 = 100_000;

/// The puzzle without the word at a place of its [`rule_words`].
fn without(puzzle: &Puzzle, place: usize) -> Puzzle {
    let Some(index) = place.checked_sub(puzzle.shape().has_diagonals().into()) else {
        return puzzle.clone().without_diagonals();
    };
    let mut rules = puzzle.rules().to_vec();
    rules.remove(index);
    puzzle.clone().with_rules(rules).expect("fewer rules fit the same shape")
}

/// `None` if a limit ended the trial. Where all dots are given, the lack of one can lead to another solution.
fn is_spare(trial: &Outcome, solution: &[u8]) -> Option<bool> {
    let is_same = trial.solution.as_deref() == Some(solution);
    (matches!(trial.end, End::Exhausted | End::Enough) || trial.solutions > 0 && !is_same)
        .then(|| trial.is_unique() && is_same)
}

/// The words of the rules that could each go by itself. `None` if the puzzle is not proper, or if a limit ends the
/// work; `answer` then says why.
pub fn find(
    puzzle: &Puzzle,
    answer: &mut Answer,
    solver: &dyn Solver,
    limits: &Limits,
) -> Option<Vec<String>> {
    let (solution, mut spare) =
        (answer.solution.clone().filter(|_| answer.status == Status::Unique)?, Vec::new());
    for (place, word) in rule_words(puzzle).into_iter().enumerate() {
        let trial = solver.solve(&without(puzzle, place), &limits.after(answer.time));
        answer.time += trial.time;
        let Some(is_spare) = is_spare(&trial, &solution) else {
            answer.cut_short(trial.end);
            return None;
        };
        spare.extend(is_spare.then_some(word));
    }
    Some(spare)
}

/// Takes rules away in an order that the seed decides. Returns whether all that are left are proved to be needed.
pub fn remove(
    puzzle: &mut Puzzle,
    solution: &[u8],
    seed: u64,
    solver: &dyn Solver,
    limits: &Limits,
) -> bool {
    let (limits, mut spent) =
        (limits.clone().with_guesses(limits.guesses.min(LONGEST_PROOF)), Default::default());
    let (mut waiting, mut needed, mut is_minimal) = (rule_words(puzzle), Vec::new(), true);
    waiting.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    while let Some(word) = waiting.pop() {
        let place = rule_words(puzzle)
            .iter()
            .position(|own| *own == word)
            .expect("only a word's own turn takes it away");
        let smaller = without(puzzle, place);
        let trial = solver.solve(&smaller, &limits.after(spent));
        spent += trial.time;
        match is_spare(&trial, solution) {
            Some(true) => {
                *puzzle = smaller;
                waiting.append(&mut needed);
            }
            // It only lifted another rule, which may yet go.
            Some(false)
                if trial.solution.as_deref() != Some(solution) && trial.end == End::Exhausted =>
            {
                needed.push(word)
            }
            Some(false) => {}
            None => is_minimal = false,
        }
    }
    is_minimal
}
