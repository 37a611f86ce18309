//! Marks that stay the same size however far away the map is seen from.

use super::{
    Canvas, Rect,
    camera::Camera,
    colour::{GOLD, INK, ORANGE, RED, TEAL, TEXT},
};
use crate::game::{Game, Position};

const MAX_COIN_PINS: usize = 100;

impl Canvas {
    /// A small square for each coin and enemy, a hollow one for the exit, a ringed one for the player.
    pub(super) fn pins(&mut self, game: &Game, camera: &Camera) {
        let pin = |at: Position, side: i32| {
            Rect::square(camera.place(at), camera.cell).inset((camera.cell - side) / 2)
        };
        // A few coins are as hard to find as the exit; many would bury the map.
        if game.coins_left() <= MAX_COIN_PINS {
            for coin in game.coins().iter().map(|coin| pin(coin.into(), 4)) {
                self.fill(coin.inset(-1), INK);
                self.fill(coin, GOLD);
            }
        }
        for actor in game
            .patrollers()
            .map(|e| *e.actor())
            .chain(game.chasers().iter().map(|e| *e.actor()))
        {
            self.fill(pin(actor.position(), 4), RED);
        }
        let exit = pin(game.map().exit().into(), 14);
        self.outline(exit.inset(-1), 4, INK);
        self.outline(exit, 2, if game.is_exit_open() { TEAL } else { TEXT });
        let player = pin(game.player().position(), 8);
        self.fill(player.inset(-3), INK);
        self.fill(player.inset(-2), TEXT);
        self.fill(player, ORANGE);
    }
}
