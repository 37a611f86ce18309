//! A box of text over the game.

use super::key_label::KeyLabel;
use crate::game::Medal;

/// What kind of news a panel brings, which decides its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// A line that the user types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    pub text: String,
    /// Whether typing replaces all of the text. If not, a caret follows it.
    pub is_selected: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub tone: Tone,
    pub medal: Option<Medal>,
    pub title: String,
    pub lines: Vec<String>,
    pub field: Option<TextField>,
    /// Keys and what they do, one to a row.
    pub table: Vec<KeyLabel>,
    /// Keys and what they do, in a row at the foot.
    pub keys: Vec<KeyLabel>,
    /// Whether the panel must leave the whole board readable. It is then a slim one.
    pub keeps_clear: bool,
    /// Whether the board's cells can be clicked while the panel is up.
    pub allows_play: bool,
}
