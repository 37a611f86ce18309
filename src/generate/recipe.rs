//! What kind of map to make.

use super::error::GenerateError;
use crate::map::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapStyle {
    Maze,
    Caves,
}

/// All that decides a map: the same recipe always gives the same text.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub width: u32,
    pub height: u32,
    pub coins: u32,
    pub patrollers: u32,
    pub style: MapStyle,
    pub seed: u64,
}

impl Recipe {
    /// How many cells must be floor, so that each thing has one of its own.
    pub(super) fn floor_needed(&self) -> u64 {
        const PLAYER_AND_EXIT: u64 = 2;
        u64::from(self.coins) + u64::from(self.patrollers) + PLAYER_AND_EXIT
    }

    /// How many cells lie within the border.
    fn room(&self) -> u64 {
        u64::from(self.width.saturating_sub(2)) * u64::from(self.height.saturating_sub(2))
    }

    /// How many more things would fit.
    pub fn spare_cells(&self) -> u64 {
        self.room().saturating_sub(self.floor_needed())
    }

    /// Refuses a recipe that no seed could satisfy.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        if self.coins == 0 {
            return Err(GenerateError::NoCoins);
        }
        // Each row of the file ends with a newline.
        let bytes = (u64::from(self.width) + 1) * u64::from(self.height);
        if bytes > MAX_BYTES {
            return Err(GenerateError::TooLarge);
        }
        let room = self.room();
        let needed = self.floor_needed();
        if room < needed {
            return Err(GenerateError::TooSmall { room, needed });
        }
        Ok(())
    }
}
