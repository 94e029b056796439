//! Checks the answers of each run, outside its time.

use sudoku_core::{Grid, Limits, Outcome, Puzzle, Solver, validate};

use crate::error::Dispute;
use crate::peer::Ended;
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

    /// A peer's line must hold a solution if the puzzle has any, and never a wrong one. Where there are several it
    /// may say so instead, and must if it `proves`.
    pub fn review_lines(
        &self,
        entry: &str,
        ended: &Ended,
        copies: usize,
        proves: bool,
        limits: &Limits,
    ) -> Result<(), Box<Dispute>> {
        let (puzzles, entry) = (&self.workload.puzzles, entry.to_owned());
        let lines = Vec::from_iter(
            ended.output.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()),
        );
        if ended.is_cut_off {
            return Err(Dispute::TooMuch { entry }.into());
        }
        // Status 1 is how a solver says that some puzzle has no solution.
        let has_unsolvable = self.first.iter().flatten().any(|first| first.solutions == 0);
        if !(ended.status.success() || ended.status.code() == Some(1) && has_unsolvable) {
            return Err(Dispute::Failed {
                entry,
                status: ended.status,
                message: ended.last_message.clone(),
            }
            .into());
        }
        // Some programs repeat the count that their own input begins with.
        let count = copies * puzzles.len();
        let has_count = lines.len() == count + 1 && lines[0].1.trim() == count.to_string();
        let lines = &lines[usize::from(has_count)..];
        for ((index, puzzle), &(number, line)) in
            puzzles.iter().enumerate().cycle().take(count).zip(lines)
        {
            let first = self.first[index].as_ref();
            let known = first.and_then(|first| first.solution.as_ref());
            let is_known = known.is_some_and(|cells| line.contains(&puzzle.format_cells(cells)));
            let grids =
                if is_known { Vec::new() } else { Vec::from_iter(filled_grids(puzzle, line)) };
            let is_solved =
                is_known || grids.iter().any(|cells| validate::solution(puzzle, cells).is_empty());
            if is_solved && !proves {
                continue;
            }
            let right = sudoku_tasks::Fastest.solve(puzzle, &limits.clone().with_solutions(2));
            let is_right = match right.solutions {
                _ if !is_solved && !grids.is_empty() => false,
                0 => !says_several(puzzle, line),
                1 => is_solved && !says_several(puzzle, line),
                _ => says_several(puzzle, line),
            };
            if !is_right {
                let right = match &right.solution {
                    None => "that it has none".to_owned(),
                    Some(_) if right.solutions > 1 && proves => "`multiple`".to_owned(),
                    Some(cells) if right.solutions > 1 => {
                        format!("`multiple`, or a solution such as {}", puzzle.format_cells(cells))
                    }
                    Some(cells) => puzzle.format_cells(cells),
                };
                let (place, puzzle) = (self.workload.places[index].clone(), puzzle.clone());
                let given = line.trim().chars().take(2 * right.len() + 100).collect();
                return Err(Dispute::WrongLine {
                    place,
                    puzzle,
                    entry,
                    line: number + 1,
                    given,
                    right,
                }
                .into());
            }
        }
        if lines.len() != count {
            return Err(Dispute::LineCount { entry, lines: lines.len(), puzzles: count }.into());
        }
        Ok(())
    }
}

/// Whether a line says that there is more than one solution: in words, or by a count that cannot be anything else.
fn says_several(puzzle: &Puzzle, line: &str) -> bool {
    const PHRASES: [&str; 7] = [
        "multiple",
        "ambiguous",
        "not unique",
        "non-unique",
        "several solutions",
        "many solutions",
        "more than one",
    ];
    let line = line.replace(&puzzle.to_string(), " ").to_lowercase();
    let is_word = |word: &&str| !word.is_empty() && word.len() < puzzle.clues().len();
    let words = Vec::from_iter(line.split([' ', '\t', ',', ';', ':', '+']).filter(is_word));
    let is_count = |word: &str| word.parse::<u64>().is_ok_and(|count| count > 1);
    let is_filled = filled_grids(puzzle, &line).next().is_some();
    PHRASES.iter().any(|phrase| line.contains(phrase))
        || matches!(words[..], [only] if is_count(only) && !is_filled)
        || words.windows(2).any(|pair| is_count(pair[0]) && pair[1] == "solutions")
}

/// The words of a line that have one of the puzzle's symbols for every cell.
fn filled_grids<'a>(puzzle: &'a Puzzle, line: &'a str) -> impl Iterator<Item = Vec<u8>> + 'a {
    let digits = Vec::from_iter(1..=puzzle.shape().size() as u8);
    let symbols = Vec::from_iter(puzzle.format_cells(&digits).chars());
    let digit =
        move |symbol| symbols.iter().position(|&known| known == symbol).map(|at| at as u8 + 1);
    line.split([' ', '\t', ',', ';', ':', '"'])
        .filter_map(move |word| word.chars().map(&digit).collect::<Option<Vec<u8>>>())
        .filter(|cells| cells.len() == puzzle.clues().len())
}

#[cfg(test)]
mod tests {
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
