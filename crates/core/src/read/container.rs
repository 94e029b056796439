//! Decides what an input is, from its start: CSV, JSON, XML or free text. It is then parsed as such to its last byte.

use serde::Deserialize;

use super::batch::Batch;
use super::error::{Cause, Foreign, ReadError};
use super::input::other_than_text;
use super::layout::{Container, Layout, Survey};
use super::lines::{Chunk, Extent, Lines, decoded};
use super::options::{InputFormat, Options};
use super::output::Output;
use super::table::{csv, header, json, xml};
use super::text;

/// The `format` that marks a saved game, and the latest `version` of it that this release reads.
pub const SAVED_GAME: (&str, u64) = ("sudoku-runner-game", 2);

/// How other programs' files begin, and something that they say soon after.
const SIGNATURES: [(&str, &str, Foreign); 5] = [
    ("SAVEFILE:", "", Foreign::SavedGame),
    ("<!DOCTYPE ksudoku", "", Foreign::SavedGame),
    ("<", "<ksudoku", Foreign::SavedGame),
    ("{", "\"nbformat\"", Foreign::Notebook),
    ("{", "\"cell_type\"", Foreign::Notebook),
];

#[derive(Default)]
pub struct Opening {
    pub container: Container,
    /// The titles and comments above it, and what else comes before its first record.
    pub preamble: Extent,
    pub header: Extent,
    pub is_saved_game: bool,
}

/// Parses the whole records at the start of a chunk into a batch. After an error, the batch has those before it.
pub fn parse(
    chunk: Chunk<'_>,
    layout: &Layout,
    batch: &mut Batch,
    survey: Option<&mut Survey>,
) -> Result<Extent, ReadError> {
    let out = &mut Output::new(layout, batch, survey);
    match &layout.container {
        Container::Text => text::parse(chunk, out),
        Container::Csv(header) => csv::parse(chunk, header, out),
        Container::JsonLines => json::parse_lines(chunk, out),
        Container::JsonList => json::parse_values(chunk, true, out),
        Container::Json => json::parse_values(chunk, false, out),
        Container::Xml => xml::parse(chunk, out),
    }
}

/// Looks at the first lines of an input, for as long as they are only titles and comments.
pub fn open(head: Chunk<'_>, options: &Options) -> Result<Opening, ReadError> {
    let text = decoded(head.bytes);
    let mut lines = Lines::new(&text, 1);
    while let (rest, Some((number, line))) =
        (lines.rest.trim_start_matches([' ', '\t']), lines.next())
    {
        let line = &line[..line.floor_char_boundary(1 << 16)];
        if line.trim().is_empty() {
            continue;
        } else if let Some(kind) =
            line.contains('\0').then(|| other_than_text(line.as_bytes())).flatten()
        {
            return Err(Cause::NotText(kind).at(number));
        }
        let is_saved_game = look_for_marks(rest).map_err(|cause| cause.at(number))?;
        if let Some(container) = container_at(line, rest, lines.clone(), options) {
            let preamble = head.first_lines(number - 1);
            let header = match &container {
                Container::Csv(header) if !header.titles.is_empty() => {
                    head.after(preamble).first_lines(1)
                }
                Container::JsonList => Extent { bytes: line.find('[').unwrap_or(0) + 1, lines: 0 },
                _ => Extent::default(),
            };
            return Ok(Opening { container, preamble, header, is_saved_game });
        }
        let is_above_table = options.format == Some(InputFormat::Csv) && text::is_comment(line);
        if !is_above_table && !text::is_title(line, options) {
            break;
        }
    }
    Ok(Opening::default())
}

/// The container that begins on a line, if any does. `rest` is the text from there on.
fn container_at(line: &str, rest: &str, next: Lines<'_>, options: &Options) -> Option<Container> {
    let is_remark = text::is_comment(line)
        && !line.get(1..).is_some_and(|after| after.starts_with([',', ';', '\t', '|']));
    let csv = || {
        let next = next.clone().map(|(_, line)| &line[..line.floor_char_boundary(1 << 16)]);
        header::read(line, next, options).filter(|header| {
            !is_remark
                || header.titles.is_empty()
                    && line.split([',', ';', '\t']).any(header::is_classic_grid)
        })
    };
    match options.format {
        Some(InputFormat::Text) => None,
        Some(InputFormat::Csv) => csv().map(Container::Csv),
        Some(InputFormat::Json) => json::container(rest, true).filter(|_| !line.starts_with("```")),
        Some(InputFormat::Xml) => Some(Container::Xml),
        None if xml::begins(line.trim_start()) => Some(Container::Xml),
        None if rest.starts_with(['{', '[']) => json::container(rest, false),
        None => csv().map(Container::Csv),
    }
}

/// Refuses another program's file or a game of a later release, and returns whether the text is a saved game.
fn look_for_marks(text: &str) -> Result<bool, Cause> {
    #[derive(Deserialize)]
    struct Game {
        format: String,
        version: u64,
    }
    let start = &text[..text.floor_char_boundary(1 << 16)];
    if let Some(&(.., kind)) =
        SIGNATURES.iter().find(|(first, mark, _)| start.starts_with(first) && start.contains(mark))
    {
        return Err(Cause::Foreign(kind));
    }
    let ((format, latest), is_object) = (SAVED_GAME, start.starts_with('{'));
    let is_saved_game = is_object && start.contains(&format!("\"{format}\""));
    match is_saved_game.then(|| serde_json::from_str::<Game>(text)) {
        Some(Ok(game)) if game.format == format && game.version > latest => {
            Err(Cause::LaterGame { found: game.version, latest })
        }
        _ => Ok(is_saved_game),
    }
}
