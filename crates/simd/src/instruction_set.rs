//! The vector instructions that this processor has.

use fearless_simd::Level;

use crate::lanes::Width;

#[derive(Clone, Copy, Debug)]
pub struct InstructionSet {
    pub level: Level,
    pub name: &'static str,
    /// The most lanes that a round gains from.
    pub width: Width,
}

/// Each of them, best first. There is always one.
pub fn available() -> impl Iterator<Item = InstructionSet> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        (best.as_avx512().map(Level::Avx512), "avx512"),
        (best.as_avx2().map(Level::Avx2), "avx2"),
        (best.as_sse4_2().map(Level::Sse4_2), "sse4.2"),
        (best.as_sse2().map(Level::Sse2), "sse2"),
        (best.is_fallback().then_some(best), "scalar"),
    ];
    #[cfg(target_arch = "aarch64")]
    let levels = [(Some(best), "neon")];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
    let levels = [(Some(best), "portable")];
    levels.into_iter().filter_map(|(level, name)| {
        let width = if name == "avx512" { Width::Wide } else { Width::Narrow };
        Some(InstructionSet { level: level?, name, width })
    })
}

impl Default for InstructionSet {
    fn default() -> Self {
        available().next().expect("the plainest level needs nothing of the processor")
    }
}
