//! The solvers that learn from each dead end. That is wasted on a 9x9, but it is what finishes a hard
//! 25x25. [`Sat`] hands the puzzle to the general solver BatSat; [`Learning`] is made for Sudoku.
//!
//! ```
//! use sudoku_core::{Limits, Solver};
//!
//! let puzzle = "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1.....";
//! assert!(sudoku_sat::Sat.solve(&puzzle.parse()?, &Limits::default()).is_unique());
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod crossing;
mod encode;
mod learning;
mod singles;

use std::cell::RefCell;
use std::ops::ControlFlow;

use batsat::{Callbacks, SolverInterface, SolverOpts, lbool};
pub use learning::Learning;
use sudoku_core::{Puzzle, Search, Solver};

/// The SAT solver, for any shape. Its guesses are the conflicts that it learnt from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sat;

/// Lets the SAT solver ask whether to stop, and counts its conflicts.
struct Watch<'a, 'b>(RefCell<&'a mut Search<'b>>);

impl Callbacks for Watch<'_, '_> {
    fn on_new_clause(&mut self, _: &[batsat::Lit], kind: batsat::ClauseKind) {
        self.0.get_mut().guessed(u64::from(kind == batsat::ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0.borrow_mut().check().is_break()
    }
}

impl Solver for Sat {
    fn name(&self) -> &'static str {
        "sat"
    }

    fn learns(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let Some(candidates) = singles::candidates(puzzle) else {
            return ControlFlow::Continue(());
        };
        // Rare restarts and a long memory for useful clauses suit these small, hard formulas.
        let options = SolverOpts {
            var_decay: 0.98,
            luby_restart: false,
            restart_inc: 1.5,
            learntsize_factor: 0.15,
            clause_decay: 0.9999,
            ..SolverOpts::default()
        };
        let mut solver = batsat::Solver::new(options, Watch(RefCell::new(search)));
        let choices = encode::encode(puzzle.shape(), &candidates, &mut solver)?;
        let mut cells =
            Vec::from_iter(candidates.iter().map(|digits| digits.single().unwrap_or(0)));
        while solver.solve_limited(&[]) == lbool::TRUE {
            let mut another = Vec::new();
            for choice in
                choices.iter().filter(|choice| solver.value_lit(choice.literal) == lbool::TRUE)
            {
                cells[choice.cell] = choice.digit;
                another.push(!choice.literal);
            }
            solver.cb_mut().0.get_mut().solution(&cells)?;
            if !solver.add_clause_reuse(&mut another) {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}
