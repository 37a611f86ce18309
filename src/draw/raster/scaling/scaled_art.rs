//! Sprites and tiles, scaled when they are first drawn and kept for the next time.

use rustc_hash::FxHashMap;

use super::{
    sprite::Sprite,
    stretcher::Stretcher,
    tile_sheet::{TileSheet, TileStyle},
};
use crate::draw::{
    art::{Art, ArtId},
    raster::geometry::Size,
    texture::Look,
};

/// Art that is scaled beyond this many pixels takes too much memory to keep at every size.
const LARGE_SIDE: i32 = 128;

#[derive(Default)]
pub(crate) struct ScaledArt {
    sprites: FxHashMap<(ArtId, Look, Size), Sprite>,
    tile_sheets: FxHashMap<(ArtId, TileStyle), TileSheet>,
    stretcher: Stretcher,
}

impl ScaledArt {
    /// Starts empty, for frames of this size.
    pub fn new(frame_size: Size) -> Self {
        Self {
            stretcher: Stretcher::new(frame_size.width as usize),
            ..Self::default()
        }
    }

    /// A frame of a texture from the chosen art, at this size.
    pub fn sprite(&mut self, art: &Art, look: Look, size: Size) -> &Sprite {
        self.sprites
            .entry((art.chosen(), look, size))
            .or_insert_with(|| Sprite::new(art, look, size))
    }

    /// The chosen art's tiles of this style.
    pub fn tile_sheet(&mut self, art: &Art, style: TileStyle) -> &mut TileSheet {
        let key = (art.chosen(), style);
        if style.side > LARGE_SIDE && !self.tile_sheets.contains_key(&key) {
            self.forget_large_art_but(style.side);
        }
        self.tile_sheets
            .entry(key)
            .or_insert_with(|| TileSheet::new(art, style))
    }

    /// What draws the pictures of which no scaled copy is kept.
    pub fn stretcher(&mut self) -> &mut Stretcher {
        &mut self.stretcher
    }

    /// Frees the large tiles and sprites that were scaled to any other side than this.
    fn forget_large_art_but(&mut self, side: i32) {
        let is_kept = |other: i32| other <= LARGE_SIDE || other == side;
        self.tile_sheets.retain(|(_, style), _| is_kept(style.side));
        self.sprites.retain(|(_, _, size), _| is_kept(size.height));
    }
}
