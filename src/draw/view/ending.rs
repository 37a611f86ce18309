//! What the screen after the last level shows.

use super::key_label::{ButtonId, KeyLabel};
use crate::game::{Medal, Ticks};

#[derive(Default)]
pub struct EndingView {
    /// One entry for each level: its medal, if it has been won.
    pub medals: Vec<Option<Medal>>,
    pub clock: Ticks,
    pub keys: Vec<KeyLabel>,
    /// The button under the pointer, which is lit.
    pub hovered: Option<ButtonId>,
}
