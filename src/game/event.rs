//! What the rules tell the rest of the program.

use crate::map::Cell;

/// Something that happened to the player, for sound, effects and the move line to react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player entered a cell, and has made this many moves in all.
    Moved {
        moves: u32,
    },
    /// The player began to lean on something that cannot be entered.
    Bumped,
    Jumped,
    Landed,
    /// The jump under way became a leap.
    Leapt,
    /// The player began to push a crate.
    Pushed,
    /// The player began to slide. A slide that is stopped on the ice ends with `Bumped`.
    Slid,
    /// The cracked floor in this cell became a pit.
    BrokeCrack(Cell),
    /// A crate filled the pit in this cell.
    FilledPit(Cell),
    TookCoin(Cell),
    ExitOpened,
    Caught,
    Won,
}
