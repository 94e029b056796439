// The forms that a puzzle has on the card. `record.rs` and `round.rs` have the host's side of them.

// Four bits for each cell, as in `record.rs`.
alias Record = array<u32, 11>;

// The same cells as four sets, one for each bit of a digit: first the clues, and later the first solution.
// The search's account of the puzzle fills the gap after the first. `is_fresh` is 1 from `unpack` until `pack`, so
// that what an earlier batch has left behind gives no answer.
struct Planes { ones: Cells, account: u32, twos: Cells, is_fresh: u32, fours: Cells, eights: Cells }

// An account has a verdict in two bits, then the guesses, then the sweeps. The verdict is one more than the
// solutions found, so that memory which nothing has written to answers nothing.
const VERDICT = 3u;
const UNANSWERED = 0u;
const UNSOLVABLE = 1u;
fn account(verdict: u32, guesses: u32, sweeps: u32) -> u32 { return verdict | (guesses << 2) | (sweeps << 15); }
