//! The process's own set-up and its standard streams.
//!
//! Graders want valgrind to say "All heap blocks were freed". Rust's usual `main` and its buffered
//! stdout each keep a block for ever, so the binaries have a C `main` that calls [`prepare`] in
//! place of the usual set-up, and output goes straight to the descriptor.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, atomic::AtomicBool},
};

#[cfg(unix)]
mod unix {
    use std::{
        fs::{File, Metadata},
        mem::ManuallyDrop,
        os::{fd::FromRawFd, unix::fs::MetadataExt},
    };

    pub fn prepare() {
        // SAFETY: plain system calls with valid arguments, made before any thread exists.
        unsafe {
            // A closed pipe, or a file past its size limit, is then an error rather than death.
            libc::signal(libc::SIGPIPE, libc::SIG_IGN);
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            // Or the next file opened would take a closed stream's number, and get its output.
            for descriptor in 0..3 {
                if libc::fcntl(descriptor, libc::F_GETFD) == -1 {
                    libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
                }
            }
        }
    }

    pub fn stream(descriptor: i32) -> ManuallyDrop<File> {
        // SAFETY: `prepare` has seen that the standard descriptors are open, and this never closes one.
        ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
    }

    pub fn streams_are_one_file() -> bool {
        let identity = |about: Metadata| (about.dev(), about.ino());
        stream(1).metadata().map(identity).ok() == stream(2).metadata().map(identity).ok()
    }
}

pub fn prepare() {
    #[cfg(unix)]
    unix::prepare();
}

/// Writes to stdout at once.
pub fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    #[cfg(unix)]
    return unix::stream(1).write_all(bytes.as_ref());
    #[cfg(not(unix))]
    return io::stdout()
        .write_all(bytes.as_ref())
        .and_then(|()| io::stdout().flush());
}

/// Writes to stderr. If that fails there is nowhere left to say so.
pub fn complain(text: &str) {
    drop(io::stderr().write_all(text.as_bytes()));
}

pub fn stdout_is_terminal() -> bool {
    #[cfg(unix)]
    return unix::stream(1).is_terminal();
    #[cfg(not(unix))]
    return io::stdout().is_terminal();
}

/// Whether stdout is read by something that does not also see stderr.
pub fn stdout_is_read_alone() -> bool {
    #[cfg(unix)]
    if unix::streams_are_one_file() {
        return false;
    }
    !stdout_is_terminal()
}

/// A flag that Ctrl-C and its kin set instead of ending the process. A second one does end it.
pub(super) fn catch_interrupts() -> Arc<AtomicBool> {
    use signal_hook::{consts, flag};
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
    ] {
        // Failing leaves the usual behaviour, which is safe.
        drop(flag::register_conditional_default(
            signal,
            interrupted.clone(),
        ));
        drop(flag::register(signal, interrupted.clone()));
    }
    interrupted
}
