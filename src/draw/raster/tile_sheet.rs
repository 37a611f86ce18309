//! Opaque square tiles, and a quick way to cover an area with them.
//!
//! Tiles are drawn a line of pixels at a time, rather than one by one: memory that has gone cold
//! since the last frame is much quicker to write in order.

use std::ops::Range;

use super::{
    frame::Frame,
    geometry::{Point, Rect, Size},
    scale::each_scaled_row,
};
use crate::draw::{
    art::Art,
    texture::{Look, Texture},
};

/// What a sheet's tiles are made from, and how large they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TileStyle {
    pub base: Texture,
    /// Each of its frames is laid over the base's first, so it need not be opaque.
    pub overlay: Texture,
    pub side: i32,
}

/// An upright slice of one tile.
struct TileSlice {
    tile: usize,
    columns: Range<usize>,
}

/// Tiles by number: first one for each frame of the base, and then one for each of the overlay.
pub(crate) struct TileSheet {
    tiles: Vec<Frame>,
    base_count: usize,
    side: usize,
    /// The band that is being put together, from left to right.
    band: Vec<TileSlice>,
}

impl TileSheet {
    pub(super) fn new(art: &Art, style: TileStyle) -> Self {
        let black = Frame::new(Size::new(style.side, style.side));
        let mut tiles = Vec::new();
        for frame in 0..art.frames(style.base) {
            tiles.push(laid_over(art, style.base.frame(frame), &black));
        }
        let base_count = tiles.len();
        for frame in 0..art.frames(style.overlay) {
            tiles.push(laid_over(art, style.overlay.frame(frame), &tiles[0]));
        }
        Self {
            tiles,
            base_count,
            side: style.side as usize,
            band: Vec::new(),
        }
    }

    pub fn base_count(&self) -> usize {
        self.base_count
    }

    pub fn overlay_count(&self) -> usize {
        self.tiles.len() - self.base_count
    }

    /// Adds these columns of a tile, if there are any, to the right end of the band.
    pub fn add_to_band(&mut self, tile: usize, columns: Range<i32>) {
        if !columns.is_empty() {
            let columns = columns.start as usize..columns.end as usize;
            self.band.push(TileSlice { tile, columns });
        }
    }

    /// Draws the band in `rect`, which must be as wide, and starts a new band. `tile_top` is where
    /// the tiles' first row would lie in the frame.
    pub fn draw_band(&mut self, frame: &mut Frame, rect: Rect, tile_top: i32) {
        let first_row = (rect.y - tile_top) as usize;
        for (row, mut rest) in (first_row..).zip(frame.rows_mut(rect)) {
            for slice in &self.band {
                let tile_row = &self.tiles[slice.tile].pixels()[row * self.side..];
                let from = &tile_row[slice.columns.clone()];
                let to = rest
                    .split_off_mut(..from.len())
                    .expect("the band fits its rectangle");
                to.copy_from_slice(from);
            }
        }
        self.band.clear();
    }
}

/// A copy of `below`, with `look` scaled to its size and laid over it.
fn laid_over(art: &Art, look: Look, below: &Frame) -> Frame {
    let mut tile = below.clone();
    each_scaled_row(art, look, below.size(), |y, colours| {
        let pixels = tile.span_mut(Point::new(0, y), colours.len());
        for (pixel, colour) in pixels.iter_mut().zip(colours) {
            *pixel = colour.over(*pixel);
        }
    });
    tile
}
