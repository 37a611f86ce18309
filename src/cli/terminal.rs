//! Writing for people: users' text made safe, warnings and colour.

use std::{env, fmt::Display, io};

use crate::platform::process;

/// Rust's escaping would put a backslash before these, though they do no harm.
const HARMLESS: [char; 3] = ['\'', '"', '\\'];

/// The text with newlines, terminal escapes and other unprintables spelt out.
pub(super) fn printable(text: impl Display) -> String {
    let text = text.to_string();
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text;
    }
    let mut safe = String::new();
    for piece in text.split_inclusive(HARMLESS) {
        let (body, harmless) = piece.split_at(piece.trim_end_matches(HARMLESS).len());
        safe.extend(body.escape_debug());
        safe.push_str(harmless);
    }
    safe
}

/// Prints to stdout, and carries on if the reader has gone: `| head` must not turn a no into a yes.
pub(super) fn print_answer(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    match process::print(bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Prints one line on stderr.
pub(super) fn warn(text: impl Display) {
    process::complain(&format!("so_long: {}\n", printable(text)));
}

/// Whether stdout is a terminal that shows colour, and whose user has not turned it off.
pub(super) fn wants_colour() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_turned_off = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    process::stdout_is_terminal() && !is_dumb && !is_turned_off
}

/// A number and its noun, such as "1 move" or "2 moves".
pub(super) fn count(number: u64, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}
