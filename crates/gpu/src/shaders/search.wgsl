// A round of searching. Each invocation works on one puzzle at a time, and takes another when that is done.
// A turn of its loop is one sweep, so neighbours stay in step whatever their puzzles are. After the round's
// number of turns it parks its search, to go on in the next round: no round waits for its hardest puzzle.

// The puzzles of one batch. `next` is the first that nobody has taken.
struct Tray { count: u32, next: atomic<u32>, parked: atomic<u32>, solutions: u32, most_sweeps: u32 }
// `queue` has the numbers of the trays in use, oldest first. `ended` counts the searches that this round has ended.
struct Round {
    length: u32, sweeps: atomic<u32>, queued: u32, queue: array<u32, TRAYS>, trays: array<Tray, TRAYS>, ended: atomic<u32>
}

@group(0) @binding(0) var<storage, read_write> round: Round;
@group(0) @binding(1) var<storage, read_write> planes: array<Planes>;
// A position takes seven vectors of a cache line. The eighth, in an invocation's first two lines, has the rest of
// its parked search. A private stack would be interleaved with the others, and a push would touch 27 lines.
@group(0) @binding(2) var<storage, read_write> lines: array<array<vec4<u32>, 8>>;

fn store(line: u32, position: Position) {
    let high = position[2];
    lines[line][0] = vec4(position[0][0], high[0].x);
    lines[line][1] = vec4(position[0][1], high[0].y);
    lines[line][2] = vec4(position[0][2], high[0].z);
    lines[line][3] = vec4(position[1][0], high[1].x);
    lines[line][4] = vec4(position[1][1], high[1].y);
    lines[line][5] = vec4(position[1][2], high[1].z);
    lines[line][6] = vec4(high[2], 0);
}

fn load(line: u32) -> Position {
    let v = lines[line];
    return Position(
        Trio(v[0].xyz, v[1].xyz, v[2].xyz),
        Trio(v[3].xyz, v[4].xyz, v[5].xyz),
        Trio(Cells(v[0].w, v[1].w, v[2].w), Cells(v[3].w, v[4].w, v[5].w), v[6].xyz));
}

// A clue allows its own digit, and a blank all nine.
fn opening(clues: Planes, blanks: Cells) -> Position {
    let by_low_bits = Trio(clues.ones & ~clues.twos, clues.twos & ~clues.ones, clues.ones & clues.twos);
    let low = ~(clues.fours | clues.eights);
    let middle = clues.fours;
    return Position(
        Trio(blanks | (low & by_low_bits[0]), blanks | (low & by_low_bits[1]), blanks | (low & by_low_bits[2])),
        Trio(blanks | (middle & ~any_of(by_low_bits)), blanks | (middle & by_low_bits[0]), blanks | (middle & by_low_bits[1])),
        Trio(blanks | (middle & by_low_bits[2]), blanks | (clues.eights & ~clues.ones), blanks | (clues.eights & clues.ones)));
}

fn as_planes(solved: Position, is_fresh: u32) -> Planes {
    let low = solved[0];
    let middle = solved[1];
    let high = solved[2];
    return Planes(
        low[0] | low[2] | middle[1] | high[0] | high[2], UNANSWERED,
        low[1] | low[2] | middle[2] | high[0], is_fresh, any_of(middle) | high[0], high[1] | high[2]);
}

const NO_PUZZLE = 0xffffffffu;
// All its neighbours wait while an invocation guesses, and in nearly every turn one of them is stuck. So they guess
// together, once in this many turns, and one that is stuck sooner sits out the sweeps until then.
const TURNS_PER_GUESS = 2u;

@compute @workgroup_size(64)
fn search(@builtin(global_invocation_id) id: vec3<u32>) {
    let bottom = id.x * LINES;
    // A driver may end a long loop unasked. The search is then lost, rather than resumed on a stack that has changed.
    let parked = lines[bottom][7];
    lines[bottom][7] = vec4(0u);
    var puzzle = parked.x - 1;
    var found = parked.y;
    var guesses = parked.z;
    var sweeps = parked.w;
    var position: Position;
    var open: Cells;
    var depth: u32;
    var limits: vec2<u32>;
    if puzzle != NO_PUZZLE {
        open = lines[bottom + 1][7].xyz;
        depth = lines[bottom + 1][7].w;
        position = load(bottom + depth);
        limits = vec2(round.trays[puzzle / TRAY_SIZE].solutions, round.trays[puzzle / TRAY_SIZE].most_sweeps);
    }
    var place = 0u;
    var turn = 0u;
    var ended = 0u;
    var is_stuck = false;
    var crowded: Cells;
    let length = round.length;
    for (; turn < length; turn++) {
        while puzzle == NO_PUZZLE && place < round.queued {
            let tray = round.queue[place];
            let count = round.trays[tray].count;
            var next = atomicLoad(&round.trays[tray].next);
            if next < count { next = atomicAdd(&round.trays[tray].next, 1u); }
            if next < count {
                puzzle = tray * TRAY_SIZE + next;
                let clues = planes[puzzle];
                open = Cells(BAND) & ~(clues.ones | clues.twos | clues.fours | clues.eights);
                position = opening(clues, open);
                limits = vec2(round.trays[tray].solutions, round.trays[tray].most_sweeps);
                found = 0; guesses = 0; sweeps = 0; depth = 0;
            } else {
                place++;
            }
        }
        if puzzle == NO_PUZZLE { break; }

        if !is_stuck {
            let swept = sweep(position, open);
            let has_ended = swept.is_dead || swept.is_solved;
            is_stuck = !has_ended && all(swept.cells.open == open);
            position = swept.position;
            open = swept.cells.open;
            crowded = swept.cells.crowded;
            sweeps++;
            if swept.is_solved {
                if found == 0 { planes[puzzle] = as_planes(position, planes[puzzle].is_fresh); }
                found++;
            }
            let is_answered = found == limits.x || (has_ended && depth == 0);
            // The last line is kept for parking.
            if is_answered || sweeps >= limits.y || (is_stuck && depth == LINES - 1) {
                planes[puzzle].account = account(select(UNANSWERED, found + 1, is_answered), guesses, sweeps);
                puzzle = NO_PUZZLE;
                is_stuck = false;
                ended++;
            } else if has_ended {
                depth--;
                position = load(bottom + depth);
                open = census(position).open;
            }
        }
        // The last turn is one for guessing, so no search is parked while it is stuck.
        if is_stuck && (length - 1 - turn) % TURNS_PER_GUESS == 0 {
            is_stuck = false;
            let cell = cell_to_guess(position, Census(Cells(), open, crowded));
            let guess = lowest_candidate(position, cell);
            store(bottom + depth, Position(struck(position[0], guess[0]), struck(position[1], guess[1]), struck(position[2], guess[2])));
            position = all_claimed(position, cell, guess);
            open &= ~cell;
            depth++;
            guesses++;
        }
    }
    if puzzle != NO_PUZZLE {
        store(bottom + depth, position);
        lines[bottom][7] = vec4(puzzle + 1, found, guesses, sweeps);
        lines[bottom + 1][7] = vec4(open, depth);
        atomicAdd(&round.trays[puzzle / TRAY_SIZE].parked, 1u);
    }
    if turn > 0 { atomicAdd(&round.sweeps, turn); }
    if ended > 0 { atomicAdd(&round.ended, ended); }
}
