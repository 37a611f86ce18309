//! Why a recipe gives no map.

use crate::map::MAX_BYTES;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("a map needs at least one coin")]
    NoCoins,
    #[error("a map of this size would be over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(
        "this size has {room} cells within its walls, and the player, exit, coins and patrollers need {needed}"
    )]
    TooSmall { room: u64, needed: u64 },
    #[error(
        "only {placed} of {wanted} patrollers fit, as each needs a free line of its own: ask for fewer, a larger size or another seed"
    )]
    NoRoomToPatrol { wanted: u32, placed: u32 },
}
