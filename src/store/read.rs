//! Reading maps and replays, without ever blocking or taking more than the limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use super::{
    error::{StoreError, reason},
    vet::vet,
};
use crate::{
    game::{Replay, ReplayError},
    map::{self, Fault, MAX_BYTES, Map, Refusal, Rules},
};

/// The bytes of a regular file of at most [`MAX_BYTES`].
pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (file, length) = open_file(path)?;
    read_limited(file, length)
}

/// Opens a regular file of at most [`MAX_BYTES`], and gives its length.
pub(super) fn open_file(path: &Path) -> io::Result<(File, u64)> {
    // The file is looked at first, as opening a FIFO would wait for a writer.
    let about = path.metadata()?;
    if about.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if !about.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if about.len() > MAX_BYTES {
        return Err(too_large());
    }
    Ok((File::open(path)?, about.len()))
}

fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, Fault::TooLarge)
}

/// All of `source`, unless it is over the limit. A file can grow past its `expected_length`.
fn read_limited(source: impl Read, expected_length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_length as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// The fault of a map that could not be read because of `error`.
pub fn fault_of(error: &io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Fault::TooLarge,
        _ => Fault::Unreadable {
            reason: reason(error),
        },
    }
}

pub(super) fn has_map_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "ber")
}

/// Refuses a name that does not end in `.ber`.
pub fn require_map_name(path: &Path) -> Result<(), Fault> {
    if !has_map_extension(path) {
        return Err(Fault::BadExtension);
    }
    Ok(())
}

/// The bytes of a map's file, whose name must end in `.ber`.
pub fn map_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    require_map_name(path)?;
    read_file(path).map_err(|error| fault_of(&error))
}

/// The bytes of a map that comes through a pipe.
pub fn piped_map_bytes(source: impl Read) -> Result<Vec<u8>, Fault> {
    read_limited(source, 0).map_err(|error| fault_of(&error))
}

/// Reads a map, even one that its terrain or enemies make hopeless.
pub fn read_map(path: &Path, rules: Rules) -> Result<Map, Refusal> {
    let bytes = map_bytes(path)?;
    Map::parse(&map::decode(&bytes), rules)
}

/// Reads a map, and also refuses it if a short search proves that it cannot be won.
pub fn read_map_to_play(path: &Path, rules: Rules) -> Result<Arc<Map>, Refusal> {
    let map = read_map(path, rules)?;
    Ok(vet(map, None)?.map)
}

pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    parse_replay(path)?.map_err(|error| StoreError::at(path, Some(error.at), error.fault))
}

/// Reads a replay, and tells a file that cannot be read (the outer error) from one that is no
/// sound replay (the inner one).
pub(super) fn parse_replay(path: &Path) -> Result<Result<Replay, ReplayError>, StoreError> {
    match read_file(path) {
        Ok(bytes) => Ok(map::decode(&bytes).parse()),
        Err(error) => Err(StoreError::io(path, "cannot read the replay", &error)),
    }
}
