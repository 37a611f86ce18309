//! The maps among files that are handed over with no file system behind them, as in a browser.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Path, PathBuf},
};

use super::totals::NO_MAPS;
use crate::{
    app::editor::Work,
    draw::Theme,
    map::{Fault, MAX_BYTES, RuleOptions, Rules},
    store::{
        GIT_FOLDER, MANIFEST_NAME, Manifest, StoreError, fault_of, folder_of, is_manifest,
        is_named_as_map, manifest_within_limit, require_map_name,
    },
};

pub trait GivenFiles {
    /// The path of each file, which starts with its folder's name if a whole folder was given.
    fn paths(&self) -> &[String];

    /// The length of the file at this index in `paths`.
    fn length(&self, index: usize) -> u64;

    fn read(&self, index: usize) -> io::Result<Vec<u8>>;
}

/// One thing to report on: a map, a broken `pack.toml`, or a folder that has no map.
pub struct GivenMap {
    pub path: PathBuf,
    /// The index of its file, or why there is nothing to read.
    file: Result<usize, Box<Fault>>,
    // These three are what its pack says of it.
    options: RuleOptions,
    title: Option<String>,
    theme: Theme,
}

impl GivenMap {
    /// Reads the map. `flags` go before its pack's rule options.
    pub fn read(&self, files: &dyn GivenFiles, flags: RuleOptions) -> Result<Work, Fault> {
        let index = self.file.clone().map_err(|fault| *fault)?;
        require_map_name(&self.path)?;
        if files.length(index) > MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Work {
            title: self.title.clone().unwrap_or_else(|| stem.into()),
            theme: self.theme,
            rules: flags.or(self.options).over(Rules::default()),
            bytes: files.read(index).map_err(|error| fault_of(&error))?.into(),
        })
    }

    fn unusable(path: &Path, fault: Fault) -> Self {
        Self {
            path: path.into(),
            file: Err(Box::new(fault)),
            options: RuleOptions::default(),
            title: None,
            theme: Theme::default(),
        }
    }

    fn in_pack(path: &Path, index: usize, manifest: &Manifest) -> Self {
        let listing = manifest.listing_of(path);
        Self {
            path: path.into(),
            file: Ok(index),
            options: manifest.rules,
            title: listing.and_then(|level| level.title.clone()),
            theme: manifest.theme_of(path),
        }
    }
}

/// All that `files` stand for, as `check` finds it in a folder: first each broken pack, and then
/// the maps in order. A file that was given by itself is taken whatever its name.
pub fn given_maps(files: &dyn GivenFiles) -> Vec<GivenMap> {
    let mut sorted: Vec<(&Path, usize)> = files.paths().iter().map(Path::new).zip(0..).collect();
    sorted.retain(|(path, _)| !folder_of(path).iter().any(|part| part == GIT_FOLDER));
    sorted.sort();
    let mut maps = Vec::new();
    let packs = read_packs(files, &sorted, &mut maps);

    let no_pack = Some(Manifest::default());
    let tops = sorted.iter().map(|&(path, _)| top_of(path));
    let mut empty_folders: BTreeSet<&Path> = tops.collect();
    for &(path, index) in &sorted {
        let is_map = is_named_as_map(path) || (is_alone(path) && !is_manifest(path));
        if is_map || is_alone(path) {
            empty_folders.remove(top_of(path));
        }
        let pack = packs.get(&*path.with_file_name(MANIFEST_NAME));
        // A map whose pack cannot be read is left out, as other rules would give false faults.
        if is_map && let Some(manifest) = pack.unwrap_or(&no_pack) {
            maps.push(GivenMap::in_pack(path, index, manifest));
        }
    }
    for folder in empty_folders {
        let fault = fault_of(&io::Error::other(NO_MAPS));
        maps.push(GivenMap::unusable(folder, fault));
    }
    maps
}

/// What each `pack.toml` among these paths and their indices says, unless it cannot be read. Each
/// that has a mistake is added to `broken`.
fn read_packs<'a>(
    files: &dyn GivenFiles,
    sorted: &[(&'a Path, usize)],
    broken: &mut Vec<GivenMap>,
) -> BTreeMap<&'a Path, Option<Manifest>> {
    let all: BTreeSet<&Path> = sorted.iter().map(|&(path, _)| path).collect();
    let mut packs = BTreeMap::new();
    for &(path, index) in sorted.iter().filter(|(path, _)| is_manifest(path)) {
        // A manifest that came without its folder is not blamed for the maps that are missing.
        let has_file = |name: &str| is_alone(path) || all.contains(&*path.with_file_name(name));
        let mut manifest = read_manifest(files, index, &has_file);
        if let Err(error) = &manifest {
            broken.push(GivenMap::unusable(path, error.as_bad_pack()));
            // If only a map is missing, the others can be checked all the same.
            manifest = read_manifest(files, index, &|_| true);
        }
        packs.insert(path, manifest.ok());
    }
    packs
}

fn read_manifest(
    files: &dyn GivenFiles,
    index: usize,
    has_file: &dyn Fn(&str) -> bool,
) -> Result<Manifest, StoreError> {
    let path = Path::new(&files.paths()[index]);
    let read = || Ok(files.read(index)?.into());
    manifest_within_limit(path, files.length(index), &read, has_file)
}

/// Whether a file was given by itself, and not in a folder.
fn is_alone(path: &Path) -> bool {
    top_of(path) == path
}

/// The file or the folder that was given, and that `path` is or lies in.
fn top_of(path: &Path) -> &Path {
    path.iter().next().map_or(path, Path::new)
}
