//! All the constraints of a puzzle, and where each comes from.

use std::sync::OnceLock;

use sudoku_core::{Puzzle, Shape};

use crate::bits::{Cell, CellSet};
use crate::board::Peers;
use crate::constraints::{Cage, Circles, Constraint, Either, Sum, combinations};
use crate::linear;
use crate::totals::{Leftover, Total, areas, leftovers};
use crate::translate::{Equation, Translation};

/// A long sum still says much if its total is so many standard deviations from the usual one.
const EXTREME_SUM: f32 = 2.0;
const MOST_COMBINED_SUMS: usize = 30;

/// Why a constraint holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The puzzle's rule of this index says so.
    Rule(usize),
    /// By the rule of 45, the `innies` less the `outies` make the `total`.
    Totals {
        /// The houses whose digits are added up, as indices into the shape's.
        houses: Vec<usize>,
        /// Their cells that are in none of the cages.
        innies: Vec<usize>,
        /// The cells of those cages that are outside them.
        outies: Vec<usize>,
        /// What the cages leave of the houses' total.
        total: i32,
    },
    /// Some sums, each times its factor, come to this one.
    Combined(Vec<(Part, i32)>, Equation),
    /// The shape's house of this index has each digit.
    House(usize),
}

/// A sum that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// That of the shape's house of this index.
    House(usize),
    /// One that a rule gives.
    Stated(Equation),
}

/// A constraint, and why it holds.
pub type Grounded = (Origin, Constraint);

/// A variant's rules as constraints.
pub struct Model {
    pub peers: Box<Peers>,
    /// The shape's houses, and then those that the rules make.
    pub houses: Vec<Vec<Cell>>,
    pub constraints: Vec<Grounded>,
    shape: Shape,
    /// The sums that the rules state.
    equations: Vec<Equation>,
    combined_sums: OnceLock<Option<Vec<Grounded>>>,
}

impl Model {
    /// The puzzle's side must be at most 16, as that of any variant is.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of_some_rules(puzzle, |_| true)
    }

    /// It has the rules whose indices pass a test. Each still means what it does among all the others.
    pub fn of_some_rules(puzzle: &Puzzle, is_kept: impl Fn(usize) -> bool) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let mut model = Self {
            peers: Box::new([CellSet::default(); 256]),
            houses: Vec::new(),
            constraints: Vec::new(),
            shape: shape.clone(),
            equations: Vec::new(),
            combined_sums: OnceLock::new(),
        };
        for house in shape.houses() {
            model.add_house(house.cells().iter().map(|&cell| cell as Cell).collect());
        }
        let mut waiting = Vec::new();
        for (index, rule) in puzzle.rules().iter().enumerate().filter(|&(index, _)| is_kept(index))
        {
            let mut translation = Translation::of(std::slice::from_ref(rule), puzzle);
            for constraint in translation.constraints.drain(..) {
                note_peers(&mut model.peers, &constraint);
                if let Constraint::House(cells) = &constraint {
                    model.add_house(cells.clone());
                }
                model.constraints.push((Origin::Rule(index), constraint));
            }
            model.equations.extend_from_slice(&translation.equations);
            waiting.push((index, translation));
        }
        model.share_peers();
        let as_cage = |Equation { terms, total }: &Equation| {
            let cells =
                CellSet::from_iter(terms.iter().filter(|term| term.1 == 1).map(|term| term.0));
            (cells.count() as usize == terms.len()).then_some((cells, *total))
        };
        let cages: Vec<Total> = model.equations.iter().filter_map(as_cage).collect();
        for (index, translation) in waiting {
            let constraints = constraints_of(translation, size, &model.peers);
            model
                .constraints
                .extend(constraints.into_iter().map(|each| (Origin::Rule(index), each)));
        }
        if !cages.is_empty() {
            leftovers(shape, &cages)
                .into_iter()
                .for_each(|leftover| model.add_leftover(leftover, size));
        }
        model
    }

    /// Lets each cage look at the houses round it too, which a player would count as a step of its own.
    pub fn with_surroundings(mut self) -> Self {
        let houses =
            Vec::from_iter(self.houses.iter().map(|house| house.iter().copied().collect()));
        for (_, constraint) in &mut self.constraints {
            if let Constraint::Cage(cage) = constraint {
                cage.find_surroundings(&houses);
            }
        }
        self
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn cell_count(&self) -> usize {
        self.shape.cell_count()
    }

    /// The sums that follow from several others, and that say much. `None` if the sums cannot all hold.
    ///
    /// Finding them takes longer than most puzzles do, so it waits for the first call.
    pub fn combined_sums(&self) -> Option<&[Grounded]> {
        self.combined_sums.get_or_init(|| self.combine_sums()).as_deref()
    }

    fn combine_sums(&self) -> Option<Vec<Grounded>> {
        if self.equations.is_empty() {
            return Some(Vec::new());
        }
        let size = self.size();
        let sum_of = |house: &Vec<Cell>| Equation {
            terms: house.iter().map(|&cell| (cell, 1)).collect(),
            total: (size * (size + 1) / 2) as i32,
        };
        let houses = self.houses.iter().map(sum_of);
        let all = Vec::from_iter(houses.chain(self.equations.iter().map(Equation::merged)));
        linear::can_all_hold(&all, self.cell_count()).then_some(())?;
        let known = Vec::from_iter(
            self.constraints
                .iter()
                .map(|(_, each)| CellSet::from_iter(each.cells().iter().copied())),
        );
        let stated = (self.houses.len()..all.len()).map(|index| vec![index]);
        let found = linear::shortened(
            areas(&self.shape).into_iter().chain(stated),
            &all,
            self.houses.len(),
            self.cell_count(),
        );
        let mut sums = Vec::from_iter(found.into_iter().filter_map(|(equation, uses)| {
            let sum = Sum::new(&equation.terms, equation.total, size, &self.peers);
            let says_much = !sum.is_loose() || sum.extremity() >= EXTREME_SUM;
            (says_much && !known.contains(&sum.cells.iter().copied().collect()))
                .then(|| (sum.extremity(), equation, uses))
        }));
        sums.sort_by(|a, b| b.0.total_cmp(&a.0));
        let part = |index: usize| match index < self.shape.houses().len() {
            true => Part::House(index),
            false => Part::Stated(all[index].clone()),
        };
        let best = sums.into_iter().take(MOST_COMBINED_SUMS).map(|(_, equation, uses)| {
            let constraint = constraint_for(&equation, size, &self.peers);
            let parts = uses.into_iter().map(|(index, factor)| (part(index), factor));
            (Origin::Combined(parts.collect(), equation), constraint)
        });
        Some(best.collect())
    }

    fn add_house(&mut self, cells: Vec<Cell>) {
        set_apart(&mut self.peers, &cells);
        self.houses.push(cells);
    }

    /// Cells that are equal differ from the same ones.
    fn share_peers(&mut self) {
        let equal = |(_, constraint): &Grounded| match constraint {
            Constraint::Pair([a, b], relation)
                if (0..16).all(|digit| relation[digit] & !(1 << digit) == 0) =>
            {
                Some([(*a, *b), (*b, *a)])
            }
            _ => None,
        };
        for (cell, twin) in Vec::from_iter(self.constraints.iter().filter_map(equal).flatten()) {
            let new = self.peers[usize::from(twin)] - self.peers[usize::from(cell)];
            new.cells()
                .filter(|&other| other != cell)
                .for_each(|other| set_apart(&mut self.peers, &[cell, other]));
        }
    }

    fn add_leftover(&mut self, Leftover { houses, innies, outies, total }: Leftover, size: usize) {
        let terms = innies
            .cells()
            .map(|cell| (cell, 1))
            .chain(outies.cells().map(|cell| (cell, -1)))
            .collect();
        let constraint = constraint_for(&Equation { terms, total }, size, &self.peers);
        let is_loose = matches!(&constraint, Constraint::Sum(sum) if sum.is_loose());
        let [innies, outies] =
            [innies, outies].map(|cells| cells.cells().map(usize::from).collect());
        self.constraints.extend(
            (!is_loose).then_some((Origin::Totals { houses, innies, outies, total }, constraint)),
        );
    }
}

fn set_apart(peers: &mut Peers, cells: &[Cell]) {
    let all = CellSet::from_iter(cells.iter().copied());
    for &cell in cells {
        peers[usize::from(cell)] = peers[usize::from(cell)] | (all - CellSet::from_iter([cell]));
    }
}

/// Makes peers of the cells that a constraint keeps apart.
fn note_peers(peers: &mut Peers, constraint: &Constraint) {
    match constraint {
        Constraint::Distinct(cells) => set_apart(peers, cells),
        Constraint::Pair(cells, relation)
            if (0..16).all(|digit| relation[digit] >> digit & 1 == 0) =>
        {
            set_apart(peers, cells)
        }
        _ => {}
    }
}

/// All of a translation's constraints, now that it is known which cells differ.
fn constraints_of(translation: Translation<'_>, size: usize, peers: &Peers) -> Vec<Constraint> {
    let Translation { mut constraints, equations, circles, alternatives, .. } = translation;
    constraints.extend(equations.iter().map(|equation| constraint_for(equation, size, peers)));
    constraints.extend(
        circles.into_iter().map(|cells| Constraint::Circles(Circles::new(cells, size, peers))),
    );
    let group = |alternative: Translation<'_>| {
        let mut peers = Box::new(*peers);
        alternative.constraints.iter().for_each(|each| note_peers(&mut peers, each));
        constraints_of(alternative, size, &peers)
    };
    let either =
        |all: Vec<_>| Constraint::Either(Either::new(all.into_iter().map(group).collect()));
    constraints.extend(alternatives.into_iter().map(either));
    constraints
}

/// Cells that all differ and all count alike are a cage, whatever rule they come from.
fn constraint_for(Equation { terms, total }: &Equation, size: usize, peers: &Peers) -> Constraint {
    let sum = Sum::new(terms, *total, size, peers);
    match terms.first() {
        Some(&(_, sign))
            if sum.group_count() == 1 && sum.cells.len() == terms.len() && sign.abs() == 1 =>
        {
            Constraint::Cage(Cage::new(
                sum.cells,
                combinations(size, terms.len(), sign * total).to_vec(),
            ))
        }
        _ => Constraint::Sum(sum),
    }
}
