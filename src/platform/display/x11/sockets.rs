//! Sleeping on several connections at once.

use std::{os::fd::RawFd, time::Duration};

/// Sleeps until one of the sockets can be read or is closed, and returns whether one is. It gives up
/// after `patience`, or when a signal comes.
pub(super) fn wait_for_any<const N: usize>(sockets: [RawFd; N], patience: Duration) -> bool {
    let mut watched = sockets.map(|socket| libc::pollfd {
        fd: socket,
        events: libc::POLLIN,
        revents: 0,
    });
    // Rounding down would wake the caller early, only for it to sleep again.
    let milliseconds = patience.as_micros().div_ceil(1000) as libc::c_int;
    // SAFETY: the list has the stated length. A failure only ends the sleep early.
    unsafe { libc::poll(watched.as_mut_ptr(), N as libc::nfds_t, milliseconds) > 0 }
}
