//! The map that the editor was started on. It is the only map that so_long ever writes over.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use super::{
    aside::KeptAside,
    destination::follow_links,
    lock::Lock,
    scratch::{Scratch, folder_of},
};
use crate::{
    app::editor::{Draft, Home, SaveOutcome},
    map::Fault,
    store::{
        error::StoreError,
        read::{has_map_extension, read_file},
        watch::SaveDetector,
    },
};

pub struct MapFile {
    given: PathBuf,
    /// The file's real path, which is the same however the user spells it.
    home: Home,
    detector: SaveDetector,
}

impl MapFile {
    /// A map's file, which need not exist yet. Its name must suit a map, and its folder be there.
    pub fn new(path: &Path) -> Result<Self, StoreError> {
        if !has_map_extension(path) {
            return Err(StoreError::new(path, Fault::BadExtension));
        }
        let real = follow_links(path);
        let folder = folder_of(&real)
            .canonicalize()
            .map_err(|error| StoreError::io(path, "cannot find its folder", &error))?;
        let whole_path = folder.join(real.file_name().unwrap_or_default());
        Ok(Self {
            given: path.into(),
            home: Home::File(whole_path.to_string_lossy().into()),
            detector: SaveDetector::new(path),
        })
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// What the file holds, if it exists.
    pub fn read(&self) -> Result<Option<Vec<u8>>, StoreError> {
        match read_file(&self.given) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StoreError::io(&self.given, "cannot read", &error)),
        }
    }

    /// What the file holds, if anything has saved it since the last call. One that has gone or
    /// cannot be read is left for the next save to deal with.
    pub fn read_if_saved(&mut self) -> Option<Vec<u8>> {
        if !self.detector.poll(&self.given) {
            return None;
        }
        self.read().unwrap_or(None)
    }

    /// Writes the draft's map whole or not at all, unless another program has changed the file.
    /// With `keeps_theirs`, the map that is replaced is given a numbered name.
    pub fn save(&self, draft: &Draft, keeps_theirs: bool) -> Result<SaveOutcome, StoreError> {
        let failure = |error| StoreError::io(&self.given, "cannot write", &error);
        let real = follow_links(&self.given);
        // A rename would replace even a read-only file.
        if real.metadata().is_ok_and(|it| it.permissions().readonly()) {
            return Err(failure(io::Error::other("the file is read-only")));
        }
        Scratch::clear_stale(folder_of(&real));
        let scratch = Scratch::holding(&draft.work.bytes, &real).map_err(failure)?;

        // The file is looked at last of all, and in turn with any other editor.
        let _turn = Lock::wait_for(File::open(folder_of(&real)));
        let mut kept_as = None;
        match self.read()? {
            None => scratch.create_target().map_err(failure)?,
            Some(theirs) if draft.would_overwrite(&theirs) => {
                return Ok(SaveOutcome::Changed(theirs.into()));
            }
            Some(_) => {
                if keeps_theirs {
                    let kept = KeptAside::keep(&real, "their map").map_err(failure)?;
                    kept_as = Some(kept.new_file_name());
                }
                scratch.replace_target().map_err(failure)?;
            }
        }
        Ok(SaveOutcome::Saved {
            home: self.home.clone(),
            kept_as,
        })
    }
}
