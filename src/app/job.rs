//! Work that must not hold up a frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

/// Dropping it asks the work to stop, and waits until it has.
pub(super) struct Job<T> {
    thread: Option<JoinHandle<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// If no thread can be had, the job never yields anything.
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = cancelled.clone();
        Self {
            thread: thread::Builder::new().spawn(move || work(&flag)).ok(),
            cancelled,
        }
    }

    pub fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        self.thread
            .take_if(|thread| thread.is_finished())?
            .join()
            .ok()
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            thread: None,
            cancelled: Arc::default(),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        drop(self.thread.take().map(JoinHandle::join));
    }
}
