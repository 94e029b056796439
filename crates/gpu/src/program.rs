//! The shader, and the sizes that it shares with its host. The web page is a second host.

/// The most puzzles in a tray.
pub const TRAY_SIZE: usize = 1 << 16;
/// The most trays in a round.
pub const MOST_TRAYS: usize = 16;
/// The threads of a workgroup.
pub const GROUP: usize = 64;
/// What a puzzle takes on the card.
pub const PLANES_BYTES: usize = 64;
/// What a thread's stack takes.
pub const STACK_BYTES: usize = LINES * 128;
/// A card's threads are slow one by one, so a longer search goes to the processor. The limit is the same
/// everywhere, since answers depend on it.
pub const MOST_SWEEPS: u32 = (1 << 13) - 1;

/// The positions of a thread's stack. A deeper search goes to the processor, on every adapter alike.
const LINES: usize = 16;

/// The WGSL with the entry point `search`.
pub fn search() -> String {
    whole(include_str!("shaders/search.wgsl"))
}

/// The WGSL with the entry points `unpack` and `pack`.
pub fn convert() -> String {
    whole(include_str!("shaders/convert.wgsl"))
}

fn whole(source: &str) -> String {
    let constants = format!(
        "const TRAYS = {MOST_TRAYS}; const TRAY_SIZE = {TRAY_SIZE}u; const LINES = {LINES}u;\n"
    );
    [&constants, include_str!("shaders/rules.wgsl"), include_str!("shaders/records.wgsl"), source]
        .concat()
}
