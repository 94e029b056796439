//! Near the top of a long search, it pays to try every choice for one step before taking any.

use super::{Claim, Explorer};
use crate::bits::{Cell, each};

/// A search looks ahead once it has had so many conflicts, where positions as open have lately had so many below them.
const LONG_SEARCH: u64 = 3000;
const LARGE_TREE: f32 = 200.0;
/// The search below a position is taken to grow by this many bits for each bit of its freedom.
const GROWTH: f32 = 0.3;
/// A choice is given up once its first alternatives point to a search this many times that of the best.
const HOPELESS: f32 = 2.5;
const MOST_SETS: usize = 16;

/// For each two bits of freedom, the conflicts below such positions and the number of those. Old ones fade.
#[derive(Default)]
pub struct Sizes(Vec<(f32, f32)>);

impl Sizes {
    /// Whether they are worth keeping yet.
    pub fn are_kept(&self, conflicts: u64) -> bool {
        conflicts > LONG_SEARCH / 10
    }

    pub fn note(&mut self, freedom: f32, conflicts: u64) {
        let step = freedom as usize / 2;
        self.0.resize(self.0.len().max(step + 1), (0.0, 0.0));
        let (sum, count) = self.0[step];
        self.0[step] = (0.9 * sum + conflicts as f32, 0.9 * count + 1.0);
    }

    /// It goes by the positions that are nearly as open, or else by all that are more so.
    pub fn is_large(&self, freedom: f32, conflicts: u64) -> bool {
        let (below, above) = self.0.split_at(self.0.len().min(freedom as usize / 2 + 1));
        let is_large = |&(sum, count): &(f32, f32)| sum >= LARGE_TREE * count;
        let near = below.iter().skip((freedom as usize / 2).saturating_sub(2));
        let near = near.fold((0.0, 0.0), |all, own| (all.0 + own.0, all.1 + own.1));
        conflicts > LONG_SEARCH
            && if near.1 > 0.0 { is_large(&near) } else { above.iter().all(is_large) }
    }
}

impl<'a> Explorer<'a> {
    /// The alternatives of each cell and each cage that has several, the fewest first.
    fn choices(&self) -> Vec<Vec<Claim<'a>>> {
        let cells = (0..=Cell::MAX).zip(self.candidates());
        let digits = cells
            .map(|(cell, &digits)| each(digits).map(|digit| Claim::digit(cell, digit)).collect());
        let sets = self.chooser.cages.iter().map(|cage| {
            Vec::from_iter(
                cage.open_sets(&self.board)
                    .map(|set| Claim::set(&cage.cells, set))
                    .take(MOST_SETS + 1),
            )
        });
        let mut all = Vec::from_iter(
            sets.chain(digits).filter(|claims| (2..=MOST_SETS).contains(&claims.len())),
        );
        all.sort_by_key(Vec::len);
        all
    }

    /// The alternatives of the choice that leaves least to search. The digits that fail at once are taken away on the
    /// way, and `None` says that this has left no solution.
    pub(super) fn look_ahead(&mut self) -> Option<Vec<Claim<'a>>> {
        let (conflicts, cell_count) = (self.conflicts, self.model.cell_count());
        let (mut best, mut least, freedom) = (Vec::new(), f32::MAX, self.board.freedom(cell_count));
        for claims in self.choices() {
            let (before, mut alive, mut failed) = (self.board.position, Vec::new(), Vec::new());
            let mut size = 0.0;
            for (tried, claim) in (1u8..).zip(&claims) {
                if self.assume(claim.cells(), claim.digits) {
                    size += (GROWTH * (self.board.freedom(cell_count) - freedom)).exp2();
                    alive.push(*claim);
                } else {
                    failed.push(claim);
                }
                self.restore(&before);
                if size > least || size * claims.len() as f32 / f32::from(tried) / HOPELESS > least
                {
                    size = f32::MAX;
                    break;
                }
            }
            let is_alive = !alive.is_empty()
                && failed.into_iter().all(|claim| claim.rule_out(&mut self.board).is_ok())
                && self.settle(&[]);
            // These are not the search's own conflicts.
            self.conflicts = conflicts;
            is_alive.then_some(())?;
            if size < least && alive.len() > 1 {
                (best, least) = (alive, size);
            }
        }
        Some(best)
    }
}
