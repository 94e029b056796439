//! A search that can give half of itself away, so that several threads can share it.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Solver};

use super::cut::most_contested;
use super::engine::Engine;
use crate::formula::Literal;

/// A part of [`Learning`](super::Learning)'s search of one puzzle. Unlike a fresh search of a piece, it starts with all
/// that was learnt before it was split off.
pub struct Branch<'a> {
    puzzle: &'a Puzzle,
    /// `None` before the search has begun.
    engine: Option<Engine>,
}

/// Searches until so many more conflicts, and then leaves the engine here, unless it has come to its end.
struct Stretch(Mutex<Option<Engine>>, u64);

impl<'a> Branch<'a> {
    /// The whole search.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, engine: None }
    }

    /// Searches for about so many conflicts. Returns what it has found in them, and what is left to search, if anything
    /// is and no limit has stopped it.
    pub fn advance(self, conflicts: u64, limits: &Limits) -> (Outcome, Option<Self>) {
        let stretch = Stretch(Mutex::new(self.engine), conflicts);
        let outcome = stretch.solve(self.puzzle, limits);
        let engine = stretch.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        // A limit may have stopped it before it even took the engine.
        let engine = engine.filter(|_| outcome.end == End::Exhausted);
        (outcome, engine.map(|engine| Self { puzzle: self.puzzle, engine: Some(engine) }))
    }

    /// Gives away the solutions that have a much contested candidate, and keeps the others. It must have advanced since
    /// it was last split.
    pub fn split(&mut self) -> Option<Self> {
        let engine = self.engine.as_mut()?;
        engine.back_to(0);
        let group = most_contested(engine, self.puzzle.shape())?;
        let candidate =
            Literal::of(group.into_iter().max_by_key(|&variable| engine.rates.total(variable))?);
        let mut other = engine.clone();
        other.formula.groups.push(vec![candidate]);
        engine.formula.groups.push(vec![!candidate]);
        Some(Self { puzzle: self.puzzle, engine: Some(other) })
    }
}

impl Solver for Stretch {
    fn name(&self) -> &'static str {
        "stretch"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = match kept.take() {
            None => Engine::new(puzzle, search)?,
            begun => begun,
        };
        if let Some(mut engine) = engine
            && engine.run_for(self.1, search)?
        {
            *kept = Some(engine);
        }
        ControlFlow::Continue(())
    }
}
