//! Two puzzles, written in every form.
#![allow(dead_code, reason = "each test file uses a part")]

use sudoku_core::read::{Options, Reader};

pub const A: &str =
    "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
pub const B: &str =
    "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1.....";
pub const SOLVED_A: &str =
    "186594237573628419942371658235147896697853142418269375864715923721936584359482761";

/// Each entry as `LINE puzzle` or `LINE: cause`, and last any error that ended the input.
pub fn entries(mut reader: Reader<'_>, most: usize) -> Vec<String> {
    let mut found = Vec::new();
    loop {
        match reader.next_batch(most) {
            Ok(None) => return found,
            Ok(Some(batch)) => found.extend(batch.entries().map(|entry| match entry.puzzle {
                Ok(puzzle) => format!("{} {puzzle}", entry.line),
                Err(error) => format!("{}: {error}", error.line()),
            })),
            Err(error) => found.push(format!("{}: {error}", error.line())),
        }
    }
}

/// Each puzzle, or `LINE: cause`.
pub fn read(bytes: &[u8]) -> Vec<String> {
    let without_line = |entry: String| {
        entry
            .trim_start_matches(char::is_numeric)
            .strip_prefix(' ')
            .map(str::to_owned)
            .unwrap_or(entry)
    };
    entries(Reader::new(bytes, Options::default()), 100).into_iter().map(without_line).collect()
}

pub fn rows(puzzle: &str) -> Vec<&str> {
    (0..9).map(|row| &puzzle[9 * row..][..9]).collect()
}

fn spaced(row: &str, between: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(between)
}

pub fn grid(puzzle: &str, between: &str) -> String {
    rows(puzzle).iter().map(|row| spaced(row, between) + "\n").collect()
}

/// A grid with `bar` between boxes, `rule` between bands, and each row passed through `edge`.
fn boxed(
    puzzle: &str,
    between: &str,
    bar: &str,
    rule: &str,
    edge: impl Fn(usize, String) -> String,
) -> String {
    let line = |(index, row): (usize, &&str)| {
        let cells = [0, 3, 6].map(|start| spaced(&row[start..start + 3], between)).join(bar);
        format!("{}\n{}", edge(index, cells), if index % 3 == 2 && index < 8 { rule } else { "" })
    };
    rows(puzzle).iter().enumerate().map(line).collect()
}

fn nested(puzzle: &str, cell: impl Fn(char) -> String, between_rows: &str) -> String {
    let row = |row: &&str| format!("[{}]", Vec::from_iter(row.chars().map(&cell)).join(", "));
    format!("[{}]", Vec::from_iter(rows(puzzle).iter().map(row)).join(between_rows))
}

pub fn forms() -> Vec<(&'static str, String)> {
    let each = |head: &str, write: &dyn Fn(&str) -> String, between: &str, foot: &str| {
        format!("{head}{}{between}{}{foot}", write(A), write(B))
    };
    let lines = |write: &dyn Fn(&str) -> String| each("", write, "\n", "\n");
    let zeros = |puzzle: &str| puzzle.replace('.', "0");
    let number = |blank: &'static str| {
        move |cell: char| if cell == '.' { blank.to_owned() } else { cell.to_string() }
    };
    let rule = "+-------+-------+-------+\n";
    let framed = |puzzle: &str| {
        format!("{rule}{}{rule}", boxed(puzzle, " ", " | ", rule, |_, row| format!("| {row} |")))
    };
    let bare = |_, row| row;
    let mut forms = vec![
        ("hash and rating", lines(&|p| format!("a49f4086e764 {}  1.2", zeros(p)))),
        ("id and name", lines(&|p| format!("17:{p};Golden nugget"))),
        ("count", each("2\n", &zeros, "\n", "\n")),
        ("title", each("My favourites, 2026\n\n", &zeros, "\n\nHard:\n", "\n")),
        ("link", lines(&|p| format!("https://example.org/solver.htm?bd={}&mode=1", zeros(p)))),
        ("81 numbers", lines(&|p| spaced(&zeros(p), ","))),
        ("rows on a line", lines(&|p| rows(p).join(" "))),
        (
            "csv",
            each(
                "id,puzzle,note\n",
                &|p| format!("1,{p},\"two\nlines, \"\"quoted\"\"\""),
                "\n",
                "\n",
            ),
        ),
        (
            "quoted csv",
            each("\"Quizzes\";\"Rating\"\n", &|p| format!("\"{}\";\"2,5\"", zeros(p)), "\n", "\n"),
        ),
        ("tsv", each("source\tquestion\n", &|p| format!("forum\t{p}"), "\n", "\n")),
        ("one column", each("puzzle\n", &zeros, "\n", "\n")),
        ("bare grids", lines(&|p| grid(p, ""))),
        ("stacked grids", each("2\n", &|p| grid(&zeros(p), " "), "", "")),
        ("euler", each("", &|p| format!("Grid 01\n{}", grid(&zeros(p), "")), "", "")),
        ("numbered", each("", &|p| format!("1.\n{}", grid(p, " ")), "", "")),
        ("shouted title", lines(&|p| format!("DIFFICULT\n{}", grid(p, "")))),
        ("ruled off", each("", &|p| grid(&zeros(p), ""), "========\n", "")),
        ("dashes", lines(&|p| grid(&p.replace('.', "-"), ""))),
        ("framed", each("", &framed, "", "")),
        ("framed spaces", lines(&|p| framed(p).replace('.', " "))),
        (
            "box drawing",
            lines(&|p| framed(p).replace('-', "─").replace('+', "┼").replace('|', "│")),
        ),
        (
            "unframed spaces",
            lines(&|p| {
                boxed(&p.replace('.', " "), " ", " | ", "------+-------+------\n", |_, row| {
                    row.trim_end().to_owned()
                })
            }),
        ),
        ("bare spaces", lines(&|p| grid(&p.replace('.', " "), ""))),
        ("simple sudoku", lines(&|p| boxed(p, "", "|", "-----------\n", bare))),
        ("gaps", lines(&|p| boxed(p, "", " ", "\n", bare))),
        ("double spaced", lines(&|p| grid(p, " ").replace('\n', "\n\n"))),
        (
            "ruled cells",
            lines(&|p| {
                boxed(&p.replace('.', " "), " | ", " | ", "+---+---+\n", |_, row| {
                    format!("| {row} |")
                })
            }),
        ),
        (
            "letter labels",
            lines(&|p| {
                format!(
                    "    1 2 3   4 5 6   7 8 9\n{}",
                    boxed(p, " ", " | ", rule, |at, row| format!(
                        "{} | {row} |",
                        &"ABCDEFGHJ"[at..=at]
                    ))
                )
            }),
        ),
        (
            "number labels",
            lines(&|p| {
                format!(
                    "  A B C D E F G H I\n{}",
                    boxed(p, " ", " ", "", |at, row| format!("{} {row}", at + 1))
                )
            }),
        ),
        (
            "r1c1 labels",
            lines(&|p| {
                format!(
                    "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
                    boxed(p, "  ", "  ", "", |at, row| format!("r{}  {row}", at + 1))
                )
            }),
        ),
        ("sheet", each("", &|p| grid(p, ";").replace('.', ""), ";;;;;;;;\n", "")),
        ("tabbed sheet", lines(&|p| grid(p, "\t").replace('.', ""))),
        (
            "data frame",
            lines(&|p| {
                format!(
                    ",0,1,2,3,4,5,6,7,8\n{}",
                    boxed(&zeros(p), ",", ",", "", |at, row| format!("{at},{row}"))
                )
            }),
        ),
        (
            "sdk",
            lines(&|p| {
                format!("#A author\n[Puzzle]\n{}[State]\n{}", grid(p, ""), grid(SOLVED_A, ""))
            }),
        ),
        (
            "opensudoku",
            each(
                "<?xml version=\"1.0\"?>\n<opensudoku><!-- <game data='1'/> -->\n",
                &|p| format!("<game id='1'\n data=\"{}\"/>", zeros(p)),
                "",
                "</opensudoku>\n",
            ),
        ),
        ("json strings", each("[\n", &|p| format!("\"{p}\""), ",\n", "\n]\n")),
        ("json rows", each("{\"puzzles\": [", &|p| format!("{:?}", rows(p)), ", ", "]}\n")),
        (
            "json characters",
            each("[", &|p| nested(p, |cell| format!("\"{cell}\""), ","), ",", "]\n"),
        ),
        (
            "json records",
            lines(&|p| {
                format!(
                    "{{\"id\": 1, \"tags\": [\"easy\"], \"board\": {}, \"solution\": {}}}",
                    nested(p, number("null"), ","),
                    nested(SOLVED_A, number(""), ",")
                )
            }),
        ),
        ("counted solutions", lines(&|p| grid(p, " ") + "Solutions: 1\n")),
        ("lines after a table", format!("id,puzzle,solution\n1,{A},\n\n{B},{SOLVED_A}\n")),
        (
            "data frame",
            each(
                &(String::from_iter((0..81).map(|cell| format!(",{cell}"))) + "\n"),
                &|p| format!("7,{}", spaced(&zeros(p), ",")),
                "\n",
                "\n",
            ),
        ),
        ("numbered with #2.", lines(&|p| format!("#2. {p}"))),
        ("numbered with #", lines(&|p| format!("#12 {p}"))),
        ("name with #", each("name,puzzle\n", &|p| format!("#2 hard,{p}"), "\n", "\n")),
        (
            "a column for each cell",
            each(
                &format!("id{}\n", String::from_iter((0..81).map(|cell| format!(",c{cell}")))),
                &|p| format!("7,{}", spaced(&zeros(p), ",")),
                "\n",
                "\n",
            ),
        ),
        ("quoted in a mail", lines(&|p| format!("> {}\n", rows(p).join("\n> ")))),
        ("in a forum", lines(&|p| format!("[code]{}[/code]\n", grid(p, " ").trim_end()))),
        ("python string", lines(&|p| format!("g = \"\"\"{}\"\"\"\n", rows(p).join("\n")))),
        ("labels below", lines(&|p| grid(p, " ") + "a b c d e f g h i\n")),
        (
            "typed python",
            lines(&|p| format!("b: list[list[int]] = {}", nested(p, number("0"), ","))),
        ),
        ("flat list", lines(&|p| format!("[{}]", spaced(&zeros(p), ", ")))),
        (
            "python",
            lines(&|p| format!("board = {}  # [note", nested(p, number("None"), ",  # row\n    "))),
        ),
        (
            "numpy",
            lines(&|p| format!("grid = np.array({}, dtype=int)", nested(p, number("-1"), ",\n"))),
        ),
        (
            "printed rows",
            lines(&|p| {
                String::from_iter(
                    rows(&zeros(p)).iter().map(|row| format!("[{}]\n", spaced(row, ", "))),
                )
            }),
        ),
    ];
    forms.extend(
        [".", "0", "_", "*", "x", "X", "-"]
            .map(|blank| ("line", lines(&|p| p.replace('.', blank)))),
    );
    forms
}
