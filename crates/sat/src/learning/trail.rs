//! The literals that are true so far, in order and each with its reason, and the clauses of two literals, which draw
//! most of the consequences.

use crate::formula::Literal;

/// The clause that made a literal true, since all its others were false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It is a guess, or holds whatever is guessed.
    None,
    /// The other literal of a pair.
    Pair(Literal),
    /// Where a longer clause is stored.
    Clause(u32),
}

/// A literal that is false, and the reason that it should be true.
pub type Conflict = (Literal, Reason);

#[derive(Clone)]
pub struct Trail {
    pub literals: Vec<Literal>,
    /// Where each guess stands among them. A literal's *level* is how many guesses stood when it became true.
    pub guesses: Vec<usize>,
    /// For each literal: 1 if it is true, -1 if it is false, and otherwise 0.
    values: Vec<i8>,
    /// For each variable that has a value.
    origins: Vec<(u32, Reason)>,
    /// For each literal, those that its pairs make true.
    implied: Vec<Vec<Literal>>,
    /// Room for the literals that wait to be made true.
    queue: Vec<(Literal, Literal)>,
    /// For each literal, whether it is true or waits.
    is_known: Vec<bool>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            literals: Vec::with_capacity(variables),
            guesses: Vec::new(),
            values: vec![0; 2 * variables],
            origins: vec![(0, Reason::None); variables],
            implied: vec![Vec::new(); 2 * variables],
            queue: vec![(Literal(0), Literal(0)); 2 * variables + 1],
            is_known: vec![false; 2 * variables],
        }
    }

    #[inline(always)]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] > 0
    }

    #[inline(always)]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] < 0
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub fn level_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].0
    }

    #[inline(always)]
    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.origins[literal.variable()].1
    }

    pub fn add_pair(&mut self, first: Literal, second: Literal) {
        self.implied[(!first).index()].push(second);
        self.implied[(!second).index()].push(first);
    }

    /// Makes each literal's consequences come once, the segments first, since they make more general clauses.
    pub fn sort_pairs(&mut self) {
        for implied in &mut self.implied {
            implied.sort_unstable_by(|a, b| b.cmp(a));
            implied.dedup();
        }
    }

    /// Makes a literal true, with all that follows from it by the pairs.
    pub fn assert(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_true(literal) {
            return Ok(());
        }
        let (level, mut next, mut done, mut queued) = (self.level(), (literal, reason), 0, 0);
        let (values, queue, is_known) =
            (&mut self.values[..], &mut self.queue[..], &mut self.is_known[..]);
        loop {
            let (literal, reason) = next;
            if values[literal.index()] < 0 {
                is_known[literal.index()] = false;
                queue[done..queued]
                    .iter()
                    .for_each(|(waiting, _)| is_known[waiting.index()] = false);
                return Err(next);
            }
            (values[literal.index()], values[(!literal).index()]) = (1, -1);
            (self.origins[literal.variable()], is_known[literal.index()]) = ((level, reason), true);
            self.literals.push(literal);
            for &implied in &self.implied[literal.index()] {
                // A branch here could not be predicted.
                queue[queued] = (implied, !literal);
                queued += usize::from(!std::mem::replace(&mut is_known[implied.index()], true));
            }
            if done == queued {
                return Ok(());
            }
            (next, done) = ((queue[done].0, Reason::Pair(queue[done].1)), done + 1);
        }
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    pub fn back_to(&mut self, level: u32) {
        let Some(&kept) = self.guesses.get(level as usize) else { return };
        for literal in self.literals.drain(kept..) {
            (self.values[literal.index()], self.values[(!literal).index()]) = (0, 0);
            self.is_known[literal.index()] = false;
        }
        self.guesses.truncate(level as usize);
    }
}
