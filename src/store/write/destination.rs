//! Deciding whether a path that the user named may be written to.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    aside::KeptAside,
    kind::FileKind,
    scratch::{Scratch, folder_of},
};
use crate::store::{error::StoreError, find::is_named_as_map, packs::MANIFEST_NAME};

/// This much of a file is enough to tell its kind.
const SAMPLE_BYTES: u64 = 64 << 10;
const IS_A_MAP: &str = "this is a map, and so_long never overwrites one: choose another name";

/// What one run of the program must not write over.
#[derive(Clone, Debug, Default)]
pub struct Protection {
    /// The files that this run reads.
    pub inputs: Vec<PathBuf>,
    /// The folder of the user's saved bests.
    pub bests: Option<PathBuf>,
    /// Whether a file of another kind may be replaced. A map or a `pack.toml` never may.
    pub force: bool,
}

/// A path that has been found fit for a file of one kind.
#[derive(Clone, Debug)]
pub struct Destination {
    given: PathBuf,
    /// Where `given` leads if it is a link, so that a link stays a link.
    real: PathBuf,
    kind: FileKind,
    force: bool,
}

impl Destination {
    /// Fails now, before any work is done, if writing would fail or would destroy something.
    pub fn new(path: &Path, kind: FileKind, protection: &Protection) -> Result<Self, StoreError> {
        let destination = Self {
            given: path.into(),
            real: follow_links(path),
            kind,
            force: protection.force,
        };
        destination.check_place(protection)?;
        destination.check_occupant()?;
        if kind != FileKind::Map && destination.is_named_as_map() {
            return Err(destination.refusal("only a map's name may end in .ber: choose another"));
        }
        Scratch::beside(&destination.real).map_err(|error| destination.failure(&error))?;
        Scratch::clear_stale(folder_of(&destination.real));
        Ok(destination)
    }

    /// Writes the file whole, or not at all. A replay or saves that are in the way may hold a
    /// win, so even when forced they are given a numbered name, which is returned.
    pub fn write(&self, bytes: &[u8]) -> Result<Option<KeptAside>, StoreError> {
        let failure = |error| self.failure(&error);
        let scratch = Scratch::holding(bytes, &self.real).map_err(failure)?;
        // Something else may have been put there while the work was done.
        let occupant = self.check_occupant()?;
        let keep = |what| KeptAside::keep(&self.real, what).map_err(failure);
        let kept_aside = match occupant {
            Some(FileKind::Replay) => Some(keep("the earlier replay")?),
            Some(FileKind::Saves) => Some(keep("the earlier file of saves")?),
            _ => None,
        };
        if self.is_named_as_map() {
            scratch.create_target().map_err(failure)?;
        } else {
            scratch.replace_target().map_err(failure)?;
        }
        Ok(kept_aside)
    }

    /// The file that is really written, which differs from the one named if that is a link.
    pub(super) fn path(&self) -> &Path {
        &self.real
    }

    /// Refuses the places that are never written to, whatever they hold.
    fn check_place(&self, protection: &Protection) -> Result<(), StoreError> {
        if self.given.as_os_str() == "-" || self.given.file_name().is_none() {
            return Err(self.refusal("cannot write here: give a file's name"));
        }
        if is_folder_of_bests(folder_of(&self.real), protection) {
            return Err(self.refusal("this folder holds the saved bests: choose another"));
        }
        if is_named_as_manifest(&self.given) || is_named_as_manifest(&self.real) {
            return Err(self.refusal("a file of this name describes a pack: choose another"));
        }
        // A map that this run reads is refused later, for being a map.
        let is_input = protection
            .inputs
            .iter()
            .any(|input| is_same(input, &self.real));
        if is_input && !self.is_named_as_map() {
            return Err(self.refusal("this command reads this file: choose another name"));
        }
        Ok(())
    }

    /// Refuses unless the file that is there now may be replaced. Returns its kind, if it is ours.
    pub(super) fn check_occupant(&self) -> Result<Option<FileKind>, StoreError> {
        let about = match fs::metadata(&self.real) {
            Ok(about) => about,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(self.failure(&error)),
        };
        if !about.is_file() {
            return Err(self.refusal("cannot write here: it is not a regular file"));
        }
        let sample = read_sample(&self.real).map_err(|error| {
            StoreError::io(&self.given, "cannot tell what this file is", &error)
        })?;
        let found = FileKind::of(&sample);
        if self.is_named_as_map() || found == Some(FileKind::Map) {
            return Err(self.refusal(IS_A_MAP));
        }
        if about.permissions().readonly() {
            return Err(self.refusal("cannot write: the file is read-only"));
        }
        // An empty file, such as `mktemp` makes, holds nothing to lose.
        if found != Some(self.kind) && !sample.is_empty() && !self.force {
            return Err(self.refusal(&format!(
                "this file is not a {}: choose another name, or replace it with --force",
                self.kind.name()
            )));
        }
        Ok(found)
    }

    fn is_named_as_map(&self) -> bool {
        is_named_as_map(&self.given) || is_named_as_map(&self.real)
    }

    fn refusal(&self, why: &str) -> StoreError {
        StoreError::new(&self.given, why)
    }

    /// The error for a write that the system refused.
    pub(super) fn failure(&self, error: &io::Error) -> StoreError {
        StoreError::io(&self.given, "cannot write", error)
    }
}

/// The file that a link leads to, which need not exist yet. Any other path stays as it is spelt.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    /// Past this many the links form a loop, which the system then reports.
    const MAX_LINKS: usize = 40;
    let mut real = path.to_owned();
    for _ in 0..MAX_LINKS {
        match real.read_link() {
            Ok(target) => real = folder_of(&real).join(target),
            Err(_) => break,
        }
    }
    real
}

/// Some file systems take a name in any case for the same file.
fn is_named_as_manifest(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST_NAME))
}

fn is_same(a: &Path, b: &Path) -> bool {
    match (a.canonicalize(), b.canonicalize()) {
        (Ok(a), Ok(b)) => a == b,
        _ => false,
    }
}

/// Whether `folder` holds this user's bests, or is named like the one of any other data folder.
fn is_folder_of_bests(folder: &Path, protection: &Protection) -> bool {
    let is_ours = protection
        .bests
        .as_ref()
        .is_some_and(|bests| is_same(bests, folder));
    is_ours
        || folder
            .canonicalize()
            .is_ok_and(|real| real.ends_with("so_long/bests"))
}

fn read_sample(path: &Path) -> io::Result<Vec<u8>> {
    let mut sample = Vec::new();
    File::open(path)?
        .take(SAMPLE_BYTES)
        .read_to_end(&mut sample)?;
    Ok(sample)
}
