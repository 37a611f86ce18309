//! A thread for work that can stall, so that the game never does.

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

pub(super) struct Worker<T, R> {
    sender: SyncSender<T>,
    thread: Option<JoinHandle<R>>,
}

impl<T: Send + 'static, R: Send + 'static> Worker<T, R> {
    /// Once `backlog` items are waiting, further ones are dropped.
    pub fn start(backlog: usize, work: impl FnOnce(Receiver<T>) -> R + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(backlog);
        Self { sender, thread: thread::Builder::new().spawn(|| work(receiver)).ok() }
    }

    pub fn send(&self, item: T) {
        drop(self.sender.try_send(item));
    }

    /// What the work returned, if it has ended. Given only once.
    pub fn result(&mut self) -> Option<R> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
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
