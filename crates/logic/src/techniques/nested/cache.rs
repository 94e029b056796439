//! What the helpers have found lately. Many branches stall in the same position, and do so again in the
//! next pass and after the next step.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cover::Position;
use super::hit::{Helper, Hits};

type Known = HashMap<(Position, Helper), Arc<Hits>>;

/// The findings of this step, and those of the one before.
#[derive(Default)]
pub struct HitCache(Mutex<[Known; 2]>);

impl HitCache {
    pub fn recall(
        &self,
        position: &Position,
        helper: Helper,
        find: impl FnOnce() -> Hits,
    ) -> Arc<Hits> {
        let key = (position.clone(), helper);
        let known = self.lock().iter().find_map(|known| known.get(&key).cloned());
        let hits = known.unwrap_or_else(|| Arc::new(find()));
        self.lock()[0].insert(key, hits.clone());
        hits
    }

    /// Forgets whatever the last step has not used.
    pub fn age(&self) {
        let mut known = self.lock();
        known[1] = std::mem::take(&mut known[0]);
    }

    fn lock(&self) -> MutexGuard<'_, [Known; 2]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
