//! Read, work, write, and again, all on the calling thread.

use crate::pace::Pace;
use crate::plan::Plan;
use crate::source::Source;
use crate::work::{RunError, Sink, Work, caught};

pub fn run<S: Source, T>(
    plan: &Plan,
    source: &mut S,
    work: Work<'_, S::Batch, T>,
    sink: Sink<'_, T>,
) -> Result<(), RunError> {
    let mut pace = Pace::new(plan, 1, 1);
    while !plan.cancel.is_cancelled() {
        let Some((batch, items)) = caught(|| source.next_batch(pace.next_size(None, 0)))? else {
            break;
        };
        let done = work(0, batch)?;
        pace.record(items, done.elapsed);
        if sink(done).is_break() {
            plan.cancel.cancel();
        }
    }
    Ok(())
}
