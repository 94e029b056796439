//! Draws a grid of any shape with box-drawing characters.

use std::sync::LazyLock;

use sudoku_core::{Puzzle, Shape};

/// The corner where walls meet, indexed by up, down, left and right as the bits 8, 4, 2 and 1.
const CORNERS: [char; 16] =
    [' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼'];

/// An empty classic grid, drawn, and where in it each cell is.
static CLASSIC: LazyLock<(String, Vec<usize>)> = LazyLock::new(|| {
    let text = framed(Shape::classic(), &[(); 81].map(|()| Label::new(".".to_owned())));
    let places = text.match_indices('.').map(|(at, _)| at).collect();
    (text, places)
});

/// Appends [`captioned`]. Classic grids come by the million, so they are written into a drawn frame.
pub fn write_captioned(
    index: u64,
    caption: &str,
    drawn: Option<(&Puzzle, &[u8])>,
    text: &mut Vec<u8>,
) {
    let Some((_, cells)) = drawn.filter(|(puzzle, _)| puzzle.is_plain()) else {
        return text.extend_from_slice(captioned(index, caption, drawn).as_bytes());
    };
    let (frame, places) = &*CLASSIC;
    for part in ["# ", itoa::Buffer::new().format(index), ": ", caption, "\n", frame] {
        text.extend_from_slice(part.as_bytes());
    }
    let start = text.len() - frame.len();
    for (&place, &digit) in places.iter().zip(cells) {
        text[start + place] = if digit == 0 { b'.' } else { b'0' | digit };
    }
}

/// A drawn grid under a caption, which also states what the reader could not tell from the drawing.
fn captioned(index: u64, caption: &str, drawn: Option<(&Puzzle, &[u8])>) -> String {
    let Some((puzzle, cells)) = drawn else { return format!("# {index}: {caption}\n") };
    let shape = puzzle.shape();
    let is_usual = !shape.has_diagonals()
        && shape.origins().len() == 1
        && shape.box_size().is_none_or(|size| Shape::default_box(shape.size()) == Some(size));
    // Blanks have marks, and may leave a symbol unseen.
    let has_more = puzzle.marks().is_some() || puzzle.symbols().characters().is_some();
    let stated = if is_usual && !puzzle.is_variant() && !(has_more && cells.contains(&0)) {
        String::new()
    } else {
        format!("{puzzle:#}").split_off(puzzle.format_cells(puzzle.clues()).len())
    };
    let name =
        if shape.is_classic() && stated.is_empty() { String::new() } else { format!(" ({shape})") };
    let map = if stated.is_empty() { map_of_regions(shape) } else { String::new() };
    format!("# {index}: {caption}{name}{stated}\n{}{map}", grid(puzzle, cells))
}

fn map_of_regions(shape: &Shape) -> String {
    let labels = shape.region_labels().unwrap_or_default();
    let spaced = |(label, count)| [label, if count % shape.size() == 0 { '\n' } else { ' ' }];
    labels.chars().zip(1usize..).flat_map(spaced).collect()
}

/// `cells` in the puzzle's notation.
fn grid(puzzle: &Puzzle, cells: &[u8]) -> String {
    let shape = puzzle.shape();
    let width = (1..=shape.size() as u8)
        .map(|digit| puzzle.symbols().name(digit).chars().count())
        .max()
        .unwrap_or(1);
    let label = |&digit: &u8| Label::new(format!("{:>width$}", puzzle.symbols().name(digit)));
    framed(shape, &Vec::from_iter(cells.iter().map(label)))
}

/// What stands in a cell, and how many columns of a terminal it takes; colours take none.
#[derive(Default)]
pub struct Label {
    pub text: String,
    pub width: usize,
}

impl Label {
    pub fn new(text: String) -> Self {
        Self { width: text.chars().count(), text }
    }
}

/// A label for each cell, in the grid's frame.
pub fn framed(shape: &Shape, labels: &[Label]) -> String {
    frame(shape, labels, false)
}

/// With `r1` and `c1` and so on in the margins.
pub fn with_headings(shape: &Shape, labels: &[Label]) -> String {
    frame(shape, labels, true)
}

/// A label for each cell, with walls round every box or region. Columns are as wide as their labels
/// need.
fn frame(shape: &Shape, labels: &[Label], has_headings: bool) -> String {
    let heading = |letter: char, number: usize| {
        if has_headings && number > 0 { format!("{letter}{number}") } else { String::new() }
    };
    let (height, width) = shape.extent();
    // Positions are shifted by one here, so that row 0 and column 0 lie outside.
    let cell =
        |row: usize, column: usize| shape.cell_at(row.checked_sub(1)?, column.checked_sub(1)?);
    let region = |row, column| cell(row, column).map(|cell| shape.region_of(cell));
    let wall_right = |row, column| region(row, column) != region(row, column + 1);
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let outside = Label::default();
    let label = |row, column| cell(row, column).map_or(&outside, |cell| &labels[cell]);
    let widths: Vec<usize> = (0..=width)
        .map(|column| {
            (1..=height)
                .map(|row| label(row, column).width)
                .fold(heading('c', column).len(), usize::max)
        })
        .collect();
    let has_walls: Vec<bool> =
        (0..=width).map(|column| (1..=height).any(|row| wall_right(row, column))).collect();

    let margin = heading('r', height).len() + usize::from(has_headings);
    let mut text = String::new();
    if has_headings {
        let each = |column: usize| {
            let walls = 2 * usize::from(has_walls[column]);
            format!("{:room$}", heading('c', column), room = widths[column] + 1 + walls)
        };
        text = format!("{:margin$}  {}", "", String::from_iter((1..=width).map(each)))
            .trim_end()
            .to_owned()
            + "\n";
    }
    for row in 0..=height {
        let (mut cells, mut border) =
            (format!("{:margin$}", heading('r', row)), " ".repeat(margin));
        for column in 0..=width {
            let below = if wall_below(row, column) { "─" } else { " " };
            if column > 0 {
                let Label { text, width } = label(row, column);
                cells += &format!(" {text}{}", " ".repeat(widths[column] - width));
                border += &below.repeat(widths[column] + 1);
            }
            if has_walls[column] {
                let arms = [
                    wall_right(row, column),
                    wall_right(row + 1, column),
                    wall_below(row, column),
                    wall_below(row, column + 1),
                ];
                let padding = usize::from(column > 0);
                cells += &format!("{}{}", " ".repeat(padding), if arms[0] { '│' } else { ' ' });
                border += &format!(
                    "{}{}",
                    below.repeat(padding),
                    CORNERS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))]
                );
            }
        }
        for line in [(row > 0).then_some(&cells), border.contains('─').then_some(&border)]
            .into_iter()
            .flatten()
        {
            text += line.trim_end();
            text.push('\n');
        }
    }
    text
}
