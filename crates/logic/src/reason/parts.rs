//! The parts of an argument for those who draw it or ask what it rests on.

use std::collections::BTreeMap;

use sudoku_core::Coordinates;

use super::{Argument, Branch, Claim, Ground, GroupClaim, Inference, InnerPattern};

impl Argument {
    /// The placed digits that it names.
    pub fn blockers(&self) -> Vec<Claim> {
        match self {
            Self::HiddenSingle { digit, blockers, .. } => blockers
                .iter()
                .map(|&(cell, _)| Claim { cell, digit: *digit, holds: true })
                .collect(),
            Self::NakedSingle { blockers, .. } => blockers.clone(),
            _ => Vec::new(),
        }
    }

    /// Each claim of a chain with the next. A link to a true claim is a strong one, and a link to a false one
    /// is weak. A group goes by its first cell, and what a pattern or an inner chain gives is left out.
    pub fn links(&self) -> Vec<[Claim; 2]> {
        let along =
            |claims: &[Claim]| Vec::from_iter(claims.windows(2).map(|pair| [pair[0], pair[1]]));
        let alternating = |cells: &[Coordinates], digit| {
            along(&Vec::from_iter((0..).zip(cells).map(|(at, &cell)| Claim {
                cell,
                digit,
                holds: at % 2 == 1,
            })))
        };
        match self {
            Self::Chain(claims) => along(claims),
            Self::Cycle(claims) => {
                along(&Vec::from_iter(claims.iter().chain(claims.first()).copied()))
            }
            Self::Either(groups) => {
                let first = |group: &GroupClaim| Claim {
                    cell: group.cells[0],
                    digit: group.digit,
                    holds: group.holds,
                };
                along(&Vec::from_iter(groups.iter().map(first)))
            }
            Self::Turbot { digit, joints, tips, .. } => {
                alternating(&[tips[0], joints[0], joints[1], tips[1]], *digit)
            }
            Self::EmptyRectangle { digit, joint, tip, .. } => alternating(&[*tip, *joint], *digit),
            Self::RemotePair { cells, digits } => alternating(cells, digits[0]),
            _ => {
                let inferences = self.own_inferences().into_iter();
                let links =
                    inferences.flat_map(|each| each.from.iter().map(|&from| [from, each.claim]));
                links.filter(|[from, to]| from.holds != to.holds).collect()
            }
        }
    }

    /// The inferences of a forcing chain, and of any chains within it.
    pub(crate) fn inferences(&self) -> Vec<&Inference> {
        let mut all = self.own_inferences();
        for at in 0..all.len() {
            if let Some(InnerPattern::Chain(inner)) = &all[at].pattern {
                all.extend(inner.inferences());
            }
        }
        all
    }

    /// The rules that a forcing chain's links come from, by their numbers.
    pub(crate) fn grounds(&self) -> BTreeMap<usize, &Ground> {
        let patterns = self.own_inferences().into_iter().filter_map(|each| each.pattern.as_ref());
        let ground = |pattern| match pattern {
            &InnerPattern::Rule(number, ref ground) => Some((number, &**ground)),
            _ => None,
        };
        patterns.filter_map(ground).collect()
    }

    fn own_inferences(&self) -> Vec<&Inference> {
        let Self::Forcing { branches, .. } = self else { return Vec::new() };
        let (mut waiting, mut all): (Vec<&Branch>, _) = (branches.iter().collect(), Vec::new());
        while let Some(branch) = waiting.pop() {
            all.push(&branch.inference);
            waiting.extend(&branch.next);
        }
        all
    }
}
