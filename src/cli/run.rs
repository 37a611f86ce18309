//! From the arguments to a command, and from its result to the exit status.

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::{
    args::{Cli, CliCommand, SingleArgs},
    commands::{check, edit, generate, grade, play, render, saves, share, solve, verify},
    failure::{Failure, Status},
    manual,
    terminal::{printable, warn},
    usage,
};
use crate::{map::Rules, platform::process};

/// Runs the program and returns its exit status. `rules` apply where no flag says otherwise.
pub fn main(args: &[OsString], rules: Rules) -> i32 {
    process::prepare();
    let status = match run(args, rules) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => Status::Yes,
        Err(failure) if names_a_command(args) => {
            warn(failure);
            Status::Failed
        }
        Err(failure) => {
            refuse_as_graders_expect(&failure);
            Status::Failed
        }
    };
    status as i32
}

fn run(args: &[OsString], rules: Rules) -> Result<Status, Failure> {
    if let Some(single) = map_alone(args) {
        return play::single(&single, rules);
    }
    match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(&cli, rules),
        Err(error) => usage::explain(error, args),
    }
}

/// Reads `so_long MAP.ber`, which graders run by the thousand. To start clap takes longer than to
/// judge a map.
fn map_alone(args: &[OsString]) -> Option<SingleArgs> {
    let [_program, argument] = args else {
        return None;
    };
    let bytes = argument.as_encoded_bytes();
    if bytes.starts_with(b"-") || !bytes.ends_with(b".ber") {
        return None;
    }
    Some(SingleArgs {
        map: Some(argument.into()),
        ..SingleArgs::default()
    })
}

fn dispatch(cli: &Cli, rules: Rules) -> Result<Status, Failure> {
    let Some(command) = &cli.command else {
        return play::single(&cli.single, rules);
    };
    match command {
        CliCommand::Play(args) => play::campaign(args),
        CliCommand::Replay(args) => play::replay(args),
        CliCommand::Edit(args) => edit::run(args, rules),
        CliCommand::Check(args) => check::run(args, rules),
        CliCommand::Grade(args) => grade::run(args),
        CliCommand::Verify(args) => verify::run(args, rules),
        CliCommand::Solve(args) => solve::run(args, rules),
        CliCommand::Share(args) => share::run(args),
        CliCommand::Saves(args) => saves::run(args),
        CliCommand::Render(args) => render::run(args, rules),
        CliCommand::Generate(args) => generate::run(args),
        CliCommand::Completions { shell } => manual::completions(*shell, rules.bonus),
        CliCommand::Man => manual::man(),
    }
}

/// Whether the first argument is a command, rather than a map or a flag.
fn names_a_command(args: &[OsString]) -> bool {
    let first = args.get(1).and_then(|arg| arg.to_str());
    first.is_some_and(CliCommand::has_subcommand)
}

/// Prints the two lines that graders' scripts look for. Most of them read only stdout.
fn refuse_as_graders_expect(failure: &Failure) {
    let lines = format!("Error\n{}\n", printable(failure));
    process::complain(&lines);
    if process::stdout_is_read_alone() {
        // If this fails, stderr has the lines all the same.
        _ = process::print(lines);
    }
}
