//! Writing a level from the editor or the menu as a `.ber` file, never in the place of another.

use std::{
    io,
    path::{self, PathBuf},
};

use super::scratch::Scratch;
use crate::{
    app::editor::{Exported, Work},
    store::error::StoreError,
};

/// The folder that such files go to.
pub struct ExportFolder(pub PathBuf);

impl ExportFolder {
    /// The folder that the program was started in.
    pub fn current() -> Self {
        Self(".".into())
    }

    /// Writes the map under the first free name of `cave.ber`, `cave_2.ber` and so on.
    pub fn write(&self, work: &Work) -> Result<Exported, StoreError> {
        let folder = path::absolute(&self.0).unwrap_or_else(|_| self.0.clone());
        let stem = work.file_stem();
        let mut file = format!("{stem}.ber");
        let mut number = 1;
        while folder.join(&file).symlink_metadata().is_ok() {
            number += 1;
            file = format!("{stem}_{number}.ber");
        }
        let path = folder.join(&file);
        let failure = |error: io::Error| StoreError::io(&path, "cannot write", &error);
        let scratch = Scratch::holding(&work.bytes, &path).map_err(failure)?;
        scratch.create_target().map_err(failure)?;
        Ok(Exported {
            file,
            folder: Some(folder.to_string_lossy().into()),
        })
    }
}
