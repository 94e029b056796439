//! Chooses the next guess by *learning rate*: the share of the conflicts in which a variable took part, among those
//! that happened while it had a value.

use super::trail::Trail;
use crate::formula::{Formula, Literal};

/// The rate of a variable that has never had a value.
const FIRST_RATE: f32 = 1e-2;
/// Until so many conflicts, the rates say too little to go by alone.
const EARLY_CONFLICTS: u64 = 200;
/// What a variable is rated that has a value.
const TAKEN: f32 = -1.0;

#[derive(Clone, Copy, Default)]
struct Record {
    rate: f32,
    /// In how many conflicts it has taken part since it got its value.
    parts: u32,
    /// The same for the whole search.
    total: u32,
}

#[derive(Clone)]
pub struct Rates {
    records: Vec<Record>,
    /// Each variable's rate, or [`TAKEN`] if it is among the first `hidden` of the trail.
    open: Vec<f32>,
    hidden: usize,
    /// How many of the first variables are the candidates of each cell.
    cells: Vec<usize>,
    /// For each literal of the trail, how many conflicts came before it.
    since: Vec<u64>,
    conflicts: u64,
}

impl Rates {
    pub fn new(formula: &Formula) -> Self {
        let records = vec![Record { rate: FIRST_RATE, ..Record::default() }; formula.variables];
        let cells = formula.candidates.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
        let open = vec![FIRST_RATE; formula.variables];
        Self { records, open, hidden: 0, cells, since: Vec::new(), conflicts: 0 }
    }

    /// Goes on to a new conflict, which this trail has met.
    pub fn begin_conflict(&mut self, trail: &Trail) {
        self.since.resize(trail.literals.len(), self.conflicts);
        self.conflicts += 1;
    }

    /// Notes a variable's part in this conflict.
    #[inline(always)]
    pub fn bump(&mut self, literal: Literal) {
        self.records[literal.variable()].parts += 1;
    }

    /// In how many conflicts a variable that has no value has taken part.
    pub fn total(&self, variable: usize) -> u32 {
        self.records[variable].total
    }

    /// Rates the variables that are about to lose their values, which are those after the first `kept` of the trail.
    pub fn back_to(&mut self, kept: usize, trail: &Trail) {
        self.since.resize(trail.literals.len(), self.conflicts);
        // What the latest share counts for. A short search must learn quickly, and a long one gains from a long memory.
        let weight = 2.0 / (self.conflicts as f32 + 100.0).sqrt().min(400.0);
        for (literal, since) in trail.literals[kept..].iter().zip(self.since.drain(kept..)) {
            let Record { rate, parts, total } = &mut self.records[literal.variable()];
            if since < self.conflicts {
                *rate += weight * (*parts as f32 / (self.conflicts - since) as f32 - *rate);
                // Smaller numbers would at last be subnormal, and slow.
                *rate = rate.max(1e-20);
            }
            *total = total.saturating_add(std::mem::take(parts));
            self.open[literal.variable()] = *rate;
        }
        self.hidden = self.hidden.min(kept);
    }

    /// That the best variable without a value is true, which settles far more than that it is false. `None` if all
    /// have one.
    pub fn choose(&mut self, trail: &Trail) -> Option<Literal> {
        trail.literals[self.hidden..]
            .iter()
            .for_each(|literal| self.open[literal.variable()] = TAKEN);
        self.hidden = trail.literals.len();
        let early = self.conflicts < EARLY_CONFLICTS;
        early.then(|| self.in_tightest_cell()).flatten().or_else(|| self.best()).map(Literal::of)
    }

    /// The best candidate of the cell whose rates are highest for each rival. That finishes a sparse grid with few
    /// conflicts.
    fn in_tightest_cell(&self) -> Option<usize> {
        let (mut start, mut best, mut chosen) = (0, 0.0, 0..0);
        for &count in &self.cells {
            let add =
                |(open, sum), &rate: &f32| (open + u32::from(rate > TAKEN), sum + rate.max(0.0));
            let (open, sum) = self.open[start..start + count].iter().fold((0, 0.0), add);
            if open > 1 && sum > best * (open * (open - 1)) as f32 {
                (best, chosen) = (sum / (open * (open - 1)) as f32, start..start + count);
            }
            start += count;
        }
        chosen.max_by(|&a, &b| self.open[a].total_cmp(&self.open[b]))
    }

    fn best(&self) -> Option<usize> {
        // Sixteen maxima side by side compile to vector code.
        let (mut highest, larger) = ([TAKEN; 16], |a: f32, b: f32| if b > a { b } else { a });
        let (chunks, rest) = self.open.as_chunks::<16>();
        chunks
            .iter()
            .for_each(|chunk| highest = std::array::from_fn(|at| larger(highest[at], chunk[at])));
        let best = highest.iter().chain(rest).copied().fold(TAKEN, larger);
        let has_best = |chunk: &[f32]| chunk.iter().fold(false, |has, &rate| has | (rate == best));
        let first = 16 * self.open.chunks(16).position(has_best).filter(|_| best > TAKEN)?;
        Some(first + self.open[first..].iter().position(|&rate| rate == best)?)
    }
}
