//! A seed to a map that can be won. Knows no windows or files.

mod caves;
mod draft;
mod furnish;
mod maze;

use crate::map::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Maze,
    Caves,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub width: u32,
    pub height: u32,
    pub coins: u32,
    pub patrollers: u32,
    pub style: Style,
    pub seed: u64,
}

impl Request {
    /// The cells that must be floor.
    fn things(&self) -> u64 {
        u64::from(self.coins) + u64::from(self.patrollers) + 2
    }
}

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

/// The text of a `.ber` file. With patrollers it needs bonus rules.
pub fn generate(request: &Request) -> Result<String, GenerateError> {
    let Request { width, height, .. } = *request;
    let room = u64::from(width.saturating_sub(2)) * u64::from(height.saturating_sub(2));
    if request.coins == 0 {
        return Err(GenerateError::NoCoins);
    }
    if (u64::from(width) + 1) * u64::from(height) > MAX_BYTES {
        return Err(GenerateError::TooLarge);
    }
    if room < request.things() {
        return Err(GenerateError::TooSmall {
            room,
            needed: request.things(),
        });
    }
    let mut chance = draft::Chance::new(request.seed);
    let mut draft = match request.style {
        Style::Maze => maze::dig(width, height, &mut chance),
        Style::Caves => caves::dig(width, height, &mut chance),
    };
    furnish::furnish(&mut draft, request, &mut chance)?;
    Ok(draft.to_text())
}
