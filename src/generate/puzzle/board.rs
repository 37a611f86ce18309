//! The rules of terrain for a small map with no enemies, a whole walk, push or leap at a time.
//!
//! The game plays the same rules tick by tick. `tests.rs` holds that both come to the same pars.

use super::bits::{CellBits, beside, cells_with, has};
use crate::{
    generate::draft::Draft,
    map::{Direction, Tile},
};

/// What play never changes, and the state in which it starts.
#[derive(Clone, Copy)]
pub(super) struct BitBoard {
    /// Every cell but the walls and the exit.
    ground: CellBits,
    exit: CellBits,
    ice: CellBits,
    plates: CellBits,
    gates: CellBits,
    pub start: BitState,
}

/// What play changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BitState {
    player: CellBits,
    pub coins: CellBits,
    crates: CellBits,
    cracks: CellBits,
    pits: CellBits,
}

/// All that follows from one choice of the player's.
#[derive(Clone, Copy)]
pub(super) struct BitStride {
    pub after: BitState,
    /// The cells that the player entered, each of which is a move.
    pub entered: CellBits,
    /// Whether it was more than a walk: it pushed, slid, leapt a pit or entered a gate.
    pub uses_terrain: bool,
}

impl BitBoard {
    pub fn of(draft: &Draft) -> Self {
        let cells = |tile| cells_with(tile, draft);
        let start = BitState {
            player: cells(Tile::Player),
            coins: cells(Tile::Coin),
            crates: cells(Tile::Crate),
            cracks: cells(Tile::Crack),
            pits: cells(Tile::Pit),
        };
        let ice = cells(Tile::Ice);
        let plates = cells(Tile::Plate);
        let gates = cells(Tile::Gate);
        let changing = start.player | start.coins | start.crates | start.cracks | start.pits;
        Self {
            ground: cells(Tile::Floor) | changing | ice | plates | gates,
            exit: cells(Tile::Exit),
            ice,
            plates,
            gates,
            start,
        }
    }

    /// This board with floor for its terrain. A pit, crate or gate that is not on `route` only
    /// stands in the way, so it becomes a wall.
    pub fn without_terrain(&self, route: CellBits) -> Self {
        let obstacles = (self.start.pits | self.start.crates | self.gates) & !route;
        Self {
            ground: self.ground & !obstacles,
            exit: self.exit,
            ice: 0,
            plates: 0,
            gates: 0,
            start: BitState {
                crates: 0,
                cracks: 0,
                pits: 0,
                ..self.start
            },
        }
    }

    /// For each crack, this board with floor in its place.
    pub fn with_each_crack_mended(&self) -> Vec<Self> {
        let mut boards = Vec::new();
        let mut cracks_left = self.start.cracks;
        while cracks_left != 0 {
            let crack = 1 << cracks_left.trailing_zeros();
            cracks_left &= !crack;
            let mut mended = *self;
            mended.start.cracks &= !crack;
            boards.push(mended);
        }
        boards
    }

    /// Whether the game would load it: it has a coin, and a plate for any gate.
    pub fn is_complete(&self) -> bool {
        self.start.coins != 0 && (self.gates == 0 || self.plates != 0)
    }

    pub fn is_won(&self, state: &BitState) -> bool {
        state.player == self.exit
    }

    /// A walk or a push this way, with any slide after it, unless it is refused.
    pub fn step(&self, state: &BitState, way: Direction) -> Option<BitStride> {
        let ahead = beside(state.player, way);
        if self.can_enter(state, ahead) {
            return Some(self.arrive(BitStride::leaving(state), ahead, way));
        }
        let beyond = beside(ahead, way);
        let room_for_crates = self.ground & !(self.gates | state.coins | state.crates);
        if !has(state.crates, ahead) || !has(room_for_crates, beyond) {
            return None;
        }
        let mut stride = BitStride::leaving(state);
        stride.uses_terrain = true;
        stride.after.crates &= !ahead;
        if has(state.pits, beyond) {
            stride.after.pits &= !beyond;
        } else {
            stride.after.crates |= beyond;
        }
        Some(self.arrive(stride, ahead, way))
    }

    /// A leap this way, with any slide after it, unless it is refused.
    pub fn leap(&self, state: &BitState, way: Direction) -> Option<BitStride> {
        let gap = beside(state.player, way);
        let landing = beside(gap, way);
        let can_leap = !way.is_vertical()
            && has((state.pits | state.cracks) & !state.crates, gap)
            && !has(self.ice, state.player)
            && !has(self.gates, landing)
            && self.can_enter(state, landing);
        if !can_leap {
            return None;
        }
        let mut stride = BitStride::leaving(state);
        stride.uses_terrain = has(self.start.pits, gap);
        stride.entered = gap;
        Some(self.arrive(stride, landing, way))
    }

    /// Ends `stride` by taking the player into `cell`, and on this way for as long as ice does.
    fn arrive(&self, mut stride: BitStride, mut cell: CellBits, way: Direction) -> BitStride {
        loop {
            stride.after.player = cell;
            stride.after.coins &= !cell;
            stride.entered |= cell;
            stride.uses_terrain |= has(self.gates, cell);
            let next = beside(cell, way);
            if !has(self.ice, cell) || !self.can_enter(&stride.after, next) {
                return stride;
            }
            stride.uses_terrain = true;
            cell = next;
        }
    }

    /// Whether the player could walk into `cell` without pushing.
    fn can_enter(&self, state: &BitState, cell: CellBits) -> bool {
        if has(self.exit, cell) {
            state.coins == 0
        } else if has(self.gates, cell) {
            let free_plates = self.plates & !(state.crates | state.player);
            free_plates == 0
        } else {
            has(self.ground & !(state.pits | state.crates), cell)
        }
    }
}

impl BitStride {
    /// The beginning of any stride from `state`, which breaks a crack that the player stands on.
    fn leaving(state: &BitState) -> Self {
        let broken = state.cracks & state.player;
        Self {
            after: BitState {
                cracks: state.cracks & !broken,
                pits: state.pits | broken,
                ..*state
            },
            entered: 0,
            uses_terrain: false,
        }
    }
}
