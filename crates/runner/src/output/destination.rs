//! Standard output, a device, or a file that is replaced only once its new contents are whole.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::draft::Draft;
use super::gzip;
use crate::input::Origin;

/// Text is compressed in members of about this size, each of which is whole by itself.
const GZIP_MEMBER: usize = 1 << 18;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Dropped without [`Destination::commit`], it keeps what was written as the results so far.
pub struct Destination {
    name: String,
    target: Option<Target>,
    /// For gzip: what is not compressed yet.
    waiting: Option<Vec<u8>>,
    /// What would close the text so far, as the end of a JSON document does.
    ending: &'static [u8],
}

enum Target {
    Stdout,
    /// A device, a pipe or a file that the shell has open, none of which can be replaced.
    Direct(File),
    Replacing(Draft),
}

impl Destination {
    /// Fails if writing to `path`, or without one to standard output, would overwrite one of `inputs`.
    pub fn refuse_inputs(path: Option<&Path>, inputs: &[Origin]) -> Result<()> {
        let (path, name) = named(path);
        let handle = match path {
            Some(path) => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
            None => Handle::stdout()
                .ok()
                .filter(|out| out.as_file().metadata().is_ok_and(|found| found.is_file())),
        };
        let is_input = handle.is_some_and(|handle| inputs.iter().any(|input| input.is(&handle)));
        ensure!(!is_input, "{name} is also an input; write the results to another file");
        Ok(())
    }

    /// Fails now if the results could not be saved, or would overwrite one of `inputs`.
    pub fn open(path: Option<&Path>, inputs: &[Origin]) -> Result<Self> {
        Self::refuse_inputs(path, inputs)?;
        let (path, name) = named(path);
        let target = path
            .map_or(Ok(Target::Stdout), Target::open)
            .with_context(|| format!("{name}: cannot write"))?;
        let is_gzip =
            path.and_then(Path::extension).is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
        Ok(Self { name, target: Some(target), waiting: is_gzip.then(Vec::new), ending: b"" })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.target, Some(Target::Stdout))
    }

    pub fn is_gzip(&self) -> bool {
        self.waiting.is_some()
    }

    /// Writes records that have been compressed already, and the plain text that goes `before` them.
    pub fn write_member(
        &mut self,
        before: &[u8],
        member: &[u8],
        ending: &'static [u8],
    ) -> Result<()> {
        let written = self.compress_any().and_then(|()| {
            self.ending = ending;
            self.send_members(&[&member_if_any(before), member].concat())
        });
        written.with_context(|| format!("{}: cannot write", self.name))
    }

    pub fn would_replace(&self) -> bool {
        matches!(&self.target, Some(Target::Replacing(draft)) if draft.has_old_file())
    }

    /// Writes something that is of no use in part, and needs no ending.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_records(bytes, b"", |_| 0)
    }

    /// If nothing more can be written, a file is closed with `ending`. If the disk fills in the middle of
    /// `bytes`, `whole_length` says how many of those that fitted are whole records.
    pub fn write_records(
        &mut self,
        bytes: &[u8],
        ending: &'static [u8],
        whole_length: impl Fn(&[u8]) -> usize,
    ) -> Result<()> {
        self.ending = ending;
        let written = match &mut self.waiting {
            Some(waiting) => {
                waiting.extend_from_slice(bytes);
                if waiting.len() >= GZIP_MEMBER { self.compress() } else { Ok(()) }
            }
            None => self.send(bytes, ending, whole_length),
        };
        written.with_context(|| format!("{}: cannot write", self.name))
    }

    fn send(
        &mut self,
        bytes: &[u8],
        ending: &[u8],
        whole_length: impl Fn(&[u8]) -> usize,
    ) -> io::Result<()> {
        match &mut self.target {
            Some(Target::Stdout) => {
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
            }
            Some(Target::Direct(file)) => file.write_all(bytes),
            Some(Target::Replacing(draft)) => draft.write(bytes, ending, whole_length),
            None => Ok(()),
        }
    }

    fn send_members(&mut self, members: &[u8]) -> io::Result<()> {
        self.send(members, &member_if_any(self.ending), |_| 0)
    }

    /// Even no text makes a member, since an empty file is no gzip.
    fn compress(&mut self) -> io::Result<()> {
        let Some(text) = self.waiting.as_mut().map(std::mem::take) else { return Ok(()) };
        self.send_members(&gzip::member(&text))
    }

    fn compress_any(&mut self) -> io::Result<()> {
        if self.waiting.iter().all(Vec::is_empty) { Ok(()) } else { self.compress() }
    }

    /// Puts the file in its place.
    pub fn commit(mut self) -> Result<()> {
        let committed = self.compress().and_then(|()| match self.target.take() {
            Some(Target::Replacing(draft)) => draft.commit(),
            _ => Ok(()),
        });
        committed.with_context(|| format!("{}: cannot write", self.name))
    }
}

/// Replaces a file whole, or leaves it as it was.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::create(follow_links(path)?.0, path.metadata().ok().as_ref())?;
    draft.write(bytes, b"", |_| 0)?;
    draft.commit()
}

fn member_if_any(text: &[u8]) -> Vec<u8> {
    if text.is_empty() { Vec::new() } else { gzip::member(text) }
}

/// The path unless it means standard output, and what to call it.
fn named(path: Option<&Path>) -> (Option<&Path>, String) {
    let path = path.filter(|&path| path != Path::new("-"));
    (path, path.map_or("standard output".to_owned(), |path| path.display().to_string()))
}

impl Drop for Destination {
    fn drop(&mut self) {
        // The run has failed already, and says so.
        let _ = self.compress_any();
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        let (target, is_descriptor) = follow_links(path)?;
        let Ok(old) = path.metadata() else {
            if path.to_string_lossy().ends_with(std::path::is_separator) {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            return Draft::create(target, None).map(Self::Replacing);
        };
        if old.is_file() && is_descriptor {
            // Opened anew, the file would have a position of its own, and the summary overwrite it.
            let own = Handle::from_path(path).ok();
            let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
            if let Some(stream) = streams.find(|stream| Some(stream) == own.as_ref()) {
                return stream.as_file().try_clone().map(Self::Direct);
            }
        }
        let file = OpenOptions::new().append(true).open(path)?;
        if old.is_file() && !is_descriptor {
            Draft::create(target, Some(&old)).map(Self::Replacing)
        } else {
            Ok(Self::Direct(file))
        }
    }
}

/// Where a path leads, even if nothing is there yet, and whether it names an open file descriptor.
fn follow_links(path: &Path) -> io::Result<(PathBuf, bool)> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder =
            std::path::absolute(&path)?.parent().and_then(|folder| folder.canonicalize().ok());
        let is_descriptor = folder.is_some_and(|folder| {
            folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
        });
        match path.read_link() {
            Ok(next) if !is_descriptor => path = path.parent().unwrap_or(&path).join(next),
            _ => return Ok((path, is_descriptor)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
