//! The running game: a stack of screens. A host gives it input events, ticks and replies, and takes
//! frames and requests from it. Knows no window, thread, file or clock.
//!
//! `shell/app.rs` is the place to start reading.

mod advice;
pub mod editor;
mod hint_plan;
mod input;
mod levels;
mod messages;
mod play;
mod puzzles;
mod question;
mod screens;
mod session;
mod settings;
mod shell;
mod sound;
mod wording;

pub use advice::{Goal, PlayedRun, Prospect, WayBack};
pub use editor::{Editing, Judge, marks_of_grid};
pub use input::{
    FingerEvent, FingerPhase, InputEvent, Key, KeyboardLayout, PadButton, placeholders,
};
pub use levels::{
    Assumed, Bookmark, Catalogue, EndlessRound, Level, LevelId, LevelState, LoadedLevel, OwnPack,
    Pack, ParWin, Playable, Progress, UnfinishedGame, Wanted,
};
pub use messages::{FileRequest, Reply, Request, Ticket, Win};
pub use puzzles::{DailyLog, DailyResult, EndlessLog, EndlessStanding, PuzzleBook, PuzzleChoice};
pub use question::{Answer, Question};
pub use screens::SingleOptions;
pub use session::{HostKind, Session, SitePage};
pub use settings::{Setting, Settings};
pub use shell::{App, Narration};
pub use sound::{Cue, SAMPLE_RATE};

pub use crate::{game::TICKS_PER_SECOND, map::Direction};
