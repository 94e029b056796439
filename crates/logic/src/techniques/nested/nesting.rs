//! What a caller lends to a search for nested chains.

use std::sync::Arc;

/// One branch of a search, which any thread may follow.
pub type BranchSearch<'a> = Box<dyn FnOnce() + Send + 'a>;
type ParallelMap = dyn Fn(Vec<BranchSearch<'_>>) + Send + Sync;

/// How to search for nested chains, which can take many seconds. The default, and a copy that is sent to
/// another process, search on the calling thread and show no progress.
#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NestedSearch {
    #[cfg_attr(feature = "serde", serde(skip))]
    map: Option<Arc<ParallelMap>>,
    #[cfg_attr(feature = "serde", serde(skip))]
    progress: Option<Arc<dyn Fn(usize) + Send + Sync>>,
}

impl NestedSearch {
    /// `map` must do every job before it returns. The result is the same in any order, on any threads.
    pub fn new(map: impl Fn(Vec<BranchSearch<'_>>) + Send + Sync + 'static) -> Self {
        Self { map: Some(Arc::new(map)), progress: None }
    }

    /// Before each long search, tells `progress` how many blanks are left.
    pub fn with_progress(self, progress: impl Fn(usize) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    pub(super) fn map<T: Send>(
        &self,
        items: &mut [T],
        work: &(impl Fn(&mut T) + Sync),
        blanks: usize,
    ) {
        self.progress.iter().for_each(|progress| progress(blanks));
        match &self.map {
            Some(map) => map(items
                .iter_mut()
                .map(|item| Box::new(move || work(item)) as BranchSearch<'_>)
                .collect()),
            None => items.iter_mut().for_each(work),
        }
    }
}
