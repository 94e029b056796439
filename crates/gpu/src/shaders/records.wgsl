// The forms that a puzzle has on the card. `record.rs` and `round.rs` have the host's side of them.

// Four bits for each cell, as in `record.rs`.
alias Record = array<u32, 11>;

// The same cells as four sets, one for each bit of a digit: first the clues, and later the first solution.
// The search's account of the puzzle fills the gap after the first.
struct Planes { ones: Cells, account: u32, twos: Cells, fours: Cells, eights: Cells }

// An account has how many solutions were found, then the guesses, then the sweeps.
const UNANSWERED = 3u;
fn account(found: u32, guesses: u32, sweeps: u32) -> u32 { return found | (guesses << 2) | (sweeps << 15); }
