//! The file of a game in progress. Another game may be using the same name, and neither may lose its moves.

use std::cell::RefCell;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::destination::replace_file;

pub struct SaveSlot(RefCell<(PathBuf, Option<Vec<u8>>)>);

impl SaveSlot {
    /// The game may replace what the file holds now, and nothing that another writes there later.
    pub fn new(path: PathBuf) -> Self {
        let known = path.is_file().then(|| fs::read(&path).ok()).flatten();
        Self(RefCell::new((path, known)))
    }

    /// Returns where the game went: to a new name if another game has taken its own.
    pub fn save(&self, game: &[u8]) -> io::Result<PathBuf> {
        let (path, known) = &mut *self.0.borrow_mut();
        let _turn = lock_folder_of(path);
        if fs::read(&*path).is_ok_and(|found| Some(found) != *known) {
            *path = unused_name(path);
        }
        replace_file(path, game)?;
        *known = Some(game.to_vec());
        Ok(path.clone())
    }
}

/// The file itself is replaced, and so cannot hold a lock. Where a folder cannot either, saving matters more.
fn lock_folder_of(path: &Path) -> Option<File> {
    let folder = File::open(std::path::absolute(path).ok()?.parent()?).ok()?;
    for _ in 0..100 {
        match folder.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            _ => break,
        }
    }
    Some(folder)
}

/// The first of `game.json`, `game-2.json` and so on that is free.
pub fn unused_name(first: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut stem = first.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        first.with_file_name(stem).with_added_extension(first.extension().unwrap_or_default())
    };
    let mut names = std::iter::once(first.to_owned()).chain((2..).map(numbered));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_games_on_one_name_are_both_kept() {
        for old in [None, Some("old")] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("game.json");
            old.into_iter().for_each(|old| fs::write(&path, old).unwrap());
            let [first, second] = [(); 2].map(|()| SaveSlot::new(path.clone()));
            let saves = [(&first, "a"), (&second, "b"), (&first, "c"), (&second, "d")];
            let paths = saves.map(|(slot, game)| slot.save(game.as_bytes()).unwrap());
            assert_eq!(paths[1], folder.path().join("game-2.json"));
            assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["c", "d", "c", "d"]);
        }
    }
}
