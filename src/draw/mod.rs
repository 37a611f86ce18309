//! A game and plain views to a framebuffer. The window and `render` share it. It knows no window
//! library, key or clock.
//!
//! Each part uses only those before it: `raster` puts pixels in a frame, `view` is the data to be
//! shown, [`maze`] draws a map, and [`ui`] lays out and paints whole screens.

mod art;
pub mod maze;
mod palette;
mod raster;
mod texture;
mod theme;
pub mod ui;
mod view;

pub use art::Art;
pub use raster::{Canvas, Font, Frame, Point, Rect, Size, Text, TextSize, Viewport, Zoom};
pub use texture::Texture;
pub use theme::Theme;
pub use ui::{
    Target,
    layout::{MENU_COLUMNS, SMALLEST_WINDOW, window_size},
};
pub use view::{
    Award, ButtonId, Card, Effects, EndingView, HintKind, HintStep, KeyLabel, MenuView, Panel,
    ReviewedTrail, Tone, View,
};
