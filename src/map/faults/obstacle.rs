//! What is to blame when a map cannot be won.

/// What keeps the player from winning. Each variant claims only what a search has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// What the map's author could try.
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Enemies => "move an enemy further away, or give the player room to get round it",
            Self::Terrain => {
                "a leap crosses one cell, left or right; a crack bears the player once; \
                 a slide ends only off the ice or at an obstacle; a gate needs every plate held"
            }
            Self::LockedExit => {
                "the exit is solid until the last coin is taken: move it, or open a way round it"
            }
            Self::TerrainOrEnemies => "check the map without its enemies, to see which is to blame",
        }
    }
}
