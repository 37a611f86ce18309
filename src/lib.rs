//! A tile maze game. `docs/architecture.md` is the map of this code.

pub mod draw;
pub mod game;
pub mod generate;
pub mod map;
pub mod solve;
