//! Plain data: all that is shown besides the game itself.

use std::sync::Arc;

use super::{Effects, Theme};
use crate::{
    game::{Event, Game, Medal, Par, Ticks},
    map::{Cell, Direction, Map},
};

#[derive(Default)]
pub struct View {
    pub theme: Theme,
    /// Drives the animations that go on while the rules wait.
    pub clock: Ticks,
    pub effects: Effects,
    /// The whole map, rather than a camera that follows the player.
    pub whole_map: bool,
    /// Steps to take: a cell, and the way on from it.
    pub hint: Vec<(Cell, Direction)>,
    /// The nearest coin, or the open exit.
    pub goal: Option<Cell>,
    pub par: Option<Par>,
    pub title: String,
    /// Keys and what they do, for the status bar: the most useful last, as the first go first.
    pub keys: Vec<KeyLabel>,
    /// One line across the top, which stays.
    pub prompt: Option<String>,
    /// A line that takes its place for a moment.
    pub notice: Option<String>,
}

impl View {
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.clock.0 += 1;
        self.effects.tick(events, game);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// A box of text over the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub tone: Tone,
    pub medal: Option<Medal>,
    pub title: String,
    pub lines: Vec<String>,
    /// Keys and what they do, one to a row.
    pub table: Vec<KeyLabel>,
    /// Keys and what they do, in a row at the foot.
    pub keys: Vec<KeyLabel>,
}

/// A key's name, and what pressing it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    pub key: String,
    pub job: &'static str,
}

impl KeyLabel {
    pub fn new(key: impl Into<String>, job: &'static str) -> Self {
        Self {
            key: key.into(),
            job,
        }
    }
}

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
}

#[derive(Default)]
pub struct MenuView {
    pub cards: Vec<Card>,
    /// One past the last card is the endless run.
    pub selected: usize,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
}

#[derive(Default)]
pub struct EndingView {
    /// One entry for each level: its medal, if it has been won.
    pub medals: Vec<Option<Medal>>,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
}
