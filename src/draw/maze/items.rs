//! The coins and the exit.

use super::{camera::Camera, rhythm::scatter};
use crate::{
    draw::{
        palette::TEAL,
        raster::{Canvas, Colour},
        texture::Texture,
    },
    map::{Cell, CellSet},
};

const GLOW: Colour = TEAL.with_alpha(44);
const EXIT_FRAME_BEATS: u32 = 2;
/// Between spins, a coin rests face on for as long as this many spins take.
const SPINS_OF_REST: u32 = 3;

/// Draws the exit, with a glow round it if it is open.
pub(super) fn draw_exit(canvas: &mut Canvas, cell: Cell, open: bool, beat: u32, camera: &Camera) {
    let rect = camera.square(cell);
    if open {
        // Two layers make the glow brighter near the door.
        let notch = camera.cell / 8;
        for reach in [camera.cell / 4, camera.cell / 8] {
            let glow = rect.inset(-reach);
            canvas.notched_outline(glow, notch, GLOW);
            canvas.fill(glow.inset(notch), GLOW);
        }
    }
    let texture = if open {
        Texture::ExitOpen
    } else {
        Texture::ExitLocked
    };
    canvas.sprite(texture.frame(beat / EXIT_FRAME_BEATS), rect);
}

/// Draws the coins in sight. Each rests and then spins once, out of step with its neighbours.
pub(super) fn draw_coins(canvas: &mut Canvas, coins: &CellSet, beat: u32, camera: &Camera) {
    let (first, end) = camera.cells_in(canvas.clip());
    let spin_beats = canvas.art().frames(Texture::Coin);
    let rest_beats = SPINS_OF_REST * spin_beats;
    for coin in coins.within(first, end) {
        let phase = beat.wrapping_add(scatter(coin) as u32) % (rest_beats + spin_beats);
        let frame = phase.saturating_sub(rest_beats);
        canvas.sprite(Texture::Coin.frame(frame), camera.square(coin));
    }
}
