//! Reading PNG and XPM files row by row, so that only the pixels that are wanted are ever held.
//!
//! `decode.rs` is the place to start reading.

mod decode;
mod flaw;
mod png_rows;
mod sampler;
mod xpm;
mod xpm_colour;
mod xpm_strings;

pub use decode::decode_image;
pub use flaw::Flaw;
pub use sampler::Dimensions;
pub(super) use sampler::LARGEST_SQUARE;
