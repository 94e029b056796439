//! The search trees of the puzzles in hand, and which of their positions go into each round.

use sudoku_core::{Grid, Puzzle};

use super::kernel::{Kernel, Lane, LaneResults, Lanes, Line, Round, Width};
use super::lane_set::LaneSet;
use super::spares::Spares;

/// The position that fills unused lanes.
const SCRATCH: u32 = 0;
/// How many trees may be passed over in search of one that fits the last lanes of a round.
const MOST_MISFITS: usize = 8;
/// No tree wants more lanes than a narrow round has, so that its search is the same at either width.
const MOST_LANES: u32 = Width::Narrow as u32;

static POOLS: Spares<Vec<Line>> = Spares::new();

/// One puzzle's search.
#[derive(Clone, Copy, Default)]
pub struct Tree {
    /// Which puzzle this is, in the caller's numbering.
    pub puzzle: usize,
    pub guesses: u64,
    /// How many lanes it has had, over all rounds.
    pub lanes: u64,
    /// The caller's account of its time: how many of those lanes are charged, and at what in all.
    pub charged: u64,
    pub picoseconds: u64,
    /// Set by the caller to give up the rest of the tree.
    pub abandoned: bool,
    /// Whether it has had more lanes than it wanted, which changes the order of its search.
    pub had_extra_lanes: bool,
    /// The top of its stack of positions to explore, and how many those are.
    top: u32,
    pending: u32,
    /// How many of its branches have ended.
    leaves: u32,
    /// How many lanes it wants beyond the first.
    more_lanes: u32,
}

impl Tree {
    /// How many lanes the tree wants and can fill.
    #[inline(always)]
    fn width(&self) -> u32 {
        self.pending.min(1 + self.more_lanes)
    }

    /// A puzzle with many solutions meets few dead ends and is best searched in depth; a hard one has
    /// to visit its whole tree, in any order. Only the tree's own past counts, so its answer and its
    /// guesses are the same in any company.
    #[inline(always)]
    fn end_branch(&mut self) {
        self.leaves = (self.leaves + 1).min(64 * (MOST_LANES - 32));
        self.more_lanes = self.leaves.saturating_sub(4).min(31) + self.leaves / 64;
    }

    pub fn is_explored(&self) -> bool {
        self.pending == 0
    }
}

/// Whether one puzzle has all the lanes to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaneSharing {
    Shared,
    Alone,
}

/// A position that is solved. Its digits are worked out only on request, since a count needs none.
pub struct Solution<'a, K>(&'a K, &'a [Line]);

impl<K: Kernel> Solution<'_, K> {
    #[inline(always)]
    pub fn cells(&self) -> Grid {
        self.0.solution(self.1)
    }
}

pub struct Forest<'k, K> {
    kernel: &'k mut K,
    sharing: LaneSharing,
    pool: Vec<Line>,
    /// For each position in the pool, the one below it on its stack.
    below: Vec<u32>,
    free: Vec<u32>,
    trees: Vec<Tree>,
    /// The trees before this one sat the last round out.
    first_active: usize,
    lanes: Lanes,
    used: usize,
}

impl<K> Drop for Forest<'_, K> {
    fn drop(&mut self) {
        POOLS.keep(std::mem::take(&mut self.pool));
    }
}

impl<'k, K: Kernel> Forest<'k, K> {
    pub fn new(kernel: &'k mut K, sharing: LaneSharing) -> Self {
        let mut pool = POOLS.take(|_| true).unwrap_or_else(|| Vec::with_capacity(2048));
        pool.clear();
        pool.resize(kernel.lines(), Line::EMPTY);
        Self {
            kernel,
            sharing,
            pool,
            below: vec![SCRATCH],
            free: Vec::new(),
            trees: Vec::new(),
            first_active: 0,
            lanes: [Lane::default(); _],
            used: 0,
        }
    }

    /// How many lanes a round has.
    pub fn width(&self) -> usize {
        self.kernel.width() as usize
    }

    /// Among how many lanes the time of the last round is shared.
    pub fn paying_lanes(&self) -> usize {
        self.kernel.paying_lanes(self.used)
    }

    pub fn trees(&self) -> &[Tree] {
        &self.trees
    }

    /// How many lanes the last round used.
    pub fn used(&self) -> usize {
        self.used
    }

    /// How many lanes of a round the trees in hand would leave idle.
    pub fn idle_lanes(&self) -> usize {
        if self.trees.len() >= self.width() {
            return 0;
        }
        self.trees
            .iter()
            .try_fold(self.width(), |idle, tree| idle.checked_sub(tree.width() as usize))
            .unwrap_or(0)
    }

    /// How many of so many idle lanes would cost nothing.
    pub fn free_lanes(&self, idle: usize) -> usize {
        self.kernel.free_lanes(self.width() - idle)
    }

    /// Runs the first round of new puzzles, which fit its width and are numbered from `first`. Most need no more, and
    /// get no tree: `solved` is shown those that have a solution. The results are those of the rest.
    #[inline]
    pub fn start_puzzles<'a>(
        &mut self,
        puzzles: impl Iterator<Item = &'a Puzzle>,
        first: usize,
        mut solved: impl FnMut(usize, Solution<'_, K>),
    ) -> LaneResults {
        self.first_active = self.trees.len();
        let mut used = 0;
        for puzzle in puzzles {
            let index = self.allocate();
            self.kernel.start(puzzle, &mut self.pool[lines_of(self.kernel, index)]);
            self.lanes[used].position = index;
            used += 1;
        }
        let results = self.run(Round::Opening, used);
        results.solved.for_each(|lane| {
            let position = &self.pool[lines_of(self.kernel, self.lane(lane).0)];
            solved(first + lane, Solution(self.kernel, position));
        });
        (results.solved | results.dead).for_each(|lane| self.free.push(self.lane(lane).0));
        (results.moving | results.stuck).for_each(|lane| {
            self.lanes[lane].tree = self.trees.len() as u32;
            self.trees.push(Tree { puzzle: first + lane, lanes: 1, ..Tree::default() });
        });
        LaneResults { dead: LaneSet::default(), solved: LaneSet::default(), ..results }
    }

    /// Runs a round of pending positions. The same few trees get the lanes until they are done,
    /// which keeps the pool small enough for the cache. A tree that does not fit waits. Up to
    /// `spare` lanes go to trees beyond what they want.
    pub fn run_round(&mut self, mut spare: usize) -> LaneResults {
        let (mut used, mut misfits) = (0, 0);
        let round = &mut self.lanes[..self.kernel.width() as usize];
        for (owner, tree) in self.trees.iter_mut().enumerate().rev() {
            let mut width = tree.width();
            if spare > 0 {
                let extra = (tree.pending - width).min(spare as u32);
                (width, spare) = (width + extra, spare - extra as usize);
                tree.had_extra_lanes |= extra > 0;
            }
            let Some(lanes) = round.get_mut(used..used + width as usize) else {
                misfits += 1;
                if misfits > MOST_MISFITS {
                    break;
                }
                continue;
            };
            // Results are applied in order, so this leaves the deepest positions on top.
            for lane in lanes.iter_mut().rev() {
                *lane = Lane { position: tree.top, tree: owner as u32 };
                tree.top = self.below[tree.top as usize];
            }
            (tree.lanes, tree.pending) = (tree.lanes + u64::from(width), tree.pending - width);
            (used, self.first_active) = (used + lanes.len(), owner);
        }
        self.run(Round::Search, used)
    }

    fn run(&mut self, round: Round, used: usize) -> LaneResults {
        let before = std::mem::replace(&mut self.used, used);
        self.lanes[used..before.max(used)].fill(Lane { position: SCRATCH, tree: 0 });
        self.kernel.run(round, &mut self.pool, &self.lanes, used)
    }

    /// Acts on a round's results, and shows each solution to `solved`.
    #[inline]
    pub fn apply_results(
        &mut self,
        results: &LaneResults,
        mut solved: impl FnMut(&mut Tree, Solution<'_, K>),
    ) {
        results.dead.for_each(|lane| {
            let (index, owner) = self.lane(lane);
            self.prune(owner, index);
        });
        results.solved.for_each(|lane| {
            let (index, owner) = self.lane(lane);
            if !self.trees[owner].abandoned {
                let position = &self.pool[lines_of(self.kernel, index)];
                solved(&mut self.trees[owner], Solution(self.kernel, position));
            }
            self.prune(owner, index);
        });
        results.moving.for_each(|lane| {
            let (index, owner) = self.lane(lane);
            self.push(owner, [index]);
        });
        let depth = self.guesses_at_once(results.stuck.len());
        results.stuck.for_each(|lane| {
            let (index, owner) = self.lane(lane);
            let position = &self.pool[lines_of(self.kernel, index)];
            let guess = self.kernel.guess(position);
            if depth > 1 {
                let more = self.kernel.more_guesses(position);
                let guesses = Vec::from_iter([guess].into_iter().chain(more).take(depth));
                self.branch_on_all(owner, index, &guesses);
            } else {
                let other = self.split(owner, index, guess);
                self.push(owner, [other, index]);
            }
        });
    }

    /// A round costs the same however few lanes it uses, so a lone puzzle guesses enough to fill
    /// it.
    fn guesses_at_once(&self, stuck: usize) -> usize {
        match (self.sharing, self.trees.first()) {
            (LaneSharing::Alone, Some(tree)) if stuck > 0 => {
                (self.width().saturating_sub(tree.pending as usize) / stuck).max(2).ilog2() as usize
            }
            _ => 1,
        }
    }

    fn branch_on_all(&mut self, owner: usize, index: u32, guesses: &[K::Guess]) {
        let Some((&guess, rest)) = guesses.split_first() else {
            return self.push(owner, [index]);
        };
        let other = self.split(owner, index, guess);
        self.branch_on_all(owner, other, rest);
        self.branch_on_all(owner, index, rest);
    }

    /// The trees that may have been in the last round.
    pub fn active(&mut self) -> &mut [Tree] {
        &mut self.trees[self.first_active..]
    }

    /// Removes the trees that are explored or abandoned, and shows them to `finished`.
    #[inline]
    pub fn retire_finished(&mut self, mut finished: impl FnMut(&Tree)) {
        for start in (self.first_active..self.trees.len()).step_by(64).rev() {
            // Collecting bits first saves a mispredicted branch on each tree.
            let trees = &self.trees[start..self.trees.len().min(start + 64)];
            let is_done = |tree: &Tree| u64::from(tree.is_explored() | tree.abandoned);
            let mut done = trees.iter().rev().fold(0, |done, tree| 2 * done + is_done(tree));
            while let Some(offset) = done.checked_ilog2() {
                done ^= 1 << offset;
                let mut tree = self.trees.swap_remove(start + offset as usize);
                for _ in 0..tree.pending {
                    self.free.push(tree.top);
                    tree.top = self.below[tree.top as usize];
                }
                finished(&tree);
            }
        }
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> (u32, usize) {
        let Lane { position, tree } = self.lanes[lane % self.lanes.len()];
        (position, tree as usize)
    }

    #[inline(always)]
    fn allocate(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.pool.resize(self.pool.len() + self.kernel.lines(), Line::EMPTY);
            self.below.push(SCRATCH);
            self.below.len() as u32 - 1
        })
    }

    #[inline(always)]
    fn prune(&mut self, owner: usize, index: u32) {
        self.trees[owner].end_branch();
        self.free.push(index);
    }

    /// Returns the position that takes the other side of the guess.
    #[inline(always)]
    fn split(&mut self, owner: usize, index: u32, guess: K::Guess) -> u32 {
        self.trees[owner].guesses += 1;
        let other = self.allocate();
        let pair =
            self.pool.get_disjoint_mut([index, other].map(|index| lines_of(self.kernel, index)));
        let [position, copy] = pair.expect("a position in use is never handed out again");
        self.kernel.split(guess, position, copy);
        other
    }

    #[inline(always)]
    fn push<const N: usize>(&mut self, owner: usize, positions: [u32; N]) {
        let tree = &mut self.trees[owner];
        for index in positions {
            self.below[index as usize] = std::mem::replace(&mut tree.top, index);
        }
        tree.pending += N as u32;
    }
}

/// Where a position lies in the pool.
#[inline(always)]
fn lines_of(kernel: &impl Kernel, index: u32) -> std::ops::Range<usize> {
    index as usize * kernel.lines()..(index as usize + 1) * kernel.lines()
}
