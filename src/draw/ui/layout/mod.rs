//! Where everything goes. A layout is a plain value, worked out from the viewport, the font's
//! measures and a view. It needs no canvas, so it can also tell what lies under a point.
//!
//! Lengths are in the dots of a [`Zoom`](crate::draw::Zoom), unless they are said to be in pixels.

mod bar;
mod board;
mod editor;
mod ending;
mod game;
mod key_row;
mod marker;
mod menu;
mod notice;
mod panel;
mod status;
mod tally;
#[cfg(test)]
mod tests;
mod touch;

pub use bar::BarLayout;
pub use board::BoardLayout;
pub use editor::{BoardRoom, EditorRooms, EditorWords, TextBlock, editor_rooms};
pub use ending::EndingLayout;
pub use game::{GameLayout, SMALLEST_WINDOW, window_size};
pub use key_row::{KeyLayout, KeyRowLayout};
pub use marker::MarkerLayout;
pub use menu::{
    BadMapLayout, CardLayout, ExtraLayout, FaceLayout, Fitted, GalleryLayout, GalleryShape,
    HomeLayout, HomeShape, MENU_VIEWPORT, NextUpLayout, PosterLayout, ScrollBarLayout,
};
pub use notice::NoticeLayout;
pub use panel::PanelLayout;
pub use status::{Counter, ObjectiveLayout, StatusLayout};
pub use tally::{MedalCount, TallyLayout};
pub use touch::{DockButtonLayout, DockLayout};
