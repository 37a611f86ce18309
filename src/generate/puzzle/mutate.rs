//! The random room that a puzzle starts from, and the small changes that are tried on it.

use super::{difficulty::Bounds, mix::Ration};
use crate::{
    generate::{draft::Draft, rng::Rng},
    map::{Cell, Direction, Tile},
};

/// A new room has a pair of walls for so many of its cells, and this many coins.
const CELLS_PER_WALL_PAIR: usize = 7;
const FIRST_COINS: usize = 2;
/// A room with no ice is at most this size. Crates in a larger one have too many places to be.
const DRY_WIDTH: u32 = 10;
const DRY_HEIGHT: u32 = 7;
/// A sheet of ice is laid with up to this many columns and rows.
const SHEET_WIDTH: usize = 5;
const SHEET_HEIGHT: usize = 4;

/// The odds, in percent, of a mirror's symmetry, of a further change after each, and of a thing
/// moving only to a neighbour.
const MIRROR_PERCENT: usize = 50;
const FURTHER_CHANGE_PERCENT: usize = 30;
const SHORT_MOVE_PERCENT: usize = 50;

/// Walls are built in pairs, as a room with symmetry looks designed.
#[derive(Clone, Copy)]
enum Symmetry {
    Mirror,
    HalfTurn,
}

pub(super) struct Mutator<'a> {
    rng: &'a mut Rng,
    mix: &'static [Ration],
    bounds: Bounds,
    symmetry: Symmetry,
}

impl<'a> Mutator<'a> {
    pub fn new(rng: &'a mut Rng, mix: &'static [Ration], bounds: Bounds) -> Self {
        let symmetry = if rng.percent(MIRROR_PERCENT) {
            Symmetry::Mirror
        } else {
            Symmetry::HalfTurn
        };
        Self {
            rng,
            mix,
            bounds,
            symmetry,
        }
    }

    /// A room with things scattered over it, which may well have no win.
    pub fn new_room(&mut self) -> Draft {
        let mut draft = Draft::solid(self.bounds.width, self.bounds.height);
        if self.mix.iter().all(|ration| ration.tile != Tile::Ice) {
            draft = Draft::solid(draft.width.min(DRY_WIDTH), draft.height.min(DRY_HEIGHT));
        }
        for cell in draft.inside() {
            draft.set(cell, Tile::Floor);
        }
        for _ in 0..draft.inside().count() / CELLS_PER_WALL_PAIR {
            self.switch_wall_pair(&mut draft);
        }
        self.put(&mut draft, Tile::Player);
        self.put(&mut draft, Tile::Exit);
        for _ in 0..FIRST_COINS {
            self.put(&mut draft, Tile::Coin);
        }
        for &ration in self.mix {
            for _ in 0..ration.at_first {
                self.add_terrain(&mut draft, ration);
            }
        }
        draft
    }

    /// A copy of `draft` with one small change, or a few.
    pub fn changed(&mut self, draft: &Draft) -> Draft {
        let mut copy = draft.clone();
        while copy == *draft || self.rng.percent(FURTHER_CHANGE_PERCENT) {
            // Each kind of change has its share of ten chances.
            match self.rng.below(10) {
                0..2 => self.switch_wall_pair(&mut copy),
                2..6 => self.move_something(&mut copy),
                6 => self.clear_a_cell(&mut copy),
                7 if copy.count(Tile::Coin) < self.bounds.most_coins => {
                    self.put(&mut copy, Tile::Coin);
                }
                _ => {
                    let ration = self.mix[self.rng.below(self.mix.len())];
                    self.add_terrain(&mut copy, ration);
                }
            }
        }
        copy
    }

    /// Builds a wall and its twin, or takes both down.
    fn switch_wall_pair(&mut self, draft: &mut Draft) {
        let cell = self.any_cell(draft);
        let twin_x = draft.width - 1 - cell.x;
        let twin = match self.symmetry {
            Symmetry::Mirror => Cell::new(twin_x, cell.y),
            Symmetry::HalfTurn => Cell::new(twin_x, draft.height - 1 - cell.y),
        };
        if is_essential(draft.get(cell)) || is_essential(draft.get(twin)) {
            return;
        }
        let tile = if draft.is_wall(cell) {
            Tile::Floor
        } else {
            Tile::Wall
        };
        draft.set(cell, tile);
        draft.set(twin, tile);
    }

    /// Swaps something that stands out from the ground with a neighbour, or with any cell.
    fn move_something(&mut self, draft: &mut Draft) {
        let is_thing = |tile| tile != Tile::Wall && !is_ground(tile);
        let Some(from) = self.cell_with(draft, is_thing) else {
            return;
        };
        let to = if self.rng.percent(SHORT_MOVE_PERCENT) {
            from.step(Direction::ALL[self.rng.below(Direction::ALL.len())])
        } else {
            self.any_cell(draft)
        };
        if !draft.is_wall(to) {
            let thing = draft.get(from);
            draft.set(from, draft.get(to));
            draft.set(to, thing);
        }
    }

    /// Turns a coin or a tile of terrain into floor.
    fn clear_a_cell(&mut self, draft: &mut Draft) {
        let is_spare = |tile| !is_essential(tile) && !matches!(tile, Tile::Wall | Tile::Floor);
        if let Some(cell) = self.cell_with(draft, is_spare) {
            draft.set(cell, Tile::Floor);
        }
    }

    fn add_terrain(&mut self, draft: &mut Draft, ration: Ration) {
        if ration.tile == Tile::Ice {
            self.lay_ice(draft);
        } else if draft.count(ration.tile) < ration.most {
            self.put(draft, ration.tile);
        }
    }

    /// Turns the floor within a rectangle into ice.
    fn lay_ice(&mut self, draft: &mut Draft) {
        let corner = self.any_cell(draft);
        let columns = corner.x..=corner.x + self.rng.below(SHEET_WIDTH) as u32;
        let rows = corner.y..=corner.y + self.rng.below(SHEET_HEIGHT) as u32;
        for cell in draft.inside() {
            let is_within = columns.contains(&cell.x) && rows.contains(&cell.y);
            if is_within && draft.get(cell) == Tile::Floor {
                draft.set(cell, Tile::Ice);
            }
        }
    }

    /// Puts `tile` in the place of some floor or ice.
    fn put(&mut self, draft: &mut Draft, tile: Tile) {
        if let Some(cell) = self.cell_with(draft, is_ground) {
            draft.set(cell, tile);
        }
    }

    fn any_cell(&mut self, draft: &Draft) -> Cell {
        let x = 1 + self.rng.below(draft.width as usize - 2);
        let y = 1 + self.rng.below(draft.height as usize - 2);
        Cell::new(x as u32, y as u32)
    }

    /// Any one cell whose tile `is_wanted`, unless there is none.
    fn cell_with(&mut self, draft: &Draft, is_wanted: impl Fn(Tile) -> bool) -> Option<Cell> {
        let cells = draft.inside().filter(|&cell| is_wanted(draft.get(cell)));
        self.rng.pick(&cells.collect::<Vec<Cell>>())
    }
}

fn is_essential(tile: Tile) -> bool {
    matches!(tile, Tile::Player | Tile::Exit)
}

fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Ice)
}
