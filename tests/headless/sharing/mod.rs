//! Codes and links: the format, the commands that take them, and playing a friend's level.

mod commands;
mod format;
mod playing;

const SAMPLES: &str = include_str!("../../samples/codes-v1.txt");

/// The code of "Icebreaker", with a win in 24 moves.
fn icebreaker() -> &'static str {
    SAMPLES.lines().last().unwrap()
}
