//! What the menu's pages show. The app has put every figure into words.

use std::sync::Arc;

use super::tally::Tally;
use crate::{
    draw::{
        art::ArtId,
        theme::Theme,
        view::{
            key_label::{ButtonId, KeyLabel},
            verdict::BoardMarks,
        },
    },
    game::{Medal, Ticks},
    map::{Grid, Map},
};

/// The first page: what to play next, the worlds, and the other ways to play.
#[derive(Default)]
pub struct HomeView {
    pub next: NextUp,
    pub posters: Vec<Poster>,
    pub extras: Vec<Extra>,
    /// What to play next is 0. The posters follow it, and then the extras.
    pub selected: usize,
    /// The look of the backdrop.
    pub theme: Theme,
    pub tally: Tally,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}

/// What one press of a key starts.
#[derive(Clone, Default)]
pub struct NextUp {
    /// This is a word or two, such as "Go on".
    pub verb: &'static str,
    pub title: String,
    /// This says where the level lies.
    pub detail: String,
}

/// One world on the first page.
#[derive(Clone)]
pub struct Poster {
    pub name: String,
    pub theme: Theme,
    /// The level of which it shows a part.
    pub map: Option<Arc<Map>>,
    /// One entry for each level: its medal, if it has been won.
    pub medals: Vec<Option<Medal>>,
    /// This counts the wins, such as "3/8 won, 2 gold".
    pub score: String,
    /// What a small poster says in the score's place.
    pub short_score: String,
    /// Whether the level to play next lies here.
    pub is_next: bool,
}

/// A way to play besides the worlds.
#[derive(Clone)]
pub struct Extra {
    pub emblem: Emblem,
    pub title: String,
    pub detail: String,
}

/// The small picture on an [`Extra`].
#[derive(Clone, Copy)]
pub enum Emblem {
    Beetle,
    Coin,
    Door,
    Pencil,
    Lens,
    Disk,
    Medal(Medal),
}

/// A page of cards, which may be too many to show at once.
#[derive(Default)]
pub struct GalleryView {
    pub title: String,
    /// This stands beside the title, and names the author or counts the wins.
    pub subtitle: String,
    /// The look of the backdrop.
    pub theme: Theme,
    pub art: ArtId,
    pub tally: Tally,
    /// How many cards there are, whether in sight or not.
    pub count: usize,
    /// The index of the first card in sight, which begins a row.
    pub first: usize,
    /// Only the cards in sight are here, so that a frame costs the same however many there are.
    pub cards: Vec<Card>,
    /// This counts from the first card of all.
    pub selected: usize,
    /// This lies on the chosen card, as a pointer on its way to the bar would choose another.
    pub card_key: Option<KeyLabel>,
    /// The cards in sight that have a button for more options, counted as `selected` is.
    pub cards_with_options: Vec<usize>,
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}

impl GalleryView {
    /// The index of the chosen card among those in sight, if it is one of them.
    pub fn selected_in_sight(&self) -> Option<usize> {
        let index = self.selected.checked_sub(self.first)?;
        (index < self.cards.len()).then_some(index)
    }
}

/// One level or one pack in a gallery.
#[derive(Clone)]
pub struct Card {
    pub title: String,
    pub theme: Theme,
    pub art: ArtId,
    pub face: CardFace,
    /// The line under the title, such as "par 30  best 32".
    pub score: String,
    /// What a narrow card says in the score's place.
    pub short_score: String,
    pub medal: Option<Medal>,
    /// Whether the level was left half done.
    pub is_under_way: bool,
}

/// What fills the upper part of a card.
#[derive(Clone)]
pub enum CardFace {
    /// These few words stand in for a map that is not at hand.
    Note(String),
    Map(Arc<Map>),
    /// This is the fault that matters most.
    Fault(String),
    /// This is a plus sign, for something that is yet to be made.
    Plus,
}

/// A map that cannot be played, and why.
#[derive(Clone, Default)]
pub struct BadMapView {
    pub title: String,
    pub theme: Theme,
    pub art: ArtId,
    /// There is no picture of a file that could not be read, or not as a grid.
    pub picture: Option<MarkedMap>,
    /// One sentence for each fault.
    pub faults: Vec<String>,
    /// The index of the first of them that is in sight.
    pub first: usize,
    /// The first two are for scrolling, and are shown only if the list is too long.
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}

/// A refused map, and the marks of its faults.
#[derive(Clone)]
pub struct MarkedMap {
    pub grid: Arc<Grid>,
    pub marks: BoardMarks,
}
