//! Answers the app's questions, each on a thread of its own.

use std::{
    mem::{Discriminant, discriminant},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread::{self, JoinHandle},
};

use crate::app::{Question, Reply, Ticket};

/// Dropping it stops its threads, and waits until they have ended.
pub(super) struct Solver {
    replies: Sender<Reply>,
    jobs: Vec<Job>,
}

struct Job {
    kind: Discriminant<Question>,
    cancelled: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Solver {
    pub fn new(replies: Sender<Reply>) -> Self {
        Self {
            replies,
            jobs: Vec::new(),
        }
    }

    /// Starts on a question, and gives up on any earlier one of the same kind.
    pub fn ask(&mut self, ticket: Ticket, question: Question) {
        let kind = discriminant(&question);
        self.jobs.retain(|job| !job.thread.is_finished());
        for job in self.jobs.iter().filter(|job| job.kind == kind) {
            job.cancel();
        }

        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = cancelled.clone();
        let replies = self.replies.clone();
        let spawned = thread::Builder::new().spawn(move || {
            let answer = question.answer(&flag);
            if !flag.load(Ordering::Relaxed) {
                _ = replies.send(Reply::Solved(ticket, answer));
            }
        });
        // If no thread can be had, the game goes on without the answer.
        if let Ok(thread) = spawned {
            self.jobs.push(Job {
                kind,
                cancelled,
                thread,
            });
        }
    }

    /// Gives up on every question, without waiting for its thread.
    pub fn cancel_all(&self) {
        for job in &self.jobs {
            job.cancel();
        }
    }
}

impl Job {
    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.cancel_all();
        for job in self.jobs.drain(..) {
            _ = job.thread.join();
        }
    }
}
