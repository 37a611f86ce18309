//! How large and how deep a puzzle may be.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    Gentle,
    Easy,
    Medium,
    Hard,
    Fiendish,
}

/// The bounds within which a puzzle of one difficulty is looked for.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The size before cropping, walls included.
    pub width: u32,
    pub height: u32,
    pub most_coins: usize,
    pub least_par: u32,
    pub most_par: u32,
    /// The uses of terrain on the par route. More than the most make a puzzle no better.
    pub least_feats: u32,
    pub most_feats: u32,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [
        Self::Gentle,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Fiendish,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }

    pub(super) fn bounds(self) -> Bounds {
        // Each step of difficulty makes the room larger, par longer and terrain more needed.
        let step = self as u32;
        Bounds {
            width: 9 + step,
            height: 6 + step.div_ceil(2),
            most_coins: if self < Self::Medium { 3 } else { 4 },
            least_par: 14 + 4 * step,
            most_par: 22 + 8 * step,
            least_feats: 3 + step / 2,
            most_feats: 5 + 2 * step,
        }
    }
}
