//! Rectangles, sprites, tiles and text to pixels. Nothing here knows a menu, a map or an enemy.

mod canvas;
mod colour;
mod damage;
mod frame;
mod geometry;
mod lettering;
mod scale;
mod shapes;
mod sprite;
mod standing;
mod stretcher;
mod tile_sheet;
mod zoom;

pub use canvas::Canvas;
pub use colour::Colour;
pub use frame::Frame;
pub use geometry::{Point, Rect, Size};
pub(crate) use lettering::Paragraph;
pub use lettering::{Font, MOST_LETTERS, Shortened, Text, TextSize, legible};
pub use scale::nearest;
pub(crate) use standing::{Depth, Standing};
pub(crate) use tile_sheet::{TileSheet, TileStyle};
pub use zoom::{ORDINARY_THUMB, Viewport, Zoom};
