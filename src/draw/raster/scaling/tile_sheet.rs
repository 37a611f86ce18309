//! Opaque square tiles, and a quick way to cover an area with them.
//!
//! Tiles are drawn a line of pixels at a time, rather than one by one: memory that has gone cold
//! since the last frame is much quicker to write in order.

use std::ops::Range;

use super::rows::each_scaled_row;
use crate::draw::{
    art::Art,
    raster::{
        frame::Frame,
        geometry::{Point, Rect, Size},
    },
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

/// One tile's pixels. Enlarged art repeats its rows, so a run of equal rows is stored once.
struct PackedTile {
    pixels: Vec<u32>,
    /// Where each row begins among the pixels.
    row_starts: Vec<usize>,
}

impl PackedTile {
    fn new(picture: &Frame) -> Self {
        let mut pixels = Vec::new();
        let mut row_starts = Vec::new();
        for row in picture.rows(picture.size().into()) {
            if !pixels.ends_with(row) {
                pixels.extend_from_slice(row);
            }
            row_starts.push(pixels.len() - row.len());
        }
        pixels.shrink_to_fit();
        Self { pixels, row_starts }
    }

    /// Whether a row is the same as the one above it.
    fn repeats(&self, row: usize) -> bool {
        row > 0 && self.row_starts[row] == self.row_starts[row - 1]
    }

    /// These columns of one row.
    #[inline]
    fn span(&self, row: usize, columns: &Range<usize>) -> &[u32] {
        let start = self.row_starts[row];
        &self.pixels[start + columns.start..start + columns.end]
    }
}

/// Tiles by number: first one for each frame of the base, and then one for each of the overlay.
pub(crate) struct TileSheet {
    tiles: Vec<PackedTile>,
    base_count: usize,
    has_solid_overlay: bool,
    /// For each row, whether every tile has the same pixels there as in the row above.
    repeats: Vec<bool>,
    /// The band that is being put together, from left to right.
    band: Vec<TileSlice>,
}

impl TileSheet {
    pub(super) fn new(art: &Art, style: TileStyle) -> Self {
        let black = Frame::new(Size::new(style.side, style.side));
        let mut tiles = Vec::new();
        for frame in 0..art.frames(style.base) {
            let picture = laid_over(art, style.base.frame(frame), &black);
            tiles.push(PackedTile::new(&picture));
        }
        let base_count = tiles.len();
        let first_base = laid_over(art, style.base.frame(0), &black);
        for frame in 0..art.frames(style.overlay) {
            let picture = laid_over(art, style.overlay.frame(frame), &first_base);
            tiles.push(PackedTile::new(&picture));
        }
        let repeats = (0..style.side as usize)
            .map(|row| tiles.iter().all(|tile| tile.repeats(row)))
            .collect();
        Self {
            tiles,
            repeats,
            base_count,
            has_solid_overlay: art.has_solid_foot(style.overlay),
            band: Vec::new(),
        }
    }

    pub fn base_count(&self) -> usize {
        self.base_count
    }

    /// Whether the overlay hides the base all along its foot.
    pub fn has_solid_overlay(&self) -> bool {
        self.has_solid_overlay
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
        let mut line_above: Option<&[u32]> = None;
        for (row, line) in (first_row..).zip(frame.rows_mut(rect)) {
            match line_above {
                // One long copy is quicker than one for each tile.
                Some(above) if self.repeats[row] => line.copy_from_slice(above),
                _ => self.draw_line(row, line),
            }
            line_above = Some(line);
        }
        self.band.clear();
    }

    /// Fills `line` with this row of each slice in the band.
    fn draw_line(&self, row: usize, mut line: &mut [u32]) {
        for slice in &self.band {
            let from = self.tiles[slice.tile].span(row, &slice.columns);
            let to = line
                .split_off_mut(..from.len())
                .expect("the band fits its rectangle");
            to.copy_from_slice(from);
        }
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
