//! Where the houses of a shape lie.

use super::{Coordinates, HouseKind, HouseName};

/// The few facts from which a shape's tables follow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HouseLayout {
    pub size: usize,
    pub regions: Regions,
    pub origins: Vec<(usize, usize)>,
    pub diagonals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Regions {
    Boxes { rows: usize, columns: usize },
    Jigsaw(Vec<u8>),
}

/// A house before the cells are numbered: its kind, its number, and each cell's row and column.
pub type PlacedHouse = (HouseKind, usize, Vec<(usize, usize)>);

impl HouseLayout {
    pub fn classic() -> Self {
        let regions = Regions::Boxes { rows: 3, columns: 3 };
        Self { size: 9, regions, origins: vec![(0, 0)], diagonals: false }
    }

    pub fn house_name(&self, kind: HouseKind, number: usize, first: Coordinates) -> HouseName {
        match kind {
            HouseKind::Row => HouseName::Row(number),
            HouseKind::Column => HouseName::Column(number),
            HouseKind::Box if self.origins.len() == 1 => HouseName::Box(number),
            HouseKind::Box => HouseName::BoxAt(first),
            HouseKind::Region => HouseName::RegionAt(first),
            HouseKind::Diagonal => HouseName::DiagonalFrom(first),
        }
    }

    /// Boxes, then columns, rows and diagonals.
    pub fn houses(&self) -> Vec<PlacedHouse> {
        let size = self.size;
        let mut houses: Vec<PlacedHouse> = Vec::new();
        let mut add = |kind, count, position: &dyn Fn(usize, usize) -> (usize, usize)| {
            let mut added = 0;
            for &(top, left) in &self.origins {
                for house in 0..count {
                    let cells = (0..size).map(|i| position(house, i));
                    let cells: Vec<_> =
                        cells.map(|(row, column)| (top + row, left + column)).collect();
                    let number = match kind {
                        HouseKind::Row => cells[0].0,
                        HouseKind::Column => cells[0].1,
                        _ => added,
                    };
                    let is_new = |known: &PlacedHouse| known.0 != kind || known.2 != cells;
                    if self.origins.len() == 1 || houses.iter().all(is_new) {
                        houses.push((kind, number + 1, cells));
                        added += 1;
                    }
                }
            }
        };
        match &self.regions {
            &Regions::Boxes { rows, columns } => add(HouseKind::Box, size, &|b, i| {
                (b / rows * rows + i / columns, b % rows * columns + i % columns)
            }),
            Regions::Jigsaw(map) => {
                let mut by_region: Vec<usize> = (0..map.len()).collect();
                by_region.sort_by_key(|&cell| map[cell]);
                add(HouseKind::Region, size, &|region, i| {
                    let cell = by_region[region * size + i];
                    (cell / size, cell % size)
                });
            }
        }
        add(HouseKind::Column, size, &|column, i| (i, column));
        add(HouseKind::Row, size, &|row, i| (row, i));
        if self.diagonals {
            add(HouseKind::Diagonal, 2, &|rising, i| {
                (i, if rising == 1 { size - 1 - i } else { i })
            });
        }
        houses
    }
}

/// The top left corners of a Samurai's grids: the first, the middle one, and the other three.
pub fn samurai_origins(box_rows: usize, box_columns: usize) -> [(usize, usize); 5] {
    // No shape is this large, so saturating only keeps nonsense from overflowing.
    let size = box_rows.saturating_mul(box_columns).min(1 << 16);
    let (down, across) = (size.saturating_sub(box_rows), size.saturating_sub(box_columns));
    [(0, 0), (down, across), (0, 2 * across), (2 * down, 0), (2 * down, 2 * across)]
}
