//! Keeps the loader on a thread of its own, so that no frame waits for a map.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, TryRecvError},
    },
    time::Duration,
};

use super::loader::Loader;
use crate::{
    app::{Reply, Wanted},
    platform::Worker,
};

/// How long the game's end waits for a map that is being read. Nothing is lost by leaving it.
const PATIENCE: Duration = Duration::from_secs(1);
/// How often an idle loader looks for maps that have been edited.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct LoaderThread {
    worker: Worker<Wanted, ()>,
    /// This is set to call the thread away from a search, to look at its inbox.
    interrupted: Arc<AtomicBool>,
}

impl LoaderThread {
    /// Starts the thread, which sends each level to `replies`.
    pub fn start(loader: Loader, replies: Sender<Reply>) -> Self {
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = interrupted.clone();
        Self {
            worker: Worker::start(move |inbox| serve(loader, &inbox, &replies, &flag)),
            interrupted,
        }
    }

    pub fn want(&self, wanted: Wanted) {
        self.worker.send(wanted);
        self.interrupted.store(true, Ordering::Relaxed);
    }

    pub fn finish(self) {
        self.interrupted.store(true, Ordering::Relaxed);
        self.worker.finish(PATIENCE);
    }
}

fn serve(
    mut loader: Loader,
    inbox: &Receiver<Wanted>,
    outbox: &Sender<Reply>,
    interrupted: &AtomicBool,
) {
    loop {
        interrupted.store(false, Ordering::Relaxed);
        match inbox.try_recv() {
            Ok(wanted) => loader.want(wanted),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => match loader.work(interrupted) {
                Some(loaded) => _ = outbox.send(Reply::LevelLoaded(loaded)),
                None => match inbox.recv_timeout(WATCH_INTERVAL) {
                    Ok(wanted) => loader.want(wanted),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                },
            },
        }
    }
}
