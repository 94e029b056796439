// One sweep over a position, with the rules of `bands`, and the choice of a guess.
//
// Nothing here loops or indexes by a variable, so a position stays in registers.

// A set of cells: a word for each band. Its rows are ten bits apart, so that each has a bit to carry into.
alias Cells = vec3<u32>;
// The places of three digits, which share their work on triads, and of all nine.
alias Trio = array<Cells, 3>;
alias Position = array<Trio, 3>;

const ROW_STARTS = 1u | (1u << 10) | (1u << 20);
const BAND = 511u * ROW_STARTS;
const TRIAD_STARTS = 73u * ROW_STARTS;

fn shl(cells: Cells, bits: u32) -> Cells { return cells << Cells(bits); }
fn shr(cells: Cells, bits: u32) -> Cells { return cells >> Cells(bits); }
fn within(cells: Cells, mask: u32) -> Cells { return cells & Cells(mask); }
fn folded(cells: Cells) -> u32 { return cells.x | cells.y | cells.z; }
fn population(cells: Cells) -> u32 { return dot(countOneBits(cells), Cells(1)); }
fn any_of(trio: Trio) -> Cells { return trio[0] | trio[1] | trio[2]; }
fn odd_of(trio: Trio) -> Cells { return trio[0] ^ trio[1] ^ trio[2]; }
fn most_of(trio: Trio) -> Cells { return (trio[0] & trio[1]) | (trio[2] & (trio[0] | trio[1])); }
fn masked(trio: Trio, masks: Trio) -> Trio { return Trio(trio[0] & masks[0], trio[1] & masks[1], trio[2] & masks[2]); }

// Every cell of each row that has one of these.
fn whole_rows(cells: Cells) -> Cells {
    let carried = within(cells + BAND, ROW_STARTS << 9);
    return carried - shr(carried, 9);
}

// A digit that is a naked single has no other place in that row.
fn after_singles(places: Cells, open: Cells) -> Cells { return places & ~(open & whole_rows(places & ~open)); }

fn row_below(cells: Cells) -> Cells { return shr(cells, 10) | shl(cells, 20); }

// A digit crosses a band in one triad of each row and each box. A triad stays if the other two rows can
// share out the other two boxes. Each digit of the trio uses one of a triad's three bits.
fn band_masks(trio: Trio) -> Trio {
    let triads = within(trio[0] | shr(trio[0], 1) | shr(trio[0], 2), TRIAD_STARTS)
        | within(shl(trio[1], 1) | trio[1] | shr(trio[1], 1), TRIAD_STARTS << 1)
        | within(shl(trio[2], 2) | shl(trio[2], 1) | trio[2], TRIAD_STARTS << 2);
    let right = within(shr(triads, 3), 63 * ROW_STARTS) | within(shl(triads, 6), 448 * ROW_STARTS);
    let left = within(shr(triads, 6), 7 * ROW_STARTS) | within(shl(triads, 3), 504 * ROW_STARTS);
    let fits = row_below((right & row_below(left)) | (left & row_below(right)));
    return Trio(
        7 * within(fits, TRIAD_STARTS), 7 * within(shr(fits, 1), TRIAD_STARTS), 7 * within(shr(fits, 2), TRIAD_STARTS));
}

// The same for the stacks, where a triad is a column of a band. Each digit uses one row's bits.
fn stack_masks(trio: Trio) -> Trio {
    let triads = within(trio[0] | shr(trio[0], 10) | shr(trio[0], 20), 511)
        | within(shl(trio[1], 10) | trio[1] | shr(trio[1], 10), 511u << 10)
        | within(shl(trio[2], 20) | shl(trio[2], 10) | trio[2], 511u << 20);
    let right = within(shr(triads, 1), 3 * TRIAD_STARTS) | within(shl(triads, 2), 4 * TRIAD_STARTS);
    let left = within(shr(triads, 2), TRIAD_STARTS) | within(shl(triads, 1), 6 * TRIAD_STARTS);
    let fits = (right.yzx & left.zxy) | (left.yzx & right.zxy);
    return Trio(
        ROW_STARTS * within(fits, 511), ROW_STARTS * within(shr(fits, 10), 511), ROW_STARTS * within(shr(fits, 20), 511));
}

fn narrowed(trio: Trio, open: Cells) -> Trio {
    let rows = Trio(after_singles(trio[0], open), after_singles(trio[1], open), after_singles(trio[2], open));
    let bands = masked(rows, band_masks(rows));
    return masked(bands, stack_masks(bands));
}

fn only_in_row(places: Cells) -> Cells { return places & ~whole_rows(places & (places - ROW_STARTS)); }
fn hidden_singles(trio: Trio) -> Trio { return Trio(only_in_row(trio[0]), only_in_row(trio[1]), only_in_row(trio[2])); }

// Closes some cells to every digit but their `owners`.
fn claimed(trio: Trio, cells: Cells, owners: Trio) -> Trio {
    return Trio(owners[0] | (trio[0] & ~cells), owners[1] | (trio[1] & ~cells), owners[2] | (trio[2] & ~cells));
}

fn all_claimed(position: Position, cells: Cells, owners: Position) -> Position {
    return Position(
        claimed(position[0], cells, owners[0]), claimed(position[1], cells, owners[1]), claimed(position[2], cells, owners[2]));
}

// The cells that have a candidate, those that have more than one, and those that have more than two.
struct Census { some: Cells, open: Cells, crowded: Cells }

fn census(position: Position) -> Census {
    let odds = Trio(odd_of(position[0]), odd_of(position[1]), odd_of(position[2]));
    let twos = Trio(most_of(position[0]), most_of(position[1]), most_of(position[2]));
    let open = any_of(twos) | most_of(odds);
    return Census(open | odd_of(odds), open, most_of(twos) | (any_of(twos) & most_of(odds)) | (open & odd_of(odds)));
}

struct Swept { position: Position, cells: Census, is_dead: bool, is_solved: bool }

fn fewest(trio: Trio) -> u32 { return min(trio[0].x, min(trio[1].x, trio[2].x)); }

// `open` is the cells that had more than one candidate before.
fn sweep(before: Position, open: Cells) -> Swept {
    let left = Position(narrowed(before[0], open), narrowed(before[1], open), narrowed(before[2], open));
    let singles = Position(hidden_singles(left[0]), hidden_singles(left[1]), hidden_singles(left[2]));
    let taken = any_of(singles[0]) | any_of(singles[1]) | any_of(singles[2]);
    let after = all_claimed(left, taken, singles);
    let cells = census(after);
    // A settled cell that its digit has not taken has a twin in its row.
    let spoilt = (Cells(BAND) ^ (cells.some & (open | taken))) | (taken & cells.open);
    let is_dead = folded(spoilt) != 0 || min(fewest(after[0]), min(fewest(after[1]), fewest(after[2]))) == 0;
    return Swept(after, cells, is_dead, !is_dead && all(taken == Cells(BAND)));
}

// A digit's places, if `band`, one of their three words, has the cell.
fn if_in(places: Cells, band: u32, cell: u32) -> Cells { return select(Cells(), places, (band & cell) != 0); }

fn rivals(trio: Trio, in_band: vec3<u32>, cell: u32) -> Cells {
    return if_in(trio[0], in_band.x, cell) | if_in(trio[1], in_band.y, cell) | if_in(trio[2], in_band.z, cell);
}

fn word(trio: Trio, band: u32) -> vec3<u32> { return vec3(trio[0][band], trio[1][band], trio[2][band]); }

// How many peers of a cell share a digit with it, above the cell's own number. A peer with two candidates counts
// threefold, since the guess may settle it. `band` is a constant wherever this is called.
fn merit(position: Position, pairs: Cells, band: u32, bit: u32) -> u32 {
    let cell = 1u << (bit & 31);
    let is_own = Cells(band) == Cells(0, 1, 2);
    let column = ((cell | (cell >> 10) | (cell >> 20)) & 511) * ROW_STARTS;
    let box = ((column | (column >> 1) | (column >> 2)) & TRIAD_STARTS) * 7;
    let peers = select(Cells(column), whole_rows(Cells(cell)) | Cells(box), is_own);
    let reached = peers & (rivals(position[0], word(position[0], band), cell)
        | rivals(position[1], word(position[1], band), cell)
        | rivals(position[2], word(position[2], band), cell));
    return select(0, ((population(reached) + 2 * population(reached & pairs)) << 7) | (band << 5) | bit, bit < 32);
}

fn best_in_band(position: Position, pairs: Cells, options: Cells, band: u32) -> u32 {
    return max(
        merit(position, pairs, band, firstTrailingBit(options[band])),
        merit(position, pairs, band, firstLeadingBit(options[band])));
}

// Of the first and the last cell with two candidates in each band, the one with most merit.
fn cell_to_guess(position: Position, cells: Census) -> Cells {
    let pairs = cells.open & ~cells.crowded;
    let options = select(cells.open, pairs, folded(pairs) != 0);
    let best = max(
        best_in_band(position, pairs, options, 0),
        max(best_in_band(position, pairs, options, 1), best_in_band(position, pairs, options, 2)));
    return select(Cells(), Cells(1u << (best & 31)), Cells((best >> 5) & 3) == Cells(0, 1, 2));
}

fn lowest_in(trio: Trio, cell: Cells) -> Trio {
    return Trio(cell & trio[0], cell & ~trio[0] & trio[1], cell & ~(trio[0] | trio[1]) & trio[2]);
}

// The cell's lowest candidate, as the only thing in a position.
fn lowest_candidate(position: Position, cell: Cells) -> Position {
    let beyond_three = cell & ~any_of(position[0]);
    return Position(
        lowest_in(position[0], cell), lowest_in(position[1], beyond_three), lowest_in(position[2], beyond_three & ~any_of(position[1])));
}

fn struck(trio: Trio, gone: Trio) -> Trio { return masked(trio, Trio(~gone[0], ~gone[1], ~gone[2])); }
