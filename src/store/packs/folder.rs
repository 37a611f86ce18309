//! The folder that holds a pack's files, on disk or inside the program.

use std::{
    borrow::Cow,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::manifest::{Manifest, decode_lines};
use crate::{
    draw::Theme,
    map::{Fault, RuleOptions},
    store::{
        error::StoreError,
        read::{fault_of, map_bytes, read_file},
        textures::{TextureLoader, TexturePack, locate, read_listed_textures},
    },
};

pub const MANIFEST_NAME: &str = "pack.toml";
/// The largest `pack.toml`, which has room for thousands of levels.
const MAX_MANIFEST_BYTES: u64 = 1 << 20;

/// The worlds in order, and then Classic. `build.rs` lists them.
pub(super) static EMBEDDED_FOLDERS: &[EmbeddedFolder] =
    include!(concat!(env!("OUT_DIR"), "/built_in_folders.rs"));

pub(super) struct EmbeddedFolder {
    name: &'static str,
    files: &'static [EmbeddedFile],
}

struct EmbeddedFile {
    name: &'static str,
    bytes: &'static [u8],
}

impl EmbeddedFolder {
    pub fn file_names(&self) -> impl Iterator<Item = OsString> {
        self.files.iter().map(|file| file.name.into())
    }

    fn read(&self, name: &OsStr) -> io::Result<&'static [u8]> {
        match self.files.iter().find(|file| file.name == name) {
            Some(file) => Ok(file.bytes),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

pub(super) enum PackFolder {
    OnDisk(PathBuf),
    BuiltIn(&'static EmbeddedFolder),
    /// This has no files, and gives these bytes for any map.
    OneMap(Arc<[u8]>),
}

impl PackFolder {
    /// The last part of the folder's real path, so that even `.` has a name.
    pub fn name(&self) -> OsString {
        match self {
            Self::OnDisk(path) => {
                let real = real_folder(path);
                real.file_name().unwrap_or(real.as_os_str()).into()
            }
            Self::BuiltIn(folder) => folder.name.into(),
            Self::OneMap(_) => OsString::new(),
        }
    }

    pub fn path_of(&self, name: impl AsRef<Path>) -> PathBuf {
        match self {
            Self::OnDisk(path) => path.join(name),
            Self::BuiltIn(folder) => Path::new(folder.name).join(name),
            Self::OneMap(_) => name.as_ref().into(),
        }
    }

    /// Whether there is anything of this name, even a link that leads nowhere.
    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::OnDisk(_) => self.path_of(name).symlink_metadata().is_ok(),
            Self::BuiltIn(folder) => folder.read(name.as_ref()).is_ok(),
            Self::OneMap(_) => false,
        }
    }

    pub fn read(&self, name: &OsStr) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::OnDisk(_) => Ok(read_file(&self.path_of(name))?.into()),
            Self::BuiltIn(folder) => Ok(folder.read(name)?.into()),
            Self::OneMap(_) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    pub fn map_bytes(&self, name: &OsStr) -> Result<Cow<'static, [u8]>, Fault> {
        match self {
            Self::OnDisk(_) => Ok(map_bytes(&self.path_of(name))?.into()),
            Self::BuiltIn(_) => self.read(name).map_err(|error| fault_of(&error)),
            Self::OneMap(bytes) => Ok(bytes.to_vec().into()),
        }
    }

    /// Reads the folder's `pack.toml`, if it has one. `has_file` is asked about each listed map.
    pub fn manifest(&self, has_file: &dyn Fn(&str) -> bool) -> Result<Manifest, StoreError> {
        if !self.has(MANIFEST_NAME) {
            return Ok(Manifest::default());
        }
        let path = self.path_of(MANIFEST_NAME);
        let length = match self {
            Self::OnDisk(_) => path.metadata().map_or(0, |about| about.len()),
            Self::BuiltIn(_) | Self::OneMap(_) => 0,
        };
        let read = || self.read(MANIFEST_NAME.as_ref());
        manifest_within_limit(&path, length, &read, has_file)
    }
}

/// The `pack.toml` at `path`, which is `read` unless its `length` is over the limit.
pub fn manifest_within_limit(
    path: &Path,
    length: u64,
    read: &dyn Fn() -> io::Result<Cow<'static, [u8]>>,
    has_file: &dyn Fn(&str) -> bool,
) -> Result<Manifest, StoreError> {
    if length > MAX_MANIFEST_BYTES {
        let limit = MAX_MANIFEST_BYTES >> 20;
        let what = format!("the file is over the limit of {limit} MiB");
        return Err(StoreError::new(path, what));
    }
    let bytes =
        read().map_err(|error| StoreError::io(path, "cannot read the pack's file", &error))?;
    Manifest::parse(&bytes, has_file)
        .map_err(|error| StoreError::at(path, Some(error.at), error.mistake))
}

/// The folder that a map's path names, which is empty for the present one.
pub fn folder_of(map: &Path) -> &Path {
    map.parent().unwrap_or(Path::new(""))
}

/// The one path by which a folder is known, if it can be found. An empty `path` is the present one.
pub(super) fn real_folder(path: &Path) -> PathBuf {
    path.join(".")
        .canonicalize()
        .unwrap_or_else(|_| path.into())
}

/// The rule options of the pack in `folder`. The maps that it lists need not be there yet, so an
/// author can work on one map of a pack that is only planned.
pub fn pack_rules(folder: &Path) -> Result<RuleOptions, StoreError> {
    let folder = PackFolder::OnDisk(folder.into());
    Ok(folder.manifest(&|_| true)?.rules)
}

/// The same as [`pack_rules`], but a listed map or image that is missing is a mistake too.
pub fn checked_pack_rules(folder: &Path) -> Result<RuleOptions, StoreError> {
    let folder = PackFolder::OnDisk(folder.into());
    let manifest = folder.manifest(&|name| folder.has(name))?;
    for file in manifest.textures.iter().flat_map(|texture| &texture.files) {
        locate(&folder.path_of(MANIFEST_NAME), file)?;
    }
    Ok(manifest.rules)
}

/// The art that the pack of the map at `path` gives it, for cells of this side.
pub fn pack_textures(path: &Path, cell: u32) -> Result<TexturePack, StoreError> {
    let folder = PackFolder::OnDisk(folder_of(path).into());
    let listed = folder.manifest(&|_| true)?.textures;
    let mut loader = TextureLoader::new(cell);
    let art = read_listed_textures(&folder.path_of(MANIFEST_NAME), &listed, &mut loader);
    Ok(loader.finish(art))
}

/// The theme that the pack of the map at `path` gives it.
pub fn pack_theme(path: &Path) -> Result<Theme, StoreError> {
    let folder = PackFolder::OnDisk(folder_of(path).into());
    Ok(folder.manifest(&|_| true)?.theme_of(path))
}

/// The text of a `pack.toml` in which places are counted, or nothing if it cannot be read.
pub fn manifest_text(path: &Path) -> String {
    decode_lines(&read_file(path).unwrap_or_default())
}

/// Whether a path names a `pack.toml`.
pub fn is_manifest(path: &Path) -> bool {
    // The last bytes are compared first, as `check` asks this of every file.
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.ends_with(MANIFEST_NAME.as_bytes()) && path.ends_with(MANIFEST_NAME)
}

/// The folder that a `pack.toml` stands for when it is given as a path to search.
pub fn folder_to_search(manifest: &Path) -> &Path {
    match folder_of(manifest) {
        folder if folder.as_os_str().is_empty() => Path::new("."),
        folder => folder,
    }
}
