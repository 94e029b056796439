//! A puzzle as a list of parts, which a setter adds, changes and takes away one at a time.
//!
//! A jigsaw is drawn a region at a time, so it must be a puzzle before it has them all. Until then it is a Latin
//! square, whose regions are its rows, and the regions that have been drawn are extra ones.

mod part;

pub use part::{Part, PartKind, SettingError};
use sudoku_core::{Coordinates, Puzzle, Rule, RuleKind, Shape};

/// The diagonals, the regions and the rules of a puzzle.
pub fn parts_of(puzzle: &Puzzle) -> Vec<Part> {
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let mut parts = Vec::from_iter(shape.has_diagonals().then_some(Part::Diagonals));
    if shape.box_size().is_none() && !shape.is_latin_square() {
        let mut cells = Vec::from_iter(0..shape.cell_count());
        cells.sort_by_key(|&cell| shape.region_of(cell));
        let region = |own: &[usize]| own.iter().map(|&cell| shape.coordinates(cell)).collect();
        parts.extend(cells.chunks(size).map(region).map(Part::Region));
    }
    for rule in puzzle.rules() {
        let region = Part::Region(rule.cells.clone());
        let is_region = shape.is_latin_square()
            && (rule.kind, rule.cells.len()) == (RuleKind::Extra, size)
            && !parts.iter().any(|other| other.excludes(&region));
        parts.push(if is_region { region } else { Part::Rule(rule.clone()) });
    }
    parts
}

/// The puzzle with these parts in place of its own. No two of them may [exclude](Part::excludes) each other.
///
/// # Errors
///
/// A rule does not fit the grid.
pub fn with_parts(puzzle: &Puzzle, parts: &[Part]) -> Result<Puzzle, SettingError> {
    let (mut rules, mut regions) = (Vec::new(), Vec::new());
    for part in parts {
        match part {
            Part::Rule(rule) => rules.push(rule.clone()),
            Part::Region(cells) => regions.push(&cells[..]),
            Part::Diagonals => {}
        }
    }
    let shape = shape_with(puzzle, &regions)?;
    let drawn = regions.iter().filter(|_| shape.is_latin_square());
    rules.extend(drawn.map(|cells| Rule::new(RuleKind::Extra, None, cells.to_vec())));
    let shape = if parts.contains(&Part::Diagonals) { shape.with_diagonals() } else { shape };
    Ok(puzzle.clone().with_rules(rules)?.with_shape(&shape)?)
}

/// Without diagonals.
fn shape_with(puzzle: &Puzzle, regions: &[&[Coordinates]]) -> Result<Shape, SettingError> {
    let size = puzzle.shape().size();
    let had_regions = parts_of(puzzle).iter().any(|part| part.kind() == PartKind::Region);
    let labelled = |region_of: &dyn Fn(Coordinates) -> usize| {
        let cells = (0..size * size).map(|cell| Coordinates::from((cell / size, cell % size)));
        Shape::jigsaw(&Vec::from_iter(cells.map(|cell| char::from(b'A' + region_of(cell) as u8))))
    };
    Ok(match (regions.len(), Shape::default_box(size)) {
        (0, _) if !had_regions => puzzle.clone().without_diagonals().shape().clone(),
        (0, Some((rows, columns))) => Shape::boxed(rows, columns)?,
        // The last region is what the others leave.
        (drawn, _) if drawn + 1 >= size => {
            labelled(&|cell| regions.iter().take_while(|own| !own.contains(&cell)).count())?
        }
        _ => labelled(&|cell| cell.row)?,
    })
}
