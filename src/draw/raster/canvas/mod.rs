//! The canvas, and how it finds what has changed. Start at `canvas.rs`.

#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod canvas;
mod damage;
mod display_settings;
mod kept_picture;
mod pictures;
mod shapes;
mod standing;

pub use canvas::Canvas;
pub use display_settings::DisplaySettings;
pub(crate) use standing::{Depth, Standing};
