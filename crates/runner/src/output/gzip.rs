//! A gzip file may be any number of members one after another, so each worker can compress its own batch.

use zlib_rs::{DeflateConfig, ReturnCode, Strategy, compress_bound, compress_slice};

/// A shorter text compresses badly by itself, and had better wait for more.
pub const SHORTEST_MEMBER: usize = 1 << 15;

/// zlib's way of asking for its largest window, in gzip's wrapping.
const GZIP_WINDOW: i32 = 15 + 16;
const WRAPPING_BYTES: usize = 18;

pub fn member(text: &[u8]) -> Vec<u8> {
    // Bare grids have no repeats to find, and the search for those is most of the work.
    let is_grids =
        text.iter().take(1000).all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'\n'));
    let strategy = if is_grids { Strategy::HuffmanOnly } else { Strategy::Default };
    let config =
        DeflateConfig { level: 2, window_bits: GZIP_WINDOW, strategy, ..DeflateConfig::default() };
    let mut packed = vec![0; compress_bound(text.len()) + WRAPPING_BYTES];
    let (written, code) = compress_slice(&mut packed, text, config);
    assert_eq!(code, ReturnCode::Ok, "the buffer has room for any text");
    let length = written.len();
    packed.truncate(length);
    packed
}
