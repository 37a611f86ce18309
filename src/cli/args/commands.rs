//! Each command and its arguments. The doc comments here are the text of `--help`.

use std::{path::PathBuf, time::Duration};

use chrono::NaiveDate;
use clap::{Args, Parser, Subcommand, ValueHint};

use super::{
    flags::{ArtFlags, RuleFlags, WindowFlags},
    grade::GradeArgs,
    saves::{SAVES, SavesArgs},
    sharing::{CODES, ShareArgs},
    values::{AnswerFormat, ReportFormat, StyleName, date, one_of, seconds, size},
};
use crate::{cli::expect::Expect, draw::Theme, generate::Difficulty};

const EXAMPLES: &str = "\
Examples:
  so_long play                        Play the built-in levels
  so_long play maps/                  Play a folder of maps, with par and medals
  so_long maps/a.ber                  Play one map
  so_long edit new.ber                Draw a new map, or change one
  so_long check maps/                 Report every fault of every map in a folder
  so_long grade ../theirs/so_long     Find the faults of a student's program
  so_long solve maps/a.ber            Find the shortest win
  so_long share maps/a.ber            Print a code that a friend can play
  so_long render maps/a.ber -o a.png  Make a picture of a map
  so_long generate -o new.ber         Make a random map";

/// What each character of a map stands for.
pub const TILES: &str = "\
Tiles:
  0 floor, 1 wall, C coin, E exit, P player; and with --bonus:
  X patroller      Walks to and fro along a line
  M chaser         Sleeps until the player is near, and then follows
  _ pit            Cannot be entered; leap it to the left or right
  % cracked floor  Becomes a pit once the player steps off it
  ~ ice            Carries the player on until something is in the way
  $ crate          Is pushed one cell at a time, and fills a pit
  + plate          Is held down by the player, a crate or an enemy
  | gate           Is open while every plate is held down";

/// Where a map's rule options come from.
pub const PACKS: &str = "\
Packs:
  A pack is a folder of maps. An optional pack.toml in the folder gives its name, theme,
  order, titles, tips and rules. Every command follows those rules, though so_long MAP
  does so only with --watch, and flags override them. Where nothing sets a rule, play and
  share are forgiving: they allow enemies and terrain, read unknown capital letters as
  patrollers, and let the player cross the locked exit if the map cannot be won otherwise.";

/// Where the editor's work goes.
pub const EDITING: &str = "\
Editing:
  The editor writes to MAP only when you press Ctrl+S. Without a file, it saves to Your
  levels in the menu of so_long play. If you leave without saving, it offers you the
  unsaved work next time.";

pub const STATUS: &str = "\
The exit status is 0 for success, 1 if a command finds a fault or no win, and 2 if it
cannot do its job. so_long MAP refuses a bad map with status 2.
In the game, F1 lists the keys.";

/// A tile puzzle game: take every coin, then leave by the exit
#[derive(Parser)]
#[command(name = "so_long", bin_name = "so_long", version, before_help = EXAMPLES)]
#[command(after_help = format!("{TILES}\n\n{PACKS}\n\n{STATUS}"))]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub single: SingleArgs,
}

// These are the arguments when no command is given. A doc comment here would show in the help.
#[derive(Args, Default)]
pub struct SingleArgs {
    /// The .ber map to play
    #[arg(value_name = "MAP", value_hint = ValueHint::FilePath)]
    pub map: Option<PathBuf>,
    /// Save the game as a replay, leaving out any moves that you undo
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Replace FILE even if it is not a replay, unless it is a map or a pack.toml
    #[arg(long, requires = "record")]
    pub force: bool,
    /// Reload the map whenever it is saved, and show its faults; follows the map's pack
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub window: WindowFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

// Only the command that is run has its flags built, which keeps every start short.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// Play the built-in levels, a folder of maps or a shared level
    #[command(after_help = format!("{PACKS}\n\n{CODES}"))]
    Play(PlayArgs),
    /// Draw a level, and see at once whether it can be won
    #[command(after_help = EDITING)]
    Edit(EditArgs),
    /// Report every fault of maps and folders of maps, with no display
    Check(CheckArgs),
    /// Test someone else's so_long: give it good and bad maps, and play it
    Grade(GradeArgs),
    /// Say whether a replay or a list of keys wins, with no display
    Verify(VerifyArgs),
    /// Watch a replay in the window
    Replay(ReplayArgs),
    /// Find the shortest win
    Solve(SolveArgs),
    /// Print a level as a code or a link, to send to a friend
    #[command(after_help = CODES)]
    Share(ShareArgs),
    /// Export your saves as one file, or import such a file
    #[command(after_help = SAVES)]
    Saves(SavesArgs),
    /// Draw a map as a PNG, or a replay as a GIF
    Render(RenderArgs),
    /// Make a random maze, cave or puzzle
    Generate(GenerateArgs),
    /// Print completions for a shell
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct PlayArgs {
    /// Maps, folders to search for *.ber, or one code or link [default: the built-in levels]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The seed of the endless run [default: the run that was played last, or a new one]
    #[arg(long)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub window: WindowFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct EditArgs {
    /// A .ber map, which may be invalid or new, or a code or a link to edit a copy of [default: a new level]
    #[arg(value_name = "MAP", value_hint = ValueHint::FilePath)]
    pub map: Vec<PathBuf>,
    #[command(flatten)]
    pub window: WindowFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Maps, folders to search for *.ber, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Check standard input as if it were this file, with that name and its pack's rules
    #[arg(long, value_name = "PATH")]
    pub stdin_filename: Option<PathBuf>,
    /// How to lay out the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: ReportFormat,
    /// Succeed only if each map is valid, is invalid, has CODE as its main fault, or is what its folder's name says
    #[arg(long, value_name = "valid|invalid|CODE|folder", value_parser = one_of(Expect::all(), Expect::name), hide_possible_values = true)]
    pub expect: Option<Expect>,
    /// Search this much longer where a short search cannot tell whether a map can be won
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("script").args(["replay", "keys"]).required(true))]
#[command(override_usage = "so_long verify [OPTIONS] <MAP> <REPLAY|--keys <KEYS>>")]
pub struct VerifyArgs {
    /// The .ber map
    pub map: PathBuf,
    /// A replay of that map, which supplies its own rule options
    pub replay: Option<PathBuf>,
    /// The keys to play: U, D, L and R step, J jumps, and . waits a tick. A number repeats a key, as in "3R J 2R 12. U"
    #[arg(long)]
    pub keys: Option<String>,
    /// First print the player's state after each tick, as JSON
    #[arg(long)]
    pub trace: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value = "human")]
    pub format: AnswerFormat,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// The .ber map
    pub map: PathBuf,
    /// A replay of that map, which supplies its own rule options
    pub replay: PathBuf,
    #[command(flatten)]
    pub window: WindowFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The .ber map, or a code or a link
    pub map: PathBuf,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    pub time: Duration,
    /// Save the win as a replay
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace FILE even if it is not a replay, unless it is a map or a pack.toml
    #[arg(long, requires = "output")]
    pub force: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value = "human")]
    pub format: AnswerFormat,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("script").args(["replay", "keys"]))]
pub struct RenderArgs {
    /// The .ber map
    pub map: PathBuf,
    /// The .png or .gif to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace FILE even if it is not a picture of that format, unless it is a map or a pack.toml
    #[arg(long)]
    pub force: bool,
    /// The width of a cell, in pixels
    #[arg(long, value_name = "PX", default_value = "64", value_parser = clap::value_parser!(i32).range(1..=512))]
    pub cell: i32,
    /// Play this replay. A GIF shows all of it, and a PNG shows its end
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Play these keys, as for verify
    #[arg(long)]
    pub keys: Option<String>,
    /// Draw only this tick of the replay or keys. There are 60 a second, and 0 is the start
    #[arg(long, value_name = "N", requires = "script")]
    pub tick: Option<u64>,
    /// Draw an invalid map with its faults marked, if it is a rectangle of allowed tiles
    #[arg(long, conflicts_with = "script")]
    pub faults: bool,
    /// The look of the floor and walls [default: the pack's theme, or garden]
    #[arg(long, value_parser = one_of(Theme::ALL, Theme::name))]
    pub theme: Option<Theme>,
    #[command(flatten)]
    pub art: ArtFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// Columns by rows, walls included; not for a puzzle [default: 31x17]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// How many coins; not for a puzzle [default: 8, or as many as fit]
    #[arg(long, value_name = "N")]
    pub coins: Option<u32>,
    /// The same seed gives the same map [default: a new one, shown on stderr]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The kind of map. A puzzle is small and has terrain, so it needs --bonus
    #[arg(long, value_enum, default_value = "maze")]
    pub style: StyleName,
    /// How many patrollers; with any, the map needs --bonus; not for a puzzle [default: 0]
    #[arg(long, value_name = "N")]
    pub patrollers: Option<u32>,
    /// How hard a puzzle is [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    pub difficulty: Option<Difficulty>,
    /// Make the daily puzzle of this date, with --style puzzle
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = ["seed", "difficulty"])]
    pub date: Option<NaiveDate>,
    /// Write the map to a new file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace FILE if it exists, unless it is a map or a pack.toml
    #[arg(long, requires = "output")]
    pub force: bool,
}
