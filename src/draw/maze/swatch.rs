//! One tile on its own, as a palette shows it.

use crate::{
    draw::{
        raster::{Canvas, Rect},
        texture::Texture,
        theme::Theme,
    },
    map::Tile,
};

/// Draws `tile` on a patch of the theme's floor, which covers `rect`.
pub(crate) fn draw_swatch(canvas: &mut Canvas, tile: Tile, theme: Theme, rect: Rect) {
    canvas.sprite(theme.floor().frame(0), rect);
    let texture = match tile {
        Tile::Floor => return,
        Tile::Wall => theme.wall(),
        Tile::Coin => Texture::Coin,
        Tile::Exit => Texture::ExitLocked,
        Tile::Player => Texture::PlayerIdle,
        Tile::Patroller => Texture::Patroller,
        Tile::Chaser => Texture::ChaserAsleep,
        Tile::Pit => theme.pit(),
        Tile::Crack => Texture::Crack,
        Tile::Ice => Texture::Ice,
        Tile::Crate => Texture::Crate,
        Tile::Plate => Texture::Plate,
        Tile::Gate => Texture::Gate,
    };
    // A strip that joins up begins with the frame for a tile that stands alone.
    canvas.sprite(texture.frame(0), rect);
}
