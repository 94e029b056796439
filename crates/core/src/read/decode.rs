//! Turns a file as saved into a stream of text, or says what else it is.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

pub type Stream<'a> = Box<dyn Read + Send + 'a>;

const PICTURE: &str = "a picture, not text; type the puzzle in as 81 characters";
const ARCHIVE: &str = "compressed with something other than gzip; unpack it first";
const NOT_TEXT: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook or zip archive, not text; save it as CSV or unpack it"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file, not text; save it as CSV or plain text"),
    (b"%PDF", "a PDF, not text; copy the puzzle out as text"),
    (b"{\\rt", "rich text; save it as plain text"),
    (b"PAR1", "a Parquet file; export it as CSV"),
    (b"\xff\xfe\0\0", "UTF-32 text; save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text; save it as UTF-8"),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"RIFF", PICTURE),
    (b"II*\0", PICTURE),
    (b"MM\0*", PICTURE),
    (b"BZh", ARCHIVE),
    (b"\xfd7zX", ARCHIVE),
    (b"7z\xbc\xaf", ARCHIVE),
    (b"\x28\xb5\x2f\xfd", ARCHIVE),
];

/// Looks at the first bytes, and undoes gzip and UTF-16.
pub fn open(input: Stream<'_>) -> io::Result<Stream<'_>> {
    let (mut head, mut input) = peek(input)?;
    if head.starts_with(b"\x1f\x8b") {
        (head, input) = peek(Box::new(MultiGzDecoder::new(input)))?;
    }
    if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, *what));
    }
    let encoding = match head[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => UTF_16BE,
        [0x1f, 0x8b, ..] => {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "gzipped twice; unpack it first",
            ));
        }
        _ => return Ok(input),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input)))
}

/// The first four bytes, and a stream that still starts with them.
fn peek(mut input: Stream<'_>) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}
