//! Frames as an animated GIF, each stored as its difference from the last.

mod difference;
mod encoder;
mod lzw;
mod palette;

pub use encoder::Animation;
