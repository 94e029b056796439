//! The calls, as a program that depends on this crate alone would make them.

use std::collections::HashSet;
use std::time::Duration;

use sudoku_kit::{
    Cancel, Error, Fault, Level, Occurrence, Options, Order, OrderError, Puzzle, Shape, SolverName,
    Status, Summary, Technique, validate,
};

const EASY: &str =
    "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
const HARD: &str =
    ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1.";
const HAS_26: &str =
    "94...5.2.....6...1..6...93.3.9..42..2..........7.......35.49........6.15....17...";

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

/// Unique, multiple, unsolvable, invalid, and a unique one of another shape.
fn one_of_each() -> Vec<Puzzle> {
    let (unsolvable, clashing) = (EASY.replacen('.', "7", 1), EASY.replacen('.', "1", 1));
    [EASY, HAS_26, &unsolvable, &clashing, ".1...43...1....2"].map(puzzle).to_vec()
}

#[test]
fn one_at_a_time_and_all_at_once_agree_with_every_number_of_threads() {
    use Status::*;
    let puzzles = Vec::from_iter(one_of_each().into_iter().cycle().take(3000));
    let expected = [Unique, Multiple, Unsolvable, Invalid, Unique];
    assert_eq!(Vec::from_iter(one_of_each().iter().map(|p| sudoku_kit::solve(p).status)), expected);
    for threads in [0, 1, 3] {
        let answers = Options::default().with_threads(threads).solve_all(&puzzles);
        assert_eq!(answers.len(), puzzles.len());
        for ((puzzle, answer), status) in puzzles.iter().zip(&answers).zip(expected.iter().cycle())
        {
            assert_eq!(
                (answer.status, answer.solution.is_some()),
                (*status, status.has_solution())
            );
            answer
                .solution
                .iter()
                .for_each(|cells| assert_eq!(validate::solution(puzzle, cells), []));
        }
        let summary = Summary::of(&answers);
        assert_eq!((summary.with_status(Unique), summary.shortfalls()), (1200, 1200));
    }
    assert_eq!(sudoku_kit::solve_all(&[]), []);
}

#[test]
fn the_answers_beside_a_call_are_those_of_solving() {
    fn answers<T>(found: sudoku_kit::WithAnswers<T>) -> Vec<(Status, Option<sudoku_kit::Grid>)> {
        found.into_iter().map(|(answer, _)| (answer.status, answer.solution)).collect()
    }
    let (puzzles, options) = (one_of_each(), Options::default());
    let solved = options.solve_all(&puzzles).into_iter();
    let solved = Vec::from_iter(solved.map(|answer| (answer.status, answer.solution)));
    assert_eq!(answers(options.solve_and_rate_all(&puzzles)), solved);
    assert_eq!(answers(options.steps_all(&puzzles, sudoku_kit::Scope::Next)), solved);
}

#[test]
fn batches_come_back_in_order_unless_they_are_cancelled() {
    let (cancel, mut seen) = (sudoku_kit::Cancel::default(), Vec::new());
    let options = Options::default().with_threads(3).with_cancel(cancel.clone());
    options.in_batches(50_000, |_, batch| batch, |batch| seen.extend(batch)).unwrap();
    assert_eq!(seen, Vec::from_iter(0..50_000));
    let ended = options.in_batches(50_000, |_, _| cancel.cancel(), |()| {});
    assert!(matches!(ended, Err(sudoku_kit::Error::Cancelled)));
}

#[test]
fn a_limit_never_passes_for_a_proof() {
    let (hard, cancel) = ([puzzle(HARD)], Cancel::default());
    cancel.cancel();
    for solver in SolverName::all() {
        let options = Options::default().with_solver(solver);
        let answer = options.clone().with_guesses(0).solve_all(&hard).remove(0);
        assert_eq!((answer.status, answer.solution), (Status::Timeout, None), "{solver}");
        assert_eq!(options.with_cancel(cancel.clone()).solve(&hard[0]).status, Status::Cancelled);
    }
    let empty = Puzzle::new(&Shape::boxed(5, 5).unwrap(), &[0; 625][..]).unwrap();
    assert_eq!(Options::default().with_guesses(3).solve(&empty).status, Status::Timeout);
    assert!(matches!(Options::default().with_guesses(0).rate(&hard[0]), Err(Error::Timeout)));
    assert_eq!(Options::default().without_proof().solve(&puzzle(HAS_26)).status, Status::Solved);
}

#[test]
fn a_solver_is_chosen_by_name() {
    let bands = Options::default().with_solver("bands".parse().unwrap());
    let small = bands.solve(&one_of_each()[4]);
    assert!(matches!(
        (small.status, &small.faults[..]),
        (Status::Invalid, [Fault::UnsupportedShape(_)])
    ));
    assert!("quick".parse::<SolverName>().unwrap_err().to_string().contains("mrv"));
}

#[test]
fn a_check_names_the_broken_rules() {
    let (easy, many) = (puzzle(EASY), puzzle(HAS_26));
    let [right, one_of_many] = [&easy, &many].map(|each| sudoku_kit::solve(each).solution.unwrap());
    let mut wrong = right.clone();
    wrong[1] = 0;
    assert_eq!(sudoku_kit::check(&easy, &wrong).violations[0].to_string(), "r1c2 is blank");
    let pairs = [(easy.clone(), right), (easy, wrong), (many, one_of_many)];
    let passes = sudoku_kit::check_all(&pairs).into_iter().map(|checked| checked.passes());
    assert_eq!(Vec::from_iter(passes), [true, false, false]);
}

#[test]
fn counts_are_exact_up_to_the_limit() {
    let counts = sudoku_kit::count_all(&one_of_each(), 100);
    assert_eq!(Vec::from_iter(counts.iter().map(|count| count.solutions)), [1, 26, 0, 0, 1]);
    let cut = sudoku_kit::count(&puzzle(HAS_26), 10);
    assert_eq!((cut.solutions, cut.is_exact, counts[1].is_exact), (10, false, true));
    // There are 28,200,960 grids of 6x6, so a 360th of them begin with any four digits.
    let split = sudoku_kit::count(&puzzle(&format!("1234{} box=2x3", ".".repeat(32))), u64::MAX);
    assert_eq!((split.solutions, split.is_exact), (78_336, true));
}

#[test]
fn only_proper_puzzles_are_rated_and_the_error_says_why() {
    let said = |rated: Result<sudoku_kit::Difficulty, Error>| {
        rated.map_or_else(|error| error.to_string(), |difficulty| difficulty.to_string())
    };
    assert_eq!(
        Vec::from_iter(sudoku_kit::rate_all(&one_of_each()).into_iter().map(said)),
        [
            "1.2 easy hidden-single",
            "more than one solution",
            "no solution, though no clues clash",
            "clues clash: r1c1 and r1c2 both hold 1",
            "easy"
        ]
    );
}

#[test]
fn an_explanation_fills_the_grid_and_a_hint_is_its_first_step() {
    let easy = puzzle(EASY);
    let (steps, mut cells) = (sudoku_kit::explain(&easy).unwrap(), easy.clues().clone());
    steps.iter().flat_map(|step| &step.placements).for_each(|at| cells[at.cell] = at.digit);
    assert_eq!(validate::solution(&easy, &cells), []);
    assert_eq!(sudoku_kit::hint(&easy).unwrap().as_ref(), steps.first());
    assert_eq!(sudoku_kit::hint(&easy.with_clues(cells).unwrap()).unwrap(), None);
    let explained = sudoku_kit::explain_all(&one_of_each());
    assert_eq!(
        Vec::from_iter(explained.iter().map(Result::is_ok)),
        [true, true, false, false, true]
    );
}

#[test]
fn as_many_are_generated_as_were_asked_for() {
    let mut order = Order::default();
    order.levels = vec![Level::Expert];
    let made = sudoku_kit::generate(&order, 25, 1).unwrap();
    assert_eq!(made, Options::default().with_threads(1).generate(&order, 25, 1).unwrap());
    let puzzles = HashSet::<Puzzle>::from_iter(made.into_iter().map(|made| made.puzzle));
    assert_eq!(puzzles.len(), 25);
    assert!(puzzles.iter().all(|puzzle| sudoku_kit::rate(puzzle).unwrap().level == Level::Expert));
    assert_eq!(sudoku_kit::generate(&order, 0, 1).unwrap(), []);

    order.technique = Some(Technique::NakedPair);
    let refusal = sudoku_kit::generate(&order, 1, 1);
    assert!(matches!(refusal, Err(Error::Order(OrderError::TechniqueOfAnotherLevel(_)))));
    let mut hopeless = Order::default();
    hopeless.clues = Some(17);
    let hurried = Options::default().with_timeout(Duration::from_millis(20));
    assert!(matches!(hurried.generate(&hopeless, 1, 1), Err(Error::Timeout)));
}

#[test]
fn copies_are_found_in_disguise() {
    use Occurrence::*;
    let originals = [EASY, HARD, HAS_26].map(puzzle);
    let copies =
        sudoku_kit::shuffle_all(&originals, 1, 3).into_iter().map(|made| made.unwrap().remove(0));
    let copies = Vec::from_iter(copies.map(|copy| {
        assert_eq!(validate::solution(&copy.puzzle, &copy.solution), []);
        copy.puzzle
    }));
    assert_eq!(
        sudoku_kit::canonical(&copies[1]).unwrap(),
        sudoku_kit::canonical(&originals[1]).unwrap()
    );
    let puzzles = [&originals[..], &copies[1..], &one_of_each()[3..]].concat();
    let found =
        Vec::from_iter(sudoku_kit::dedupe(&puzzles, &copies[..1]).into_iter().map(Result::ok));
    assert_eq!(found[..5], [Excluded(0), First, First, Repeats(1), Repeats(2)].map(Some));
    assert_eq!(found[5..], [None, None]);
}

#[test]
fn minimising_takes_just_spare_clues() {
    let (easy, all) = (puzzle(EASY), sudoku_kit::minimise_all(&one_of_each(), 1));
    let (made, spare) =
        (sudoku_kit::minimise(&easy, 1).unwrap(), sudoku_kit::spare_clues(&easy).unwrap());
    assert_eq!(Vec::from_iter(all.iter().map(Result::is_ok)), [true, false, false, false, true]);
    assert_eq!(all[0].as_ref().unwrap(), &made);
    let gone =
        Vec::from_iter((0..81).filter(|&cell| made.puzzle.clues()[cell] != easy.clues()[cell]));
    assert!(
        gone.len() == made.removed
            && made.removed > 0
            && gone.iter().all(|cell| spare.contains(cell))
    );
    assert!(made.is_minimal && sudoku_kit::spare_clues(&made.puzzle).unwrap().is_empty());
}

#[test]
fn a_rule_that_was_not_read_leaves_nothing_proved() {
    let unread = puzzle(".1...43...1....2 unread");
    let answer = sudoku_kit::solve(&unread);
    assert_eq!(answer.status, Status::Conditional);
    let solution = answer.solution.unwrap();
    let checked = sudoku_kit::check(&unread, &solution);
    assert!(checked.violations.is_empty() && !checked.is_right() && !checked.passes());
    assert!(matches!(sudoku_kit::rate(&unread), Err(Error::Puzzle(Fault::Conditional))));
    assert!(matches!(sudoku_kit::minimise(&unread, 0), Err(Error::Puzzle(Fault::Conditional))));
    assert!(sudoku_kit::check(&unread.without_unread_rule(), &solution).passes());
}

#[test]
fn replies_get_the_same_score_alone_and_together() {
    use sudoku_kit::{Reply, Verdict::*};
    let solution = sudoku_kit::solve(&puzzle(EASY)).solution.unwrap();
    let (text, slip) = (format!("So: {solution}."), format!("10{}", &solution.to_string()[2..]));
    let replies = [&text, &slip, &slip[1..], "no idea", ""].map(Reply::Text);
    let replies = || replies.into_iter().chain([Reply::Cells(&solution)]);
    let pairs =
        one_of_each().into_iter().flat_map(|own| replies().map(move |reply| (own.clone(), reply)));
    let pairs = Vec::from_iter(pairs.cycle().take(3000));
    let mark = |score: sudoku_kit::Score| (score.verdict, score.cells_right, score.is_readable);
    let together = Vec::from_iter(sudoku_kit::score_all(&pairs).into_iter().map(mark));
    assert_eq!(together[..3], [(Right, 43, true), (Wrong, 42, true), (Wrong, 0, false)]);
    assert_eq!(together[3..6], [(Wrong, 0, false), (Missing, 0, false), (Right, 43, true)]);
    assert_eq!(
        together,
        Vec::from_iter(pairs.iter().map(|(own, reply)| mark(sudoku_kit::score(own, *reply))))
    );
}

#[test]
fn a_known_solution_gives_the_same_copies_and_a_permutation_maps_it() {
    let (puzzles, solution) =
        ([HARD, EASY].map(puzzle), sudoku_kit::solve(&puzzle(EASY)).solution.unwrap());
    let copies =
        Vec::from_iter(sudoku_kit::shuffle_solved(&puzzles[1], &solution, 1, 3, 9).unwrap());
    assert_eq!(copies, sudoku_kit::shuffle_all(&puzzles, 3, 9).remove(1).unwrap());
    let (cells, digits) = (copies[2].permutation.cells(), copies[2].permutation.digits());
    let mapped = cells.iter().map(|&cell| digits[usize::from(solution[usize::from(cell)])]);
    assert_eq!(Vec::from_iter(mapped), *copies[2].solution);
    assert!(sudoku_kit::shuffle_solved(&puzzles[0], &solution, 0, 1, 9).is_err());
}

#[test]
fn a_cancelled_call_still_gives_each_puzzle_a_status() {
    let options = Options::default().with_threads(2).with_cancel(Cancel::when(|| true));
    let answers = options.solve_all(&vec![puzzle(HARD); 5000]);
    assert_eq!(answers.iter().filter(|answer| answer.status == Status::Cancelled).count(), 5000);
}
