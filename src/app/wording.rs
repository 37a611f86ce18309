//! Words that more than one part of the app says.

pub const COPIED: &str = "Copied. Paste it to a friend.";

/// A count with its noun, as in "1 cell" and "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn in_moves(moves: u32) -> String {
    counted(moves as usize, "move")
}
