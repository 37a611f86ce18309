//! Reading maps and replays, without ever blocking or taking more than the limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{StoreError, reason};
use crate::{
    game::Replay,
    map::{self, Fault, MAX_BYTES, Map, Refusal, Rules},
};

/// The bytes of a regular file of at most [`MAX_BYTES`].
pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Looked at first, as opening a FIFO would wait for a writer.
    match path.metadata()? {
        about if about.is_dir() => Err(io::Error::other("it is a folder")),
        about if !about.is_file() => Err(io::Error::other("it is not a regular file")),
        about => read_limited(File::open(path)?, about.len()),
    }
}

fn read_limited(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, Fault::TooLarge);
    if expected > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

pub fn fault_of(error: &io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Fault::TooLarge,
        _ => Fault::Unreadable {
            reason: reason(error),
        },
    }
}

pub fn map_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    if path.extension().is_none_or(|extension| extension != "ber") {
        return Err(Fault::BadExtension);
    }
    read_file(path).map_err(|error| fault_of(&error))
}

/// The bytes of a map that comes through a pipe.
pub fn piped_map_bytes(source: impl Read) -> Result<Vec<u8>, Fault> {
    read_limited(source, 0).map_err(|error| fault_of(&error))
}

pub fn read_map(path: &Path, rules: Rules) -> Result<Map, Refusal> {
    Map::parse(&map::decode(&map_bytes(path)?), rules)
}

pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    let bytes =
        read_file(path).map_err(|error| StoreError::io(path, "cannot read the replay", &error))?;
    map::decode(&bytes)
        .parse()
        .map_err(|error: crate::game::ReplayError| {
            StoreError::at(path, Some(error.at), error.fault)
        })
}
