//! A tile maze game. `docs/architecture.md` is the map of this code.
//!
//! The modules serve the two binaries and the tests; the command line is the stable interface.

pub mod app;
pub mod cli;
pub mod draw;
pub mod edit;
pub mod game;
pub mod generate;
pub mod grade;
pub mod host;
pub mod map;
pub mod platform;
pub mod share;
pub mod solve;
pub mod store;
