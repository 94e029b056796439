//! One INPUT argument: a file, standard input, or a puzzle typed in place.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use same_file::Handle;
use sudoku_core::read::{Options, Reader};
use sudoku_core::{Cancel, Puzzle};
use tempfile::NamedTempFile;

use super::background::BackgroundReader;
use super::opened::Opened;
use crate::terminal::interrupt;

#[derive(Clone)]
pub enum Origin {
    /// A regular file, which can be measured and read twice.
    File(PathBuf),
    /// A named pipe or a device.
    Stream(PathBuf),
    Stdin,
    Typed(String),
    /// A stream that was copied to disk, under its own name.
    Spooled(String, Arc<NamedTempFile>),
}

impl Origin {
    pub fn new(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdin);
        }
        match path.metadata() {
            Ok(found) if found.is_dir() => {
                bail!("{}: a folder; name the files in it", path.display())
            }
            Ok(found) if !found.is_file() => Ok(Self::Stream(path.into())),
            Ok(_) => File::open(path).map(|_| Self::File(path.into())),
            Err(error) => path
                .to_str()
                .filter(|text| looks_typed(text))
                .map(|text| Self::Typed(text.into()))
                .ok_or(error),
        }
        .map_err(|error| {
            let is_word = path.to_str().is_some_and(|name| name.chars().all(char::is_alphabetic));
            let advice = if is_word { "; a command must come first (see --help)" } else { "" };
            anyhow!("{}: cannot read: {error}{advice}", path.display())
        })
    }

    /// The FILE of `FILE:LINE:`.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Stream(path) => path.display().to_string(),
            Self::Stdin => "<stdin>".to_owned(),
            Self::Typed(_) => "<argument>".to_owned(),
            Self::Spooled(name, _) => name.clone(),
        }
    }

    /// The path, if it is a regular file.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Spooled(_, copy) => Some(copy.path()),
            _ => None,
        }
    }

    pub fn bytes(&self) -> Option<u64> {
        match self {
            Self::Typed(text) => Some(text.len() as u64),
            _ => Some(self.file()?.metadata().ok()?.len()),
        }
    }

    /// Whether this is the same file as `other`, under whatever name.
    pub fn is(&self, other: &Handle) -> bool {
        let own = if matches!(self, Self::Stdin) {
            Some(Handle::stdin())
        } else {
            self.file().map(Handle::from_path)
        };
        own.is_some_and(|own| own.is_ok_and(|own| own == *other))
    }

    pub fn reader(&self, options: &Options, cancel: &Cancel) -> Reader<'static> {
        if let Some(stream) = self.in_background(cancel) {
            let wait = stream.waiter();
            return Reader::new(stream, options.clone()).with_wait(wait);
        }
        match self {
            Self::Typed(text) => Reader::new(io::Cursor::new(text.clone()), options.clone()),
            _ => Reader::new(
                Opened(self.file().map_or(Err(io::ErrorKind::NotFound.into()), File::open)),
                options.clone(),
            ),
        }
    }

    fn in_background(&self, cancel: &Cancel) -> Option<BackgroundReader> {
        match self.clone() {
            Self::Stdin => Some(BackgroundReader::new(|| Ok(io::stdin()), cancel)),
            Self::Stream(path) => Some(BackgroundReader::new(|| File::open(path), cancel)),
            _ => None,
        }
    }

    /// The same input in a form that can be read twice.
    pub fn rereadable(&self, cancel: &Cancel) -> Result<Self> {
        let Some(mut stream) = self.in_background(cancel) else { return Ok(self.clone()) };
        let mut copy = NamedTempFile::new()?;
        let path = copy.path().to_owned();
        interrupt::on_forced_exit(move || std::fs::remove_file(path).ok().and(None));
        io::copy(&mut stream, &mut copy)
            .with_context(|| format!("{}: cannot copy to a temporary file", self.name()))?;
        Ok(Self::Spooled(self.name(), Arc::new(copy)))
    }
}

/// Whether an argument that names no file was meant as a puzzle.
fn looks_typed(text: &str) -> bool {
    let is_cell = |sign: &char| sign.is_ascii_digit() || ".*_- \n|,".contains(*sign);
    let cells = text.chars().filter(is_cell).count();
    let has_words_after_cells = text
        .split_once(' ')
        .is_some_and(|(first, _)| first.len() >= 16 && first.chars().all(|sign| is_cell(&sign)));
    let is_path = text.contains(['/', '\\']) && !text.contains("://");
    let has_rule = text.contains(' ') && text.contains('=') && !is_path;
    let is_annotated = has_rule || has_words_after_cells || text.contains("://");
    text.len() >= 16
        && (is_annotated || 10 * cells >= 8 * text.len() || text.len() >= 64 && !is_path)
        || text.starts_with('.') && text.contains('~') && !is_path
        || text.parse::<Puzzle>().is_ok()
}
