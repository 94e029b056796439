//! Pencil marks: a list of candidates for each cell, a line of 729 characters, or HoDoKu's eliminations.

use super::token::{is_blank_or_zero, number};
use crate::Digits;
use crate::read::error::{Cause, excerpt};

fn digits(token: &str) -> impl Iterator<Item = u8> {
    token.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).map(|byte| byte - b'0')
}

/// The different digits of a token such as `2369`. A few signs may mark a pattern or a clue: `*137`, `<5>`, `u5`.
fn candidates(token: &str) -> Option<Digits> {
    let (list, count) = (Digits::from_iter(digits(token)), digits(token).count());
    let is_list = count > 0 && list.len() == count && token.len() <= count + 3;
    (is_list && !token.contains(['.', '0', '_']) && token != "-1").then_some(list)
}

/// Whether a token lists candidates in their usual order. One that is ruled out may follow a dash.
pub fn is_ascending(token: &str) -> bool {
    candidates(token).is_some() && (digits(token).is_sorted() || token.contains('-'))
}

/// The marks of a 9x9, if every token is a list and some list has several digits.
pub fn of_lists(tokens: &[&str]) -> Option<Vec<Digits>> {
    let marks: Vec<Digits> = tokens.iter().map(|token| candidates(token)).collect::<Option<_>>()?;
    marks.iter().any(|cell| cell.len() > 1).then_some(marks)
}

/// Nine tokens for each cell: the digit in its place if it is a candidate, or else a blank.
pub fn of_places(tokens: &[&str]) -> Result<Vec<Digits>, Cause> {
    let mut marks = vec![Digits::NONE; 81];
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !is_blank_or_zero(token)) {
        let digit = index % 9 + 1;
        if number(token) != Some(digit) {
            return Err(Cause::MisplacedMark { place: index + 1, text: excerpt(token), digit });
        }
        marks[index / 9] |= Digits::only(digit as u8);
    }
    Ok(marks)
}

/// The marks that are left after eliminations such as `139 245`, each of which is a digit, a row and a column.
pub fn without(eliminations: &str) -> Result<Vec<Digits>, Cause> {
    let mut marks = vec![Digits::up_to(9); 81];
    for word in eliminations.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
        else {
            return Err(Cause::BadAnnotation(excerpt(word)));
        };
        marks[usize::from(9 * (row - b'1') + column - b'1')] -= Digits::only(digit - b'0');
    }
    Ok(marks)
}
