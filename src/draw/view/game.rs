//! What is shown with a game that is being played or watched.

use super::{
    dock::Dock,
    effects::Effects,
    hint::HintStep,
    key_label::{ButtonId, KeyLabel},
    reviewed_trail::ReviewedTrail,
};
use crate::{
    draw::{art::ArtId, theme::Theme},
    game::{Event, Game, Par, Ticks},
    map::Cell,
};

#[derive(Default)]
pub struct View {
    pub theme: Theme,
    pub art: ArtId,
    /// This clock drives the animations that go on while the rules wait.
    pub clock: Ticks,
    pub effects: Effects,
    /// Whether to take the other view: all of a board that would scroll, or a closer look at one
    /// that fits.
    pub other_zoom: bool,
    /// The next steps of a win, in order.
    pub hint: Vec<HintStep>,
    /// The way that a click would walk or is walking, from the cell after the player's.
    pub route: Vec<Cell>,
    /// Every cell that a replay has visited so far, from the start on.
    pub trail: Vec<Cell>,
    /// The way that a win over par took. With one, even a board that would scroll is shown whole.
    pub review: Option<ReviewedTrail>,
    /// The nearest coin, or the open exit.
    pub goal: Option<Cell>,
    pub par: Option<Par>,
    pub title: String,
    /// The keys for the status bar. The most useful go last, as a narrow bar drops the first.
    pub keys: Vec<KeyLabel>,
    /// The buttons that are shown while touch is in use.
    pub dock: Dock,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
    /// One line across the top, which stays.
    pub prompt: Option<String>,
    /// Whether the rules are waiting for a key, so that the player stands at ease.
    pub is_waiting: bool,
    /// A line that takes the prompt's place for as long as it holds, unless a panel is up.
    pub banner: Option<String>,
    /// A line that takes the place of either for a moment.
    pub notice: Option<String>,
}

impl View {
    /// Moves the animations on by one tick, in which `events` happened.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.clock.0 += 1;
        self.effects.tick(events, game);
    }
}
