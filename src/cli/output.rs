//! Guarding and writing the files that commands make.

use std::path::PathBuf;

use super::{failure::Failure, terminal::warn};
use crate::store::{self, Destination, Protection, Saves};

/// What a run that reads `inputs` must not write over.
pub(super) fn protection(mut inputs: Vec<PathBuf>, force: bool) -> Protection {
    // A map's pack.toml may be a link to a file of another name.
    let maps = inputs.iter().filter(|input| store::is_named_as_map(input));
    let manifests: Vec<PathBuf> = maps
        .map(|map| map.with_file_name(store::MANIFEST_NAME))
        .collect();
    inputs.extend(manifests);
    Protection {
        inputs,
        bests: Saves::of_user().bests().folder(),
        force,
    }
}

/// Writes a command's output, and says so if a file had to be given another name.
pub(super) fn write(destination: &Destination, bytes: &[u8]) -> Result<(), Failure> {
    if let Some(kept_aside) = destination.write(bytes)? {
        warn(kept_aside);
    }
    Ok(())
}
