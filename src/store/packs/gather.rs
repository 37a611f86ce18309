//! Sorting the maps that some paths lead to into their folders.

use std::{
    collections::{BTreeSet, HashMap},
    ffi::OsString,
    path::{Path, PathBuf},
};

use alphanumeric_sort::compare_os_str;

use super::folder::{folder_of, folder_to_search, is_manifest, real_folder};
use crate::store::{
    error::StoreError,
    find::{Found, find_maps},
};

/// The maps of one folder that were asked for.
pub(super) struct FolderOfMaps {
    pub path: PathBuf,
    pub files: BTreeSet<OsString>,
    /// Whether the folder was searched, so that these are all of its maps.
    pub is_whole: bool,
}

/// Maps by their folders. A folder that is reached by two paths counts once.
#[derive(Default)]
pub(super) struct Gathering {
    pub folders: Vec<FolderOfMaps>,
    /// The places that may hold maps, and could not be searched.
    pub passed_over: Vec<StoreError>,
    /// The index in `folders` for each path, as it was written and as it really is.
    indices: HashMap<PathBuf, usize>,
}

impl Gathering {
    /// Adds a file, or all the maps in and below a folder. A `pack.toml` stands for its folder.
    pub fn add(&mut self, path: &Path) -> Result<(), StoreError> {
        if let Err(error) = path.symlink_metadata() {
            return Err(StoreError::io(path, "cannot read", &error));
        }
        if path.is_dir() {
            self.add_folder(path)
        } else if is_manifest(path) {
            self.add_folder(folder_to_search(path))
        } else {
            self.add_map(path);
            Ok(())
        }
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), StoreError> {
        let mut maps = Vec::new();
        for found in find_maps(folder, |_| false) {
            match found {
                Found::Map(path) => maps.push(path),
                Found::Unsearchable(path, cause) => {
                    let error = StoreError::io(&path, "cannot search the folder", &cause);
                    if path == folder {
                        return Err(error);
                    }
                    self.passed_over.push(error);
                }
                Found::BrokenLink(path) => {
                    let error = StoreError::new(&path, "this link leads nowhere");
                    self.passed_over.push(error);
                }
            }
        }
        if maps.is_empty() {
            return Err(StoreError::new(
                folder,
                "there is no .ber map in this folder",
            ));
        }
        maps.sort_by(|a, b| compare_os_str(folder_of(a), folder_of(b)));
        for map in maps {
            let folder = self.add_map(&map);
            folder.is_whole = true;
        }
        Ok(())
    }

    /// Adds a map to its folder, and returns that.
    fn add_map(&mut self, map: &Path) -> &mut FolderOfMaps {
        let index = self.index_of(folder_of(map));
        let name = map.file_name().unwrap_or_default();
        self.folders[index].files.insert(name.into());
        &mut self.folders[index]
    }

    /// The index of a folder, which is added if it is new.
    fn index_of(&mut self, path: &Path) -> usize {
        if let Some(&index) = self.indices.get(path) {
            return index;
        }
        let real = real_folder(path);
        let index = *self.indices.entry(real).or_insert(self.folders.len());
        if index == self.folders.len() {
            self.folders.push(FolderOfMaps {
                path: path.into(),
                files: BTreeSet::new(),
                is_whole: false,
            });
        }
        self.indices.insert(path.into(), index);
        index
    }
}
