//! A pattern of clues, as people type it.

/// The first of these that a pattern has is its blank.
const BLANKS: [char; 8] = ['.', '0', '_', '·', '-', 'O', 'o', '*'];

/// Whether each cell of a text has a clue. A puzzle serves as its own pattern, and may be drawn with lines.
pub fn clue_cells(text: &str) -> Vec<bool> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let is_drawn = text.contains('|');
    let is_border = |line: &str| is_drawn && (line.contains("----") || line.contains('+'));
    let rows = lines.filter(|line| !line.starts_with("# ") || line.contains(" ."));
    let cells = rows.filter(|line| !is_border(line)).flat_map(str::chars);
    let cells = Vec::from_iter(cells.filter(|&cell| !cell.is_whitespace() && cell != '|'));
    let blank = BLANKS.into_iter().find(|blank| cells.contains(blank));
    cells.into_iter().map(|cell| Some(cell) != blank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_usual_blank_will_do() {
        for text in ["x..x", "1007", "5__5", "*--*", "XOOX", "9**9", "# A title\nx. | .x\n---+---"]
        {
            assert_eq!(clue_cells(text), [true, false, false, true], "{text}");
        }
    }
}
