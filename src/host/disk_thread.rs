//! Keeps the disk on a thread of its own, so that no frame waits for it.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::disk::Disk;
use crate::{
    app::{FileRequest, Reply},
    store::StoreError,
};

/// How long after its last try a win that met a busy lock is offered again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct DiskThread {
    requests: Sender<FileRequest>,
    thread: JoinHandle<Result<(), StoreError>>,
}

impl DiskThread {
    /// Starts the thread, which sends what comes of each request to `replies`.
    pub fn start(disk: Disk, replies: Sender<Reply>) -> io::Result<Self> {
        let (requests, inbox) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || serve(disk, &inbox, &replies))?;
        Ok(Self { requests, thread })
    }

    pub fn send(&self, request: FileRequest) {
        self.requests
            .send(request)
            .expect("the thread runs until it is finished");
    }

    /// Waits until every request is carried out. Fails if the recording could not be saved.
    pub fn finish(self) -> Result<(), StoreError> {
        // Closing the channel tells the thread that no more is coming.
        drop(self.requests);
        self.thread.join().expect("the thread does not panic")
    }
}

fn serve(
    mut disk: Disk,
    inbox: &Receiver<FileRequest>,
    outbox: &Sender<Reply>,
) -> Result<(), StoreError> {
    let mut replies = Vec::new();
    let mut last_try = Instant::now();
    loop {
        let patience = if disk.has_retries() {
            RETRY_INTERVAL
        } else {
            Duration::MAX
        };
        match inbox.recv_timeout(patience) {
            Ok(request) => disk.handle(request, &mut replies),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        send_all(&mut replies, outbox);
        // The time is checked after each request too, as a watched map never leaves the disk idle.
        if last_try.elapsed() >= RETRY_INTERVAL {
            disk.retry(&mut replies);
            last_try = Instant::now();
        }
        send_all(&mut replies, outbox);
    }
    let result = disk.finish(&mut replies);
    send_all(&mut replies, outbox);
    result
}

fn send_all(replies: &mut Vec<Reply>, outbox: &Sender<Reply>) {
    for reply in replies.drain(..) {
        // With nobody left to hear of it, the work is done all the same.
        _ = outbox.send(reply);
    }
}
