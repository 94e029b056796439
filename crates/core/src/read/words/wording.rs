//! Tells whether a text of rules plainly says no more than the classic ones.
//!
//! Harmless words can make a new rule, as in "digits in the same place in each box must be different". So each
//! sentence is reduced to a few terms, which must form clauses that are known to be classic. Anything else may be
//! a rule.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// Each term, and the words and phrases that stand for it. Those of the empty term add nothing.
const TERMS: [(&str, &str); 24] = [
    (
        "",
        "a, an, the, each, every, all, any, both, and, or, also, just, only, exactly, of, from, is, are, be, must, \
        should, do, does, this, it, its, you, your, to, goal, need to, can only, may only, \
        one of each, inclusive, empty, blank, missing, main, long",
    ),
    (
        "classic",
        "normal, standard, classic, classical, regular, usual, ordinary, original, basic, traditional, \
        vanilla, plain, default, sudoku, rule, rules, apply, applies, rules hold, no other rules, no extra rules, \
        no additional rules, no variants",
    ),
    (
        "remark",
        "good luck, have fun, enjoy, that's it, that's all, puzzle, solve, logic, easy, medium, hard, \
        expert, true, none, one solution, unique solution",
    ),
    ("digits", "digit, digits, number, numbers, value, values, one digit, one number"),
    ("cells", "cell, cells, square, squares, blanks, grid"),
    ("rows", "row, rows, same row"),
    ("columns", "column, columns, col, cols, same column"),
    (
        "boxes",
        "box, boxes, block, blocks, region, regions, subgrid, subgrids, sub grid, sub grids, same box, \
        same block, same region",
    ),
    ("houses", "house, houses, unit, units"),
    ("fill", "fill, filled, fill in, place, put, enter, write, complete"),
    ("contain", "contain, contains, containing, hold, holds, has, have, may contain, can contain"),
    ("appear", "appear, appears, occur, occurs, can appear, may appear"),
    ("in", "in, into, within, per, on, along"),
    ("with", "with, using, use"),
    ("once", "once, one time"),
    ("not", "not, no, never, without, cannot, can't, don't, doesn't, can not, may not"),
    (
        "repeat",
        "repeat, repeats, repeated, repeating, repetition, may repeat, can repeat, twice, more than once, \
        same digit twice, same number twice",
    ),
    ("differ", "different, unique, distinct"),
    ("givens", "given, givens, clue, clues, initial, starting, prefilled, pre filled"),
    ("so", "so that, such that"),
    ("marked", "marked, bold, outlined"),
    ("zero", "0, zero, zeros"),
    (
        "means",
        "represent, represents, denote, denotes, indicate, indicates, represented by, denoted by",
    ),
    ("change", "change, changed, changing"),
];

/// What a sentence may be made of. Rows, columns and boxes all count as houses here.
const CLAUSES: &str = "classic, remark, so, remark contain remark, with digits, digits in houses, \
    zero means cells, cells means zero, not houses contain repeat, not houses contain digits repeat, \
    fill digits, fill digits in cells, \
    fill digits in houses, fill cells, fill houses with digits, digits fill houses, cells contain digits, \
    houses contain digits, houses contain differ digits, digits appear in houses, digits differ in houses, \
    digits in houses differ, not repeat, not repeat digits, not repeat in houses, not repeat digits in houses, \
    with not repeat, digits not repeat in houses, not digits repeat in houses, digits not appear repeat in houses, \
    not digits appear repeat in houses, houses contain not repeat digits, houses not contain repeat digits, \
    not change givens, not change givens digits, givens not change, givens digits not change";

/// Further words that the classic rules are often told in, though no clause above has them.
const OTHER_WORDS: &str =
    "as but grids needs nine shown solutions there these through two will x false nan null";

/// The signs that mean nothing. Any other, such as `<` or `+`, may be a part of a rule.
const PUNCTUATION: &str = ",-–—…()[]\"“”*•/&";
const HOUSES: [&str; 3] = ["rows", "columns", "boxes"];
const LONGEST_PHRASE: usize = 3;

/// Whether a text plainly says no more than the classic rules. Its numbers must fit a grid of this side, if that
/// is known.
pub fn is_classic(text: &str, size: Option<usize>) -> bool {
    let text = text.to_lowercase().replace('’', "'").replace('×', "x");
    // A line break may end an item of a list, or lie inside a sentence.
    let is_classic_with = |line_break| has_classic_sentences(&text.replace('\n', line_break), size);
    is_classic_with(". ") || text.contains('\n') && is_classic_with(" ")
}

/// Whether the classic rules may need this word. A text with any other word surely says more.
pub fn is_classic_word(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let phrases = TERMS.into_iter().map(|(_, phrases)| phrases).chain([OTHER_WORDS]);
        phrases.flat_map(|phrases| phrases.split([',', ' ', '\''])).collect()
    });
    WORDS.contains(&*word.to_lowercase())
}

fn has_classic_sentences(text: &str, size: Option<usize>) -> bool {
    let is_item_number = |sentence: &&str| matches!(sentence.trim().as_bytes(), [b'1'..=b'9']);
    let mut said = Vec::new();
    for sentence in text.split(['.', '!', ';', ':']).filter(|sentence| !is_item_number(sentence)) {
        let Some(terms) = terms(&tokens(sentence), size) else { return false };
        said.extend(&terms);
        if !is_made_of_clauses(&outline(terms)) {
            return false;
        }
    }
    // Without boxes it is a Latin square, and with more of them it has extra regions.
    let [rows, columns, boxes] =
        HOUSES.map(|house| said.iter().filter(|&&term: &&&str| term == house).count());
    rows == columns && columns == boxes
}

/// The words and the numbers of a sentence. Any sign but punctuation stays in its word, which is then unknown.
fn tokens(sentence: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut word in sentence.split(|sign: char| sign.is_whitespace() || PUNCTUATION.contains(sign))
    {
        // `9x9` is three tokens.
        while let Some(first) = word.chars().next() {
            let is_other = |sign: char| sign.is_ascii_digit() != first.is_ascii_digit();
            let token;
            (token, word) = word.split_at(word.find(is_other).unwrap_or(word.len()));
            tokens.push(token);
        }
    }
    tokens
}

/// `None` if some token stands for no term.
fn terms(mut tokens: &[&str], size: Option<usize>) -> Option<Vec<&'static str>> {
    static BY_PHRASE: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let each = |(term, phrases): (&'static str, &'static str)| {
            phrases.split(", ").map(move |phrase| (phrase, term))
        };
        TERMS.into_iter().flat_map(each).collect()
    });
    let mut terms = Vec::new();
    while !tokens.is_empty() {
        let phrase = |length| Some((*BY_PHRASE.get(&*tokens.get(..length)?.join(" "))?, length));
        let (term, length) =
            (1..=LONGEST_PHRASE).rev().find_map(phrase).or_else(|| numbers(tokens, size))?;
        terms.extend((!term.is_empty()).then_some(term));
        tokens = &tokens[length..];
    }
    Some(terms)
}

/// The term of some numbers at the start that fit the grid, and how many tokens they are.
fn numbers(tokens: &[&str], size: Option<usize>) -> Option<(&'static str, usize)> {
    let number = |token: &str| match token {
        "one" => Some(1),
        "nine" => Some(9),
        _ => token.parse::<u8>().ok().map(usize::from),
    };
    let is_size =
        |found: Option<usize>| found.is_some_and(|found| size.is_none_or(|size| found == size));
    let first = number(tokens[0])?;
    match tokens[1..] {
        ["x" | "by", second, ref rest @ ..] => match (number(second)?, rest) {
            (second, _) if second == first && first > 3 && is_size(Some(first)) => Some(("", 3)),
            (second, _) if !is_size(Some(first * second)) => None,
            (_, ["square" | "squares" | "grid" | "grids", ..]) => Some(("boxes", 4)),
            _ => Some(("marked", 3)),
        },
        ["to" | "through", last, ..] if first == 1 && is_size(number(last)) => Some(("digits", 3)),
        [last, ..] if first == 1 && is_size(number(last)) => Some(("digits", 2)),
        ["digits" | "numbers" | "rows" | "columns" | "boxes" | "3", ..] if is_size(Some(first)) => {
            Some(("", 1))
        }
        _ => None,
    }
}

/// The terms as the clauses have them.
fn outline(mut terms: Vec<&'static str>) -> Vec<&'static str> {
    for at in (0..terms.len()).rev() {
        if terms[at] == "marked" && terms.get(at + 1) == Some(&"boxes") {
            terms[at] = "boxes";
        }
    }
    for term in terms.iter_mut().filter(|term| HOUSES.contains(term)) {
        *term = "houses";
    }
    // A digit is once in each house, but not once in the grid.
    if terms.contains(&"houses") {
        terms.retain(|&term| term != "once");
    }
    terms.dedup_by(|next, last| next == last && *next != "not");
    terms
}

fn is_made_of_clauses(terms: &[&str]) -> bool {
    static KNOWN: LazyLock<Vec<Vec<&str>>> =
        LazyLock::new(|| CLAUSES.split(", ").map(|clause| clause.split(' ').collect()).collect());
    let mut ends_a_clause = vec![false; terms.len() + 1];
    ends_a_clause[0] = true;
    for start in 0..terms.len() {
        for clause in KNOWN.iter().filter(|clause| terms[start..].starts_with(clause)) {
            ends_a_clause[start + clause.len()] |= ends_a_clause[start];
        }
    }
    ends_a_clause[terms.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_words_for_the_classic_rules_pass() {
        for text in [
            "",
            "Normal sudoku rules apply.",
            "Classic Sudoku",
            "Standard 9x9 Sudoku rules. And that’s it! Good luck, and have fun.",
            "- The usual rules hold\n- No additional rules",
            "Place the digits 1 to 9 once each in every row, column and box.",
            "Normal rules apply (each row, column and 3×3 box must contain the digits 1–9 exactly once).",
            "Fill in the grid so that every row, every column, and every 3x3 square contains 1 through 9.",
            "Put a number from 1-9 in each empty cell, such that no digit repeats in any row, column or region.",
            "Fill the grid with the digits 1-9 so that each digit occurs once in every row, column, and 3x3 box.",
            "Classic sudoku rules apply (1-9 in each row,\ncolumn and bold outlined region).",
            "No row, column or box may contain the same digit twice.",
            "1. Each row contains 1-9\n2. Each column contains 1-9\n3. Each box contains 1-9",
            "Fill the 9x9 grid with digits 1-9; 0 represents an empty cell.",
            "None",
            "Digits may not repeat within a row, column or box.",
            "Each digit appears exactly once per row, column and block. Don't change the given digits.",
            "Fill the grid with the numbers 1-9. No number can appear more than once in the same row, column or box.",
            "Each of the nine rows, columns and boxes has all 9 digits, without repeats.",
        ] {
            assert!(is_classic(text, Some(9)) && is_classic(text, None), "{text}");
        }
        assert!(is_classic("Place 1-6 in each row, column and 2x3 box.", Some(6)));
    }

    #[test]
    fn a_rule_in_harmless_words_does_not() {
        for text in [
            "Digits in the same place in each box must be different.",
            "Normal sudoku rules do not apply.",
            "Normal sudoku rules apply, but digits may repeat in a box.",
            "Normal sudoku rules apply in rows only.",
            "Normal sudoku rules may apply.",
            "No rules.",
            "No boxes.",
            "Rules: Place the digits 1-9 once in each row and column.",
            "Normal sudoku rules apply. Digits may not repeat in the marked regions.",
            "Place 1-9 in each row, column, box and outlined region.",
            "Normal sudoku rules apply. Outlined cells contain the digits 1-9.",
            "Normal sudoku rules apply. Any 3x3 square must contain different digits.",
            "Place 1-9 once in each row and column.",
            "Digits repeat in each row, column and box.",
            "Digits do not not repeat in each row, column and box.",
            "Each digit appears twice in each row, column and box.",
            "Each cell contains the number of its row, column or box.",
            "Place the same digit in each row, column and box.",
            "Place each digit once in the grid.",
            "Place the digits 0-8 in each row, column and box.",
            "Place the digits 1-6 in each row, column and box.",
            "Normal rules apply. Each 2x2 square contains different digits.",
            "Normal rules apply. Each 3x3 square contains different digits, in any place.",
            "Normal rules apply. One given digit is false.",
            "Normal rules apply. 1 + 2 < 9",
            "Normal rules apply. ♞",
            "Обычные правила и ход коня.",
        ] {
            assert!(!is_classic(text, Some(9)), "{text}");
        }
    }
}
