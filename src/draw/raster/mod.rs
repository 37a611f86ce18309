//! Rectangles, sprites, tiles and text to pixels. Nothing here knows a menu, a map or an enemy.

mod canvas;
mod colour;
mod frame;
mod geometry;
mod lettering;
mod pixels;
mod scaling;
mod zoom;

pub use canvas::{Canvas, DisplaySettings};
pub(crate) use canvas::{Depth, Standing};
pub use colour::Colour;
pub use frame::Frame;
pub use geometry::{Point, Rect, Size};
pub(crate) use lettering::Paragraph;
pub use lettering::{Font, MOST_LETTERS, Shortened, Text, TextSize, legible};
pub use pixels::LentMemory;
pub use scaling::nearest;
pub(crate) use scaling::{TileSheet, TileStyle};
pub use zoom::{ORDINARY_THUMB, Viewport, Zoom};
