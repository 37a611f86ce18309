//! What is to blame when a map cannot be won.

use serde::{Deserialize, Serialize};

use crate::map::{grid::Grid, tile::Tile};

/// What keeps the player from winning. Each variant claims only what a search has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Obstacle {
    /// The map could be won if nobody caught the player.
    #[error("there is a way to take every coin and leave, but not without being caught")]
    Enemies,
    /// The map could not be won even if nobody caught the player.
    #[error("its terrain leaves no way to take every coin and then reach the exit")]
    Terrain,
    /// The map could be won if the locked exit were walkable.
    #[error("the locked exit is in the way, and --exit walkable would allow a win")]
    LockedExit,
    /// The search could not tell the enemies' part from the terrain's.
    #[error("its terrain and its enemies together leave no way to take every coin and leave")]
    TerrainOrEnemies,
}

impl Obstacle {
    /// The kinds of tile in `grid` that make up this obstacle.
    pub(super) fn suspects(self, grid: &Grid) -> Vec<Tile> {
        Tile::all()
            .filter(|&tile| self.involves(tile) && !grid.all(tile).is_empty())
            .collect()
    }

    fn involves(self, tile: Tile) -> bool {
        match self {
            Self::Enemies => matches!(tile, Tile::Patroller | Tile::Chaser),
            Self::Terrain => tile.is_terrain(),
            Self::LockedExit => tile == Tile::Exit,
            Self::TerrainOrEnemies => tile.needs_bonus(),
        }
    }

    /// What the map's author could try. For terrain, it gives the rule of each of the `suspects`.
    pub(super) fn hint(self, suspects: &[Tile]) -> String {
        let hint = match self {
            Self::Enemies => "move an enemy further away, or give the player room to get round it",
            Self::Terrain => {
                let rules: Vec<&str> = suspects.iter().copied().filter_map(rule_of).collect();
                return rules.join("; ");
            }
            Self::LockedExit => {
                "the exit is solid until the last coin is taken: move it, or open a way round it"
            }
            Self::TerrainOrEnemies => "check the map without its enemies, to see which is to blame",
        };
        hint.into()
    }
}

/// The rule by which a terrain tile can spoil a map.
fn rule_of(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Pit => Some("a leap crosses one cell, left or right"),
        Tile::Crack => Some("a crack bears the player once"),
        Tile::Ice => Some("a slide ends only off the ice or at an obstacle"),
        Tile::Crate => Some("a crate can be pushed, but never pulled"),
        Tile::Plate => Some("a plate is held only while something is on it"),
        Tile::Gate => Some("a gate needs every plate held"),
        _ => None,
    }
}
