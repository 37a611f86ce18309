//! A pseudo-terminal for the program's output. On a pipe, `printf` would hold its lines back.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    os::{
        fd::{AsRawFd, FromRawFd},
        unix::fs::OpenOptionsExt,
    },
    time::Duration,
};

/// A flood is read in pieces of about this size, so that it cannot keep us from anything else.
const MOST_BYTES_AT_ONCE: u64 = 256 << 10;
const SIZE: libc::winsize = libc::winsize {
    ws_row: 24,
    ws_col: 80,
    ws_xpixel: 0,
    ws_ypixel: 0,
};

pub(super) struct Terminal {
    our_end: File,
    /// While this is open, reading our end never fails for want of a writer.
    pub program_end: File,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let our_end = File::options()
            .read(true)
            .write(true)
            .custom_flags(libc::O_NOCTTY | libc::O_NONBLOCK)
            .open("/dev/ptmx")?;
        let flags = libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC;
        // SAFETY: the descriptor is an open terminal, and the new one belongs to nothing else.
        let program_end = unsafe {
            libc::unlockpt(our_end.as_raw_fd());
            libc::ioctl(our_end.as_raw_fd(), libc::TIOCSWINSZ, &SIZE);
            match libc::ioctl(our_end.as_raw_fd(), libc::TIOCGPTPEER, flags) {
                -1 => return Err(io::Error::last_os_error()),
                descriptor => File::from_raw_fd(descriptor),
            }
        };
        Ok(Self {
            our_end,
            program_end,
        })
    }

    /// Waits for output, for no longer than `time`.
    pub fn wait(&self, time: Duration) {
        let mut wanted = libc::pollfd {
            fd: self.our_end.as_raw_fd(),
            events: libc::POLLIN,
            revents: 0,
        };
        let millis = time.as_micros().div_ceil(1000) as libc::c_int;
        // SAFETY: the pointer is to one valid entry.
        unsafe { libc::poll(&mut wanted, 1, millis) };
    }

    /// Adds what has been printed to `bytes`, without waiting.
    pub fn read_into(&self, bytes: &mut Vec<u8>) -> io::Result<()> {
        match (&self.our_end).take(MOST_BYTES_AT_ONCE).read_to_end(bytes) {
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            _ => Ok(()),
        }
    }
}
