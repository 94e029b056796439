//! Read, work, write, and again, all on the calling thread.

use crate::plan::Plan;
use crate::sizing::{BatchSizer, WorkProfile};
use crate::work::{Assignments, RunError, Sink, caught, timed};

pub fn run(
    plan: &Plan,
    profile: WorkProfile,
    assignments: &mut Assignments<'_>,
    sink: Sink<'_>,
) -> Result<(), RunError> {
    let mut sizer = BatchSizer::new(plan, profile, 1, 1);
    while !plan.cancel.is_cancelled() {
        let Some((assignment, items)) =
            caught(|| assignments.next_batch(sizer.next_size(None, 0)))?
        else {
            break;
        };
        let done = timed(assignment, 0)?;
        sizer.record(items, done.elapsed);
        if sink(done).is_break() {
            plan.cancel.cancel();
        }
    }
    Ok(())
}
