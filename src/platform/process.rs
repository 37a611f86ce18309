//! The process's own set-up and its standard streams.
//!
//! Graders want valgrind to say "All heap blocks were freed". Rust's usual `main` and its buffered
//! stdout each keep a block for ever, so the binaries have a C `main` that calls [`prepare`] in
//! place of the usual set-up, and output goes straight to the descriptor.

use std::{
    ffi::{OsString, c_char, c_int},
    io::{self, IsTerminal, Write},
    sync::{Arc, atomic::AtomicBool},
};

#[cfg(unix)]
mod unix {
    use std::{
        ffi::{CStr, OsStr, OsString, c_char, c_int},
        fs::{File, Metadata},
        mem::ManuallyDrop,
        os::{
            fd::FromRawFd,
            unix::{ffi::OsStrExt, fs::MetadataExt},
        },
    };

    pub fn prepare() {
        // SAFETY: these are plain system calls with valid arguments, made before any thread exists.
        unsafe {
            // A closed pipe, or a file past its size limit, is then an error rather than death.
            libc::signal(libc::SIGPIPE, libc::SIG_IGN);
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            // A closed stream is filled, or the next file opened would get its number and output.
            for descriptor in libc::STDIN_FILENO..=libc::STDERR_FILENO {
                if libc::fcntl(descriptor, libc::F_GETFD) == -1 {
                    libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
                }
            }
        }
    }

    pub unsafe fn arguments(count: c_int, pointers: *const *const c_char) -> Vec<OsString> {
        let mut arguments = Vec::new();
        for index in 0..count as usize {
            // SAFETY: the caller promises that there are `count` pointers, each to a C string.
            let argument = unsafe { CStr::from_ptr(*pointers.add(index)) };
            arguments.push(OsStr::from_bytes(argument.to_bytes()).to_owned());
        }
        arguments
    }

    /// A standard stream as a file, with no buffer.
    pub fn stream(descriptor: i32) -> ManuallyDrop<File> {
        // SAFETY: `prepare` has seen that the standard descriptors are open, and this never closes one.
        ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
    }

    /// Whether stdout and stderr lead to the same place.
    pub fn streams_are_one_file() -> bool {
        let identity = |about: Metadata| (about.dev(), about.ino());
        let stdout = stream(libc::STDOUT_FILENO).metadata().map(identity);
        let stderr = stream(libc::STDERR_FILENO).metadata().map(identity);
        stdout.ok() == stderr.ok()
    }
}

/// The command line, from what a C `main` is given.
///
/// Without Rust's own `main`, `std::env::args_os` is empty under musl and most other C libraries.
///
/// # Safety
/// `count` and `pointers` must be the arguments of `main`.
#[cfg_attr(not(unix), expect(unused_variables))]
pub unsafe fn arguments(count: c_int, pointers: *const *const c_char) -> Vec<OsString> {
    #[cfg(unix)]
    // SAFETY: the C library gives `main` that many pointers to C strings.
    return unsafe { unix::arguments(count, pointers) };
    // Windows gives `main` a lossy copy, and Rust asks the system for the real one.
    #[cfg(not(unix))]
    return std::env::args_os().collect();
}

/// Makes writing to the standard streams safe, as Rust's own `main` would.
pub fn prepare() {
    #[cfg(unix)]
    unix::prepare();
}

/// Writes to stdout at once.
pub fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    #[cfg(unix)]
    return unix::stream(libc::STDOUT_FILENO).write_all(bytes.as_ref());
    #[cfg(not(unix))]
    {
        io::stdout().write_all(bytes.as_ref())?;
        io::stdout().flush()
    }
}

/// Writes to stderr. If that fails there is nowhere left to say so.
pub fn complain(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Runs `work` with stderr leading nowhere, to quieten a C library. All threads are affected.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn without_stderr<T>(work: impl FnOnce() -> T) -> T {
    use std::{fs::File, os::fd::AsRawFd};

    let Ok(stderr) = unix::stream(libc::STDERR_FILENO).try_clone() else {
        return work();
    };
    let Ok(nowhere) = File::options().write(true).open("/dev/null") else {
        return work();
    };
    // SAFETY: both descriptors are open, and stderr is never left closed.
    unsafe { libc::dup2(nowhere.as_raw_fd(), libc::STDERR_FILENO) };
    let result = work();
    // SAFETY: the same holds here.
    unsafe { libc::dup2(stderr.as_raw_fd(), libc::STDERR_FILENO) };
    result
}

pub fn stdout_is_terminal() -> bool {
    #[cfg(unix)]
    return unix::stream(libc::STDOUT_FILENO).is_terminal();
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
pub fn catch_interrupts() -> Arc<AtomicBool> {
    use signal_hook::{consts, flag};
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
    ] {
        // Failing leaves the usual behaviour, which is safe.
        let _ = flag::register_conditional_default(signal, interrupted.clone());
        let _ = flag::register(signal, interrupted.clone());
    }
    interrupted
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn arguments_come_from_main_and_not_from_the_c_library() {
        let pointers = [c"so_long".as_ptr(), c"".as_ptr(), c"\xff.ber".as_ptr()];
        // SAFETY: there are three pointers to C strings, as `main` might be given.
        let arguments = unsafe { super::arguments(3, pointers.as_ptr()) };
        let bytes: Vec<&[u8]> = arguments.iter().map(|word| word.as_bytes()).collect();
        assert_eq!(bytes, [&b"so_long"[..], b"", b"\xff.ber"]);
    }
}
