//! Marks that stay the same size however far away the map is seen from.

use crate::{
    draw::{
        maze::camera::Camera,
        palette::{GOLD, INK, ORANGE, RED, TEAL, TEXT},
        raster::{Canvas, Rect, Size, Zoom},
        texture::Texture,
    },
    game::{Game, Position},
};

/// With smaller cells than this, the player and the exit are hard to find without pins.
const SMALLEST_LEGIBLE: i32 = 16;
/// With smaller cells than this, in an ordinary window, the player also gets a pointer.
const SMALLEST_AT_A_GLANCE: i32 = 32;
/// A few coins are as hard to find as the exit, but many pins would bury the map.
const MAX_COIN_PINS: usize = 100;

/// These sizes are pixels in an ordinary window, and are multiplied in a large one.
const COIN_SIDE: i32 = 4;
const ENEMY_SIDE: i32 = 4;
const EXIT_SIDE: i32 = 14;
const PLAYER_SIDE: i32 = 8;
/// The thickness of the exit's square, and of the ring round the player.
const RING: i32 = 2;
/// A dark rim sets a pin off from any floor.
const RIM: i32 = 1;

/// The side of the pointer's picture. Much of it is empty, so it overlaps what it points at.
const POINTER_SIDE: i32 = 48;
const POINTER_OVERLAP: i32 = POINTER_SIDE / 6;
const POINTER_UP_FRAME: u32 = 0;
const POINTER_DOWN_FRAME: u32 = 4;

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

    /// Whether the player is so small a part of the window as to need pointing out.
    pub fn include_pointer(self, canvas: &Canvas, camera: &Camera) -> bool {
        match self {
            Self::OnMinimap => false,
            Self::OnSmallCells => camera.cell < SMALLEST_AT_A_GLANCE * pin_scale(canvas),
        }
    }
}

/// Draws a small square for each coin and enemy, a hollow one for the exit, and a ringed one for
/// the player.
pub fn draw_pins(canvas: &mut Canvas, game: &Game, camera: &Camera) {
    let scale = pin_scale(canvas);
    let rim = RIM * scale;
    let ring = RING * scale;
    let pin = |at: Position, side: i32| pin_square(camera, at, side * scale);
    if game.coins_left() <= MAX_COIN_PINS {
        draw_coin_pins(canvas, game, camera);
    }
    for patroller in game.patrollers() {
        canvas.fill(pin(patroller.actor().position(), ENEMY_SIDE), RED);
    }
    for chaser in game.chasers() {
        canvas.fill(pin(chaser.actor().position(), ENEMY_SIDE), RED);
    }

    let exit = pin(game.map().exit().into(), EXIT_SIDE);
    canvas.outline(exit.inset(-rim), ring + 2 * rim, INK);
    canvas.outline(exit, ring, if game.is_exit_open() { TEAL } else { TEXT });

    let player = pin(game.player().position(), PLAYER_SIDE);
    canvas.fill(player.inset(-ring - rim), INK);
    canvas.fill(player.inset(-ring), TEXT);
    canvas.fill(player, ORANGE);
}

/// Finding a few coins on a huge map is slow, so it is done only where something is painted.
fn draw_coin_pins(canvas: &mut Canvas, game: &Game, camera: &Camera) {
    let scale = pin_scale(canvas);
    let side = COIN_SIDE * scale;
    let rim = RIM * scale;
    // No pin reaches further than this out of its cell.
    let reach = side + rim;
    let area = camera.map.inset(-reach);
    let coins = (game.map().grid().serial(), game.board().fingerprint());
    canvas.mention(area, (coins, camera, scale));
    canvas.undescribed(area, |canvas| {
        let (first, end) = camera.cells_in(canvas.clip().inset(-reach));
        for coin in game.coins().within(first, end) {
            let pin = pin_square(camera, coin.into(), side);
            canvas.fill(pin.inset(-rim), INK);
            canvas.fill(pin, GOLD);
        }
    });
}

/// Draws a large arrowhead that points at the player: from above or, with no room there, from below.
pub fn point_at_player(canvas: &mut Canvas, game: &Game, camera: &Camera) {
    let scale = pin_scale(canvas);
    // The fox's ears reach a quarter of a cell above its square.
    let figure_side = camera.cell + camera.cell / 2;
    let pin_side = (PLAYER_SIDE + 2 * (RING + RIM)) * scale;
    let player = pin_square(camera, game.player().position(), figure_side.max(pin_side));

    let side = POINTER_SIDE * scale;
    let distance = (player.height + side) / 2 - POINTER_OVERLAP * scale;
    let on_player = Rect::centred(player.centre(), Size::new(side, side));
    let above = on_player.offset(0, -distance);
    if above.y + POINTER_OVERLAP * scale >= canvas.clip().y {
        canvas.sprite(Texture::Pointer.frame(POINTER_DOWN_FRAME), above);
    } else {
        let below = on_player.offset(0, distance);
        canvas.sprite(Texture::Pointer.frame(POINTER_UP_FRAME), below);
    }
}

/// How many times larger pins are than in an ordinary window. They grow as text does.
fn pin_scale(canvas: &Canvas) -> i32 {
    (canvas.viewport().zoom().factor() / Zoom::ORDINARY.factor()).max(1)
}

/// A square of about this side, centred on a thing's own square.
fn pin_square(camera: &Camera, at: Position, side: i32) -> Rect {
    camera.square(at).inset((camera.cell - side) / 2)
}
