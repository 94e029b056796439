//! A set of lanes, for scalar code.

/// It has room for the widest round.
#[derive(Clone, Copy, Default)]
pub struct LaneSet([u64; 8]);

impl LaneSet {
    /// Adds a lane for each of the `bits`, counting from `first`, which is a multiple of their number.
    #[inline(always)]
    pub fn insert(&mut self, first: usize, bits: u64) {
        self.0[first / 64] |= bits << (first % 64);
    }

    /// Its lanes among the first `used`.
    #[inline(always)]
    pub fn below(mut self, used: usize) -> Self {
        for (index, word) in self.0.iter_mut().enumerate() {
            *word &= u64::MAX.unbounded_shr((64 * index + 64).saturating_sub(used) as u32);
        }
        self
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == [0; 8]
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl std::ops::BitOr for LaneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
