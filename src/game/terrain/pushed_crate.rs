//! A crate on the move.

use crate::{
    game::{
        movement::{Actor, Gait},
        units::{CELL, Position},
    },
    map::Cell,
};

/// The crate that glides ahead of the player during a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PushedCrate {
    /// The cell that it counts as being in, which changes when the player's does. If that was a
    /// pit, the board has no crate there.
    pub cell: Cell,
    /// The top left corner of its cell-sized box.
    pub position: Position,
}

impl PushedCrate {
    /// The crate that `player` is pushing, if any.
    pub fn ahead_of(player: &Actor) -> Option<Self> {
        let step = player.step().filter(|step| step.gait == Gait::Push)?;
        let (dx, dy) = step.direction.offset();
        let behind = player.position();
        Some(Self {
            cell: player.cell().step(step.direction),
            position: Position {
                x: behind.x + dx * CELL,
                y: behind.y + dy * CELL,
            },
        })
    }
}
