//! Which part of a map the editor looks at, and how closely.

use crate::draw::raster::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// All of the map, as large as the window allows.
    #[default]
    Whole,
    Fixed {
        /// The map's top left corner, in pixels from the middle of the board's room.
        corner: Point,
        /// The side of a cell in pixels, and how many cells share a pixel if that is 1.
        cell: i32,
        shrink: i32,
    },
}
