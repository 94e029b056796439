//! `html`: one page that needs nothing else, with an article for each result.

use sudoku_language::Language;
use sudoku_print::escape;

use crate::record::Record;
use crate::style::OutputStyle;

/// The messages that `page.html` has in braces.
const MESSAGES: [&str; 9] = [
    "page-title",
    "page-pattern",
    "page-placed",
    "page-removed",
    "page-strong",
    "page-weak",
    "page-keys",
    "page-previous",
    "page-next",
];
pub const RECORD_END: &[u8] = b"</article>\n";

pub fn header(language: Language) -> Vec<u8> {
    let page = include_str!("page.html")
        .replace("{language}", language.code())
        .replace("{style}", include_str!("page.css"));
    let fill = |page: String, id| page.replace(&format!("{{{id}}}"), &escape(&language.words(id)));
    MESSAGES.into_iter().fold(page, fill).into_bytes()
}

pub fn write(record: &impl Record, style: OutputStyle, text: &mut Vec<u8>) {
    text.extend([b"<article>\n", record.article(style).as_bytes(), RECORD_END].concat());
}
