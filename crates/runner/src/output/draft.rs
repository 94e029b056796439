//! A new file beside the one that it will replace. Whatever happens, it does not stay hidden: it
//! takes that file's place, or is kept as the results so far, or is empty and goes.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::flusher::Flusher;
use crate::terminal::{interrupt, say_escaped};

pub struct Draft(Arc<Mutex<State>>);

struct State {
    target: PathBuf,
    /// `None` once it has a name of its own.
    file: Option<NamedTempFile>,
    /// How many bytes have been written, and the ending that follows them in the file.
    length: u64,
    ending: Vec<u8>,
    flusher: Flusher,
}

impl Draft {
    /// `target` is no link, and `old` is what stands there now.
    pub fn create(target: PathBuf, old: Option<&Metadata>) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        // Its error would name the temporary file rather than the missing folder.
        folder.metadata()?;
        let file = builder.prefix(".runner-").tempfile_in(folder)?;
        old.map(|old| check_replaceable(&target, old, &file)).transpose()?;
        old.map(|old| inherit(file.as_file(), old)).transpose()?;
        let (file, ending, flusher) = (Some(file), Vec::new(), Flusher::default());
        let state = Arc::new(Mutex::new(State { target, file, length: 0, ending, flusher }));
        let shared = Self(state.clone());
        interrupt::on_forced_exit(move || shared.lock().keep_partial());
        Ok(Self(state))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_old_file(&self) -> bool {
        self.lock().target.exists()
    }

    /// Writes `bytes` in the place of the last ending, and `ending` after them. So the file is a whole document
    /// at any time, and has the room to be closed when the disk is full.
    ///
    /// If only some of `bytes` fit, `whole_length` says how many of those to keep.
    pub fn write(
        &mut self,
        bytes: &[u8],
        ending: &[u8],
        whole_length: impl Fn(&[u8]) -> usize,
    ) -> io::Result<()> {
        let State { file, length, ending: last_ending, flusher, .. } = &mut *self.lock();
        let mut file = file.as_ref().ok_or(io::ErrorKind::Interrupted)?.as_file();
        file.seek(SeekFrom::Start(*length))?;
        if let Err(error) = file.write_all(bytes).and_then(|()| file.write_all(ending)) {
            let written = (file.stream_position()? - *length) as usize;
            let kept = whole_length(&bytes[..written.saturating_sub(ending.len())]);
            file.seek(SeekFrom::Start(*length + kept as u64))?;
            file.write_all(if kept > 0 { ending } else { last_ending })?;
            return cut_here(file).and(Err(error));
        }
        if bytes.len() + ending.len() < last_ending.len() {
            cut_here(file)?;
        }
        *length += bytes.len() as u64;
        ending.clone_into(last_ending);
        flusher.wrote(file, bytes.len())
    }

    /// Puts the file in its place.
    pub fn commit(self) -> io::Result<()> {
        let state = &mut *self.lock();
        state.file.iter().try_for_each(|file| state.flusher.finish(file.as_file()))?;
        let persisted = state.file.take().map(|file| file.persist(&state.target)).transpose();
        persisted.map(drop).map_err(|refusal| {
            state.file = Some(refusal.file);
            refusal.error
        })
    }
}

impl State {
    /// Keeps any results beside the old file rather than in its place, and returns what to say.
    fn keep_partial(&mut self) -> Option<String> {
        let file = self
            .file
            .take()
            .filter(|file| file.as_file().metadata().is_ok_and(|found| found.len() > 0))?;
        let mut path = self.target.clone();
        while path.symlink_metadata().is_ok() {
            path.as_mut_os_string().push(".partial");
        }
        if let Err(refusal) = file.persist(&path) {
            // A hidden file that is named is better than lost results.
            path = refusal.file.keep().ok()?.1;
        }
        Some(format!("the results so far are in {}", path.display()))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let message = self.lock().keep_partial();
        message.into_iter().for_each(say_escaped);
    }
}

fn cut_here(mut file: &File) -> io::Result<()> {
    let end = file.stream_position()?;
    file.set_len(end)
}

/// Fails for a file that may be written to, and yet not be replaced by `new`.
#[cfg(unix)]
fn check_replaceable(target: &Path, old: &Metadata, new: &NamedTempFile) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;
    const STICKY: u32 = 0o1000;
    let (user, folder) =
        (new.as_file().metadata()?.uid(), new.path().with_file_name(".").metadata()?);
    if folder.mode() & STICKY != 0 && ![0, old.uid(), folder.uid()].contains(&user) {
        return Err(io::Error::other("it is another user's file in a sticky folder"));
    }
    // A file that is mounted by itself, as into a container, takes no link from its own folder either.
    let link = new.path().with_added_extension("link");
    match fs::hard_link(target, &link) {
        Ok(()) => fs::remove_file(link),
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            Err(io::Error::other("it is a mount point; redirect standard output to it"))
        }
        Err(_) => Ok(()),
    }
}

#[cfg(not(unix))]
fn check_replaceable(_: &Path, _: &Metadata, _: &NamedTempFile) -> io::Result<()> {
    Ok(())
}

/// Gives a new file the old one's owner where that is allowed, and its permissions.
#[cfg(unix)]
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    const SET_USER_OR_GROUP: u32 = 0o6000;
    let has_owner = fchown(file, Some(old.uid()), Some(old.gid())).is_ok();
    if !has_owner {
        let _ = fchown(file, None, Some(old.gid()));
    }
    let mode = if has_owner { old.mode() } else { old.mode() & !SET_USER_OR_GROUP };
    file.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    let permissions: fs::Permissions = old.permissions();
    file.set_permissions(permissions)
}
