//! What the menu of levels shows.

use std::sync::Arc;

use super::key_label::{ButtonId, KeyLabel};
use crate::{
    draw::theme::Theme,
    game::{Medal, Ticks},
    map::Map,
};

/// The best win of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub moves: u32,
    pub medal: Medal,
}

/// One level in the menu.
#[derive(Clone)]
pub struct Card {
    pub name: String,
    pub map: Arc<Map>,
    pub theme: Theme,
    pub par: u32,
    pub best: Option<Award>,
    /// Whether the level was left half done.
    pub is_under_way: bool,
}

#[derive(Default)]
pub struct MenuView {
    pub cards: Vec<Card>,
    /// The index of a card. One past the last card is the endless run.
    pub selected: usize,
    /// The round at which the endless run would go on, if it has been begun.
    pub endless_round: Option<u32>,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}
