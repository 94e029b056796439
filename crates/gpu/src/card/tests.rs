//! These need an adapter, for which lavapipe will do.

use std::sync::atomic::Ordering;

use sudoku_core::{End, Limits, Outcome, Puzzle, Solver, shuffle, validate};
use sudoku_simd::Simd;

use super::*;
use crate::Gpu;

fn gpu_of(size: impl FnOnce(Size) -> Size) -> Gpu {
    let gpu = Gpu::new(Box::leak(Box::new(Simd::new())));
    let adapter = gpu.adapter().unwrap();
    gpu.card.get_or_init(|| Card::open_within(adapter, size(adapter.size())));
    gpu
}

/// Proper, ambiguous, unsolvable and clashing puzzles, and last an empty grid, which is too deep for the card.
fn puzzles() -> Vec<Puzzle> {
    let hard: Puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
            .parse()
            .unwrap();
    let edited = (0..600).map(|seed| {
        let mut clues = shuffle(&hard, seed as u64).clues().clone();
        clues[seed % 81] = [0, 0, 5][seed % 3];
        hard.with_clues(clues).unwrap()
    });
    edited.chain([hard.with_clues([0; 81]).unwrap()]).collect()
}

fn timeless(outcomes: Vec<Outcome>) -> Vec<Outcome> {
    let each = |mut outcome: Outcome| {
        outcome.time = Duration::ZERO;
        outcome
    };
    outcomes.into_iter().map(each).collect()
}

fn assert_right(puzzles: &[Puzzle], outcomes: &[Outcome]) {
    for ((puzzle, outcome), known) in
        puzzles.iter().zip(outcomes).zip(Simd::new().solve_batch(puzzles, &Limits::default()))
    {
        assert_eq!((outcome.solutions, outcome.end), (known.solutions, known.end), "{puzzle}");
        assert!(outcome.solution.iter().all(|cells| validate::solution(puzzle, cells).is_empty()));
    }
}

#[test]
fn gpu_outcomes_are_right_whatever_the_batch_the_company_and_the_size_of_the_card() {
    let (puzzles, limits) = (puzzles(), Limits::default());
    let whole = timeless(gpu_of(|usual| usual).try_solve_batch(&puzzles, &limits).unwrap());
    assert_right(&puzzles, &whole);
    assert!((0..=2).all(|count| {
        whole.iter().any(|outcome| outcome.solutions == count && !outcome.is_handed_over)
    }));
    assert!(whole[600].is_handed_over);
    // Its rounds are always too long, so every search is parked again and again.
    let small = &gpu_of(|_| Size { trays: 2, threads: 64, round: Duration::ZERO });
    let parts = std::thread::scope(|scope| {
        let workers =
            puzzles.chunks(77).map(|part| scope.spawn(|| small.try_solve_batch(part, &limits)));
        Vec::from_iter(
            Vec::from_iter(workers).into_iter().flat_map(|worker| worker.join().unwrap().unwrap()),
        )
    });
    assert!(timeless(parts) == whole);
}

#[test]
fn a_gpu_that_refuses_the_buffers_is_asked_for_less() {
    let gpu = gpu_of(|usual| Size { threads: 1 << 40, trays: crate::program::MOST_TRAYS, ..usual });
    assert!(gpu.card().unwrap().context.size.threads < 1 << 30);
}

#[test]
fn a_lost_gpu_loses_no_puzzle() {
    let (gpu, puzzles, limits) = (gpu_of(|usual| usual), puzzles(), Limits::default());
    let card = gpu.card().unwrap();
    // No round can begin, so the batches wait on the card. wgpu cannot destroy it while a buffer is being read.
    card.lock().is_running = true;
    let failures = std::thread::scope(|scope| {
        let until_it_fails = || {
            std::iter::repeat_with(|| gpu.try_solve_batch(&puzzles, &limits)).find_map(Result::err)
        };
        let workers = [(); 3].map(|()| scope.spawn(until_it_fails));
        while card.lock().batches.len() < card.context.size.trays.min(workers.len()) {
            std::thread::yield_now();
        }
        card.context.device.destroy();
        card.lock().is_running = false;
        card.changed.notify_all();
        workers.map(|worker| worker.join().unwrap().unwrap().to_string())
    });
    assert!(failures.iter().all(|failure| !failure.contains("driver has failed")), "{failures:?}");
    assert_right(&puzzles, &gpu.solve_batch(&puzzles, &limits));
}

#[test]
fn a_gpu_that_drops_a_load_a_round_or_a_download_is_not_believed() {
    let (puzzles, limits) = (puzzles(), Limits::default());
    let (earlier, later) = (&puzzles[..9], &puzzles[9..18]);
    // Its rounds never grow, so each run of a batch has the same commands.
    let new_gpu = || gpu_of(|_| Size { trays: 1, threads: 64, round: Duration::ZERO });
    let counter = |gpu: &Gpu| gpu.card().unwrap().context.until_lost.swap(0, Ordering::Relaxed);
    let sound = new_gpu();
    counter(&sound);
    assert_right(later, &sound.try_solve_batch(later, &limits).unwrap());
    let download = counter(&sound).wrapping_neg();
    // Each is a pass and then its submission: the load, two rounds, the last round and the download.
    for lost in (1..=6).chain(download - 3..=download) {
        let gpu = new_gpu();
        gpu.try_solve_batch(earlier, &limits).unwrap();
        gpu.card().unwrap().context.until_lost.store(lost, Ordering::Relaxed);
        let failure = gpu.try_solve_batch(later, &limits).unwrap_err();
        assert_eq!(failure.to_string(), "gpu: the card has dropped its work", "{lost}");
        assert_right(later, &gpu.solve_batch(later, &limits));
    }
}

#[test]
fn a_cancelled_batch_frees_the_gpu_and_passes_nothing_for_unsolvable() {
    let (gpu, puzzles, limits) =
        (gpu_of(|usual| Size { trays: 1, ..usual }), puzzles(), Limits::default());
    limits.cancel.cancel();
    let is_clashing = |puzzle| !validate::clues(puzzle).is_empty();
    for (outcome, puzzle) in gpu.try_solve_batch(&puzzles, &limits).unwrap().iter().zip(&puzzles) {
        assert!(outcome.end == End::Cancelled || is_clashing(puzzle), "{puzzle}");
    }
    assert_right(&puzzles, &gpu.try_solve_batch(&puzzles, &Limits::default()).unwrap());
}

#[test]
fn the_gpu_checks_each_solution_against_its_clues_and_the_rules() {
    let right: Puzzle =
        "186594237573628419942371658235147896697853142418269375864715923721936584359482761"
            .parse()
            .unwrap();
    let swapped = |first, second| {
        let mut cells = right.clues().clone();
        cells.swap(first, second);
        right.with_clues(cells).unwrap()
    };
    let (gpu, empty) =
        (gpu_of(|usual| Size { trays: 1, ..usual }), right.with_clues([0; 81]).unwrap());
    let passes = |clues: &Puzzle, claimed: &Puzzle| {
        let [clues, claimed] = [clues, claimed].map(|grid| {
            let mut record = CLASHING;
            assert!(crate::record::pack(grid, &mut record));
            record
        });
        crate::record::account(&gpu.card().unwrap().context.judge(clues, claimed))
            .solutions
            .is_some()
    };
    assert!(passes(&empty, &right) && passes(&right, &right));
    assert!(
        !passes(&empty, &swapped(0, 1))
            && !passes(&empty, &swapped(0, 9))
            && !passes(&swapped(0, 1), &right)
    );
}
