//! A map as play has changed it.

use std::sync::Arc;

use super::changes::{BoardChange, Bookmark, ChangeLog, Fingerprint, Pieces};
use crate::map::{Cell, CellSet, Direction, Map, Tile, Walker};

/// Everything in a game that does not walk about. It changes only through its log, so play, undo,
/// redo, restart and the solver all move it in the same way.
#[derive(Clone, Debug)]
pub struct Board {
    map: Arc<Map>,
    pieces: Pieces,
    plates: Arc<[Cell]>,
    log: ChangeLog,
}

impl Board {
    /// The board as the map was written.
    pub(super) fn new(map: Arc<Map>) -> Self {
        let mut plates = Vec::new();
        if map.has_terrain() {
            plates.extend(map.grid().all(Tile::Plate).iter());
        }
        Self {
            pieces: Pieces::new(&map),
            plates: plates.into(),
            log: ChangeLog::new(),
            map,
        }
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// The coins not yet taken.
    pub fn coins(&self) -> &CellSet {
        &self.pieces.coins
    }

    pub fn coins_left(&self) -> usize {
        self.pieces.coins_left
    }

    pub fn is_exit_open(&self) -> bool {
        self.pieces.coins_left == 0
    }

    /// The crates that are in no pit. On a map without terrain this set has no size.
    pub fn crates(&self) -> &CellSet {
        &self.pieces.crates
    }

    /// Every plate, in reading order.
    pub fn plates(&self) -> &[Cell] {
        &self.plates
    }

    /// The terrain that `cell` has underfoot, whether or not a crate stands on it. A broken crack
    /// is a pit, and a filled pit has none.
    #[inline]
    pub fn terrain_at(&self, cell: Cell) -> Option<Tile> {
        if self.pieces.pits.contains(cell) {
            return Some(Tile::Pit);
        }
        if self.pieces.cracks.contains(cell) {
            return Some(Tile::Crack);
        }
        [Tile::Ice, Tile::Plate, Tile::Gate]
            .into_iter()
            .find(|&tile| self.map.holds(tile, cell))
    }

    /// Whether `cell` is the exit, and the exit is open.
    #[inline]
    pub(super) fn is_open_exit(&self, cell: Cell) -> bool {
        cell == self.map.exit() && self.is_exit_open()
    }

    /// Whether the walls and the exit let the player step this way out of the cell `from`. The open
    /// exit is never left.
    #[inline]
    pub(super) fn allows_step(&self, from: Cell, direction: Direction) -> bool {
        let walker = if self.is_exit_open() {
            Walker::Leaving
        } else {
            Walker::Collecting
        };
        self.map.is_passable(from.step(direction), walker) && !self.is_open_exit(from)
    }

    /// A free key for caches and searches: boards of one map with the same fingerprint are the same.
    pub fn fingerprint(&self) -> Fingerprint {
        self.log.present().fingerprint
    }

    /// The changes that made this board out of its map, in order.
    pub fn changes(&self) -> Vec<BoardChange> {
        self.log.changes()
    }

    /// Makes a change, and logs it.
    pub(super) fn change(&mut self, change: BoardChange) {
        self.pieces.flip(change);
        self.log.record(change);
    }

    /// Marks the board as it is, for [`Self::go_to`].
    pub(super) fn bookmark(&self) -> Bookmark {
        self.log.present()
    }

    /// Puts the board as it was at one of its own bookmarks, whether that lies behind or ahead.
    pub(super) fn go_to(&mut self, bookmark: Bookmark) {
        self.log.go_to(bookmark, |change| self.pieces.flip(change));
    }

    /// The memory that the log of changes has taken. It grows with every branch that is tried.
    pub fn log_bytes(&self) -> usize {
        self.log.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Rules;

    /// A corridor with coins in columns 2 to 5.
    fn corridor() -> Board {
        let map = Map::parse("11111111\n1PCCCCE1\n11111111\n", Rules::default());
        Board::new(Arc::new(map.unwrap()))
    }

    fn take(board: &mut Board, columns: &[u32]) {
        for &x in columns {
            board.change(BoardChange::CoinTaken(Cell::new(x, 1)));
        }
    }

    #[test]
    fn a_board_goes_from_any_bookmark_to_any_other() {
        let mut board = corridor();
        let mut copies = vec![board.clone()];
        for (branch_from, columns) in [(0, &[2][..]), (1, &[3, 4]), (1, &[5]), (0, &[4, 3, 5, 2])] {
            board.go_to(copies[branch_from].bookmark());
            take(&mut board, columns);
            copies.push(board.clone());
        }
        for from in &copies {
            for to in &copies {
                board.go_to(from.bookmark());
                board.go_to(to.bookmark());
                assert_eq!(board.coins(), to.coins());
                assert_eq!(board.coins_left(), to.coins().count());
                assert_eq!(board.changes(), to.changes());
                assert_eq!(board.fingerprint(), to.fingerprint());
            }
        }
    }

    #[test]
    fn the_fingerprint_follows_what_changed_and_not_the_order() {
        let after = |columns| {
            let mut board = corridor();
            take(&mut board, columns);
            board.fingerprint()
        };
        assert_eq!(after(&[2, 3, 5]), after(&[5, 2, 3]));
        assert_ne!(after(&[2, 5]), after(&[3, 4]));
        assert_ne!(after(&[2]), after(&[]));
    }
}
