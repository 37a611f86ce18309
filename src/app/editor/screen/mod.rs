//! The editor's screen. `state.rs` is the place to start reading, and `signals.rs` the next.

mod clipboard;
mod commands;
mod details;
mod dragging;
mod keys;
mod scrolling;
mod showing;
mod signals;
mod state;
mod trial;
mod words;

pub use state::EditorScreen;
