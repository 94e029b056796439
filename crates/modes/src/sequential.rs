//! Read, work, write, and again, all on the calling thread.

use crate::plan::Plan;
use crate::sizing::{BatchSizer, WorkProfile};
use crate::source::Source;
use crate::work::{RunError, Sink, Work, caught};

pub fn run<S: Source, T>(
    plan: &Plan,
    profile: WorkProfile,
    source: &mut S,
    work: Work<'_, S::Batch, T>,
    sink: Sink<'_, T>,
) -> Result<(), RunError> {
    let mut sizer = BatchSizer::new(plan, profile, 1, 1);
    while !plan.cancel.is_cancelled() {
        let Some((batch, items)) = caught(|| source.next_batch(sizer.next_size(None, 0)))? else {
            break;
        };
        let done = work(0, batch)?;
        sizer.record(items, done.elapsed);
        if sink(done).is_break() {
            plan.cancel.cancel();
        }
    }
    Ok(())
}
