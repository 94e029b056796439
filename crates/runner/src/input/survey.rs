//! `--keep all`. The output's header comes first, so the inputs are read once for their names alone.

use anyhow::{Result, ensure};
use sudoku_core::Cancel;
use sudoku_core::read::Options;

use super::Origin;

const MOST_NAMES: usize = 1000;

/// The name of every field but the puzzle's, in the order in which they are first met.
pub fn field_names(origins: &[Origin], options: &Options, cancel: &Cancel) -> Result<Vec<String>> {
    let (mut options, mut names) = (options.clone(), Vec::new());
    (options.keep, options.lists_fields, options.scores) = (Vec::new(), true, false);
    for origin in origins {
        let mut reader = origin.reader(&options, cancel);
        // The run itself will meet any error again, and report it in its place.
        while let Some(batch) =
            reader.next_batch(4096).ok().flatten().filter(|_| !cancel.is_cancelled())
        {
            for name in (0..batch.len()).flat_map(|entry| batch.kept(entry)).flatten() {
                names.extend((!names.contains(name)).then(|| name.clone()));
                ensure!(
                    names.len() <= MOST_NAMES,
                    "{}: more than {MOST_NAMES} columns; name those to keep",
                    origin.name()
                );
            }
        }
    }
    Ok(names)
}
