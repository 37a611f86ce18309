//! A bar on stderr, which shows only on a terminal and only once the job has proved long.

use std::{
    io,
    sync::Once,
    time::{Duration, Instant},
};

use indicatif::{ProgressDrawTarget, ProgressStyle};

use super::terminal::print_answer;

const SHOWN_AFTER: Duration = Duration::from_millis(500);

/// The bar is wiped when this is dropped.
pub(super) struct ProgressBar {
    bar: indicatif::ProgressBar,
    start: Instant,
    revealed: Once,
}

impl ProgressBar {
    /// A bar labelled with `doing`, for a job of `total` parts.
    pub fn new(doing: &'static str, total: u64) -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent}%")
            .expect("the template is sound")
            .progress_chars("=> ");
        let bar =
            indicatif::ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_message(doing),
            start: Instant::now(),
            revealed: Once::new(),
        }
    }

    /// Notes that `parts` more are done.
    pub fn advance(&self, parts: u64) {
        if self.start.elapsed() > SHOWN_AFTER {
            self.revealed
                .call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(parts);
    }

    /// Prints to stdout without tearing the bar.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.bar.suspend(|| print_answer(text))
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
