//! A tile maze game. `docs/architecture.md` is the map of this code.

pub mod game;
pub mod map;
pub mod solve;
pub mod generate;
