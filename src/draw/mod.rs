//! A game and a plain [`View`] to a framebuffer. The window and `render` share it. Knows no
//! window library, keys or clock.

mod art;
mod camera;
mod canvas;
mod colour;
mod damage;
mod effects;
mod ending;
mod font;
mod frame;
mod geometry;
pub mod maze;
mod menu;
mod panel;
mod pins;
mod plan;
mod screen;
mod sprite;
mod status;
mod still;
mod terrain;
pub mod ui;
mod view;
mod world;

pub use art::{Art, Texture, Theme};
pub use canvas::Canvas;
pub use effects::Effects;
pub use frame::Frame;
pub use geometry::{Point, Rect, Size};
pub use menu::MENU_COLUMNS;
pub use screen::window_size;
pub use status::BAR_HEIGHT;
pub use view::{Award, Card, EndingView, KeyLabel, MenuView, Panel, Tone, View};

use crate::game::Medal;
