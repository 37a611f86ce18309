//! Where it can matter when a key is pressed. Elsewhere a search need neither wait nor tell one
//! time from another, which leaves it far fewer states.

use crate::{
    game::Game,
    map::{Cell, CellSet, Direction, Map, Tile},
};

pub(super) enum Timing {
    /// There are no enemies.
    Nowhere,
    /// Harmless patrollers cross plates. They come round again, so any wait can be put off until
    /// the player is in one of these cells, from which one key can lead into a gate.
    BeforeGates(CellSet),
    Everywhere,
}

impl Timing {
    pub fn of(game: &Game) -> Self {
        if game.can_be_caught() || !game.chasers().is_empty() {
            Self::Everywhere
        } else if game.patrollers().next().is_some() {
            Self::BeforeGates(cells_before_gates(game.map()))
        } else {
            Self::Nowhere
        }
    }

    /// Whether a wait in `cell` could do what no later wait can.
    pub fn matters_in(&self, cell: Cell) -> bool {
        match self {
            Self::Nowhere => false,
            Self::BeforeGates(cells) => cells.contains(cell),
            Self::Everywhere => true,
        }
    }

    pub fn matters_anywhere(&self) -> bool {
        !matches!(self, Self::Nowhere)
    }
}

/// The cells in line with a gate that have nothing between them and it but what one key can cross.
fn cells_before_gates(map: &Map) -> CellSet {
    let is_crossed = |cell| {
        [Tile::Ice, Tile::Pit, Tile::Crack]
            .into_iter()
            .any(|tile| map.holds(tile, cell))
    };
    let mut cells = CellSet::new(map.width(), map.height());
    for gate in map.grid().all(Tile::Gate).iter() {
        for direction in Direction::ALL {
            let mut cell = gate.step(direction);
            cells.insert(cell);
            while is_crossed(cell) {
                cell = cell.step(direction);
                cells.insert(cell);
            }
        }
    }
    cells
}
