//! What the screen after the last level of a world or a pack shows.

use super::tally::Tally;
use crate::{
    draw::{
        art::ArtId,
        theme::Theme,
        view::key_label::{ButtonId, KeyLabel},
    },
    game::Ticks,
};

#[derive(Clone, Default)]
pub struct EndingView {
    /// What has been finished. The end of the whole game has the logo in its place.
    pub heading: Option<String>,
    /// The line under the heading.
    pub cheer: String,
    pub tally: Tally,
    /// The last line, which says what lies ahead.
    pub invitation: String,
    /// The look of the backdrop.
    pub theme: Theme,
    pub art: ArtId,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}
