//! What goes between people and computers: codes and links, files given to the site, and exported saves.

mod commands;
mod format;
mod given;
mod moving;
mod playing;

const SAMPLES: &str = include_str!("../../samples/codes-v1.txt");

/// The code of "Icebreaker", with a win in 24 moves.
fn icebreaker() -> &'static str {
    SAMPLES.lines().last().unwrap()
}
