//! A solver for graphics cards, by way of wgpu. It needs the feature `gpu`.
//!
//! Workers put their batches into *trays* on the card. The card searches in short *rounds*, over all trays at
//! once, and each of its threads parks its search at the end of a round. So no round is long, and none waits for
//! its hardest puzzle. A solver on the processor takes what the card leaves.

#[cfg(feature = "gpu")]
mod card;
#[cfg(not(feature = "gpu"))]
#[path = "absent.rs"]
mod card;
pub mod program;
pub mod record;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use card::{Adapter, Card};
use program::TRAY_SIZE;
use record::{Price, Record};
use sudoku_core::{Device, End, Limits, Outcome, Puzzle, Search, Solver, SolverError};

/// The environment variable that picks an adapter by a part of its name, unless [`choose_adapter`] has.
pub const ADAPTER_VARIABLE: &str = "WGPU_ADAPTER_NAME";

static CHOICE: OnceLock<String> = OnceLock::new();

/// Picks the adapter whose name has this in it, in any letter case. Only the first call counts, and only for
/// solvers that have not been used yet.
pub fn choose_adapter(name: &str) {
    CHOICE.get_or_init(|| name.to_owned());
}

/// What [`choose_adapter`] was given, to pass on to another process in [`ADAPTER_VARIABLE`].
pub fn chosen_adapter() -> Option<&'static str> {
    CHOICE.get().map(String::as_str)
}

/// The solver. A puzzle's solution and guesses are the same in any batch and on any adapter.
pub struct Gpu {
    processor: &'static dyn Solver,
    adapter: OnceLock<Result<Adapter, String>>,
    card: OnceLock<Result<Card, String>>,
}

impl Gpu {
    /// `processor` takes long and deep searches, pencil marks and other shapes. Nothing is started yet.
    pub fn new(processor: &'static dyn Solver) -> Self {
        Self { processor, adapter: OnceLock::new(), card: OnceLock::new() }
    }

    fn adapter(&self) -> Result<&Adapter, String> {
        let wanted = || CHOICE.get().cloned().or_else(|| std::env::var(ADAPTER_VARIABLE).ok());
        self.adapter
            .get_or_init(|| Adapter::find(wanted().as_deref()))
            .as_ref()
            .map_err(String::clone)
    }

    fn card(&self) -> Result<&Card, SolverError> {
        let card = self.card.get_or_init(|| Card::open(self.adapter()?));
        card.as_ref().map_err(|cause| SolverError::new(self, cause))
    }

    /// Has the processor finish the puzzles at these places, in the time that they have left.
    fn hand_over(
        &self,
        places: Vec<usize>,
        puzzles: &[Puzzle],
        limits: &Limits,
        outcomes: &mut [Outcome],
    ) {
        let left = Vec::from_iter(places.iter().map(|&at| puzzles[at].clone()));
        for (at, mut outcome) in places.into_iter().zip(self.processor.solve_batch(&left, limits)) {
            let begun = &outcomes[at];
            (outcome.sweeps, outcome.is_handed_over) = (begun.sweeps, true);
            outcome.guesses += begun.guesses;
            outcome.time += begun.time;
            outcomes[at] = outcome;
        }
    }
}

/// Notes what the card has made of a puzzle; `false` if the processor has to go on with it.
///
/// It works in place, since building an outcome and then moving it takes twice as long.
#[inline]
fn note(record: &Record, price: Price, limits: &Limits, outcome: &mut Outcome) -> bool {
    let account = record::account(record);
    (outcome.guesses, outcome.sweeps) = (account.guesses.into(), account.sweeps);
    outcome.time = price.of(account.sweeps);
    let found =
        account.solutions.map(u64::from).filter(|&found| found < 2 || limits.solutions <= 2);
    match found {
        _ if outcome.guesses > limits.guesses => outcome.end = End::OutOfGuesses,
        _ if limits.timeout.is_some_and(|timeout| outcome.time > timeout) => {
            outcome.end = End::TimedOut
        }
        None => return false,
        Some(0) => {}
        Some(found) => {
            record::unpack(record, outcome.solution.insert([0; 81].into()));
            outcome.solutions = found;
            outcome.end = if found >= limits.solutions { End::Enough } else { End::Exhausted };
        }
    }
    true
}

impl Solver for Gpu {
    fn name(&self) -> &'static str {
        "gpu"
    }

    /// A variant never goes to the card.
    fn knows_rules(&self) -> bool {
        self.processor.knows_rules()
    }

    fn lanes(&self) -> usize {
        TRAY_SIZE
    }

    fn instruction_set(&self) -> &'static str {
        "wgsl"
    }

    fn device(&self) -> Option<Device> {
        self.adapter().ok().map(Adapter::device)
    }

    fn start(&self) -> Result<(), SolverError> {
        self.card().map(drop)
    }

    /// A card cannot show its solutions one by one.
    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        self.processor.search(puzzle, search)
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        self.solve_batch(std::slice::from_ref(puzzle), limits).swap_remove(0)
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        self.try_solve_batch(puzzles, limits).unwrap_or_else(|_| {
            let mut outcomes = vec![Outcome::default(); puzzles.len()];
            self.hand_over((0..puzzles.len()).collect(), puzzles, limits, &mut outcomes);
            outcomes
        })
    }

    fn try_solve_batch(
        &self,
        puzzles: &[Puzzle],
        limits: &Limits,
    ) -> Result<Vec<Outcome>, SolverError> {
        let (card, mut outcomes, mut left) =
            (self.card()?, Vec::with_capacity(puzzles.len()), Vec::new());
        for part in puzzles.chunks(TRAY_SIZE) {
            let (first, mut unfit) = (outcomes.len(), Vec::new());
            let pack = |at: usize, record: &mut Record| {
                if !record::pack(&part[at], record) {
                    unfit.push(first + at);
                }
            };
            let take = |answered: &[Record], price| {
                for record in answered {
                    let at = outcomes.len();
                    outcomes.push(Outcome::default());
                    if !note(record, price, limits, &mut outcomes[at]) {
                        left.push(at);
                    }
                }
            };
            card.solve(part.len(), pack, limits, take)
                .map_err(|cause| SolverError::new(self, cause))?;
            unfit.iter().for_each(|&at| outcomes[at] = Outcome::default());
            left.extend(unfit);
        }
        left.sort_unstable();
        left.dedup();
        if !left.is_empty() {
            self.hand_over(left, puzzles, limits, &mut outcomes);
        }
        Ok(outcomes)
    }
}
