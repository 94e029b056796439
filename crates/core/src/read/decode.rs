//! The one place where bytes become text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use content_inspector::ContentType;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use infer::MatcherType;

use super::error::FileKind;

pub type Stream<'a> = Box<dyn Read + Send + 'a>;

/// Enough to name a file, and no more than the shortest puzzle, so that a pipe is not waited for.
const HEAD: u64 = 16;

/// A file as saved, without any gzip, UTF-16 or byte order mark.
///
/// # Errors
///
/// Reading fails, or the file is not text. The error then holds a [`FileKind`].
pub fn unpack<'a>(input: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    open(Box::new(input)).map(|(text, _)| text)
}

/// The same, and whether the text is the file's own bytes, with nothing undone.
pub fn open(input: Stream<'_>) -> io::Result<(Stream<'_>, bool)> {
    let (mut head, mut input) = peek(input)?;
    let is_gzip = infer::archive::is_gz(&head);
    if is_gzip {
        (head, input) = peek(Box::new(MultiGzDecoder::new(input)))?;
    }
    // No library recognises UTF-16 that has no byte order mark.
    let unmarked = match head[..] {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    };
    if let (None, Some(kind)) = (unmarked, other_than_text(&head)) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, kind));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(input);
    Ok((Box::new(text), !is_gzip && unmarked.is_none() && Encoding::for_bom(&head).is_none()))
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

/// A line as text. What is not UTF-8 is taken for Windows-1252: a detector needs words to go by,
/// and misjudges a line of digits with a `…` or a `·` in it.
pub fn text(line: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}
