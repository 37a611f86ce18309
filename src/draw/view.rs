//! Plain data: all that is shown besides the game itself.

use super::{Effects, Theme};
use crate::{
    game::{Event, Game, Medal, Par, Ticks},
    map::{Cell, Direction},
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
    pub keys: &'static [(&'static str, &'static str)],
    /// One line across the top, which stays.
    pub prompt: Option<&'static str>,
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
    pub table: &'static [(&'static str, &'static str)],
    /// Keys and what they do, in a row at the foot.
    pub keys: &'static [(&'static str, &'static str)],
}
