//! Traces a conflict back to its causes, and makes a short clause of them.

use super::choice::Rates;
use super::clauses::Clauses;
use super::trail::{Conflict, Reason, Trail};
use crate::formula::Literal;

/// How far back to look for a proof that a literal of the clause is needless.
const DEEPEST: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// The rest of the clause accounts for it.
    Covered,
    Independent,
    /// It is the reason of one literal of the clause, by a pair.
    Shared,
}

/// The memory that each analysis uses again.
pub struct Analysis {
    /// For each variable, and the variables that have a mark.
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// The last clause. Its literals are all false, the first alone is of the latest level, and the second is of the
    /// highest level after that.
    pub clause: Vec<Literal>,
}

/// The literals of a reason. Those of a longer clause include the one that it made true.
#[inline(always)]
fn causes<'a>(reason: &'a Reason, clauses: &'a Clauses) -> &'a [Literal] {
    match reason {
        Reason::None => &[],
        Reason::Pair(other) => std::slice::from_ref(other),
        Reason::Clause(clause) => clauses.literals(*clause),
    }
}

/// A bit for the level of each literal.
fn levels_of(literals: &[Literal], trail: &Trail) -> u64 {
    literals.iter().fold(0, |levels, &literal| levels | 1 << (trail.level_of(literal) % 64))
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self { marks: vec![Mark::Unseen; variables], marked: Vec::new(), clause: Vec::new() }
    }

    /// Makes the clause that a conflict teaches, and returns how many levels it has.
    pub fn learn(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        rates: &mut Rates,
    ) -> u32 {
        self.trace(conflict, trail, clauses, rates);
        self.add_shared_causes(trail);
        let mut clause = std::mem::take(&mut self.clause);
        let (first, levels) = (clause[0], levels_of(&clause[1..], trail));
        clause.retain(|&literal| {
            literal == first || !self.is_implied(literal, levels, 0, trail, clauses)
        });
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        if let Some(second) = (1..clause.len()).max_by_key(|&at| trail.level_of(clause[at])) {
            clause.swap(1, second);
        }
        self.clause = clause;
        levels_of(&self.clause, trail).count_ones()
    }

    #[inline(always)]
    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    /// Replaces the literals of the latest level by their causes, until one of them is left.
    fn trace(
        &mut self,
        (literal, mut reason): Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        rates: &mut Rates,
    ) {
        let (mut latest, mut earlier, mut extra) = (0, trail.literals.iter().rev(), Some(literal));
        self.clause.clear();
        self.clause.push(literal);
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.bump(clause);
            }
            for &cause in causes(&reason, clauses).iter().chain(&extra.take()) {
                let level = trail.level_of(cause);
                if self.marks[cause.variable()] == Mark::Unseen && level > 0 {
                    self.mark(cause, Mark::Covered);
                    rates.bump(cause);
                    if level == trail.level() { latest += 1 } else { self.clause.push(cause) }
                }
            }
            let last = earlier.find(|own| self.marks[own.variable()] == Mark::Covered);
            let last = *last.expect("a conflict rests on the latest guess");
            (latest, reason) = (latest - 1, trail.reason_of(last));
            if latest == 0 {
                return self.clause[0] = !last;
            }
        }
    }

    /// One placed digit removes many candidates. Where it accounts for two literals, it joins the clause, and they
    /// then prove needless.
    fn add_shared_causes(&mut self, trail: &Trail) {
        let first_marked = self.marked.len();
        for at in 1..self.clause.len() {
            let Reason::Pair(cause) = trail.reason_of(self.clause[at]) else { continue };
            match self.marks[cause.variable()] {
                Mark::Unseen => self.mark(cause, Mark::Shared),
                Mark::Shared => {
                    self.marks[cause.variable()] = Mark::Covered;
                    self.clause.push(cause);
                }
                Mark::Covered | Mark::Independent => {}
            }
        }
        for &variable in &self.marked[first_marked..] {
            if self.marks[variable] == Mark::Shared {
                self.marks[variable] = Mark::Unseen;
            }
        }
    }

    /// Whether a literal follows from the rest of the clause. One of other `levels` rests on a guess outside it.
    fn is_implied(
        &mut self,
        literal: Literal,
        levels: u64,
        depth: u32,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.reason_of(literal);
        let mut others =
            causes(&reason, clauses).iter().filter(|cause| cause.variable() != literal.variable());
        reason != Reason::None
            && others.all(|&cause| match (self.marks[cause.variable()], trail.level_of(cause)) {
                (Mark::Covered, _) | (_, 0) => true,
                (Mark::Unseen, level) if levels >> (level % 64) & 1 == 1 && depth < DEEPEST => {
                    let follows = self.is_implied(cause, levels, depth + 1, trail, clauses);
                    self.mark(cause, if follows { Mark::Covered } else { Mark::Independent });
                    follows
                }
                _ => false,
            })
    }
}
