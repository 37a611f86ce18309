//! A live game's whole undo history, as keys.

use super::script::Script;

/// Keys, unlike snapshots, mean the same to every later release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// The keys of each try from the start, oldest first. A restart lies between each two.
    pub runs: Vec<Script>,
    /// The present lies in this run, after this many of its keys. Redo leads on through the rest.
    pub present_run: usize,
    pub present_key: usize,
}
