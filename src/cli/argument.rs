//! What an argument may be, other than the name of a map.

use std::path::Path;

use clap::CommandFactory;

use super::args::Cli;
use crate::share::looks_like_a_code;

/// A word is taken for a mistyped command from this Jaro similarity on. `map` is not yet `man`.
const NEAR_MISS: f64 = 0.8;

/// Whether an argument is meant as a code or a link. A file of that name goes first.
pub(super) fn names_a_code(argument: &Path) -> bool {
    looks_like_a_code(&argument.to_string_lossy()) && !exists(argument)
}

/// Whether anything has this path, even a link that leads nowhere.
pub(super) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A question that names the command which a first argument resembles, unless it may be a path.
pub(super) fn mistyped_command(argument: &Path) -> Option<String> {
    let word = argument.to_str()?;
    if !word.chars().all(char::is_alphabetic) || exists(argument) {
        return None;
    }
    let lower_case = word.to_lowercase();
    let likeness = |name: &str| strsim::jaro(&lower_case, name);
    let program = Cli::command();
    let names = program.get_subcommands().map(|command| command.get_name());
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    let is_near_miss = nearest != word && likeness(nearest) >= NEAR_MISS;
    is_near_miss.then(|| format!("there is no command or map {word:?}: did you mean {nearest:?}?"))
}
