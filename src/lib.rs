//! A tile maze game. `docs/architecture.md` is the map of this code.
//!
//! The modules serve the two binaries and the tests; the command line is the stable interface.

pub mod app;
pub mod check;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod draw;
pub mod edit;
pub mod game;
pub mod generate;
#[cfg(not(target_family = "wasm"))]
pub mod grade;
pub mod host;
pub mod map;
#[cfg(not(target_family = "wasm"))]
pub mod platform;
pub mod share;
pub mod solve;
pub mod store;

/// A browser brings its own window, clock and speaker, and needs only the rules for input.
#[cfg(target_family = "wasm")]
pub mod platform {
    pub mod input;
}
