//! The running game: a stack of screens. A host gives it key events, ticks and replies, and takes
//! frames and requests from it. Knows no window, thread, file or clock.
//!
//! `shell.rs` is the place to start reading.

mod input;
mod levels;
mod messages;
mod play;
mod question;
mod screens;
mod session;
mod shell;
mod sound;

pub use input::{InputEvent, Key, KeyboardLayout};
pub use levels::{Level, Pack, Progress, endless_map};
pub use messages::{FileRequest, Reply, Request, Ticket, Win};
pub use question::{Answer, Question};
pub use screens::SingleOptions;
pub use shell::App;
pub use sound::{Cue, SAMPLE_RATE};

pub use crate::{game::TICKS_PER_SECOND, map::Direction};
