//! The arguments of `grade`. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use crate::map::EnemyLetters;

#[derive(Args)]
pub struct GradeArgs {
    /// The compiled program. It is run in its own folder, with your rights, on Linux with Xvfb or an X display
    #[arg(value_hint = ValueHint::FilePath)]
    pub program: PathBuf,
    /// How to lay out the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: GradeFormat,
    /// Also run it under valgrind, and report the memory that its own code loses
    #[arg(long)]
    pub leaks: bool,
    /// Grade the bonus part, which may have its own tiles and show the move count only in the window
    #[arg(long)]
    pub bonus: bool,
    /// Require that it accepts these letters as enemies; implies --bonus
    #[arg(long, value_name = "LETTERS")]
    pub enemy_letters: Option<EnemyLetters>,
    /// Grade by the older exercise, which has no path check and allows several exits and players
    #[arg(long)]
    pub old_exercise: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GradeFormat {
    Human,
    Json,
    Junit,
    Github,
}
