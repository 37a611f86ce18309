//! The parts of a map that do not walk about, whether or not it is being played.

use crate::{
    draw::{theme::Theme, view::View},
    game::{Fingerprint, Game},
    map::{Cell, CellSet, Grid, Tile},
};

/// The terrain that lies underfoot, which is all of it but the crates.
const UNDERFOOT: [Tile; 5] = [Tile::Pit, Tile::Crack, Tile::Ice, Tile::Plate, Tile::Gate];

pub(super) struct Scenery<'a> {
    pub grid: &'a Grid,
    pub coins: &'a CellSet,
    pub coin_count: usize,
    pub has_terrain: bool,
    pub crates: &'a CellSet,
    /// This stands for how play has changed the grid.
    pub changes: Fingerprint,
    pub theme: Theme,
    /// A grid that is not being played has no game.
    game: Option<&'a Game>,
    /// The rules have filled this pit, but its crate is still on the way down.
    pub pit_being_filled: Option<Cell>,
}

impl<'a> Scenery<'a> {
    /// The map as it stands in a game.
    pub fn of_game(game: &'a Game, view: &View) -> Self {
        Self {
            grid: game.map().grid(),
            coins: game.coins(),
            coin_count: game.coins_left(),
            has_terrain: game.map().has_terrain(),
            crates: game.board().crates(),
            changes: game.board().fingerprint(),
            theme: view.theme,
            game: Some(game),
            pit_being_filled: view.effects.terrain().sinking().map(|fall| fall.cell),
        }
    }

    /// The map as it is written, with every coin and crate in place.
    pub fn of_grid(grid: &'a Grid, theme: Theme) -> Self {
        let coins = grid.all(Tile::Coin);
        Self {
            grid,
            coins,
            coin_count: coins.count(),
            has_terrain: Tile::all().any(|tile| tile.is_terrain() && !grid.all(tile).is_empty()),
            crates: grid.all(Tile::Crate),
            changes: Fingerprint::default(),
            theme,
            game: None,
            pit_being_filled: None,
        }
    }

    /// The terrain to show underfoot in `cell`. A broken crack is a pit, and a filled pit has none.
    #[inline]
    pub fn terrain_at(&self, cell: Cell) -> Option<Tile> {
        if self.pit_being_filled == Some(cell) {
            return Some(Tile::Pit);
        }
        match self.game {
            Some(game) => game.board().terrain_at(cell),
            None => UNDERFOOT
                .into_iter()
                .find(|&tile| self.is_written(tile, cell)),
        }
    }

    /// Whether a game is being played in which the rules have the gates open.
    pub fn are_gates_open(&self) -> bool {
        self.game
            .is_some_and(|game| game.terrain().are_gates_open())
    }

    /// Whether the map as it is written has `tile` in `cell`.
    pub fn is_written(&self, tile: Tile, cell: Cell) -> bool {
        self.grid.all(tile).contains(cell)
    }

    /// Whether a crate lies sunk in `cell`.
    pub fn is_filled_pit(&self, cell: Cell) -> bool {
        let could_be_pit = self.is_written(Tile::Pit, cell) || self.is_written(Tile::Crack, cell);
        could_be_pit && self.terrain_at(cell).is_none()
    }
}
