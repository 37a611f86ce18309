//! What is said when the arguments ask for help, or make no sense.

use std::ffi::OsString;

use clap::{
    Parser,
    error::{ContextKind, ErrorKind},
};

use super::{
    args::Cli,
    argument::mistyped_command,
    failure::{Failure, Status},
    terminal::{printable, wants_colour},
};
use crate::platform::process;

/// Prints the help or version that was asked for, or turns clap's complaint into one line.
pub(super) fn explain(error: clap::Error, args: &[OsString]) -> Result<Status, Failure> {
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
    ) {
        let text = error.render();
        if wants_colour() {
            process::print(text.ansi().to_string())?;
        } else {
            process::print(text.to_string())?;
        }
        return Ok(Status::Yes);
    }
    if let Some(question) = args
        .get(1)
        .and_then(|first| mistyped_command(first.as_ref()))
    {
        return Err(Failure::Usage(question));
    }
    // The arguments are parsed again from safe spellings, so that the only line breaks in the
    // message are clap's own.
    let safe_args = args.iter().map(|arg| printable(arg.display()));
    let error = Cli::try_parse_from(safe_args).err().unwrap_or(error);
    Err(Failure::Usage(format!("{}; see --help", complaint(&error))))
}

/// The useful part of clap's message, on one line.
fn complaint(error: &clap::Error) -> String {
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(extra) = error.get(ContextKind::InvalidSubcommand)
    {
        return format!(
            "unexpected argument '{extra}': give one map, or a command and then its flags"
        );
    }
    let text = error.render().to_string();
    let mut sentences = Vec::new();
    for paragraph in text.trim_start_matches("error: ").split("\n\n") {
        if paragraph.starts_with("Usage:") || paragraph.starts_with("For more") {
            break;
        }
        let lines: Vec<&str> = paragraph
            .lines()
            .map(str::trim)
            .filter(|line| !line.starts_with("tip: to pass"))
            .collect();
        if !lines.is_empty() {
            sentences.push(lines.join(" "));
        }
    }
    sentences.join("; ")
}
