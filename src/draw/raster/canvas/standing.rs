//! Sprites that stand on the ground, so that nearer ones hide those behind.

use crate::draw::{raster::geometry::Rect, texture::Look};

/// A sprite and the shadow under it.
pub(crate) struct Standing {
    pub look: Look,
    pub rect: Rect,
    pub shadow: Look,
    pub shadow_rect: Rect,
    pub depth: Depth,
}

/// The greater depth is drawn over the lesser. Fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Depth {
    pub y: i32,
    /// Whether it hides others that stand on the same line.
    pub in_front: bool,
    pub x: i32,
}
