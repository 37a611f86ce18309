//! What must be in place before anything is run.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
};

use super::stop::cannot;
use crate::grade::Stop;

const ANY_EXECUTE_BIT: u32 = 0o111;
const ELF_SIGNATURE: &[u8] = b"\x7fELF";
const SCRIPT_SIGNATURE: &[u8] = b"#!";

/// Refuses a path that leads to no program.
pub(super) fn require_program(path: &Path) -> Result<(), Stop> {
    let about = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let reason = "there is no such file: compile the program first, or correct its path";
            return Err(Stop::cannot_grade(reason));
        }
        about => about.map_err(cannot("find it"))?,
    };
    let reason = if !about.is_file() {
        "it is not a file: name the compiled program"
    } else if !starts_like_a_program(path).map_err(cannot("read it"))? {
        "it is not a program for Linux: compile it on this machine, and name the result"
    } else if about.permissions().mode() & ANY_EXECUTE_BIT == 0 {
        "it is not executable: chmod +x allows it to be run"
    } else {
        return Ok(());
    };
    Err(Stop::cannot_grade(reason))
}

/// The C library hands any other file to the shell, which would run each line of a Makefile.
fn starts_like_a_program(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    let mut first_bytes = File::open(path)?.take(ELF_SIGNATURE.len() as u64);
    first_bytes.read_to_end(&mut start)?;
    Ok(start == ELF_SIGNATURE || start.starts_with(SCRIPT_SIGNATURE))
}

pub(super) fn require_valgrind() -> Result<(), Stop> {
    match Command::new("valgrind").arg("--version").output() {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Stop::cannot_grade(
            "--leaks needs valgrind, which is not installed",
        )),
        Err(error) => Err(cannot("run valgrind, which --leaks needs")(error)),
    }
}
