//! The rule of 45. The digits of some houses have a known total, and so do the cages among them. What is left over
//! is the sum of the *innies*, which are in the houses but in none of those cages, less that of the *outies*.

use std::collections::HashSet;

use sudoku_core::{HouseKind, Shape};

use crate::bits::{Cell, CellSet};

/// More regions at once seldom leave few cells over, and more cells than these hardly limit one another.
const MOST_REGIONS: usize = 3;
const MOST_CELLS: u32 = 9;

/// Cells, and the sum of their digits.
pub type Total = (CellSet, i32);

/// What is left over of some houses.
pub struct Leftover {
    /// Their indices in the shape.
    pub houses: Vec<usize>,
    pub innies: CellSet,
    pub outies: CellSet,
    pub total: i32,
}

pub fn leftovers(shape: &Shape, cages: &[Total]) -> Vec<Leftover> {
    let (size, mut met, mut found) = (shape.size() as i32, HashSet::new(), Vec::new());
    let sets = Vec::from_iter(
        shape
            .houses()
            .iter()
            .map(|house| house.cells().iter().map(|&cell| cell as Cell).collect::<CellSet>()),
    );
    for houses in areas(shape) {
        let area = houses.iter().fold(CellSet::default(), |area, &house| area | sets[house]);
        let touching = Vec::from_iter(
            cages
                .iter()
                .filter(|cage| !(cage.0 & area).is_empty())
                .map(|cage| (cage, (cage.0 & area).count(), cage.0.count())),
        );
        // The cages that lie wholly inside, those that lie mostly inside, and all that reach in.
        for (inside, of) in [(1, 1), (1, 2), (0, 1)] {
            let (mut covered, mut total) =
                (CellSet::default(), houses.len() as i32 * size * (size + 1) / 2);
            for &(&(cells, sum), ..) in
                touching.iter().filter(|&&(_, within, all)| within * of >= all * inside)
            {
                if (cells & covered).is_empty() {
                    (covered, total) = (covered | cells, total - sum);
                }
            }
            let (innies, outies) = (area - covered, covered - area);
            if !covered.is_empty()
                && (1..=MOST_CELLS).contains(&(innies | outies).count())
                && met.insert((innies, outies))
            {
                met.insert((outies, innies));
                found.push(Leftover { houses: houses.clone(), innies, outies, total });
            }
        }
    }
    found
}

/// Each house, each run of rows or of columns, and each few regions that hang together.
pub fn areas(shape: &Shape) -> Vec<Vec<usize>> {
    let (size, mut areas) =
        (shape.size(), Vec::from_iter((0..shape.houses().len()).map(|house| vec![house])));
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = Vec::from_iter(
            (0..shape.houses().len()).filter(|&house| shape.houses()[house].kind() == kind),
        );
        areas.extend((2..=size).flat_map(|length| lines.windows(length)).map(<[usize]>::to_vec));
    }
    let mut touching = vec![0u32; size];
    for cell in 0..size * size {
        let beside = [(cell % size > 0).then(|| cell - 1), cell.checked_sub(size)];
        for [a, b] in beside
            .into_iter()
            .flatten()
            .map(|other| [cell, other].map(|cell| shape.region_of(cell)))
        {
            (touching[a], touching[b]) = (touching[a] | 1 << b, touching[b] | 1 << a);
        }
    }
    let members = |group: u32| (0..size).filter(move |&region| group >> region & 1 == 1);
    let mut groups = Vec::from_iter((0..size).map(|region| 1u32 << region));
    for _ in 1..MOST_REGIONS {
        let grown = |&group: &u32| {
            members(members(group).fold(0, |near, region| near | touching[region]) & !group)
                .map(move |more| group | 1 << more)
        };
        groups = groups.iter().flat_map(grown).collect();
        groups.sort_unstable();
        groups.dedup();
        areas.extend(groups.iter().map(|&group| members(group).collect()));
    }
    areas.sort_by_key(Vec::len);
    areas
}
