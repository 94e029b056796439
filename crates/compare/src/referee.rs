//! Checks the answers of each run of our own solvers, outside its time.

use sudoku_core::{Grid, Outcome, validate};

use crate::error::Dispute;
use crate::race::is_answer;
use crate::workload::Workload;

/// Validates every answer, and holds it against the first that any entry gave.
pub struct Referee<'a> {
    workload: &'a Workload,
    entries: Vec<String>,
    first: Vec<Option<FirstAnswer>>,
}

#[derive(Clone)]
struct FirstAnswer {
    entry: usize,
    solutions: u64,
    solution: Option<Grid>,
}

impl<'a> Referee<'a> {
    pub fn new(workload: &'a Workload) -> Self {
        Self { workload, entries: Vec::new(), first: vec![None; workload.puzzles.len()] }
    }

    pub fn review(&mut self, entry: &str, outcomes: &[Outcome]) -> Result<(), Box<Dispute>> {
        self.entries.push(entry.to_owned());
        for (index, outcome) in
            (0..self.first.len()).cycle().zip(outcomes).filter(|(_, outcome)| is_answer(outcome))
        {
            let puzzle = &self.workload.puzzles[index];
            let subject = || (self.workload.places[index].clone(), puzzle.clone());
            let is_new =
                self.first[index].as_ref().is_none_or(|first| first.solution != outcome.solution);
            if is_new && outcome.solutions > 0 {
                let violations =
                    validate::solution(puzzle, outcome.solution.as_deref().unwrap_or_default());
                if !violations.is_empty() {
                    let ((place, puzzle), entry) = (subject(), entry.to_owned());
                    return Err(Dispute::Wrong { place, puzzle, entry, violations }.into());
                }
            }
            let first = self.first[index].get_or_insert_with(|| FirstAnswer {
                entry: self.entries.len() - 1,
                solutions: outcome.solutions,
                solution: outcome.solution.clone(),
            });
            if first.solutions != outcome.solutions {
                let (place, puzzle) = subject();
                let entries = [self.entries[first.entry].clone(), entry.to_owned()];
                let counts = [first.solutions, outcome.solutions];
                return Err(Dispute::Disagreement { place, puzzle, entries, counts }.into());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Limits, Solver};
    use sudoku_report::Place;

    use super::*;

    #[test]
    fn a_wrong_or_different_answer_names_the_puzzle() {
        let mut workload = Workload::default();
        workload.push(".".repeat(81).parse().unwrap(), Place { source: "in.txt".into(), line: 7 });
        let right = sudoku_tasks::Fastest.solve(&workload.puzzles[0], &Limits::default());
        let review = |change: fn(&mut Outcome)| {
            let (mut referee, mut changed) = (Referee::new(&workload), right.clone());
            change(&mut changed);
            referee.review("first", std::slice::from_ref(&right)).unwrap();
            referee.review("second", &[changed]).map_err(|dispute| dispute.to_string())
        };
        assert_eq!(review(|_| {}), Ok(()));
        let miscounted = review(|outcome| outcome.solutions = 1).unwrap_err();
        assert!(miscounted.starts_with("in.txt:7: the entries disagree"));
        let wrong = review(|outcome| outcome.solution = Some([1; 81].into())).unwrap_err();
        assert!(wrong.starts_with("in.txt:7: second gave a wrong"));
    }
}
