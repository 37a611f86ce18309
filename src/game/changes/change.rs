//! The kinds of change to a board.

use super::fingerprint::Fingerprint;
use crate::map::{Cell, Tile};

/// One change to a board. It holds all that is needed to make it and to take it back.
///
/// A new kind needs an arm here and one in each of the board's `apply` and `revert`. History and
/// the solver never look inside a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    CoinTaken(Cell),
}

impl BoardChange {
    /// Flips in `fingerprint` each tile that this change removes from a cell or adds to one.
    pub(super) fn flip_tiles(self, fingerprint: &mut Fingerprint) {
        match self {
            Self::CoinTaken(cell) => fingerprint.flip(Tile::Coin, cell),
        }
    }
}
