//! The one place where bytes become text.

use std::io::{self, Cursor, Read};
use std::str::FromStr;

use content_inspector::ContentType;
use encoding_rs_io::DecodeReaderBytesBuilder;
use infer::MatcherType;

use super::gzip::Members;
use crate::read::error::FileKind;

pub type Stream<'a> = Box<dyn Read + Send + 'a>;

/// Enough to name a file, and no more than the shortest puzzle, so that a pipe is not waited for.
const HEAD: u64 = 16;

/// An encoding of text, parsed from any name that web pages use for it, such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or("expected an encoding such as windows-1252, shift_jis or utf-16le")
    }
}

/// A file as saved, without any gzip or byte order mark.
///
/// # Errors
///
/// Reading fails, or the file is not text. The error then holds a [`FileKind`].
pub fn unpack<'a>(input: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    open(Box::new(input), None).map(|(text, _)| text)
}

/// The same, and whether the text is the file's own bytes, with nothing undone.
pub fn open(input: Stream<'_>, stated: Option<Encoding>) -> io::Result<(Stream<'_>, bool)> {
    let (mut head, mut input) = peek(input)?;
    let is_gzip = infer::archive::is_gz(&head);
    if is_gzip {
        (head, input) = peek(Box::new(Members::new(input)))?;
    }
    // UTF-16 is full of zero bytes, as binary data is.
    let is_excused = |kind: &FileKind| *kind == FileKind::Binary && stated.is_some();
    if let Some(kind) = other_than_text(&head).filter(|kind| !is_excused(kind)) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, kind));
    }
    let text = DecodeReaderBytesBuilder::new()
        .encoding(stated.map(|stated| stated.0))
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    let is_decoded = stated.is_some() || encoding_rs::Encoding::for_bom(&head).is_some();
    Ok((Box::new(text), !is_gzip && !is_decoded))
}

/// The first bytes, and a stream that still starts with them.
fn peek(mut input: Stream<'_>) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}

pub fn other_than_text(head: &[u8]) -> Option<FileKind> {
    let named = infer::get(head).map(|found| (found.extension(), found.matcher_type()));
    // A Wordoku may begin with `BM`, as a bitmap does.
    let is_printable =
        head.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    Some(match (content_inspector::inspect(head), named) {
        (ContentType::UTF_32LE | ContentType::UTF_32BE, _) => FileKind::Utf32,
        (ContentType::UTF_16LE | ContentType::UTF_16BE, _) => return None,
        (_, Some(("pdf", _))) => FileKind::Pdf,
        (_, Some(("rtf", _))) => FileKind::RichText,
        _ if is_printable => return None,
        (_, Some(("zip" | "msi", _) | (_, MatcherType::Doc))) => FileKind::Workbook,
        (_, Some(("gz" | "bz2" | "xz" | "7z" | "zst" | "rar" | "lz4", _))) => FileKind::Archive,
        (ContentType::BINARY, Some((_, MatcherType::Image))) | (_, Some(("jpg", _))) => {
            FileKind::Picture
        }
        _ if head.starts_with(b"PAR1") => FileKind::Parquet,
        _ if head.starts_with(b"\x93NUMPY") => FileKind::Numpy,
        (ContentType::BINARY, _) => FileKind::Binary,
        _ => return None,
    })
}
