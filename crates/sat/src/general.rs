//! Hands the formula to the general solver BatSat.

use std::cell::RefCell;
use std::ops::ControlFlow;

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, lbool};
use sudoku_core::{Puzzle, Search, Solver};

use crate::formula::{Formula, Literal};
use crate::singles;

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
        let formula = Formula::new(puzzle.shape(), &candidates, search)?;
        let mut solver = batsat::Solver::new(options, Watch(RefCell::new(search)));
        // Trying "true" first settles far more than trying "false".
        let variables =
            Vec::from_iter((0..formula.variables).map(|_| solver.new_var(lbool::TRUE, true)));
        let own = |literal: Literal| Lit::new(variables[literal.variable()], literal.is_positive());
        for group in &formula.groups {
            solver.cb_mut().0.get_mut().poll()?;
            exactly_one(&mut solver, &Vec::from_iter(group.iter().copied().map(own)));
        }
        while solver.solve_limited(&[]) == lbool::TRUE {
            let is_true = |variable: usize| solver.value_var(variables[variable]) == lbool::TRUE;
            let placed = (0..formula.candidates.len()).filter(|&variable| is_true(variable));
            let mut another = Vec::from_iter(placed.map(|variable| own(!Literal::of(variable))));
            let cells = formula.solution(is_true);
            solver.cb_mut().0.get_mut().solution(&cells)?;
            if !solver.add_clause_reuse(&mut another) {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}

fn exactly_one(solver: &mut impl SolverInterface, options: &[Lit]) {
    let mut clause = options.to_vec();
    solver.add_clause_reuse(&mut clause);
    for (at, &second) in options.iter().enumerate() {
        for &first in &options[..at] {
            clause.clear();
            clause.extend([!first, !second]);
            solver.add_clause_reuse(&mut clause);
        }
    }
}
