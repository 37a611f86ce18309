//! Taking turns with other programs that save to the same place.

use std::{
    fs::{File, TryLockError},
    io, thread,
    time::{Duration, Instant},
};

/// How long to wait for another program's turn to end. It may have been stopped halfway.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

/// The result of asking for a turn. A save goes ahead in every case, as a save that could race
/// with another is better than none.
pub enum Lock {
    /// The turn lasts until this is dropped, or the process ends.
    Held { file: File },
    /// The same, where the turn is not taken on a file. Dropping `guard` ends it.
    Granted { guard: Box<dyn Send> },
    /// Another program kept its turn for too long.
    Busy,
    /// This file system has no locks, as on NFS without a lock daemon.
    Unavailable,
}

impl Lock {
    /// Waits a short while for the lock on a file or folder that the caller has tried to open.
    pub fn wait_for(opened: io::Result<File>) -> Self {
        Self::take(opened, PATIENCE)
    }

    /// The same, without waiting.
    pub fn try_for(opened: io::Result<File>) -> Self {
        Self::take(opened, Duration::ZERO)
    }

    fn take(opened: io::Result<File>, patience: Duration) -> Self {
        let Ok(file) = opened else {
            return Self::Unavailable;
        };
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Self::Held { file },
                Err(TryLockError::Error(_)) => return Self::Unavailable,
                Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Self::Busy,
                Err(TryLockError::WouldBlock) => thread::sleep(RETRY_INTERVAL),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A child process that is just starting shares the file, and closing ours would not do.
        if let Self::Held { file } = self {
            _ = file.unlock();
        }
    }
}
