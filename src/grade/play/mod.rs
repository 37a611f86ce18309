//! Whether the program plays by the rules, counts its moves, and ends when it is asked to.
//! `playtest` is the place to start reading.

mod count;
mod endings;
mod game;
mod judge;
mod keys;
mod playtest;
mod probes;
mod routes;
mod rules;
mod tour;

pub use count::Counting;
pub(super) use game::TestGame;
pub(super) use keys::does_wasd_count;
pub(super) use playtest::Playtest;
