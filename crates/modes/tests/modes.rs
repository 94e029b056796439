//! The modes, on work that has nothing to do with Sudoku.

use std::ops::{ControlFlow, Range};
use std::sync::Barrier;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sudoku_core::Cancel;
use sudoku_modes::{Mode, Overheads, Plan, RunError, SpareThreads, WorkProfile, replay, run};

const MODES: [Mode; 6] =
    [Mode::Sequential, Mode::Threads, Mode::Rayon, Mode::Chunks, Mode::Stealing, Mode::Spawn];
const SMALL: WorkProfile = WorkProfile::ONE_AT_A_TIME;
const PARALLEL: [Mode; 2] = [Mode::Threads, Mode::Rayon];

#[test]
fn results_keep_their_order() {
    for (mode, count) in
        MODES.into_iter().flat_map(|mode| [0, 1, 2, 95, 10_000].map(|count| (mode, count)))
    {
        let uneven = |_, batch: Range<u64>| {
            std::thread::sleep(Duration::from_micros(batch.start % 7 * 100));
            batch
        };
        let mut seen = Vec::new();
        let keep = |done: sudoku_modes::Done<_>| {
            seen.extend(done.output);
            ControlFlow::Continue(())
        };
        run(&Plan::new(mode, 4), SMALL, &mut (0..count), uneven, keep).unwrap();
        assert_eq!(seen, Vec::from_iter(0..count), "{mode:?}");
    }
}

#[test]
fn every_worker_gets_some_of_a_small_input() {
    for mode in PARALLEL {
        // No batch ends until all three are under way.
        let (together, mut shares) = (Barrier::new(3), Vec::new());
        let work = |_, batch: Range<u64>| (together.wait(), batch.count()).1;
        let keep = |done: sudoku_modes::Done<_>| {
            shares.push(done.output);
            ControlFlow::Continue(())
        };
        run(&Plan::new(mode, 3), WorkProfile::with_lanes(256), &mut (0..95), work, keep).unwrap();
        assert_eq!(shares, [32, 32, 31]);
    }
}

#[test]
fn a_slow_item_does_not_let_results_pile_up() {
    for mode in MODES {
        // There is room for 640 of these.
        let (plan, large) = (Plan::new(mode, 3), WorkProfile { bytes_per_item: 10_000, ..SMALL });
        let furthest = AtomicU64::new(0);
        let work = |_, batch: Range<u64>| {
            furthest.fetch_max(batch.end, Ordering::Relaxed);
            if batch.start == 0 {
                std::thread::sleep(Duration::from_millis(200));
            }
        };
        run(&plan, large, &mut (0..u64::MAX), work, |_| ControlFlow::Break(())).unwrap();
        assert!(furthest.into_inner() <= 750, "{mode:?}");
    }
}

#[test]
fn a_panic_ends_the_run_and_cancels_the_other_workers() {
    for mode in MODES {
        let plan = Plan::new(mode, 3);
        let work = |_, batch: Range<u64>| {
            assert!(batch.start != 0, "planted");
            while !plan.cancel.is_cancelled() {
                std::thread::yield_now();
            }
        };
        let result = run(&plan, SMALL, &mut (0..1000), work, |_| ControlFlow::Continue(()));
        assert!(
            matches!(result, Err(RunError::Panicked(message)) if message == "planted"),
            "{mode:?}"
        );
    }
}

/// Each batch with the worker that did it.
fn batches(plan: &Plan, work: WorkProfile, items: u64) -> Vec<(usize, Range<u64>)> {
    let mut seen = Vec::new();
    let keep = |done: sudoku_modes::Done<_>| {
        seen.push((done.worker, done.output));
        ControlFlow::Continue(())
    };
    run(plan, work, &mut (0..items), |_, batch| batch, keep).unwrap();
    seen
}

#[test]
fn chunks_gives_each_worker_one_contiguous_part() {
    let seen = batches(&Plan::new(Mode::Chunks, 3), SMALL, 100);
    let parts = seen.chunk_by(|a, b| a.0 == b.0).map(|part| (part[0].0, part[0].1.start));
    assert_eq!(Vec::from_iter(parts), [(0, 0), (1, 34), (2, 68)]);
}

#[test]
fn spawn_has_a_thread_for_each_item_and_no_more_alive_than_workers() {
    let (alive, mut threads) = (AtomicU64::new(0), std::collections::HashSet::new());
    let work = |_, _| {
        assert!(alive.fetch_add(1, Ordering::SeqCst) < 3);
        std::thread::sleep(Duration::from_micros(200));
        alive.fetch_sub(1, Ordering::SeqCst);
        std::thread::current().id()
    };
    let keep = |done: sudoku_modes::Done<_>| {
        threads.insert(done.output);
        ControlFlow::Continue(())
    };
    run(&Plan::new(Mode::Spawn, 3), SMALL, &mut (0..50), work, keep).unwrap();
    assert_eq!(threads.len(), 50);
}

#[test]
fn a_batch_size_overrides_every_mode() {
    for mode in MODES {
        let mut plan = Plan::new(mode, 3);
        plan.batch_size = Some(7);
        let sizes = batches(&plan, WorkProfile::with_lanes(256), 24)
            .into_iter()
            .map(|(_, batch)| batch.count());
        assert_eq!(Vec::from_iter(sizes), [7, 7, 7, 3], "{mode}");
    }
}

#[test]
fn a_replay_shows_what_skew_and_overheads_cost() {
    let gain = |mode, slow_from: usize, overheads| {
        let cost = |batch: Range<usize>| {
            batch.map(|at| Duration::from_micros(if at < slow_from { 1 } else { 1000 })).sum()
        };
        let time = |mode| replay(&Plan::new(mode, 8), SMALL, 4000, cost, overheads).as_secs_f64();
        time(Mode::Sequential) / time(mode)
    };
    let free = Overheads::default();
    assert!(gain(Mode::Chunks, 0, free) > 7.9 && gain(Mode::Chunks, 3500, free) < 1.01);
    assert!(gain(Mode::Stealing, 3500, free) > 7.0 && gain(Mode::Spawn, 3500, free) > 7.5);
    let mut dear = free;
    dear.handover = Duration::from_micros(500);
    assert!((1.9..2.1).contains(&gain(Mode::Spawn, 0, dear)));
}

#[test]
fn spare_threads_go_to_a_lone_caller_and_come_back() {
    let (spare, together, done) = (SpareThreads::new(Some(3)), Barrier::new(3), AtomicU64::new(0));
    let job = || {
        // It returns only if three jobs run at once, and none of those can then borrow a thread.
        together.wait();
        let own = std::thread::current().id();
        spare.run(vec![|| assert_eq!(std::thread::current().id(), own); 8], &Cancel::default());
        together.wait();
        done.fetch_add(1, Ordering::Relaxed);
    };
    let _own = spare.occupy();
    (0..2).for_each(|_| spare.run(vec![job; 3], &Cancel::default()));
    assert_eq!((done.into_inner(), spare.idle()), (6, 2));
}

#[test]
fn a_thread_that_becomes_idle_joins_the_jobs_that_are_left() {
    let spare = SpareThreads::new(Some(2));
    let (_own, other) = (spare.occupy(), spare.occupy());
    let (sender, receiver) = std::sync::mpsc::channel();
    let jobs: Vec<Box<dyn FnOnce() + Send>> = vec![
        Box::new(|| drop(other)),
        // It hears from the last job only if another thread does that.
        Box::new(move || assert_eq!(receiver.recv_timeout(Duration::from_secs(20)), Ok(()))),
        Box::new(move || sender.send(()).unwrap()),
    ];
    spare.run(jobs, &Cancel::default());
}

#[test]
fn a_caller_that_only_waits_still_asks_its_switch() {
    let caller = std::thread::current().id();
    let is_caller = move || std::thread::current().id() == caller;
    let endless = |cancel: &Cancel| {
        while !is_caller() && !cancel.is_cancelled() {
            std::thread::yield_now();
        }
    };
    let plan = Plan::new(Mode::Threads, 2).with_cancel(&Cancel::when(is_caller));
    run(&plan, SMALL, &mut (0..9), |_, _| endless(&plan.cancel), |_| ControlFlow::Continue(()))
        .unwrap();

    let (spare, both, cancel) =
        (SpareThreads::new(Some(2)), Barrier::new(2), Cancel::when(is_caller));
    let _own = spare.occupy();
    let job = || {
        both.wait();
        endless(&cancel);
    };
    spare.run(vec![job; 2], &cancel);
    assert!(plan.cancel.is_cancelled() && cancel.is_cancelled());
}
