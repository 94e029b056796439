// Before the search, records become planes. After it, each solution is checked and takes its puzzle's place.
// The bindings are just one batch's part of their buffers.

@group(0) @binding(0) var<storage, read_write> records: array<Record>;
@group(0) @binding(1) var<storage, read_write> planes: array<Planes>;

fn word_of(cell: u32) -> u32 { return select(cell % 40 / 4, 10, cell == 80); }
fn shift_of(cell: u32) -> u32 { return 8 * (cell % 4) + 4 * (cell / 40 % 2); }
fn set_of(cell: u32) -> Cells {
    return select(Cells(), Cells(1u << (10 * (cell / 9 % 3) + cell % 9)), Cells(cell / 27) == Cells(0, 1, 2));
}

@compute @workgroup_size(64)
fn unpack(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x >= arrayLength(&records) { return; }
    var own = Planes(Cells(), UNANSWERED, Cells(), 1, Cells(), Cells());
    for (var cell = 0u; cell < 81; cell++) {
        let digit = records[id.x][word_of(cell)] >> shift_of(cell);
        own.ones |= set_of(cell) * (digit & 1);
        own.twos |= set_of(cell) * ((digit >> 1) & 1);
        own.fours |= set_of(cell) * ((digit >> 2) & 1);
        own.eights |= set_of(cell) * ((digit >> 3) & 1);
    }
    planes[id.x] = own;
}

fn digit_in(own: Planes, cell: u32) -> u32 {
    let at = set_of(cell);
    let bits = vec4(folded(own.ones & at), folded(own.twos & at), folded(own.fours & at), folded(own.eights & at));
    return dot(min(bits, vec4(1u)), vec4(1u, 2, 4, 8));
}

// It goes by digits and houses, and so shares no logic with the search.
@compute @workgroup_size(64)
fn pack(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x >= arrayLength(&records) { return; }
    let own = planes[id.x];
    if own.is_fresh == 0 { return; }
    planes[id.x].is_fresh = 0;
    var right = 0u;
    for (var house = 0u; house < 9; house++) {
        var seen = vec3(0u);
        for (var place = 0u; place < 9; place++) {
            let cell = 9 * house + place;
            let digit = digit_in(own, cell);
            let in_box = 27 * (house / 3) + 3 * (house % 3) + 9 * (place / 3) + place % 3;
            seen |= vec3(1u) << vec3(digit, digit_in(own, 9 * place + house), digit_in(own, in_box));
            let word = records[id.x][word_of(cell)];
            let clue = (word >> shift_of(cell)) & 15;
            right += u32(clue == 0 || clue == digit);
            records[id.x][word_of(cell)] = word | (digit << shift_of(cell));
        }
        right += u32(all(seen == vec3(1022u)));
    }
    let is_sound = right == 81 + 9 || (own.account & VERDICT) == UNSOLVABLE;
    records[id.x][10] = (records[id.x][10] & 15) | (select(own.account & ~VERDICT, own.account, is_sound) << 4);
}
