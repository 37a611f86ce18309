//! The kinds of change to a board.

use crate::map::{Cell, Direction, Tile};

/// One change to a board. It holds all that is needed to make it and to take it back.
///
/// History and the solver never look inside a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    CoinTaken(Cell),
    /// Cracked floor became a pit.
    CrackBroken(Cell),
    /// The crate in this cell moved one cell this way.
    CratePushed(Cell, Direction),
    /// The crate in this cell went this way into a pit, which became floor.
    PitFilled(Cell, Direction),
}

impl BoardChange {
    /// Calls `flip` for each tile that this change removes from a cell or adds to one. Flipping
    /// them all makes the change, and flipping them again takes it back.
    #[inline]
    pub(in crate::game) fn flip_tiles(self, mut flip: impl FnMut(Tile, Cell)) {
        match self {
            Self::CoinTaken(cell) => flip(Tile::Coin, cell),
            Self::CrackBroken(cell) => {
                flip(Tile::Crack, cell);
                flip(Tile::Pit, cell);
            }
            Self::CratePushed(cell, way) => {
                flip(Tile::Crate, cell);
                flip(Tile::Crate, cell.step(way));
            }
            Self::PitFilled(cell, way) => {
                flip(Tile::Crate, cell);
                flip(Tile::Pit, cell.step(way));
            }
        }
    }
}
