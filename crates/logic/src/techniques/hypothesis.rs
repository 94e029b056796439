//! What a player does when no technique helps: choose a cell, try a digit, follow the singles to a
//! contradiction, go back, and take another.

use sudoku_deduction::{Board, Candidate, tightest_cell};
use sudoku_rules::Reasoner;

use crate::reason::{Argument, Ending, Focus, Names, Trial};
use crate::technique::Technique::Hypothesis;
use crate::techniques::report::{Effect, Finding, Reason};
use crate::techniques::variant;

/// Nobody would read more trials for one cell than these.
const MOST_TRIALS: usize = 200;
/// On shapes of up to so many cells, every tight cell is tried out to find the shortest way.
const MOST_CELLS_TO_COMPARE: usize = 81;

/// Places the digit that `solution` has in the cell `chosen`, or else in that whose other digits fail soonest.
pub fn find(
    board: &Board,
    rules: Option<&Reasoner>,
    solution: &[u8],
    chosen: Option<usize>,
    names: Names<'_>,
) -> Option<Finding> {
    let mut best: Option<(usize, usize, Vec<Trial>)> = None;
    for cell in chosen.map_or_else(|| tight_cells(board), |cell| vec![cell]) {
        let allowed = best.as_ref().map_or(MOST_TRIALS, |best| best.0.saturating_sub(1));
        let mut search = Search { names, rules, left: allowed };
        let wrong = board.candidates(cell).filter(|&digit| digit != solution[cell]);
        let trials =
            Vec::from_iter(wrong.map(|digit| search.outer_trial(board, Candidate { cell, digit })));
        let is_whole = trials.iter().all(|trial| trial.ending != Ending::TooLong);
        if is_whole || best.is_none() {
            best = Some((if is_whole { allowed - search.left } else { MOST_TRIALS }, cell, trials));
        }
    }
    let (_, cell, trials) = best?;
    let options = board.candidates(cell);
    let reason = Reason {
        pattern: options.map(|digit| Candidate { cell, digit }).collect(),
        focus: Focus::Cells(names.cells([cell])),
        argument: Argument::Hypothesis {
            cell: names.cell(cell),
            options: names.digits(options),
            guess: names.digit(solution[cell]),
            trials,
        },
    };
    let effect = Effect::place(Hypothesis, Candidate::new(cell, solution[cell]));
    Some(Finding { effect, reason: Some(Box::new(reason)) })
}

/// The blank cells with the fewest candidates; just the best of them on a large shape.
fn tight_cells(board: &Board) -> Vec<usize> {
    let Some(tightest) = tightest_cell(board) else { return Vec::new() };
    let as_tight = |&cell: &usize| {
        cell != tightest && board.candidates(cell).len() == board.candidates(tightest).len()
    };
    let others = board
        .blank_cells()
        .filter(as_tight)
        .filter(|_| board.values().len() <= MOST_CELLS_TO_COMPARE);
    [tightest].into_iter().chain(others).collect()
}

struct Search<'a> {
    names: Names<'a>,
    rules: Option<&'a Reasoner>,
    /// How many more trials may be made.
    left: usize,
}

impl Search<'_> {
    /// A trial that does not fail is given without its parts.
    fn outer_trial(&mut self, board: &Board, tried: Candidate) -> Trial {
        let assumption = self.names.claim(tried, true);
        self.refute(board, tried).unwrap_or_else(|ending| Trial {
            assumption,
            singles: Vec::new(),
            has_rules: false,
            ending,
        })
    }

    /// `Err` if the trial reaches a solution, or goes on for too long.
    fn refute(&mut self, board: &Board, tried: Candidate) -> Result<Trial, Ending> {
        self.left = self.left.checked_sub(1).ok_or(Ending::TooLong)?;
        let (mut board, mut singles) = after(board, tried);
        let broken = self.follow_rules(&mut board, &mut singles).err();
        let broken = broken.map(|cells| Ending::Broken(self.names.cells(cells)));
        let ending = match broken.or_else(|| self.dead_end(&board)) {
            Some(ending) => ending,
            None => {
                let cell = most_telling(&board).ok_or(Ending::Solution)?;
                let each = board
                    .candidates(cell)
                    .map(|digit| self.refute(&board, Candidate { cell, digit }));
                let trials = each.collect::<Result<_, _>>()?;
                Ending::Split { cell: self.names.cell(cell), trials }
            }
        };
        let claim = |candidate| self.names.claim(candidate, true);
        Ok(Trial {
            assumption: claim(tried),
            singles: singles.into_iter().map(claim).collect(),
            has_rules: self.rules.is_some(),
            ending,
        })
    }

    /// Goes on by a variant's rules, and by the singles that they leave.
    fn follow_rules(
        &self,
        board: &mut Board,
        singles: &mut Vec<Candidate>,
    ) -> Result<(), Vec<usize>> {
        let Some(rules) = self.rules else { return Ok(()) };
        while !board.is_broken() && variant::sweep(board, rules, true)? {
            singles.extend(std::iter::from_fn(|| board.place_oldest_single()));
        }
        Ok(())
    }

    fn dead_end(&self, board: &Board) -> Option<Ending> {
        let no_digit = || board.blank_cells().find(|&cell| board.candidates(cell).is_empty());
        let no_place = || {
            let lacks = |house: usize, digit| {
                let cells = board.shape().houses()[house].cells();
                board.places(house, digit) == 0
                    && cells.iter().all(|&cell| board.values()[cell] != digit)
            };
            board
                .houses()
                .find_map(|house| Some((house, board.digits().find(|&digit| lacks(house, digit))?)))
        };
        board.is_broken().then_some(())?;
        no_digit().map(|cell| Ending::NoDigit(self.names.cell(cell))).or_else(|| {
            let (house, digit) = no_place()?;
            Some(Ending::NoPlace { house: self.names.house(house), digit: self.names.digit(digit) })
        })
    }
}

/// The position after a digit and the singles that follow, and those in their order.
fn after(board: &Board, tried: Candidate) -> (Board, Vec<Candidate>) {
    let mut board = board.clone();
    board.place(tried);
    let singles = std::iter::from_fn(|| board.place_oldest_single()).collect();
    (board, singles)
}

/// The tight cell whose digits leave the fewest and the smallest positions to go on with.
fn most_telling(board: &Board) -> Option<usize> {
    let left_by = |&cell: &usize| {
        let positions =
            board.candidates(cell).map(|digit| after(board, Candidate { cell, digit }).0);
        positions
            .filter(|next| !next.is_broken())
            .map(|next| next.blanks().pow(3) + 1)
            .sum::<usize>()
    };
    tight_cells(board).into_iter().min_by_key(left_by)
}
