//! A puzzle that the host is making, which takes too long for one frame.

use crate::{
    app::{
        messages::{Reply, Ticket},
        puzzles::PuzzleChoice,
        question::{Answer, Question},
        session::Session,
    },
    generate::Puzzle,
};

#[derive(Clone, Copy)]
pub(super) struct PuzzleOrder {
    pub choice: PuzzleChoice,
    ticket: Ticket,
}

impl PuzzleOrder {
    /// Asks the host to make the puzzle.
    pub fn place(choice: PuzzleChoice, session: &mut Session) -> Self {
        let ticket = session.ask(Question::Puzzle(choice.recipe()));
        Self { choice, ticket }
    }

    /// The puzzle, if `reply` brings it.
    pub fn puzzle_in(self, reply: &Reply) -> Option<&Puzzle> {
        match reply {
            Reply::Solved(ticket, Answer::Puzzle(puzzle)) if *ticket == self.ticket => Some(puzzle),
            _ => None,
        }
    }
}
