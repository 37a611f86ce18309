//! The parts of a map that do not walk about, whether or not it is being played.

use crate::{
    draw::theme::Theme,
    game::{Fingerprint, Game},
    map::{CellSet, Grid, Tile},
};

pub(super) struct Scenery<'a> {
    pub grid: &'a Grid,
    pub coins: &'a CellSet,
    pub coin_count: usize,
    /// This stands for how play has changed the grid.
    pub changes: Fingerprint,
    pub theme: Theme,
}

impl<'a> Scenery<'a> {
    /// The map as it stands in a game.
    pub fn of_game(game: &'a Game, theme: Theme) -> Self {
        Self {
            grid: game.map().grid(),
            coins: game.coins(),
            coin_count: game.coins_left(),
            changes: game.board().fingerprint(),
            theme,
        }
    }

    /// The map as it is written, with every coin in place.
    pub fn of_grid(grid: &'a Grid, theme: Theme) -> Self {
        let coins = grid.all(Tile::Coin);
        Self {
            grid,
            coins,
            coin_count: coins.count(),
            changes: Fingerprint::default(),
            theme,
        }
    }
}
