//! Writing for people: users' text made safe, colour, and progress bars.

use std::{
    fmt::Display,
    io,
    sync::Once,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::platform::process;

/// The text with newlines, terminal escapes and other unprintables spelt out.
pub(super) fn printable(text: impl Display) -> String {
    const SAFE: [char; 3] = ['\'', '"', '\\'];
    let text = text.to_string();
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text;
    }
    let escape = |piece: &str| {
        let body = piece.trim_end_matches(SAFE);
        body.escape_debug().to_string() + &piece[body.len()..]
    };
    text.split_inclusive(SAFE).map(escape).collect()
}

/// Prints to stdout, and carries on if the reader has gone: `| head` must not turn a no into a yes.
pub(super) fn print_answer(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    process::print(bytes).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// One line on stderr.
pub(super) fn warn(text: impl Display) {
    process::complain(&format!("so_long: {}\n", printable(text)));
}

pub(super) fn wants_colour() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    process::stdout_is_terminal()
        && !dumb
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub(super) fn count(number: impl TryInto<u8> + Display + Copy, noun: &str) -> String {
    format!(
        "{number} {noun}{}",
        if number.try_into().is_ok_and(|number| number == 1) {
            ""
        } else {
            "s"
        }
    )
}

/// A bar on stderr, which shows only on a terminal and only once the job has proved long.
pub(super) struct Progress {
    bar: ProgressBar,
    start: Instant,
    revealed: Once,
}

impl Progress {
    pub fn new(doing: &'static str, total: u64) -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent}%")
            .expect("the template is sound");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self {
            bar: bar
                .with_style(style.progress_chars("=> "))
                .with_message(doing),
            start: Instant::now(),
            revealed: Once::new(),
        }
    }

    pub fn set(&self, done: u64) {
        if self.start.elapsed() > Duration::from_millis(500) {
            self.revealed
                .call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.set_position(done);
    }

    /// Prints to stdout without tearing the bar.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.bar.suspend(|| print_answer(text))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
