//! The folders that hold the maps. A program is given a map's whole path, so that must be plain.

use std::{
    env,
    fs::Permissions,
    io,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

const USUAL_TEMP_DIR: &str = "/tmp";
const ONLY_FOR_THE_OWNER: u32 = 0o700;

/// The folder for temporary files: the user's own, unless its path could change a verdict. Many
/// programs take the first dot in a path for the extension's, and valgrind takes a `%` for a pattern.
pub(super) fn plain_temp_dir() -> PathBuf {
    let folder = env::temp_dir();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"/-_".contains(byte);
    if folder.is_absolute() && folder.as_os_str().as_encoded_bytes().iter().all(is_plain) {
        folder
    } else {
        USUAL_TEMP_DIR.into()
    }
}

/// A new private folder with a plain name.
pub(super) fn folder_in(parent: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("grade-")
        .permissions(Permissions::from_mode(ONLY_FOR_THE_OWNER))
        .tempdir_in(parent)
}
