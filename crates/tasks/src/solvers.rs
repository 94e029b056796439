//! The list of solvers.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sudoku_core::{Grid, Puzzle, Shape, Solver};

use crate::fastest::Fastest;

/// A new solver needs one line here, and is then in the command line, the comparisons, the
/// benchmarks and the agreement tests. Anything slow or fallible belongs in its [`Solver::start`].
static SOLVERS: LazyLock<Vec<Box<dyn Solver>>> = LazyLock::new(|| {
    vec![
        Box::new(sudoku_naive::Naive),
        Box::new(sudoku_mrv::Mrv),
        Box::new(sudoku_deduction::Deduction),
        Box::new(sudoku_simd::Simd::new()),
        Box::new(sudoku_sat::Sat),
        Box::new(sudoku_simd::Bands::new()),
        Box::new(sudoku_sat::Learning),
        Box::new(sudoku_gpu::Gpu::new(&Fastest)),
        Box::new(sudoku_rules::Rules),
    ]
});

/// One of the solvers. It parses from its name, such as `mrv`, and displays as that.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SolverName(usize);

/// No solver has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no solver is called {0:?}; there are {all:?}", all = Vec::from_iter(SolverName::all()))]
pub struct UnknownSolver(String);

impl SolverName {
    /// Every solver.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SOLVERS.len()).map(Self)
    }

    /// The solver itself.
    pub fn solver(self) -> &'static dyn Solver {
        &*SOLVERS[self.0]
    }

    /// The name.
    pub fn as_str(self) -> &'static str {
        self.solver().name()
    }

    /// The entry of a solver that is in the list.
    pub(crate) fn of(solver: &dyn Solver) -> Self {
        solver.name().parse().expect("every solver of the workspace is listed")
    }
}

impl Fastest {
    /// The solvers that it tries on a shape, in order.
    pub fn solvers_for(shape: &Shape) -> Vec<SolverName> {
        let empty = Puzzle::new(shape, Grid::blank(shape.cell_count()));
        empty.iter().flat_map(default_solvers).collect()
    }
}

/// The solvers that [`Fastest`] tries on a puzzle, which may be a variant.
pub fn default_solvers(puzzle: &Puzzle) -> Vec<SolverName> {
    Fastest::solvers(puzzle).into_iter().map(SolverName::of).collect()
}

impl FromStr for SolverName {
    type Err = UnknownSolver;

    fn from_str(name: &str) -> Result<Self, UnknownSolver> {
        Self::all().find(|known| known.as_str() == name).ok_or_else(|| UnknownSolver(name.into()))
    }
}

impl TryFrom<String> for SolverName {
    type Error = UnknownSolver;

    fn try_from(name: String) -> Result<Self, UnknownSolver> {
        name.parse()
    }
}

impl From<SolverName> for String {
    fn from(name: SolverName) -> Self {
        name.as_str().to_owned()
    }
}

impl fmt::Display for SolverName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for SolverName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
