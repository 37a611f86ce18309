//! The arguments of `saves`. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

/// What an export holds, and what an import does.
pub const SAVES: &str = "\
Saves:
  so_long saves export writes your wins, unfinished games, daily results, levels, drafts
  and settings as one file. You can import it on another computer, or on the Saves page
  of the game in a browser. An import only adds: the better win stays, and no level is
  replaced.";

#[derive(Args)]
pub struct SavesArgs {
    /// Whether to write your saves to FILE, or add those in FILE to yours
    pub job: SavesJob,
    /// The file of saves, such as saves.json
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// On export, replace FILE even if it holds no saves, unless it is a map or a pack.toml
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SavesJob {
    Export,
    Import,
}
