//! Two settings of glibc's heap, which suit large buffers that last for one batch.

/// glibc keeps freed memory up to twice the largest block that it has seen freed. Without this it
/// returns each batch's buffers to the system, and faulting them in again costs a fifth of a run.
pub fn keep_freed_buffers(puzzles_in_a_batch: usize) {
    // It takes no notice of a block of 32 MiB or more.
    let bytes = (512 * puzzles_in_a_batch).clamp(4 << 20, 31 << 20);
    drop(std::hint::black_box(Vec::<u8>::with_capacity(bytes)));
}

/// Has workers that outnumber the cores share a heap for each core, and returns whether they do.
///
/// glibc would give them eight for each. Every heap then grows its own set of buffers, which are out
/// of the cache by the time that their turn comes again.
pub fn share_among(workers: usize, cores: usize) -> bool {
    workers > cores && limit_heaps(cores)
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "only C offers this setting")]
fn limit_heaps(most: usize) -> bool {
    // SAFETY: `mallopt` takes two integers, and sets this one under the allocator's own lock.
    i32::try_from(most).is_ok_and(|most| unsafe { libc::mallopt(libc::M_ARENA_MAX, most) } == 1)
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn limit_heaps(_most: usize) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_workers_that_outnumber_the_cores_share_heaps() {
        assert!(!share_among(4, 4));
        assert_eq!(share_among(5, 4), cfg!(all(target_os = "linux", target_env = "gnu")));
    }
}
