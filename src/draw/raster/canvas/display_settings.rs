//! What a host knows of its display, and a canvas must heed.

use crate::draw::raster::{
    geometry::Size,
    zoom::{ORDINARY_THUMB, Viewport},
};

const LARGEST_SCALE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplaySettings {
    /// How many times denser the display's pixels are than an ordinary one's.
    pub scale: i32,
    /// The side in pixels of a target that fits a thumb.
    pub thumb: i32,
    /// Whether the user has asked for less motion.
    pub is_calm: bool,
    /// Whether the host can fade a picture without repainting it, so that frames need no veil.
    pub shows_veil: bool,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            scale: 1,
            thumb: ORDINARY_THUMB,
            is_calm: false,
            shows_veil: false,
        }
    }
}

impl DisplaySettings {
    /// What a screen of this size is laid out for.
    pub(super) fn viewport(self, size: Size, is_touch: bool) -> Viewport {
        Viewport {
            size,
            display_scale: self.scale.clamp(1, LARGEST_SCALE),
            thumb: is_touch.then_some(self.thumb),
        }
    }
}
