//! Marks that stay the same size however far away the map is seen from.

use crate::{
    draw::{
        maze::camera::Camera,
        palette::{GOLD, INK, ORANGE, RED, TEAL, TEXT},
        raster::{Canvas, Rect},
    },
    game::{Game, Position},
};

/// With smaller cells than this, the player and the exit are hard to find without pins.
const SMALLEST_LEGIBLE: i32 = 16;
/// A few coins are as hard to find as the exit, but many pins would bury the map.
const MAX_COIN_PINS: usize = 100;

const COIN_SIDE: i32 = 4;
const ENEMY_SIDE: i32 = 4;
const EXIT_SIDE: i32 = 14;
const PLAYER_SIDE: i32 = 8;
/// The thickness of the exit's square, and of the ring round the player.
const RING: i32 = 2;
/// A dark rim sets a pin off from any floor.
const RIM: i32 = 1;

/// When pins are drawn.
#[derive(Clone, Copy)]
pub(crate) enum Pins {
    /// Only where nothing else would show the player. A picture keeps its art clear of them.
    OnMinimap,
    /// Also over art that is too small to read at a glance, as someone playing needs.
    OnSmallCells,
}

impl Pins {
    pub fn are_shown(self, camera: &Camera) -> bool {
        match self {
            Self::OnMinimap => !camera.shows_tiles(),
            Self::OnSmallCells => camera.cell < SMALLEST_LEGIBLE,
        }
    }
}

/// Draws a small square for each coin and enemy, a hollow one for the exit, and a ringed one for
/// the player.
pub fn draw_pins(canvas: &mut Canvas, game: &Game, camera: &Camera) {
    if game.coins_left() <= MAX_COIN_PINS {
        for coin in game.coins().iter() {
            let coin = pin(camera, coin, COIN_SIDE);
            canvas.fill(coin.inset(-RIM), INK);
            canvas.fill(coin, GOLD);
        }
    }
    for patroller in game.patrollers() {
        canvas.fill(pin(camera, patroller.actor().position(), ENEMY_SIDE), RED);
    }
    for chaser in game.chasers() {
        canvas.fill(pin(camera, chaser.actor().position(), ENEMY_SIDE), RED);
    }

    let exit = pin(camera, game.map().exit(), EXIT_SIDE);
    canvas.outline(exit.inset(-RIM), RING + 2 * RIM, INK);
    canvas.outline(exit, RING, if game.is_exit_open() { TEAL } else { TEXT });

    let player = pin(camera, game.player().position(), PLAYER_SIDE);
    canvas.fill(player.inset(-RING - RIM), INK);
    canvas.fill(player.inset(-RING), TEXT);
    canvas.fill(player, ORANGE);
}

/// A square of about this side, centred on a thing's own square.
fn pin(camera: &Camera, at: impl Into<Position>, side: i32) -> Rect {
    camera.square(at).inset((camera.cell - side) / 2)
}
