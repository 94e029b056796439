//! Standard output, or a file that is replaced only once its new contents are whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input::Origin;
use crate::terminal::say_escaped;

pub enum Destination {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(PathBuf, File),
    Replacing(PathBuf, NamedTempFile),
}

impl Destination {
    /// Fails now if the results could not be saved, or would overwrite one of `inputs`.
    pub fn open(path: Option<&Path>, inputs: &[Origin]) -> Result<Self> {
        let refuse_input = |name: &dyn std::fmt::Display, handle: io::Result<Handle>| match handle {
            Ok(handle)
                if handle.as_file().metadata().is_ok_and(|found| found.is_file())
                    && inputs.iter().any(|input| input.is(&handle)) =>
            {
                bail!("{name} is also an input; write the results to another file")
            }
            _ => Ok(()),
        };
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return refuse_input(&"standard output", Handle::stdout()).map(|()| Self::Stdout);
        };
        if path.is_file() {
            refuse_input(&path.display(), Handle::from_path(path))?;
        }
        Self::create(path).with_context(|| format!("{}: cannot write", path.display()))
    }

    fn create(path: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        let mut target = path.to_owned();
        let mut old_permissions = None;
        if let Ok(old) = path.metadata() {
            let file = OpenOptions::new().append(true).open(path)?;
            // `/dev/stdout` may lead to a regular file, which the shell has open and must stay.
            if !old.is_file() || path.starts_with("/dev/fd") || path == Path::new("/dev/stdout") {
                return Ok(Self::Direct(target, file));
            }
            (target, old_permissions) = (fs::canonicalize(path)?, Some(old.permissions()));
        } else if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        folder.metadata()?;
        let draft = builder.prefix(".runner-").tempfile_in(folder)?;
        old_permissions
            .map(|permissions| draft.as_file().set_permissions(permissions))
            .transpose()?;
        Ok(Self::Replacing(target, draft))
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self, Self::Stdout)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let (written, path) = match self {
            Self::Stdout => (
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
                Path::new("standard output"),
            ),
            Self::Direct(path, file) => (file.write_all(bytes), path.as_path()),
            Self::Replacing(path, draft) => (draft.as_file().write_all(bytes), path.as_path()),
        };
        written.with_context(|| format!("{}: cannot write", path.display()))
    }

    /// Puts the file in its place.
    pub fn commit(self) -> Result<()> {
        let Self::Replacing(path, draft) = self else { return Ok(()) };
        let saved = draft.as_file().sync_all().and_then(|()| Ok(draft.persist(&path)?));
        saved.map(drop).with_context(|| format!("{}: cannot write", path.display()))
    }

    /// Keeps the results of a run that ended early, beside any old file rather than in its place.
    pub fn keep_partial(self) -> Result<()> {
        let Self::Replacing(mut path, draft) = self else { return Ok(()) };
        while path.exists() {
            path.as_mut_os_string().push(".partial");
        }
        say_escaped(format!("the results so far are in {}", path.display()));
        draft.persist(&path).map(drop).with_context(|| format!("{}: cannot write", path.display()))
    }
}
