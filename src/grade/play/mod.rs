//! Whether the program plays by the rules, counts its moves, and ends when it is asked to.

mod count;
mod endings;
mod game;
mod judge;
mod keys;
mod probes;
mod routes;
mod rules;
mod tour;

pub use count::Counting;
pub(super) use game::Game;
pub(super) use judge::judge;
