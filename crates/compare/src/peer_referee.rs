//! Checks what a peer has printed, outside its time.

use std::cell::LazyCell;
use std::hash::{BuildHasher, RandomState};

use sudoku_core::{Limits, Outcome, Puzzle, Solver, validate};

use crate::error::Dispute;
use crate::peer::Ended;
use crate::race::is_answer;
use crate::reply::{filled_grids, holds_grid, stated_solutions};
use crate::workload::Workload;

/// A peer's line must hold a solution if the puzzle has any, and never a wrong one. Where there are several it may say
/// so instead, and must if the peers prove their solutions unique.
pub struct PeerReferee<'a> {
    workload: &'a Workload,
    peers_prove: bool,
    limits: Limits,
    /// For each puzzle, the hash of the last line that was right. Most runs print the same lines again.
    accepted: Vec<Option<u64>>,
    hasher: RandomState,
    has_unsolvable: bool,
}

/// A line of output, with its number.
type Line<'a> = (&'a str, usize);

impl<'a> PeerReferee<'a> {
    pub fn new(workload: &'a Workload, peers_prove: bool, limits: Limits) -> Self {
        Self {
            workload,
            peers_prove,
            limits: limits.with_solutions(2),
            accepted: vec![None; workload.puzzles.len()],
            hasher: RandomState::new(),
            has_unsolvable: false,
        }
    }

    /// Reviews a run on so many puzzles, which go round the workload.
    pub fn review(
        &mut self,
        entry: &str,
        ended: &Ended,
        puzzles: usize,
    ) -> Result<(), Box<Dispute>> {
        if ended.is_cut_off {
            return Err(Dispute::TooMuch { entry: entry.to_owned() }.into());
        }
        let reviewed = self.review_output(entry, &ended.output, puzzles);
        // Status 1 is how a solver says that some puzzle has no solution.
        if ended.status.success() || ended.status.code() == Some(1) && self.has_unsolvable {
            return reviewed;
        }
        let (entry, message) = (entry.to_owned(), ended.last_message.clone());
        Err(Dispute::Failed { entry, status: ended.status, message }.into())
    }

    fn review_output(
        &mut self,
        entry: &str,
        output: &str,
        puzzles: usize,
    ) -> Result<(), Box<Dispute>> {
        let once = &self.workload.puzzles[..];
        let lines = Vec::from_iter(
            output.lines().map(str::trim).zip(1..).filter(|line| !line.0.is_empty()),
        );

        let has_chatter = lines.len() != puzzles;
        // With a line for each puzzle, any words without a figure in them are an answer.
        let is_remark =
            |text: &str| has_chatter || text.contains(|sign: char| sign.is_ascii_digit());
        // If there is a grid for every puzzle, nothing else can be an answer.
        let has_all_grids = LazyCell::new(|| {
            lines.iter().filter(|line| holds_grid(&once[0], line.0)).count() >= puzzles
        });
        // Some programs repeat the count that their own input begins with.
        let has_count =
            has_chatter && lines.first().is_some_and(|line| line.0 == puzzles.to_string());
        // A status that does not fit is chatter, such as "0 unsolvable", unless the answer then fails to come.
        let (mut misfit, mut chatter, mut answers) = (None, None, 0);
        for &line @ (text, _) in &lines[usize::from(has_count)..] {
            let index = answers % once.len();
            let is_due = answers < puzzles;
            let is_plainly_an_answer = !is_remark(text) || holds_grid(&once[index], text);
            if !is_plainly_an_answer
                && (!is_due || stated_solutions(&once[index], text).is_none() || *has_all_grids)
            {
                chatter = chatter.or(Some(text));
            } else if !is_due || self.accept(index, text) {
                (answers, misfit) = (answers + 1, None);
            } else {
                misfit = misfit.or(Some(line));
                if is_plainly_an_answer {
                    break;
                }
            }
        }
        match misfit {
            Some(line) => Err(self.wrong_line(entry, answers % once.len(), line)),
            None if answers == puzzles => Ok(()),
            None => {
                let chatter = chatter.filter(|_| answers < puzzles).map(|text| shorten(text, 100));
                Err(Dispute::AnswerCount { entry: entry.to_owned(), answers, puzzles, chatter }
                    .into())
            }
        }
    }

    /// Whether the line is a right answer to the puzzle of this index.
    fn accept(&mut self, index: usize, line: &str) -> bool {
        let (puzzle, hash) = (&self.workload.puzzles[index], Some(self.hasher.hash_one(line)));
        let is_right = self.accepted[index] == hash || self.is_right(puzzle, line);
        if is_right {
            self.accepted[index] = hash;
        }
        is_right
    }

    fn is_right(&mut self, puzzle: &Puzzle, line: &str) -> bool {
        let grids = Vec::from_iter(filled_grids(puzzle, line));
        let is_valid = grids.iter().any(|cells| validate::solution(puzzle, cells).is_empty());
        if is_valid && !self.peers_prove {
            return true;
        }
        let right = self.solve(puzzle);
        // A large grid's numbers have spaces between them, and so are no single word.
        let is_solved = is_valid
            || right
                .solution
                .as_ref()
                .is_some_and(|cells| line.contains(&puzzle.format_cells(cells)));
        let says_several = stated_solutions(puzzle, line) == Some(2);
        self.has_unsolvable |= is_answer(&right) && right.solutions == 0;
        match right.solutions {
            _ if !is_solved && !grids.is_empty() => false,
            _ if is_solved && !self.peers_prove => true,
            0 => !says_several,
            1 => is_solved && !says_several,
            _ => says_several,
        }
    }

    fn solve(&self, puzzle: &Puzzle) -> Outcome {
        sudoku_tasks::Fastest.solve(puzzle, &self.limits)
    }

    fn wrong_line(&self, entry: &str, index: usize, (text, line): Line<'_>) -> Box<Dispute> {
        let (place, puzzle) =
            (self.workload.places[index].clone(), self.workload.puzzles[index].clone());
        let outcome = self.solve(&puzzle);
        let right = match &outcome.solution {
            None => "`none`".to_owned(),
            Some(_) if outcome.solutions > 1 && self.peers_prove => "`multiple`".to_owned(),
            Some(cells) if outcome.solutions > 1 => {
                format!("`multiple`, or a solution such as {}", puzzle.format_cells(cells))
            }
            Some(cells) => puzzle.format_cells(cells),
        };
        let given = shorten(text, 2 * right.len() + 100);
        Dispute::WrongLine { place, puzzle, entry: entry.to_owned(), line, given, right }.into()
    }
}

fn shorten(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

#[cfg(test)]
mod tests {
    use sudoku_report::Place;

    use super::*;

    const UNIQUE: &str =
        "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";

    /// The fault in the output for a proper puzzle, one with no solution and one with many. `S` stands for a solution.
    fn fault(output: &str) -> Option<String> {
        let mut workload = Workload::default();
        for (text, line) in
            [UNIQUE.to_owned(), format!("11{}", ".".repeat(79)), ".".repeat(81)].iter().zip(1..)
        {
            workload.push(text.parse().unwrap(), Place { source: "in.txt".into(), line });
        }
        let mut referee = PeerReferee::new(&workload, false, Limits::default());
        let puzzle = &workload.puzzles[0];
        let solution = puzzle.format_cells(&referee.solve(puzzle).solution.unwrap());
        let reviewed = referee.review_output("mine", &output.replace('S', &solution), 3);
        reviewed.err().map(|dispute| dispute.to_string().replace(&solution, "S"))
    }

    #[test]
    fn lines_with_neither_a_grid_nor_a_status_are_passed_over() {
        let rule = "=".repeat(81);
        for output in [
            "S\nnone\nS\nTime: 0.04 s",
            "using multiple threads\nS\n0.1 ms\nno solution\n0.1 ms\nmultiple\n1 unsolvable",
            "3\nS\n0\n26 solutions",
            &format!("{rule}\n{}\n[S]\n-1\nS\n{rule}", ".".repeat(81)),
            "S\nkeine\nS",
            &format!("S\nNot solvable\nS\nper thread: {}", "0.041231 ".repeat(16)),
        ] {
            assert_eq!(fault(output), None, "{output}");
        }
    }

    #[test]
    fn chatter_hides_no_fault() {
        for (output, message) in [
            ("none\nnone\nmultiple\nTime: 0.04 s", "in.txt:1: mine printed `none` on line 1"),
            ("hello\nS\nS\nS", "in.txt:2: mine printed `S` on line 3"),
            ("S\nnone\nTime: 0.04 s", "2 answers for 3 puzzles"),
            ("S\nUsing 2 threads\nS", "in.txt:2: mine printed `S` on line 3"),
            ("S\nnone\nmultiple\nS", "mine printed 4 answers for 3 puzzles"),
            ("1 2 3\n4 5 6", "0 answers for 3 puzzles, and other lines such as `1 2 3`"),
        ] {
            assert!(
                fault(output).is_some_and(|fault| fault.contains(message)),
                "{:?}",
                fault(output)
            );
        }
    }
}
