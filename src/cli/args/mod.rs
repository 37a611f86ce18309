//! The one definition of the flags, from which come help, completions and the man page.
//!
//! Defaults are strings: clap keeps a `default_value_t` for ever, which valgrind reports.

mod commands;
mod flags;
mod grade;
mod saves;
mod sharing;
mod values;

pub use commands::{
    CheckArgs, Cli, CliCommand, EDITING, EditArgs, GenerateArgs, PACKS, PlayArgs, RenderArgs,
    ReplayArgs, STATUS, SingleArgs, SolveArgs, TILES, VerifyArgs,
};
pub use flags::{RuleFlags, WindowFlags};
pub use grade::{GradeArgs, GradeFormat};
pub use saves::{SAVES, SavesArgs, SavesJob};
pub use sharing::{CODES, ShareArgs};
pub use values::{AnswerFormat, ReportFormat, StyleName};
