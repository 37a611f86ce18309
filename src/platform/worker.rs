//! A thread for work that can stall, so that the game never does.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

pub(super) struct Worker<T, R> {
    sender: Sender<T>,
    thread: Option<JoinHandle<R>>,
}

impl<T: Send + 'static, R: Send + 'static> Worker<T, R> {
    pub fn start(work: impl FnOnce(Receiver<T>) -> R + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            sender,
            thread: thread::Builder::new().spawn(|| work(receiver)).ok(),
        }
    }

    pub fn send(&self, item: T) {
        drop(self.sender.send(item));
    }

    /// What the work returned, if it has ended. Given only once.
    pub fn result(&mut self) -> Option<R> {
        self.thread
            .take_if(|thread| thread.is_finished())?
            .join()
            .ok()
    }

    /// Lets it finish the backlog, unless that takes longer than `patience`.
    pub fn finish(self, patience: Duration) -> Option<R> {
        drop(self.sender);
        let (thread, start) = (self.thread?, Instant::now());
        while !thread.is_finished() && start.elapsed() < patience {
            thread::sleep(Duration::from_micros(50));
        }
        thread.is_finished().then(|| thread.join().ok())?
    }
}
