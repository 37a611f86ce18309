//! A game and plain views to a framebuffer. The window and `render` share it. It knows no window
//! library, key or clock.
//!
//! Each part uses only those before it: `raster` puts pixels in a frame, `view` is the data to be
//! shown, [`maze`] draws a map, and [`ui`] lays out and paints whole screens.

mod art;
mod embedded;
pub mod maze;
mod palette;
mod raster;
mod texture;
mod theme;
pub mod ui;
mod view;

pub use art::{Art, ArtId};
pub use raster::{
    Canvas, DisplaySettings, Font, Frame, LentMemory, MOST_LETTERS, ORDINARY_THUMB, Point, Rect,
    Size, Text, TextSize, Viewport, Zoom, legible, nearest,
};
pub use texture::Texture;
pub use theme::Theme;
pub use ui::{
    Target,
    layout::{GalleryShape, HomeShape, MENU_VIEWPORT, SMALLEST_WINDOW, window_size},
};
pub use view::{
    BadMapView, BoardMarks, ButtonId, ButtonStates, Card, CardFace, Control, Dock, DockButton,
    DockIcon, EditorView, Effects, Emblem, EndingView, Explanation, Extra, Framing, GalleryView,
    HintKind, HintStep, HomeView, KeyLabel, MarkedMap, NextUp, Panel, Poster, Remark,
    ReviewedTrail, ShownPage, Tally, TextField, Tone, ToolKind, Verdict, View, brushes,
};
