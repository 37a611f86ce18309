//! Questions on their way to a worker, and answers on their way back. Both ends are this same
//! program, so the bytes between them need no version.

use std::{
    mem::{Discriminant, discriminant},
    sync::atomic::AtomicBool,
};

use so_long::app::{Question, Reply, Ticket};
use wasm_bindgen::prelude::*;

use crate::page::Page;

/// Works out the answer to a question, in a worker. The page stops that by ending the worker.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    let question: Question = postcard::from_bytes(question).expect("this program wrote it");
    let never_cancelled = AtomicBool::new(false);
    postcard::to_allocvec(&question.answer(&never_cancelled)).expect("it is plain data")
}

#[derive(Default)]
pub struct Solver {
    /// Each kind of question so far. The page knows a kind by its index here.
    kinds: Vec<Discriminant<Question>>,
    /// The latest question of each kind, until it is answered.
    awaited: Vec<Job>,
    jobs_begun: u32,
}

struct Job {
    number: u32,
    kind: usize,
    ticket: Ticket,
}

impl Solver {
    /// Starts on a question, and gives up on any earlier one of the same kind.
    pub fn ask(&mut self, ticket: Ticket, question: &Question, page: &Page) {
        let kind = self.kind_of(question);
        self.jobs_begun += 1;
        let number = self.jobs_begun;
        self.awaited.retain(|job| job.kind != kind);
        self.awaited.push(Job {
            number,
            kind,
            ticket,
        });
        let bytes = postcard::to_allocvec(question).expect("it is plain data");
        page.solve(kind, number, &bytes);
    }

    pub fn cancel_all(&mut self, page: &Page) {
        self.awaited.clear();
        page.stop_solving();
    }

    /// The reply that a worker's answer makes, unless that is no longer wanted.
    pub fn reply(&mut self, number: u32, answer: &[u8]) -> Option<Reply> {
        let index = self.awaited.iter().position(|job| job.number == number)?;
        let ticket = self.awaited.remove(index).ticket;
        let answer = postcard::from_bytes(answer).expect("this program wrote it");
        Some(Reply::Solved(ticket, answer))
    }

    fn kind_of(&mut self, question: &Question) -> usize {
        let kind = discriminant(question);
        if let Some(index) = self.kinds.iter().position(|&known| known == kind) {
            return index;
        }
        self.kinds.push(kind);
        self.kinds.len() - 1
    }
}
