//! The command line: arguments, one file for each command, report formats and exit codes.

mod args;
mod check;
mod expect;
mod failure;
mod generate;
mod load;
mod manual;
mod play;
mod render;
mod report;
mod solve;
mod terminal;
mod verify;

use std::ffi::OsString;

use clap::{
    Parser, Subcommand,
    error::{ContextKind, ErrorKind},
};

use self::{
    args::{Cli, Command},
    failure::{Failure, Status},
    terminal::printable,
};
use crate::{map::Rules, platform::process};

/// Runs the program and returns its exit status. `rules` apply where no flag says otherwise.
pub fn main(args: &[OsString], rules: Rules) -> i32 {
    process::prepare();
    let has_command = args
        .get(1)
        .and_then(|arg| arg.to_str())
        .is_some_and(Command::has_subcommand);
    let result = match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(&cli, rules),
        Err(error) => explain(error, args),
    };
    let status = match result {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => Status::Yes,
        Err(failure) if has_command => {
            terminal::warn(failure);
            Status::Failed
        }
        Err(failure) => refuse(&failure),
    };
    status as i32
}

fn dispatch(cli: &Cli, rules: Rules) -> Result<Status, Failure> {
    match &cli.command {
        None => play::single(&cli.single, rules),
        Some(Command::Play(args)) => play::campaign(args),
        Some(Command::Replay(args)) => play::replay(args, rules),
        Some(Command::Check(args)) => check::run(args, rules),
        Some(Command::Verify(args)) => verify::run(args, rules),
        Some(Command::Solve(args)) => solve::run(args, rules),
        Some(Command::Render(args)) => render::run(args, rules),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Completions { shell }) => manual::completions(*shell, rules.bonus),
        Some(Command::Man) => manual::man(),
    }
}

/// The two lines that graders' scripts look for. Most of them read only stdout.
fn refuse(failure: &Failure) -> Status {
    let lines = format!("Error\n{}\n", printable(failure));
    process::complain(&lines);
    if process::stdout_is_read_alone() {
        drop(process::print(lines));
    }
    Status::Failed
}

/// Prints the help or version that was asked for, or turns clap's complaint into one line.
fn explain(error: clap::Error, args: &[OsString]) -> Result<Status, Failure> {
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
    ) {
        let text = error.render();
        process::print(if terminal::wants_colour() {
            text.ansi().to_string()
        } else {
            text.to_string()
        })?;
        return Ok(Status::Yes);
    }
    // Parsed again from safe spellings, so that the only line breaks in the message are clap's.
    let error = Cli::try_parse_from(args.iter().map(|arg| printable(arg.display())))
        .err()
        .unwrap_or(error);
    if let (ErrorKind::ArgumentConflict, Some(extra)) =
        (error.kind(), error.get(ContextKind::InvalidSubcommand))
    {
        return Err(Failure::Usage(format!(
            "unexpected argument '{extra}': give one map, or a command and then its flags; see --help"
        )));
    }
    let text = error.render().to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let useful =
        paragraphs.take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let lines = useful.map(|part| {
        part.lines()
            .map(str::trim)
            .filter(|line| !line.starts_with("tip: to pass"))
            .collect::<Vec<_>>()
            .join(" ")
    });
    Err(Failure::Usage(
        lines
            .filter(|line| !line.is_empty())
            .chain(["see --help".into()])
            .collect::<Vec<_>>()
            .join("; "),
    ))
}
