//! Judging someone else's so_long: what to try, and what its behaviour means. Knows no processes,
//! windows, files or clocks, which are behind the [`Lab`] trait.
//!
//! `exam` decides what is tried when, and is the place to start reading. Everything is first tried
//! quickly and side by side. What looks wrong is then tried again, alone and patiently, and only
//! what goes wrong both times is a fault.

mod command;
mod exam;
mod examiner;
mod fate;
mod lab;
mod leaks;
mod maps;
mod output;
mod patience;
mod play;
mod report;
mod session;
mod valgrind;

pub use command::command;
pub use exam::{PROGRESS_PARTS, grade};
pub use examiner::Exercise;
pub use lab::{Ending, Entry, Lab, Launch, LeakReport, Program, Pulse, Stop, TestKey};
pub use output::{Output, Wording};
pub use play::Counting;
pub use report::{Habit, ProgramFault, Report};
pub use valgrind::{Leak, own_leaks};
