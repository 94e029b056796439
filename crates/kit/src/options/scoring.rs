//! The calls that score a model's answers.

use sudoku_core::read::find_answers;
use sudoku_core::{Grid, Limits, Puzzle};
use sudoku_modes::WorkProfile;
use sudoku_tasks::{Answer, JudgedMoves, Mark, Task};

use super::Options;
use crate::score::{Reply, Score};

impl Options {
    /// Makes [`Options::check_moves`] and [`Options::check_moves_all`] number rows and columns from 0.
    pub fn with_rows_from_zero(self) -> Self {
        Self { counts_from_zero: true, ..self }
    }

    /// See [`score`](crate::score).
    pub fn score(&self, puzzle: &Puzzle, reply: Reply<'_>) -> Score {
        score_grid(puzzle, reply, self.one(&self.proving(), puzzle).0, &self.limits())
    }

    /// See [`score_all`](crate::score_all).
    pub fn score_all(&self, pairs: &[(Puzzle, Reply<'_>)]) -> Vec<Score> {
        self.score_each(pairs, self.proving().profile(), score_grid)
    }

    /// See [`check_moves`](crate::check_moves).
    pub fn check_moves(&self, puzzle: &Puzzle, reply: &str) -> Score {
        self.score_moves(puzzle, reply, self.one(&self.proving(), puzzle).0, &self.limits())
    }

    /// See [`check_moves_all`](crate::check_moves_all).
    pub fn check_moves_all(&self, pairs: &[(Puzzle, &str)]) -> Vec<Score> {
        self.score_each(pairs, JudgedMoves::PROFILE, |puzzle, reply, answer, limits| {
            self.score_moves(puzzle, reply, answer, limits)
        })
    }

    fn score_moves(
        &self,
        puzzle: &Puzzle,
        reply: &str,
        mut answer: Answer,
        limits: &Limits,
    ) -> Score {
        let JudgedMoves { mark, moves } =
            JudgedMoves::of(puzzle, reply, self.counts_from_zero, &mut answer, limits);
        Score::new(puzzle, answer, mark, moves)
    }

    /// A puzzle that comes several times in a row is solved once for each batch.
    fn score_each<R: Copy + Sync>(
        &self,
        pairs: &[(Puzzle, R)],
        profile: WorkProfile,
        score: impl Fn(&Puzzle, R, Answer, &Limits) -> Score + Sync,
    ) -> Vec<Score> {
        let (alone, limits) =
            (Self { solving: self.proving().0, ..self.clone().with_threads(1) }, self.limits());
        self.in_ranges(pairs.iter().map(|(puzzle, _)| puzzle), profile, |batch| {
            let mut scores = Vec::with_capacity(batch.len());
            let groups = pairs[batch].chunk_by(|(one, _), (next, _)| one == next);
            let answers =
                alone.solve_all(&Vec::from_iter(groups.clone().map(|group| group[0].0.clone())));
            for (group, answer) in groups.zip(answers) {
                let copies = group.iter().zip(std::iter::repeat_n(answer, group.len()));
                scores.extend(
                    copies.map(|((puzzle, reply), answer)| score(puzzle, *reply, answer, &limits)),
                );
            }
            scores
        })
    }

    fn limits(&self) -> Limits {
        self.solving.limits(&self.cancel)
    }
}

fn score_grid(puzzle: &Puzzle, reply: Reply<'_>, mut answer: Answer, limits: &Limits) -> Score {
    let mark = match reply {
        Reply::Text(text) => Mark::of(puzzle, &find_answers(text, puzzle), &mut answer, limits),
        Reply::Cells(cells) => {
            Mark::of(puzzle, &[Ok::<_, ()>(Grid::from(cells))], &mut answer, limits)
        }
    };
    Score::new(puzzle, answer, mark, Vec::new())
}
