//! Words that more than one part of the app says.

use crate::draw::legible;

pub const COPIED: &str = "Copied. Paste it to a friend.";

/// A count with its noun, as in "1 cell" and "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn in_moves(moves: u32) -> String {
    counted(moves as usize, "move")
}

/// Gives words a capital and a full stop, in letters that the font has.
pub fn sentence(words: &str) -> String {
    let mut text = legible(words) + ".";
    text[..1].make_ascii_uppercase();
    text
}
