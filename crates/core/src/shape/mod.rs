//! The geometry of a puzzle, as data: which cells there are and which houses they form.

mod coordinates;
mod house;
mod layout;
mod lists;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

pub use coordinates::Coordinates;
pub use house::{House, HouseKind, HouseName};
pub(crate) use layout::samurai_origins;
use layout::{HouseLayout, Regions};
use lists::Lists;

const SIZES: std::ops::RangeInclusive<usize> = 4..=36;
const MOST_GRIDS: usize = 16;
const LONGEST_SIDE: usize = 255;

static CLASSIC: LazyLock<Shape> = LazyLock::new(|| Shape::shared(HouseLayout::classic()));

/// Cells and houses. Cloning is cheap.
#[derive(Clone)]
pub struct Shape(Arc<Geometry>);

struct Geometry {
    layout: HouseLayout,
    classic: bool,
    height: usize,
    width: usize,
    positions: Vec<(usize, usize)>,
    houses: Vec<House>,
    houses_of: Lists,
    peers: Lists,
}

/// Why a shape cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ShapeError {
    /// The side of the grid is out of range.
    #[error("a grid of side {0}; sides run from 4 to 36")]
    Size(usize),
    /// A box is a single row or column.
    #[error("a box needs at least two rows and two columns")]
    FlatBox,
    /// A jigsaw's region has too many or too few cells.
    #[error("region {region} has {cells} cells, expected {expected}")]
    Region {
        /// The region's label.
        region: char,
        /// How many cells it has.
        cells: usize,
        /// How many it should have.
        expected: usize,
    },
    /// Overlapping grids are too many, too far out, or cut through each other's boxes.
    #[error(
        "overlapping grids must be 1 to 16, lie within 255 rows and columns, and share whole boxes"
    )]
    Overlap,
    /// A Samurai's boxes are too small to keep its corner grids apart.
    #[error("the corner grids of this Samurai would touch; it needs boxes of 3x3 or more")]
    CrowdedSamurai,
}

impl Shape {
    /// The 9x9 grid with 3x3 boxes.
    #[inline]
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    /// The usual box for a grid of this side: as near to square as can be, and wide rather than
    /// tall. `None` if the side is prime or out of range.
    pub fn default_box(size: usize) -> Option<(usize, usize)> {
        let rows = (2..=size.min(36).isqrt()).rev().find(|&rows| size.is_multiple_of(rows))?;
        SIZES.contains(&size).then_some((rows, size / rows))
    }

    /// One grid whose boxes have this many rows and columns.
    pub fn boxed(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        Self::overlapping(rows, columns, &[(0, 0)])
    }

    /// Two grids with boxes of `rows` by `columns`, the last box of one being the first of the other.
    pub fn twin(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        Self::overlapping(rows, columns, &samurai_origins(rows, columns)[..2])
    }

    /// Five grids with boxes of `rows` by `columns`, the middle one sharing its corner boxes.
    pub fn samurai(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        if rows.min(columns) < 3 {
            return Err(ShapeError::CrowdedSamurai);
        }
        Self::overlapping(rows, columns, &samurai_origins(rows, columns))
    }

    /// Grids with boxes of `rows` by `columns`, their top left corners at `origins` (row, column).
    pub fn overlapping(
        rows: usize,
        columns: usize,
        origins: &[(usize, usize)],
    ) -> Result<Self, ShapeError> {
        let size = rows.saturating_mul(columns);
        if !SIZES.contains(&size) {
            return Err(ShapeError::Size(size));
        }
        if rows < 2 || columns < 2 {
            return Err(ShapeError::FlatBox);
        }
        let mut origins = origins.to_vec();
        origins.sort_unstable();
        origins.dedup();
        let fits = |&(top, left): &(usize, usize)| {
            top % rows == 0 && left % columns == 0 && top.max(left) <= LONGEST_SIDE - size
        };
        if !(1..=MOST_GRIDS).contains(&origins.len()) || !origins.iter().all(fits) {
            return Err(ShapeError::Overlap);
        }
        let regions = Regions::Boxes { rows, columns };
        let layout = HouseLayout { size, regions, origins, diagonals: false };
        Ok(Self::shared(layout))
    }

    /// A square grid of irregular regions, from a region label for each cell.
    pub fn jigsaw(labels: &[char]) -> Result<Self, ShapeError> {
        let size = labels.len().isqrt();
        if !SIZES.contains(&size) || size * size != labels.len() {
            return Err(ShapeError::Size(size));
        }
        let mut known = Vec::new();
        let mut map = Vec::new();
        for &region in labels {
            if !known.contains(&region) {
                let cells = labels.iter().filter(|&&label| label == region).count();
                if cells != size {
                    return Err(ShapeError::Region { region, cells, expected: size });
                }
                known.push(region);
            }
            map.push(known.iter().take_while(|&&label| label != region).count() as u8);
        }
        let regions = Regions::Jigsaw(map);
        Ok(Self::build(HouseLayout { size, regions, origins: vec![(0, 0)], diagonals: false }))
    }

    /// The same shape, in which each grid's two long diagonals are houses too.
    pub fn with_diagonals(&self) -> Self {
        Self::shared(HouseLayout { diagonals: true, ..self.0.layout.clone() })
    }

    /// The same shape with its boxes turned; `None` unless it is one grid of oblong boxes.
    pub fn with_turned_boxes(&self) -> Option<Self> {
        let can_turn =
            |&(rows, columns): &(usize, usize)| rows != columns && self.origins().len() == 1;
        let (rows, columns) = self.box_size().filter(can_turn)?;
        let turned = Self::boxed(columns, rows).ok()?;
        Some(if self.has_diagonals() { turned.with_diagonals() } else { turned })
    }

    pub(crate) fn without_diagonals(&self) -> Self {
        Self::shared(HouseLayout { diagonals: false, ..self.0.layout.clone() })
    }

    /// A single grid of boxes is built only once.
    fn shared(layout: HouseLayout) -> Self {
        const SIDES: usize = *SIZES.end() / 2 + 1;
        static BUILT: [[[OnceLock<Shape>; 2]; SIDES]; SIDES] =
            [const { [const { [const { OnceLock::new() }; 2] }; SIDES] }; SIDES];
        match (&layout.regions, &layout.origins[..]) {
            (&Regions::Boxes { rows, columns }, [(0, 0)]) => BUILT[rows][columns]
                [usize::from(layout.diagonals)]
            .get_or_init(|| Self::build(layout))
            .clone(),
            _ => Self::build(layout),
        }
    }

    fn build(layout: HouseLayout) -> Self {
        let placed = layout.houses();
        let far =
            |side: fn(&(usize, usize)) -> usize| layout.origins.iter().map(side).max().unwrap_or(0);
        let (height, width) = (far(|at| at.0) + layout.size, far(|at| at.1) + layout.size);
        let is_inside = |&(row, column): &(usize, usize)| {
            let spans = |first: usize, at| (first..first + layout.size).contains(&at);
            layout.origins.iter().any(|&(top, left)| spans(top, row) && spans(left, column))
        };
        let outline = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        let positions = Vec::from_iter(outline.filter(is_inside));
        let mut cells = vec![0; height * width];
        positions.iter().enumerate().for_each(|(cell, at)| cells[at.0 * width + at.1] = cell);
        let cell_at = |(row, column)| cells[row * width + column];
        let houses: Vec<House> = placed
            .into_iter()
            .map(|(kind, number, at)| House {
                kind,
                name: layout.house_name(kind, number, at[0].into()),
                cells: at.into_iter().map(cell_at).collect(),
            })
            .collect();
        let houses_of = Lists::houses(&houses, positions.len());
        let peers = Lists::peers(&houses, &houses_of);
        let classic = layout == HouseLayout::classic();
        Self(Arc::new(Geometry {
            layout,
            classic,
            height,
            width,
            positions,
            houses,
            houses_of,
            peers,
        }))
    }

    /// Whether this is [`Shape::classic`].
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.classic
    }

    /// Whether this is five classic grids, laid out as a Samurai.
    pub(crate) fn is_classic_samurai(&self) -> bool {
        let has_corner = |corner: &(usize, usize)| self.origins().contains(corner);
        (self.box_size(), self.origins().len(), self.has_diagonals()) == (Some((3, 3)), 5, false)
            && samurai_origins(3, 3).iter().all(has_corner)
    }

    /// How many digits there are, which is also the number of cells in a house.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.layout.size
    }

    /// How many cells there are.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.0.positions.len()
    }

    /// The rows and columns of the rectangle that holds every grid.
    pub fn extent(&self) -> (usize, usize) {
        (self.0.height, self.0.width)
    }

    /// The rows and columns of a box; `None` for a jigsaw.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        match self.0.layout.regions {
            Regions::Boxes { rows, columns } => Some((rows, columns)),
            Regions::Jigsaw(_) => None,
        }
    }

    /// A jigsaw's map, as [`Shape::jigsaw`] takes it: a letter for each cell. `None` for boxes.
    pub fn region_labels(&self) -> Option<String> {
        const LABELS: &[u8; 36] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
        let Regions::Jigsaw(map) = &self.0.layout.regions else { return None };
        Some(map.iter().map(|&region| char::from(LABELS[usize::from(region)])).collect())
    }

    /// The top left corner of each grid.
    pub fn origins(&self) -> &[(usize, usize)] {
        &self.0.layout.origins
    }

    /// Whether its regions are just its rows, and so add nothing to them.
    pub fn is_latin_square(&self) -> bool {
        let is_in_row =
            |cell: usize| self.region_of(cell) == self.region_of(cell - cell % self.size());
        self.box_size().is_none() && (0..self.cell_count()).all(is_in_row)
    }

    /// Whether the diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.0.layout.diagonals
    }

    /// A cell's row and column, from 0.
    #[inline]
    pub fn position(&self, cell: usize) -> (usize, usize) {
        self.0.positions[cell]
    }

    /// The cell at a row and column; `None` outside every grid.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        self.0.positions.binary_search(&(row, column)).ok()
    }

    /// A cell as players name it: `r4c7`.
    pub fn cell_name(&self, cell: usize) -> String {
        self.coordinates(cell).to_string()
    }

    /// A cell's row and column, as a value that displays as [`Shape::cell_name`].
    pub fn coordinates(&self, cell: usize) -> Coordinates {
        self.position(cell).into()
    }

    /// The cell that has these [`Shape::coordinates`]; `None` outside every grid.
    pub fn cell_of(&self, Coordinates { row, column }: Coordinates) -> Option<usize> {
        self.cell_at(row, column)
    }

    /// Boxes or regions first, then columns, rows and diagonals.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// A cell's houses as indices into [`Shape::houses`]. The first is its box or region.
    #[inline]
    pub fn houses_of(&self, cell: usize) -> &[usize] {
        self.0.houses_of.of(cell)
    }

    /// A cell's box or region, as an index into [`Shape::houses`].
    #[inline]
    pub fn region_of(&self, cell: usize) -> usize {
        self.houses_of(cell)[0]
    }

    /// The other cells of a cell's houses, in order.
    #[inline]
    pub fn peers(&self, cell: usize) -> &[usize] {
        self.0.peers.of(cell)
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.layout == other.0.layout
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.layout.hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.layout.fmt(f)
    }
}

/// As `9x9`, `7x7 jigsaw` or `9x9 diagonal twin`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size())?;
        if self.has_diagonals() {
            f.write_str(" diagonal")?;
        }
        match self.origins().len() {
            1 if self.box_size().is_none() => f.write_str(" jigsaw"),
            1 => Ok(()),
            2 => f.write_str(" twin"),
            5 => f.write_str(" Samurai"),
            grids => write!(f, " in {grids} grids"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_has_81_cells_27_houses_and_20_peers() {
        let shape = Shape::classic();
        assert_eq!((shape.cell_count(), shape.houses().len()), (81, 27));
        assert!((0..81).all(|cell| shape.peers(cell).len() == 20));
        assert_eq!(shape.houses()[5].cells(), [33, 34, 35, 42, 43, 44, 51, 52, 53]);
        assert!(Shape::boxed(3, 3).unwrap().is_classic());
        assert!(!shape.with_diagonals().is_classic());
    }

    #[test]
    fn boxes_may_be_wide_or_tall() {
        assert_eq!(Shape::boxed(2, 3).unwrap().houses()[1].cells(), [3, 4, 5, 9, 10, 11]);
        assert_eq!(Shape::boxed(3, 2).unwrap().houses()[1].cells(), [2, 3, 8, 9, 14, 15]);
        assert_eq!(Shape::boxed(1, 5), Err(ShapeError::FlatBox));
        assert_eq!(Shape::boxed(7, 7), Err(ShapeError::Size(49)));
    }

    #[test]
    fn overlapping_grids_share_boxes() {
        let samurai =
            Shape::overlapping(3, 3, &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]).unwrap();
        assert_eq!((samurai.cell_count(), samurai.houses().len()), (369, 131));
        assert_eq!((samurai.extent(), samurai.cell_at(0, 9)), ((21, 21), None));
        assert_eq!(Shape::overlapping(3, 3, &[(0, 0), (4, 6)]), Err(ShapeError::Overlap));
    }

    #[test]
    fn a_region_of_the_wrong_size_is_named() {
        let labels: Vec<char> = "AABBAABBCCDDCCCD".chars().collect();
        assert_eq!(
            Shape::jigsaw(&labels).unwrap_err().to_string(),
            "region C has 5 cells, expected 4"
        );
    }
}
