//! The arguments of `share`. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::flags::RuleFlags;
use crate::share::{MAX_TITLE_LENGTH, Site};

/// What a code is, and what takes one.
pub const CODES: &str = "\
Codes:
  A code is a whole level, with its rules, as one word that starts with solong1. so_long
  share prints one, and so_long play CODE plays it. A code still works after a mail or a
  chat has wrapped it, and no command uses the network.";

#[derive(Args)]
pub struct ShareArgs {
    /// The .ber map, or a code or a link
    pub map: PathBuf,
    /// A replay that wins the map, for the friend to beat
    pub replay: Option<PathBuf>,
    /// Print a link to the game at this address, with the code after its #
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub site: Option<Site>,
    /// What to call the level [default: its title in its pack, or its file's name]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    pub title: Option<String>,
    /// Write the level's map to a new .ber file, and print no code
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["replay", "site", "title"])]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

fn title(text: &str) -> Result<String, String> {
    if text.chars().count() > MAX_TITLE_LENGTH {
        return Err(format!("a title has at most {MAX_TITLE_LENGTH} characters"));
    }
    Ok(text.into())
}
