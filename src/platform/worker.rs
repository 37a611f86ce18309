//! A thread for work that can stall, so that the game never does.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// How often `finish` looks at the thread. A thread cannot be joined with a time limit.
const POLL: Duration = Duration::from_micros(50);

/// A thread that is sent items of type `T`, and ends with a result of type `R`.
pub struct Worker<T, R> {
    sender: Sender<T>,
    /// This is `None` if no thread could be started, or once its result has been taken.
    thread: Option<JoinHandle<R>>,
}

impl<T: Send + 'static, R: Send + 'static> Worker<T, R> {
    /// Runs `work` on a new thread, and gives it the items that are sent.
    pub fn start(work: impl FnOnce(Receiver<T>) -> R + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::Builder::new().spawn(|| work(receiver)).ok();
        Self { sender, thread }
    }

    /// Queues an item without waiting. If the work has ended, the item is dropped.
    pub fn send(&self, item: T) {
        let _ = self.sender.send(item);
    }

    /// What the work returned, if it has ended. The result is given only once.
    pub fn result(&mut self) -> Option<R> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        thread.join().ok()
    }

    /// Lets the work finish its backlog and returns its result, unless that takes longer than
    /// `patience`. The thread is then left running.
    pub fn finish(self, patience: Duration) -> Option<R> {
        // Closing the channel tells the work that no more is coming.
        drop(self.sender);
        let thread = self.thread?;
        let start = Instant::now();
        while !thread.is_finished() {
            if start.elapsed() >= patience {
                return None;
            }
            thread::sleep(POLL);
        }
        thread.join().ok()
    }
}
