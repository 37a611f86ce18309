//! Rectangles, sprites, tiles and text to pixels. Nothing here knows a menu, a map or an enemy.

mod canvas;
mod colour;
mod damage;
mod font;
mod frame;
mod geometry;
mod paragraph;
mod scale;
mod sprite;
mod standing;
mod text;
mod tile_sheet;

pub use canvas::Canvas;
pub use colour::Colour;
pub use font::Font;
pub use frame::Frame;
pub use geometry::{Point, Rect, Size};
pub(crate) use paragraph::Paragraph;
pub(crate) use standing::{Depth, Standing};
pub use text::{Text, TextSize};
pub(crate) use tile_sheet::{TileSheet, TileStyle};
